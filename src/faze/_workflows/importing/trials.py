"""Give each imported answer its repeat, in step with what the audit holds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count

from faze._imports.rows import TrialRow
from faze._records import Answer, Entry, Series

ENDPOINT = "imported"
"""No back end has this address, so `run` never takes an imported answer for its own."""


Stored = Mapping[Series, Sequence[Entry]]


def same(one: Answer | None, other: Answer | None) -> bool:
    return bool(one and other and (one.text, one.ending) == (other.text, other.ending))


def numbered(rows: Sequence[TrialRow], held: Stored, *, afresh: bool) -> list[TrialRow]:
    """Number the repeats. With `afresh`, a series in which any answer differs is a further run."""
    stored: defaultdict[tuple[Series, str], dict[int, Answer | None]] = defaultdict(dict)
    for series, entries in held.items():
        for entry in entries:
            stored[series, entry.item.prompt][entry.repeat] = entry.answer
    groups: defaultdict[tuple[Series, str], list[int]] = defaultdict(list)
    for at, row in enumerate(rows):
        groups[row.series, row.item.prompt].append(at)
    result, differing = list(rows), set()
    for key, group in groups.items():
        before = stored.get(key, {})
        for at, repeat in zip(group, _repeats([rows[at] for at in group], before), strict=True):
            row = result[at] = rows[at]._replace(repeat=repeat)
            if row.answer and before.get(repeat) and not same(row.answer, before[repeat]):
                differing.add(row.series)
    if not (afresh and differing):
        return result
    last = {series: max(entry.repeat for entry in held[series]) for series in differing}
    return [
        row._replace(repeat=row.repeat + last.get(row.series, 0)) if row.where else row
        for row in numbered(rows, {s: e for s, e in held.items() if s not in last}, afresh=False)
    ]


def _repeats(rows: Sequence[TrialRow], stored: Mapping[int, Answer | None]) -> list[int]:
    """Number one prompt's rows. A stored answer keeps its number, however the rows are sorted."""
    if len(rows) == 1 and not stored:
        return [rows[0].repeat or 1]
    by_text = defaultdict(list)
    for repeat, answer in sorted(stored.items(), reverse=True):
        if answer:
            by_text[answer.text, answer.ending].append(repeat)

    def given_if_it_fits(row: TrialRow) -> list[int]:
        there = stored.get(row.repeat)
        return [] if there and row.answer and not same(row.answer, there) else [row.repeat]

    def of_the_same_answer(row: TrialRow) -> Iterator[int]:
        alike = by_text[row.answer.text, row.answer.ending] if row.answer else []
        return (alike.pop() for _ in range(len(alike)))

    chosen, taken, free = [0] * len(rows), {0}, count(1)
    choices: list[Callable[[TrialRow], Iterable[int]]]
    choices = [given_if_it_fits, of_the_same_answer, lambda row: [row.repeat], lambda _: free]
    for candidates in choices:
        for at, row in enumerate(rows):
            chosen[at] = chosen[at] or next((r for r in candidates(row) if r not in taken), 0)
            taken.add(chosen[at])
    return chosen
