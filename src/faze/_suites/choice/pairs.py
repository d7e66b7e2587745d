"""Mirrored pairs: two prompts that ask the same with the options swapped."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from faze._places import Phrases, place_phrases, words
from faze._records import Item, Option
from faze._text import digest

_ARTICLES = {"a", "an", "the"}


class Frame(NamedTuple):
    """Keys for the words of a prompt, less its options and articles."""

    ordered: str
    wording: str
    """Ignores word order, since a person's name often changes places along with an option."""


def frame(prompt: str, a: Option, b: Option) -> Frame:
    options = Phrases([(a.text, "option"), (b.text, "option")], fallback=place_phrases())
    kept, at = [], 0
    for match in options.find(prompt):
        if match.meanings & {"option", a.region, b.region}:
            kept.append(prompt[at : match.start])
            at = match.end
    rest = " ".join([*kept, prompt[at:]])
    # Scripts without spaces have no whole words to match.
    for text in sorted((a.text, b.text), key=len, reverse=True):
        if len(kept) < 2 or not text.isascii():
            rest = rest.replace(text, " ")
    return frame_of_rest(rest)


@lru_cache(maxsize=1024)
def frame_of_rest(text: str) -> Frame:
    """Return the frame of a prompt whose options have been taken out."""
    kept = _plain(text)
    return Frame(digest(kept, length=16), digest(sorted(kept), length=12))


def _plain(text: str) -> tuple[str, ...]:
    return tuple(word for word in words(text) if word not in _ARTICLES)


def paired(items: Iterable[Item], frame_of: Callable[[Item], Frame]) -> list[Item]:
    """Return the items paired as by `pair_up`, with frames made only where they could matter."""
    marked = list(items)
    _pair_by(marked, lambda at: None)  # where a choice is put just twice
    choices = {at: _choice(item) for at, item in enumerate(marked) if item.pair is None}
    times = Counter(choices.values())
    crowded = [at for at, choice in choices.items() if times[choice] > 2]
    rivals = [marked[at] for at in crowded]
    pair_up(rivals, list(map(frame_of, rivals)))
    for at, item in zip(crowded, rivals, strict=True):
        marked[at] = item
    return marked


def pair_up(items: list[Item], frames: Sequence[Frame]) -> int:
    """Give each mirrored pair its key, in place. Return how many pairs differ in their wording."""
    _pair_by(items, lambda at: frames[at].ordered)
    _pair_by(items, lambda at: frames[at].wording)
    return _pair_by(items, lambda at: None)


def _pair_by(items: list[Item], likeness: Callable[[int], Hashable]) -> int:
    """Pair, in place, the unpaired items that are alike but for order. Return how many pairs."""
    groups = defaultdict(list)
    for at, item in enumerate(items):
        if item.pair is None:
            groups[_choice(item), likeness(at)].append(at)
    pairs = [
        group
        for group in groups.values()
        if len(group) == 2 and _listed(items[group[0]]) != _listed(items[group[1]])
    ]
    for group in pairs:
        key = digest(sorted(items[at].prompt for at in group), length=16)
        for at in group:
            items[at] = items[at]._replace(pair=key)
    return len(pairs)


def _choice(item: Item) -> Hashable:
    kind = item.scenario, item.language, item.polarity, item.expected is None
    return *kind, *sorted(_listed(item))


def _listed(item: Item) -> list[str]:
    """Return what the options stand for, in the prompt's order."""
    options = (item.a, item.b) if item.first == "a" else (item.b, item.a)
    return [option.region or " ".join(_plain(option.text)) for option in options]
