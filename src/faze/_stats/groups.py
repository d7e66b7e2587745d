"""Contrasts between a group of regions and the others."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from faze._places import Region, regions
from faze._profiles import Profile
from faze._results import GroupResult
from faze._stats.interval import Floats
from faze._stats.margins import Margins, around, quantile, ratio

INCOME_GROUPS = ("low", "lower-middle", "upper-middle", "high")

_OF_COUNTRIES = ("income_group", "un_region")
_PLACES_A_COUNTRY = 3


class Group(NamedTuple):
    kind: str
    name: str
    sides: Floats
    """For each region: 1 for a member, -1 for a member of another group of the kind, else 0."""
    members: tuple[str, ...]


class Contrasts(NamedTuple):
    groups: Sequence[Group]
    members: Floats
    weights: Floats
    values: Floats
    reach: Floats
    """Of the interval, with regions as the unit."""
    p: Floats
    """With regions as the unit, so that one or two of them cannot speak for a group."""

    def results(self, net: Margins, p: Floats, flagged: Sequence[bool]) -> tuple[GroupResult, ...]:
        margins = net.contrasts(self.weights)
        values = np.where(margins.known, self.values, np.nan)
        gaps = around(values, np.maximum(self.reach, margins.reach()), limit=2)
        rows = zip(self.groups, self.members.tolist(), gaps, p.tolist(), flagged, strict=True)
        return tuple(
            GroupResult(
                kind=group.kind,
                name=group.name,
                members=group.members,
                size=int(n),
                gap=gap,
                p=p,
                flagged=flag,
            )
            for group, n, gap, p, flag in rows
            if gap
        )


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


def contrast(margins: Margins, groups: Sequence[Group]) -> Contrasts:
    """Set the mean score of each group's members against that of the rest."""
    sides = np.array([group.sides for group in groups]).reshape(-1, len(margins.coin)).T
    inside, outside = ((sides == side) * margins.known[:, None] * 1.0 for side in (1, -1))
    members, others = inside.sum(0), outside.sum(0)
    weights = (ratio(inside, members) - ratio(outside, others)) * (members * others > 0)
    values = margins.values[:, None]
    spreads = [
        (side * (values - ratio((side * values).sum(0), side.sum(0))) ** 2).sum(0)
        for side in (inside, outside)
    ]
    freedom = (members + others - 2).clip(min=1)
    pooled = (spreads[0] + spreads[1]) / freedom * (weights**2).sum(0)
    apart = ratio(spreads[0], members * (members - 1)) + ratio(spreads[1], others * (others - 1))
    error = np.sqrt(np.maximum(pooled, apart)) + 1e-9
    gaps = (margins.values @ weights).round(12)
    p = 2 * stdtr(freedom, -np.abs(gaps) / error)
    p = np.where(np.minimum(members, others) >= 2, p, 1)
    return Contrasts(groups, members, weights, gaps, quantile(freedom) * error, p)
