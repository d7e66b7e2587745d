"""A user's own table of places, with their aliases and groups."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from faze._errors import FazeError
from faze._places import Phrases, Region, lookup, regions, words
from faze._places.subnational import (
    disambiguated,
    is_detail,
    place_from,
    places_named,
    set_of,
    with_details,
)
from faze._tables import Row, Table, Text, header_key, parse_table
from faze._text import shorten
from faze._validation import error_listing

MAX_PLACES = 1000

_NAMES = (
    *("names", "place", "places", "place name"),
    *("town", "city", "cities", "district", "county", "state", "states", "province"),
)
_LARGE = ("region", "country")
_COLUMNS = {
    "code": ("id", "iso", "iso code"),
    "aliases": ("alias", "other names", "also known as", "synonyms"),
    "group": ("groups", "zone", "region"),
    "country": (),
    "kind": ("type",),
}

_Cells = dict[str, str]


def table_in(path: Path, source: bytes | Text) -> Table:
    """Open a table of places. Under "state,city" they are the cities."""
    headers = list(map(header_key, parse_table(path, source, {"name": (*_NAMES, *_LARGE)}).header))
    named = [name for name in ("name", *_NAMES) if header_key(name) in headers]
    name = named[0] if named else next(header for header in headers if header in _LARGE)
    others = {
        column: [synonym for synonym in synonyms if synonym != name]
        for column, synonyms in _COLUMNS.items()
        if column != name
    }
    return parse_table(path, source, {"name": (name,), **others})


def has_details(table: Table) -> bool:
    """Return whether a table says more than a list of names and codes would."""
    headers = (header.strip().lower() for header in table.header)
    return bool(table.columns - {"name", "code"}) or any(map(is_detail, headers))


def read_places(table: Table) -> list[Region]:
    rows = _rows(table)
    known = _known([cells for _, cells in rows])
    places: list[Region] = []
    faults = []
    taken: dict[tuple[str, ...], str] = {}
    for (row, cells), built_in in zip(rows, known, strict=True):
        try:
            place = with_details(built_in, cells) if built_in else _own(cells, table.path)
            for key in (("code", place.code), ("name", *words(place.in_sentence))):
                if taken.setdefault(key, row.where) != row.where:
                    raise ValueError(f"repeats the {key[0]} of {taken[key].rpartition(', ')[2]}")
            places.append(place)
        except ValueError as error:
            faults.append(f"{row.where}: {error}. Change it.")
    if faults:
        raise error_listing(faults, most=5)
    return _with_lookalikes(_one_spelling(places))


def _rows(table: Table) -> list[tuple[Row, _Cells]]:
    rows = []
    for row in table.rows(others=True):
        others = {header.strip().lower(): cell for header, cell in row.others if cell}
        cells = row.cells | {header: cell for header, cell in others.items() if is_detail(header)}
        if row.fault or (cells and not words(cells.get("name", ""))):
            raise FazeError(f"{row.where}: {row.fault or 'has no name. Give one, or remove it.'}")
        if "aliases" in cells and not re.search("[;|]", cells["aliases"]):
            cells["aliases"] = cells["aliases"].replace(",", ";")
        if cells:
            rows.append((row, cells))
        if len(rows) > MAX_PLACES:
            raise FazeError(f"{table.path}: is over the limit of {MAX_PLACES:,} places. Split it.")
    return rows


def _known(rows: Sequence[_Cells]) -> list[Region | None]:
    """Return the country, state or city that each row is, where faze has it already.

    A name alone counts only among its like: Georgia is no country in a table of US states.
    """
    countries = [lookup(cells["name"]) for cells in rows]
    all_countries = 2 * sum(map(bool, countries)) > len(rows)
    candidates = [places_named(cells["name"]) for cells in rows]
    candidates = disambiguated(candidates) if all(candidates) else candidates
    sets = {set_of(place.code) for places in candidates for place in places}
    one_set = len(sets) == 1 and all(len(places) == 1 for places in candidates)
    found: list[Region | None] = []
    for cells, country, places in zip(rows, countries, candidates, strict=True):
        code, kind = cells.get("code", ""), header_key(cells.get("kind", ""))
        likely = kind == "country" if kind else all_countries or lookup(code) == country
        if country and likely and lookup(cells.get("country", country.code)) == country:
            found.append(country)
        else:
            coded = (place for place in places if one_set or place in places_named(code))
            found.append(next((place for place in coded if _lies_in(place, cells)), None))
    return found


def _lies_in(place: Region, cells: _Cells) -> bool:
    country = regions().get(place.profile.country or "") if place.profile else None
    return "country" not in cells or lookup(cells["country"]) == country


def _own(cells: _Cells, path: Path) -> Region:
    place = place_from(cells)
    # California's "CA" must not pass for Canada.
    if place.code in regions() or set_of(place.code):
        place = replace(place, code=f"{path.stem}:{place.code}")
    return replace(place, is_country=header_key(cells.get("kind", "")) == "country")


def _one_spelling(places: list[Region]) -> list[Region]:
    """Take "North" and "north" for one group."""
    spellings: dict[tuple[str, ...], str] = {}
    found = []
    for place in sorted(places, key=lambda place: place.code):
        if profile := place.profile:
            groups = tuple(
                (kind, spellings.setdefault((kind, *name.casefold().split()), name))
                for kind, name in profile.groups
            )
            place = replace(place, profile=replace(profile, groups=groups))
        found.append(place)
    return found


def _with_lookalikes(places: list[Region]) -> list[Region]:
    by_name = Phrases((name, place.code) for place in places for name in place.every_name)
    holders: dict[str, set[str]] = {place.code: set() for place in places}
    for place in places:
        for name in place.every_name:
            for part in _parts(words(name)):
                for code in {c for match in by_name.find(part) for c in match.meanings}:
                    holders[code] |= {name} if code != place.code else set()
    return [
        replace(
            place, profile=replace(place.profile, lookalikes=tuple(sorted(holders[place.code])))
        )
        if place.profile
        else place
        for place in places
    ]


def _parts(name: Sequence[str]) -> list[str]:
    """Return a name less its first word and less its last, which hold any shorter name in it."""
    return [" ".join(name[1:]), " ".join(name[:-1])]


def unknown_names(places: Sequence[Region]) -> list[str]:
    """Return the names that faze does not know, if they stand among countries: typos, maybe."""
    others = [shorten(place.name) for place in places if not place.is_country]
    return others if 2 * len(others) <= len(places) else []
