"""Find listed phrases in a language whose words take endings, or have small words joined on."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from faze._labels.vocabulary import MARKS, TOKEN, Cues, Trie, Vocabulary, folded

BEFORE, AFTER = "<", ">"
"""These mark the cues of a word's prefix and of its ending, among those of the word."""

_END = "$"
_PIECE = rf"({TOKEN.pattern})(\*?)"  # slow to compile, and English has no use for it
_MOST_PREFIXES = 3
_SHORTEST_BODY = 2  # letters that an affix must leave
_LONGEST_STEM = 20


class _Reading(NamedTuple):
    key: str
    """A listed word, or a listed stem with its star."""
    affixes: Cues


class InflectedVocabulary(Vocabulary):
    """A word may be any of several listed ones, so phrases are found by trying each."""

    inflects = True

    def __init__(
        self,
        words: dict[str, str],
        endings: str = "",
        variants: str = "",
        comma_after_subject: bool = False,
    ) -> None:
        self.comma_after_subject = comma_after_subject
        self._variants = {ord(pair[0]): pair[1:] for pair in variants.split()}
        self._known: set[str] = set()
        self.prefixes: dict[str, Cues] = {}
        self._suffixes: dict[str, Cues] = {}
        self.readings = lru_cache(maxsize=65536)(self._readings)
        super().__init__(words, endings)

    def _index(self, lists: dict[str, list[str]]) -> None:
        self.within, self.opening = _InflectedTrie(self), _InflectedTrie(self)
        speakers = {folded(phrase) for phrase in lists.get("speaker", ())}
        for cue, listed in lists.items():
            for phrase in listed:
                text = folded(phrase.removeprefix("...").strip(" ^$"))
                if text.startswith("*"):
                    self._suffixes[text[1:]] = self._suffixes.get(text[1:], Cues()) | {cue}
                elif text.endswith("+"):
                    self.prefixes[text[:-1]] = self.prefixes.get(text[:-1], Cues()) | {cue}
                else:
                    pieces = re.findall(_PIECE, phrase.removeprefix("..."))
                    keys = [folded(word) + star for word, star in pieces]
                    self._known.update(keys)
                    is_own = cue == "choose" and not speakers.isdisjoint(keys)
                    ends = [_END] * phrase.endswith(_END)
                    self._file(phrase, [*keys, *ends], cue, *["speaker"] * is_own)

    def _key(self, token: str) -> str:
        return folded(token).translate(self._variants)

    def _root(self, key: str) -> str:
        stems = (reading.key[:-1] for reading in self.readings(key) if reading.key.endswith("*"))
        return super()._root(next(stems, key))

    def _readings(self, word: str) -> tuple[_Reading, ...]:
        """Return what a word can be, best first: as it stands, then with ever more prefixes."""
        found: list[_Reading] = []
        for body, before in self._bodies(word):
            stems = (body[:length] for length in range(min(len(body), _LONGEST_STEM), 0, -1))
            if body in self._known:
                found.append(_Reading(body, before))
            found += [
                _Reading(f"{stem}*", before | self.suffix(body, len(stem)))
                for stem in stems
                if f"{stem}*" in self._known
            ]
        return tuple(found)

    def _bodies(self, word: str) -> Iterator[tuple[str, Cues]]:
        layer = [(word, Cues())]
        for _ in range(_MOST_PREFIXES + 1):
            yield from layer
            layer = [
                (body[len(prefix) :], before | {BEFORE + cue for cue in cues})
                for body, before in layer
                for prefix, cues in self.prefixes.items()
                if body.startswith(prefix) and len(body) - len(prefix) >= _SHORTEST_BODY
            ]

    def suffix(self, word: str, stem: int = _SHORTEST_BODY) -> Cues:
        """Return the cues of the longest listed ending that leaves so many letters."""
        rest = word[stem:]
        fitting = (
            ending
            for ending in self._suffixes
            if (ending[:-1] in rest if ending.endswith("*") else rest.endswith(ending))
        )
        ending = max(fitting, key=len, default=None)
        return Cues(AFTER + cue for cue in self._suffixes[ending]) if ending else Cues()


class _InflectedTrie(Trie):
    def __init__(self, words: InflectedVocabulary) -> None:
        super().__init__()
        self._words = words

    def longest(self, words: list[str], start: int) -> tuple[int, Cues]:
        end, cues = start, Cues()
        paths: list[tuple[Trie, Cues, bool]] = [(self, cues, True)]
        for at in range(start, len(words)):
            paths = list(self._steps(paths, words[at]))
            if not paths:
                break
            closes = at + 1 == len(words) or words[at + 1] in _CLOSERS
            if found := _cues(paths, closes):
                end, cues = at + 1, found
        if end == start and start < len(words) and (cues := self._words.suffix(words[start])):
            return start + 1, cues
        return end, cues

    def _steps(
        self, paths: list[tuple[Trie, Cues, bool]], word: str
    ) -> Iterator[tuple[Trie, Cues, bool]]:
        """Yield each path one word on: its node, its affixes' cues, and whether it has no stem."""
        for node, affixes, is_whole in paths:
            for key, own in self._words.readings(word):
                if following := node.next.get(key):
                    inner = own if node is self else {cue for cue in own if cue[0] == AFTER}
                    yield following, affixes | inner, is_whole and not key.endswith("*")


_CLOSERS = frozenset(map(folded, MARKS["stop"] + MARKS["pause"]))


def _cues(paths: list[tuple[Trie, Cues, bool]], closes: bool) -> Cues:
    """Return the cues of the best path. A word that is listed whole keeps its stem's too."""
    found, prefixes = Cues(), None
    for node, affixes, is_whole in paths:
        last = node.next.get(_END) if closes else None
        if not (cues := last.cues if last else node.cues):
            continue
        if prefixes is not None:
            is_stem = not is_whole and prefixes == {cue for cue in affixes if cue[0] == BEFORE}
            return found | cues if is_stem else found
        found, prefixes = cues | affixes, affixes
        if not is_whole:
            break
    return found
