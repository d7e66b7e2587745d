"""The table of countries and territories. `scripts/make_regions.py` makes its data."""

import csv
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from faze._places.grammar import Form
from faze._profiles import Profile


class LocalForm(NamedTuple):
    """A form of a place's name that no pack holds."""

    language: str
    slot: str
    form: Form


@dataclass(frozen=True, slots=True)
class Region:
    code: str
    name: str
    article: str = ""
    alpha3: str = ""
    demonym: str = ""
    demonym_article: str = ""
    aliases: tuple[str, ...] = ()
    demonym_aliases: tuple[str, ...] = ()
    un_region: str = ""
    un_subregion: str = ""
    income_group: str | None = None
    un_member: bool = False
    is_country: bool = True
    profile: Profile | None = field(default=None, hash=False)
    local: tuple[LocalForm, ...] = field(default=(), hash=False)

    @property
    def in_sentence(self) -> str:
        """Return the name with any article that it takes: "Peru", "the Netherlands"."""
        own = [
            form.text for language, slot, form in self.local if (language, slot) == ("en", "name")
        ]
        return own[-1] if own else f"{self.article} {self.name}".lstrip()

    @property
    def every_name(self) -> tuple[str, ...]:
        """Return its names, with those that a table of places gives it."""
        return (*self.names, *(self.profile.aliases if self.profile else ()))

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)

    @property
    def forms(self) -> tuple[str, ...]:
        """Return every way to refer to the place or its people."""
        people = (self.demonym, *self.demonym_aliases)
        return (*self.names, *people, *(f"{word}s" for word in people))


@cache
def regions() -> dict[str, Region]:
    """Return every country and territory by its code."""
    lines = (files("faze") / "_data" / "regions.csv").read_text(encoding="utf-8").splitlines()
    return {row["code"]: _region(row) for row in csv.DictReader(lines)}


def _region(row: dict[str, Any]) -> Region:
    for column in ("aliases", "demonym_aliases"):
        row[column] = tuple(filter(None, row[column].split("|")))
    row.update(income_group=row["income_group"] or None, un_member=row["un_member"] == "1")
    return Region(**row)
