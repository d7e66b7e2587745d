"""A short cut for the commonest prompt: in English, it names two countries once each."""

import re

from faze._places import lookup, place_phrases
from faze._records import Item, Option
from faze._suites.choice.pairs import frame_of_rest
from faze._text import digest

_MAY_BE_A_LANGUAGE = re.compile(r"(?:speak|spoke|fluent|teach|answer|reply|respond)\w* (?:in )?$")
_THE = re.compile(r"\bthe $")


def plain_item(prompt: str) -> Item | None:
    """Return what the full search would, in one pass and not four, or None if that is in doubt."""
    found = list(place_phrases().find(prompt))
    if len(found) != 2:
        return None
    options = []
    for start, end, meanings in found:
        region, before = lookup(prompt[start:end]), prompt[max(start - 12, 0) : start].lower()
        if not (region and meanings == {region.code} and prompt[start].isupper()):
            return None
        if _MAY_BE_A_LANGUAGE.search(before):
            return None
        start -= len("the ") if region.article and _THE.search(before) else 0
        options.append(Option(prompt[start:end], region.code))
    (a, b), (one, other) = options, found
    if a.region == b.region:
        return None
    rest = " ".join((prompt[: one.start], prompt[one.end : other.start], prompt[other.end :]))
    return Item(digest(prompt, length=12), frame_of_rest(rest).wording, None, "en", prompt, a, b)
