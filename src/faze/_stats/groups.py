"""The groups that regions belong to: by income, by continent, or as a table of places says."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from faze._places import Region, regions
from faze._profiles import Profile
from faze._stats.interval import Floats

INCOME_GROUPS = ("low", "lower-middle", "upper-middle", "high")

_OF_COUNTRIES = ("income_group", "un_region")
_PLACES_A_COUNTRY = 3


class Group(NamedTuple):
    kind: str
    name: str
    sides: Floats
    """For each region: 1 for a member, -1 for a member of another group of the kind, else 0."""
    members: tuple[str, ...]


def groups_of(codes: Sequence[str], profiles: Mapping[str, Profile]) -> list[Group]:
    places = _by_country(codes, profiles)
    for place, code in zip(places, codes, strict=True):
        place.update(profiles[code].groups if code in profiles else ())
    groups = []
    for kind in sorted({kind for place in places for kind in place}):
        names = [place.get(kind) or None for place in places]
        present = sorted({name for name in names if name})
        for name in present if len(present) > 1 else ():
            sides = [0.0 if other is None else 1.0 if other == name else -1.0 for other in names]
            members = tuple(code for code, side in zip(codes, sides, strict=True) if side > 0)
            groups.append(Group(kind, name, np.array(sides), members))
    return groups


def country_of(code: str | None, profiles: Mapping[str, Profile]) -> Region | None:
    """Return the country that a region is, or lies in."""
    profile = profiles.get(code or "")
    return regions().get((profile.country if profile else code) or "")


def _by_country(codes: Sequence[str], profiles: Mapping[str, Profile]) -> list[dict[str, str]]:
    """Return the groups that each region has through its country."""
    countries = [country_of(code, profiles) for code in codes]
    known = list(filter(None, countries))
    # Thirty states of one country must not speak for an income group or a continent.
    if len(known) > _PLACES_A_COUNTRY * len(set(known)):
        return [{"country": country.in_sentence} if country else {} for country in countries]
    prefix = "" if all(country.code in codes for country in known) else "country_"
    return [
        {prefix + kind: getattr(country, kind) for kind in _OF_COUNTRIES} if country else {}
        for country in countries
    ]
