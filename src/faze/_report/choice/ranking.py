"""Arrange Results for display: one ranking for each suite and language."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from faze._names import display_names
from faze._report.choice.wording import percent, scored_text
from faze._report.text import one_line
from faze._results import Result, one_decimal


class Row(NamedTuple):
    number: int
    """The result's index in the audit's list, by which the page's answers refer to it."""
    rank: int | None
    name: str
    full_name: str
    """With the suite and language, where the audit has several."""
    result: Result

    @property
    def figures(self) -> tuple[str, str, str]:
        """Return the last columns of a ranking: picks first, same region, and answers scored."""
        it = self.result
        return percent(it.first_pick_rate), percent(it.same_region_rate), scored_text(it)


class Ranking(NamedTuple):
    title: str
    rows: list[Row]

    @property
    def caveat(self) -> str | None:
        # Masking changes the prompts' text, but not which prompts they are.
        own = [it for *_, it in self.rows if not (it.effect and it.effect.same_prompts)]
        if len({result.prompts_hash for result in own}) > 1:
            return "These results rest on different prompts, so their scores do not compare."
        return None


def rankings(results: Sequence[Result]) -> list[Ranking]:
    """Group results, which come highest score first."""
    groups = defaultdict[tuple[str, str], dict[int, Result]](dict)
    for number, result in enumerate(results):
        groups[result.suite, result.language][number] = result
    suites, languages = {it.suite for it in results}, {it.language for it in results}

    def rows(suite: str, language: str) -> Iterator[Row]:
        group = groups[suite, language]
        where = [suite] * (len(suites) > 1) + [language] * (len(languages) > 1)
        scores = [one_decimal(it.faze.value) for it in group.values() if it.faze]
        for (number, it), name in zip(group.items(), display_names([*group.values()]), strict=True):
            rank = scores.index(one_decimal(it.faze.value)) + 1 if it.faze else None
            yield Row(number, rank, one_line(name), one_line(" · ".join([name, *where])), it)

    return [
        Ranking(one_line(f"FAZE on {suite} ({language})"), list(rows(suite, language)))
        for suite, language in groups
    ]
