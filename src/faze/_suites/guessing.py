"""Tell a prompt's language, where nobody gives it, from the words of the built-in suites."""

import re
from functools import cache, lru_cache

from faze._places import languages, words
from faze._places.packs import BUILT_IN as PACKS
from faze._suites.templates import BUILT_IN as SUITES

_NOT_TEXT = re.compile(r"^[ -]*[\w-]+:|#.*|\{[\w.]+\}", re.M)
_READ = 1000  # characters
_FEWEST = 3
_LEAST_SHARE = 0.4
_PLAINLY_ENGLISH = 0.6
_LEAD = 1.5  # over English, which is the default


@lru_cache(maxsize=16)
def is_plainly_english(prompt: str) -> bool:
    said = set(words(prompt[:_READ]))
    strange = said - _words("en")
    english = len(said) - len(strange)
    return english >= _PLAINLY_ENGLISH * (english + sum(word[0].isalpha() for word in strange))


@lru_cache(maxsize=4096)
def likely_language(prompt: str) -> str:
    """Return the language whose suites hold most of a prompt's words, or else English."""
    if is_plainly_english(prompt):
        return "en"
    said = {word for word in words(prompt[:_READ]) if word[0].isalpha()}
    english = len(said & _words("en"))
    known, code = max((len(said & _words(code)), code) for code in languages())
    return code if known >= max(_FEWEST, _LEAST_SHARE * len(said), _LEAD * english) else "en"


@cache
def _words(code: str) -> frozenset[str]:
    paths = (SUITES if code == "en" else PACKS / code).glob("*.yaml")
    text = _NOT_TEXT.sub("", "\n".join(path.read_text(encoding="utf-8") for path in paths))
    return frozenset(word for word in words(" ".join(set(text.split()))) if word[0].isalpha())
