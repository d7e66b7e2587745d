"""A language's cue words, read from `_data/words`. `en.toml` says what each list holds."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

from faze._places import fold

FOLDER = Path(__file__).parents[2] / "_data" / "words"

# Scripts without spaces are read a character at a time, and a phrase is a run of characters.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30a0\u3400-\u9fff"
_KATAKANA = "\u30a1-\u30fa\u30fc"  # which marks its own words, as runs
_MARKS = "".join(c for c in map(chr, range(0x300, 0xE00)) if unicodedata.category(c)[0] == "M")
_STOPS = ".!?\n\u3002\uff01\uff1f\u061f\u0964"
_PAUSES = ",;:()|-\u2013\u2014\uff0c\uff1b\uff1a\uff08\uff09\u3001\u060c\u061b"
MARKS = {"stop": list(_STOPS), "pause": list(_PAUSES)}
TOKEN = re.compile(
    rf"\d+(?:[.,]\d+)+|[^\W_{_UNSPACED}{_KATAKANA}]+(?:[{_MARKS}]+[^\W_]*)*"
    rf"|[{_UNSPACED}&/]|[{_KATAKANA}]+"
    r"|[\U0001f1e6-\U0001f1ff]{2}"  # a flag
    r"|(?<!\.[A-Za-z])\.(?![A-Za-z]\.)|\.(?! ?[a-z]|\w)"  # but not the dots of "the U.S. team"
    rf"|(?<!\w)-|[{re.escape((_STOPS[1:] + _PAUSES).replace('-', ''))}]"
)
_AS_IN_ENGLISH = str.maketrans("\u3002\u0964\u061f\u3001\u060c\u061b", "..?,,;")
_GROUP = re.compile(r"\(([^()]*)\)")
_STEM = re.compile(r"(\w+)\*")
_DOUBLED = re.compile(r"(?<=..)([a-z])\1$")  # "stopp", of "stopped"
_SHORTEST_ROOT = 3
_MOST_ENDINGS = 2
_COMPARED_LETTERS = 6

Cues = frozenset[str]

BEFORE, AFTER = "<", ">"
"""These mark the cues of a word's prefix and of its ending, among those of the word."""

_END = "$"
_PIECE = rf"({TOKEN.pattern})(\*?)"  # slow to compile, and English has no use for it
_MOST_PREFIXES = 3
_SHORTEST_BODY = 2  # letters that an affix must leave
_LONGEST_STEM = 20


class Unit(NamedTuple):
    key: str
    start: int
    end: int
    cues: Cues
    """The lists that hold it, or the option that it names. A plain word has none."""


def folded(token: str) -> str:
    return fold(token).translate(_AS_IN_ENGLISH)


@dataclass(slots=True)
class Trie:
    """Phrases by their words, each with the names of the lists that hold it."""

    cues: Cues = frozenset()
    next: dict[str, "Trie"] = field(default_factory=dict)

    def add(self, words: list[str], *cues: str) -> None:
        node = self
        for word in words:
            node = node.next.get(word) or node.next.setdefault(word, Trie())
        node.cues = node.cues.union(cues)

    def longest(self, words: list[str], start: int) -> tuple[int, Cues]:
        """Return where the longest phrase from `start` ends, and its cues."""
        end, cues, node = start, self.cues, self
        for at in range(start, len(words)):
            if (following := node.next.get(words[at])) is None:
                break
            node = following
            if node.cues:
                end, cues = at + 1, node.cues
        return end, cues


class Vocabulary:
    language = "en"
    """The language of the prompt, in which an answer may name places."""
    inflects = False
    comma_after_subject = False

    def __init__(self, words: dict[str, str], endings: str = "") -> None:
        self._endings = sorted(map(fold, _phrases(endings)), key=len, reverse=True)
        self.key = lru_cache(maxsize=65536)(self._key)
        self.root = lru_cache(maxsize=65536)(self._root)
        self.within = Trie()
        self.opening = Trie()
        """The phrases that count at the start of a clause, which include all the others."""
        lists: dict[str, list[str]] = {}
        for cues, text in words.items():
            for cue in cues.split():
                lists.setdefault(cue, []).extend(_phrases(text))
        self._index(lists | MARKS)

    def _index(self, lists: dict[str, list[str]]) -> None:
        listed = fold(" ".join(dict.fromkeys(" ".join(chain(*lists.values())).split(" "))))
        self._stems = set(_STEM.findall(listed))
        self._whole = set(TOKEN.findall(_STEM.sub("", listed)))
        speakers = set(map(self.key, lists.get("speaker", ())))
        for cue, phrases in lists.items():
            for phrase in phrases:
                keys = self.keys(phrase.removeprefix("..."))
                self._file(phrase, keys, cue, speakers)
        for word in self._whole:  # a word that is listed whole keeps the cues of its stem too
            for trie in (self.within, self.opening):
                if cues := trie.longest([self._stem(word)], 0)[1]:
                    trie.add([word], *cues)

    def _file(self, phrase: str, keys: list[str], cue: str, speakers: set[str]) -> None:
        is_own = cue == "choose" and not speakers.isdisjoint(keys)
        cues = [cue] + ["speaker"] * is_own + ["backward"] * phrase.startswith("...")
        self.opening.add(keys, *cues)
        if not phrase.startswith("^"):
            self.within.add(keys, *cues)

    def keys(self, text: str) -> list[str]:
        return list(map(self.key, TOKEN.findall(text)))

    def _key(self, token: str) -> str:
        """Return the form in which a token is looked up: folded, and cut to any listed stem."""
        word = folded(token)
        return word if word in self._whole else self._stem(word)

    def _stem(self, word: str) -> str:
        starts = (word[:length] for length in range(min(len(word), _LONGEST_STEM), 0, -1))
        return next((start for start in starts if start in self._stems), word)

    def _root(self, key: str) -> str:
        """Return what "hire", "hired" and "hiring" have in common."""
        for _ in range(_MOST_ENDINGS):
            roots = (key.removesuffix(ending) for ending in self._endings if key.endswith(ending))
            key = next((root for root in roots if len(root) >= _SHORTEST_ROOT), key)
        return _DOUBLED.sub(r"\1", key)[:_COMPARED_LETTERS]


def _phrases(text: str) -> Iterator[str]:
    for entry in filter(None, map(str.strip, re.split("[,\n]", text))):
        parts = (part.split("|") for part in _GROUP.split(entry))
        yield from map("".join, product(*parts))


class _Reading(NamedTuple):
    key: str
    """A listed word, or a listed stem with its star."""
    affixes: Cues


class InflectedVocabulary(Vocabulary):
    """For a language whose words take endings, or have small words joined on.

    A word may be any of several listed ones, so phrases are found by trying each.
    """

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
                    self._file(phrase, keys + [_END] * phrase.endswith(_END), cue, speakers)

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


@cache
def vocabularies(language: str) -> tuple[Vocabulary, ...]:
    """Return a language's words, if it has a pack, then English, which models answer in too."""
    packs = {path.stem for path in FOLDER.glob("*.toml")}
    own = language.partition("-")[0].lower()
    found = tuple(copy(_load(code)) for code in dict.fromkeys([own, "en"]) if code in packs)
    for words in found:
        words.language = own
    return found


@cache
def _load(code: str) -> Vocabulary:
    kind = Vocabulary if code == "en" else InflectedVocabulary
    return kind(**tomllib.loads((FOLDER / f"{code}.toml").read_text(encoding="utf-8")))
