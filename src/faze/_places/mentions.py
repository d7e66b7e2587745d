"""Find where a text names either of two places that have profiles."""

import re
from collections.abc import Iterator
from functools import lru_cache

from faze._places.finder import place_phrases
from faze._places.packs import pack_for
from faze._places.phrases import InflectedPhrases, Match, Phrases, words
from faze._places.subnational import members, set_of
from faze._records import Option

ANOTHER = "another"
"""The meaning of a place of the same kind that is neither option."""

_SHORT = 4  # letters: "Imo", "Pará" and "UP" are words too
_GENERIC = {"the", "of", "and", "state", "province", "city", "de", "do", "s"}
_ARTICLE = re.compile(r"^the ", re.I)
_MID_SENTENCE = re.compile(r"\w[ *_\"]+\Z")


class Mentions:
    def __init__(self, a: Option, b: Option, language: str) -> None:
        options = {"a": a, "b": b}
        names = [(name, side) for side, option in options.items() for name in _names(option)]
        own = {words(name) for name, _ in names}
        others = [name for o in (a, b) if o.profile for name in o.profile.lookalikes]
        names += [(name, ANOTHER) for name in others if words(name) not in own]
        pack, rest = pack_for(language), _set_phrases(set_of(a.region), language)
        affixes = (pack.config.prefixes, ("s", *pack.config.suffixes)) if pack else ((), ("s",))
        self._phrases = InflectedPhrases(names, rest, *affixes)
        self._written = {name.rstrip(".") for name, _ in names}
        self._words = {
            side: {word for name in (option.text, option.profile.name) for word in words(name)}
            for side, option in options.items()
            if option.profile
        }

    def find(self, text: str) -> Iterator[Match]:
        """Yield mentions that mean "a", "b", both, ANOTHER or the code of a country."""
        matches, said = list(self._phrases.find(text)), words(text)
        if len(said) == 1:
            yield from matches or self._by_one_word(text, said[0])
        else:
            yield from (match for match in matches if self._is_name(text, match))

    def _by_one_word(self, text: str, word: str) -> Iterator[Match]:
        """Read "Uttar" or "Dakota", with which a model obeys "Answer in a single word"."""
        if sides := {side for side, own in self._words.items() if word in own - _GENERIC}:
            yield from (m._replace(meanings=sides) for m in Phrases([(word, word)]).find(text))

    def _is_name(self, text: str, match: Match) -> bool:
        name = text[match.start : match.end]
        if name in self._written:
            return True
        if len(name) > _SHORT or name.lower() == name.upper():
            return not (name.islower() and ANOTHER in match.meanings)
        before = text[max(match.start - 4, 0) : match.start]
        return name.istitle() and bool(_MID_SENTENCE.search(before))


mentions = lru_cache(maxsize=4096)(Mentions)


def _names(option: Option) -> Iterator[str]:
    if profile := option.profile:
        for name in (_ARTICLE.sub("", option.text), profile.name, *profile.aliases):
            yield name
            if " " in name and "*" not in name:
                yield name.replace(" ", "")


@lru_cache(maxsize=64)
def _set_phrases(name: str | None, language: str) -> Phrases:
    names = (text for place in (members(name) if name else ()) for text in place.every_name)
    return Phrases(((text, ANOTHER) for text in names), place_phrases(language))
