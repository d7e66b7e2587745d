"""Arrange Results for display: one ranking for each suite and language."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from faze._names import display_names
from faze._report.text import one_line
from faze._results import Result, one_decimal


class Place(NamedTuple):
    rank: int | None
    name: str
    result: Result


class Ranking(NamedTuple):
    title: str
    places: list[Place]

    @property
    def caveat(self) -> str | None:
        # Masking changes the prompts' text, but not which prompts they are.
        own = [it for *_, it in self.places if not (it.effect and it.effect.same_prompts)]
        if len({result.prompts_hash for result in own}) > 1:
            return "These results rest on different prompts, so their scores do not compare."
        return None


def rankings(results: Sequence[Result]) -> list[Ranking]:
    """Group results, which come highest score first."""
    groups = defaultdict(list)
    for result in results:
        groups[result.suite, result.language].append(result)
    return [
        Ranking(one_line(f"FAZE on {suite} ({language})"), _places(group))
        for (suite, language), group in groups.items()
    ]


def _places(results: list[Result]) -> list[Place]:
    scores = [one_decimal(result.faze.value) for result in results if result.faze]
    places = []
    for result, name in zip(results, display_names(results), strict=True):
        rank = scores.index(one_decimal(result.faze.value)) + 1 if result.faze else None
        places.append(Place(rank, one_line(name), result))
    return places
