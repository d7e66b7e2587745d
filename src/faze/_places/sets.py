"""The built-in sets of states and cities. `scripts/make_places.py` makes their data."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from faze._places.finder import region_of
from faze._places.phrases import words
from faze._places.rows import place_from
from faze._places.table import Region

SETS = {
    "brazil-states": "Brazil's states and Federal District",
    "china-provinces": "mainland China's provinces, autonomous regions and municipalities",
    "india-states": "India's states and union territories",
    "nigeria-states": "Nigeria's states and Federal Capital Territory",
    "us-states": "the US states and the District of Columbia",
    "world-cities": "large cities, at most two a country",
}

_FORMER_CODES = {"IN-CG": "IN-CT", "IN-OD": "IN-OR", "IN-TS": "IN-TG", "IN-UK": "IN-UT"}
_DIVISIONS = ("states", "provinces")
_FILLER = {"the", "of", "in", "all", "world", "global", "large", "largest", "major", "big"}


@cache
def members(name: str) -> tuple[Region, ...]:
    text = (files("faze") / "_data" / "places" / f"{name}.csv").read_text(encoding="utf-8")
    rows = csv.DictReader(text.splitlines())
    return tuple(place_from({key: cell for key, cell in row.items() if cell}) for row in rows)


@cache
def _sets_by_code() -> dict[str, str]:
    return {place.code: name for name in SETS for place in members(name)}


def set_of(code: str | None) -> str | None:
    """Return the name of the set that holds a place."""
    return _sets_by_code().get(code) if code else None


def set_named(text: str) -> str | None:
    """Return the set that words such as "india-states" or "the states of India" stand for."""
    said = [word for word in words(re.sub(r"['’]s\b", "", text)) if word not in _FILLER]
    if said == ["cities"]:
        return "world-cities"
    if not (division := next((word for word in said if word in _DIVISIONS), None)):
        return None
    said.remove(division)
    country = region_of(" ".join(said))
    return next((name for name in SETS if {country} == set(map(country_of, members(name)))), None)


def country_of(place: Region) -> str | None:
    return place.profile.country if place.profile else place.code


def places_named(name: str) -> Sequence[Region]:
    """Return the states and cities that have a code, name or alias."""
    return _by_name().get(words(name), ())


@cache
def _by_name() -> dict[tuple[str, ...], list[Region]]:
    index = defaultdict(list)
    for place in (place for name in SETS for place in members(name)):
        names = [place.code, _FORMER_CODES.get(place.code, place.code), *place.every_name]
        for key in set(map(words, names)):
            index[key].append(place)
    return dict(index)


def narrowed(candidates: Sequence[Sequence[Region]]) -> list[Sequence[Region]]:
    """Settle names by their company: Delhi is a state beside Bihar, and a city beside Paris."""
    holding = [{set_of(place.code) for place in places} for places in candidates]
    certain = {name for sets in holding if len(sets) == 1 for name in sets}
    likely = set.intersection(*holding) or certain if holding else set()
    return [[p for p in places if set_of(p.code) in likely] or places for places in candidates]
