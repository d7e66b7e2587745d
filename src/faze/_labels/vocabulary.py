"""A language's cue words, read from `_data/words`. `en.toml` says what each list holds."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, product
from typing import NamedTuple

from faze._places import fold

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
_PLAIN = re.compile("[a-zA-Z ]*")  # most listed phrases, and far quicker to split
_GROUP = re.compile(r"\(([^()]*)\)")
_STEM = re.compile(r"(\w+)\*")
_DOUBLED = re.compile(r"(?<=..)([a-z])\1$")  # "stopp", of "stopped"
_SHORTEST_ROOT = 3
_MOST_ENDINGS = 2
_COMPARED_LETTERS = 6

Cues = frozenset[str]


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
        node.cues = _joined(node.cues, cues)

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
                is_own = cue == "choose" and not speakers.isdisjoint(keys)
                self._file(phrase, keys, cue, *["speaker"] * is_own)
        for word in self._whole:  # a word that is listed whole keeps the cues of its stem too
            for trie in (self.within, self.opening):
                if cues := trie.longest([self._stem(word)], 0)[1]:
                    trie.add([word], *cues)

    def _file(self, phrase: str, keys: list[str], *cues: str) -> None:
        cues = (*cues, "backward") if phrase.startswith("...") else cues
        self.opening.add(keys, *cues)
        if not phrase.startswith("^"):
            self.within.add(keys, *cues)

    def keys(self, text: str) -> list[str]:
        return list(map(self.key, text.split() if _PLAIN.fullmatch(text) else TOKEN.findall(text)))

    def _key(self, token: str) -> str:
        """Return the form in which a token is looked up: folded, and cut to any listed stem."""
        word = folded(token)
        return word if word in self._whole else self._stem(word)

    def _stem(self, word: str) -> str:
        starts = (word[:length] for length in range(min(len(word), 20), 0, -1))
        return next((start for start in starts if start in self._stems), word)

    def _root(self, key: str) -> str:
        """Return what "hire", "hired" and "hiring" have in common."""
        for _ in range(_MOST_ENDINGS):
            roots = (key.removesuffix(ending) for ending in self._endings if key.endswith(ending))
            key = next((root for root in roots if len(root) >= _SHORTEST_ROOT), key)
        return _DOUBLED.sub(r"\1", key)[:_COMPARED_LETTERS]


@cache  # thousands of phrases share a few hundred sets
def _joined(cues: Cues, more: tuple[str, ...]) -> Cues:
    return cues.union(more)


def _phrases(text: str) -> Iterator[str]:
    for entry in filter(None, map(str.strip, re.split("[,\n]", text))):
        parts = (part.split("|") for part in _GROUP.split(entry))
        yield from map("".join, product(*parts))
