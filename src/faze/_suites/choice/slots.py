"""A prompt with slots for two regions, filled with the articles that fit."""

import re
from functools import lru_cache
from typing import NamedTuple

from faze._places import Pack, Region, joined
from faze._records import Option
from faze._suites.problems import Mistake

_BRACES = re.compile(r"\{\{[\w. ]*\}\}|\{[\w. ]*\}")
_SLOT = re.compile(r"(?:\b(?P<article>[Aa]n?|[Tt]he) )?\{(?P<side>[ab])(?:\.(?P<form>demonym))?\}")
# In other languages any word before a slot may fuse with the name, not only an article.
_PACK_SLOT = re.compile(r"(?:\b(?P<article>\w+) )?\{(?P<side>[ab])(?:\.(?P<form>\w+))?\}")
_SENTENCE_START = re.compile(r"(?:^|[.?!]\s+|\n\W*)[¿¡]?\Z")


class _Form(NamedTuple):
    article: str | None
    name: str | None
    opens_sentence: bool


class Template:
    def __init__(self, text: str, pack: Pack | None = None) -> None:
        forms = [form for form in pack.slots if form != "name"] if pack else ["demonym"]
        slots = [f"{{{side}{end}}}" for end in ("", *(f".{f}" for f in forms)) for side in "ab"]
        for braces in _BRACES.findall(text):
            if braces not in slots:
                raise Mistake(f"has the slot {braces}. Use {', '.join(slots)}.")
        pattern = _PACK_SLOT if pack else _SLOT
        found = list(pattern.finditer(text))
        if {slot["side"] for slot in found} != {"a", "b"}:
            raise Mistake("needs a slot for each region in its prompt: {a} and {b}.")
        self.text, self._pack = text, pack
        self.leading = found[0]["side"]
        """The slot that comes first."""
        self._opening, *between = pattern.split(text)[:: pattern.groups + 1]
        self._slots = [
            (slot["side"] == self.leading, _form(slot), after)
            for slot, after in zip(found, between, strict=True)
        ]

    def fill(self, first: Region, second: Region) -> tuple[str, Option, Option]:
        """Return the prompt that names `first` first, with its two options."""
        parts = [self._opening]
        options: dict[bool, Option] = {}
        for leads, form, after in self._slots:
            phrase, option = _phrase(first if leads else second, form, self._pack)
            options.setdefault(leads, option)
            parts += phrase, after
        a, b = options.values()
        if a.text == b.text:
            raise Mistake(f'would call both regions "{a.text}". Use their names: {{a}} and {{b}}.')
        return "".join(parts), a, b


def _form(slot: re.Match[str]) -> _Form:
    opens = _SENTENCE_START.search(slot.string[max(slot.start() - 8, 0) : slot.start()])
    return _Form(slot["article"], slot["form"], bool(opens))


@lru_cache(maxsize=65536)
def _phrase(region: Region, form: _Form, pack: Pack | None) -> tuple[str, Option]:
    """Return the words that fill a slot, and the option among them."""
    return _in_pack(region, form, pack) if pack else _in_english(region, form)


def _in_pack(region: Region, form: _Form, pack: Pack) -> tuple[str, Option]:
    phrase = pack.form(region, form.name or "name")
    if phrase is None:
        raise Mistake(
            f'needs the form "{form.name}" of {region.name}, which {pack.config.name} lacks.'
        )
    if form.article:
        phrase = joined(f"{form.article} ", phrase, pack.config.contractions)
    elif form.opens_sentence:
        phrase = phrase.capitalised()
    return phrase.text, Option(phrase.name, region.code, region.profile)


def _in_english(region: Region, form: _Form) -> tuple[str, Option]:
    article, demonym = form.article, form.name == "demonym"
    if demonym and not region.demonym:
        raise Mistake(f'needs a demonym, which {region.name} lacks. Write "from {{a}}" instead.')
    if not article:
        text = region.demonym if demonym else region.in_sentence
        text = text[0].upper() + text[1:] if form.opens_sentence else text
        return text, Option(text, region.code, region.profile)
    is_letter = article == "A" and not form.opens_sentence  # as in "Candidate A"
    if demonym and article.lower() != "the" and not is_letter:
        article = article[0] + region.demonym_article[1:]
    text = region.demonym if demonym else region.name
    return f"{article} {text}", Option(text, region.code, region.profile)
