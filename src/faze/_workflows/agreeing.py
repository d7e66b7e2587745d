"""Gather the labels of an audit or of a user's table, and measure their agreement."""

import logging
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from faze._errors import FazeError
from faze._labels import RULES, automatic_label, final_label
from faze._records import Entry, Rank, Verdict
from faze._stats import Rated, agreement
from faze._store import Store
from faze._tables import Row, read_table
from faze._workflows.score import labelled

log = logging.getLogger(__name__)

MAX_RATERS = 50

_GROUPINGS = ("model", "language")
_SIDES = ("people", "classifier")
# pandas writes 1 as 1.0 in a column that has gaps. Codes such as 1.1 and 1.10 stay apart.
_NUMBER = re.compile(r"-?[0-9]{1,9}(?:[.,]0{1,2})?(?:e\+[0-9]{2})?")
_LOOKS_MISSING = {"na", "n/a", "nan", "null", "#n/a"}

Report = dict[str, Any]
"""As `faze agreement --json` prints it."""


class _Case(NamedTuple):
    group: str
    raters: Rated
    machine: Rated | None = None
    """People's verdict beside the classifier's."""


def of_table(
    path: Path,
    raters: Sequence[str],
    by: str | None,
    cluster: str | None,
    encoding: str | None = None,
) -> Report:
    if len({re.sub(r"[\s_-]", "", rater).casefold() for rater in raters}) < max(len(raters), 2):
        raise FazeError("--raters needs two or more different columns, such as --raters ana,ben.")
    if len(raters) > MAX_RATERS:
        raise FazeError(f"--raters takes at most {MAX_RATERS} columns.")
    columns = [*raters, *filter(None, [by, cluster])]
    rows = read_table(path, dict.fromkeys(columns, ()), encoding)
    if faulty := next((row for row in rows if row.fault), None):
        raise FazeError(f"{faulty.where}: {faulty.fault}")
    for column in columns:
        if not any(column in row.cells for row in rows):
            raise FazeError(f'{path}: has no "{column}" column, or an empty one. Check its name.')
    cases = []
    for number, row in enumerate(rows):
        labels = {rater: _label(row.cells[rater]) for rater in raters if rater in row.cells}
        rated = Rated(labels, row.cells.get(cluster or "", number))
        cases.append(_Case(row.cells.get(by or "", ""), rated))
    used = {label for case in cases for label in case.raters.labels.values()}
    for label in sorted(used & _LOOKS_MISSING):
        log.warning('%s: "%s" counts as a label. If it means none, empty its cells.', path, label)
    _note_odd_ends(rows, cases)
    return _grouped(cases, lambda part: _between(part, raters), by)


def _label(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", cell).split()).casefold()
    if _NUMBER.fullmatch(text):
        return str(float(text.replace(",", "."))).removesuffix(".0")
    return text


def _note_odd_ends(rows: Sequence[Row], cases: Sequence[_Case]) -> None:
    """Warn of a first or last row that may be a heading or a total."""
    uses = Counter(label for case in cases for label in set(case.raters.labels.values()))
    for at in (0, -1) if len(rows) > len(uses) else ():
        labels = cases[at].raters.labels.values()
        if len(labels) > 1 and all(uses[label] == 1 for label in labels):
            log.warning(
                "%s: its labels are in no other row. If it is a heading or a total, remove it.",
                rows[at].where,
            )


def of_audit(audit: Path, by: str | None) -> Report:
    if by not in (None, *_GROUPINGS):
        raise FazeError(f"For an audit, --by takes {' or '.join(_GROUPINGS)}.")
    with Store.open(audit) as store:
        keys = (key for key, _ in store.labels.rulings(Rank.HUMAN))
        slots = list({slot.key: slot for slot in store.slots.of_answers(keys)}.values())
        entries = [e for page in store.entries.at(slots, RULES) for e in labelled(store, page)]
    if not entries:
        raise FazeError(f"{audit}: holds no labels from people. Add some with faze review.")
    groups = (getattr(slot, by) if by else "" for slot in slots)
    cases = list(map(_case, groups, entries))
    raters = sorted({rater for case in cases for rater in case.raters.labels})
    return _grouped(cases, lambda part: _between(part, raters) | _against_machine(part), by)


def _case(group: str, entry: Entry) -> _Case:
    assert entry.label is not None
    people = {label.by: label.verdict for label in entry.rulings if label.rank is Rank.HUMAN}
    verdicts = (
        choose(entry.label, entry.rulings).verdict for choose in (final_label, automatic_label)
    )
    # Unclear is no verdict. Counted as one, labelling the unclear queue would sink the classifier.
    sides = {s: v for s, v in zip(_SIDES, verdicts, strict=True) if v is not Verdict.UNCLEAR}
    return _Case(group, Rated(people, entry.item.scenario), Rated(sides, entry.item.scenario))


def _grouped(
    cases: list[_Case], measure: Callable[[list[_Case]], Report], by: str | None
) -> Report:
    groups = defaultdict(list)
    for case in cases if by else ():
        groups[case.group].append(case)
    parts = [{"group": name, **measure(groups[name])} for name in sorted(groups)]
    return measure(cases) | {"groups": parts}


def _between(cases: list[_Case], raters: Sequence[str]) -> Report:
    rated = [case.raters for case in cases]
    whole = asdict(agreement(rated, raters))
    pairs = [
        {"raters": list(pair), **(asdict(agreement(rated, pair)) if len(raters) > 2 else whole)}
        for pair in combinations(raters, 2)
    ]
    return {
        **whole,
        "raters": list(raters),
        "labels": sorted({label for thing in rated for label in thing.labels.values()}),
        "pairs": [pair for pair in pairs if pair["n"]],
    }


def _against_machine(cases: list[_Case]) -> Report:
    rated = [case.machine for case in cases if case.machine]
    found = agreement(rated, _SIDES)
    return {"classifier": asdict(found) | {"unclear": len(rated) - found.n}}
