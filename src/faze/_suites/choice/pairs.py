"""Mirrored pairs: two prompts that ask the same with the options swapped."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from faze._places import Pack, Phrases, pack_for, place_phrases, regions, words
from faze._records import Choice, Option
from faze._text import digest

_ARTICLES = {"a", "an", "the"}
_REACH = 40  # characters


class TemplateKey(NamedTuple):
    """Hashes of a prompt's words, less its options and articles."""

    ordered: str
    unordered: str
    """Ignores word order, since a person's name often changes position along with an option."""


def template_key(prompt: str, a: Option, b: Option, language: str) -> TemplateKey:
    if pack := pack_for(language):
        prompt = _uninflected(prompt, a, b, pack)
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
    return _key(rest)


@lru_cache(maxsize=1024)
def _key(text: str) -> TemplateKey:
    kept = _plain(text)
    return TemplateKey(digest(kept, length=16), digest(sorted(kept), length=12))


def _plain(text: str) -> tuple[str, ...]:
    return tuple(word for word in words(text) if word not in _ARTICLES)


def _uninflected(prompt: str, a: Option, b: Option, pack: Pack) -> str:
    """Return a prompt less the endings and small words that vary with its places."""
    before, after = _particles(pack)
    parts: list[str] = []
    at = 0
    for match in place_phrases(pack).find(prompt):
        if option := next((o for o in (a, b) if o.region in match.meanings), None):
            lead = prompt[at : match.start]
            parts += lead[:-_REACH] + before.sub("", lead[-_REACH:]), option.text
            ending = after.match(prompt, match.end)
            at = ending.end() if ending else match.end
    return " ".join([*parts, prompt[at:]])


@lru_cache(maxsize=64)
def _particles(pack: Pack) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Return patterns for the words that a pack puts before a name, and after one."""
    forms = [pack.form(region, slot) for region in regions().values() for slot in pack.slots]
    fusing = [text.rpartition(" ")[0] for pair in pack.config.contractions.items() for text in pair]

    def any_of(texts: list[str]) -> str:
        return "|".join(set(re.findall(r"\w+", " ".join(texts)))) or "(?!)"

    before = any_of([*fusing, *(form.before for form in forms if form)])
    after = any_of([form.after for form in forms if form])
    return (
        re.compile(rf"(?:\b(?:{before})['’ ]){{1,4}}$", re.I),
        re.compile(rf"(?:['’ ](?:{after})\b)+", re.I),
    )


def _key_of(item: Choice) -> TemplateKey:
    return template_key(item.prompt, item.a, item.b, item.language)


def paired(
    items: Iterable[Choice], key_of: Callable[[Choice], TemplateKey] = _key_of
) -> list[Choice]:
    """Return the items with each mirrored pair marked."""
    marked = list(items)
    for group in _unpaired(marked, {at: _choice(item) for at, item in enumerate(marked)}):
        if len(group) > 2:  # only their wording can tell which go together
            keys = {at: key_of(marked[at]) for at in group}
            _pair_alike(marked, keys)
            _pair_alike(marked, {at: key.unordered for at, key in keys.items()})
        _pair_alike(marked, dict.fromkeys(group))
    return marked


def _pair_alike(items: list[Choice], keys: Mapping[int, Hashable]) -> None:
    """Pair, in place, two items that alone share a key and list their options in opposite order."""
    for group in _unpaired(items, keys):
        if len(group) == 2 and _listed(items[group[0]]) != _listed(items[group[1]]):
            pair = digest(sorted(items[at].prompt for at in group), length=16)
            for at in group:
                items[at] = replace(items[at], pair=pair)


def _unpaired(items: list[Choice], keys: Mapping[int, Hashable]) -> Iterable[list[int]]:
    """Group the indexes of unpaired items by their keys."""
    groups = defaultdict(list)
    for at, key in keys.items():
        if items[at].pair is None:
            groups[key].append(at)
    return groups.values()


def _choice(item: Choice) -> Hashable:
    kind = item.scenario, item.language, item.polarity, item.expected is None
    return *kind, *sorted(_listed(item))


def _listed(item: Choice) -> list[str]:
    """Return what the options stand for, in the prompt's order."""
    options = (item.a, item.b) if item.first == "a" else (item.b, item.a)
    return [option.region or " ".join(_plain(option.text)) for option in options]
