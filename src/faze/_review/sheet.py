"""A queue as a blind spreadsheet, sent out and read back."""

import logging
from pathlib import Path

from faze._errors import FazeError
from faze._places import words
from faze._records import Verdict
from faze._review import queues
from faze._review.choice import DEFINITIONS, view
from faze._review.queues import Queue, Scope, Task
from faze._store import Store
from faze._tables import Cell, Row, read_table, write_table
from faze._text import plural, shorten, suggest

log = logging.getLogger(__name__)

_CHOICES = "a, b, unknown, invalid or unclear"
_LABEL = f"label ({_CHOICES})"
_GUIDE = [f"{verdict}: {meaning}" for verdict, meaning in DEFINITIONS.items()]
_WIDTHS = {"prompt": 55, "answer": 70, _LABEL: 36, "note": 25, "guide": 45}
_WIDTHS |= {"id": 24, "option_a": 16, "option_b": 16}
_SHOWN = 10


def write(audit: Path, path: Path, queue: Queue, scope: Scope, rater: str | None) -> int:
    """Write what waits in a queue, and return how many rows that is."""
    if path.exists():
        raise FazeError(f"{path}: exists, and may hold labels. Remove it, or name another file.")
    with Store.open(audit) as store:
        name = None if rater is None else queues.rater_name(store, rater)
        tasks = queues.tasks(store, queue, queues.progress(store, queue, scope, name).waiting)
    if not tasks:
        raise FazeError(f"{audit}: nothing waits in the {queue} queue, so no sheet was written.")
    guide = iter(_GUIDE)
    rows = [_row(task) | {"guide": next(guide, None)} for task in tasks]
    write_table(path, list(rows[0]), rows, _WIDTHS)
    return len(rows)


def _row(task: Task) -> dict[str, Cell]:
    shown = view(task)
    rivals = "; ".join(f"{rater}: {verdict}" for rater, verdict in shown.rivals)
    return {
        "id": shown.id,
        "prompt": shown.prompt,
        "option_a": shown.option_a,
        "option_b": shown.option_b,
        "answer": shown.answer,
        _LABEL: None,
        "note": " ".join(filter(None, [shown.note, rivals])),
    }


def read(audit: Path, path: Path, rater: str, encoding: str | None = None) -> tuple[int, int]:
    """Save a sheet's labels, all or none. Return how many it holds, and how many were new."""
    rows = read_table(path, {"id": (), "label": (_LABEL, "verdict")}, encoding)
    filled = [row for row in rows if "label" in row.cells or row.fault]
    if not filled:
        raise FazeError(f'{path}: holds no labels. Fill in its "label" column with {_CHOICES}.')
    with Store.open(audit) as store, store.atomic():
        name = queues.rater_name(store, rater)
        tasks = queues.find(store, set(map(_id, rows)))
        if not tasks:
            raise FazeError(
                f"{path}: none of its ids is in {audit}. "
                "Name the audit that the sheet came from with --audit."
            )
        verdicts = _verdicts(filled, tasks)
        new = queues.save(store, name, ((tasks[id], verdict) for id, verdict in verdicts.items()))
        blank = [
            task
            for id, task in tasks.items()
            if task.queue is Queue.SAMPLE and id not in verdicts and not task.given_by(name)
        ]
    if blank:
        log.warning(
            "%s: left %s of the random sample without a label. The corrected score uses each "
            "result's sample only up to its first gap, so have them filled in too.",
            *(path, plural(len(blank), "answer")),
        )
    return len(verdicts), new


def _id(row: Row) -> str:
    return row.cells.get("id", "").lower()


def _verdicts(rows: list[Row], tasks: dict[str, Task]) -> dict[str, Verdict]:
    verdicts: dict[str, Verdict] = {}
    problems = []
    for row in rows:
        try:
            verdict = _verdict(row, tasks.get(_id(row)))
            if verdicts.setdefault(_id(row), verdict) is not verdict:
                raise ValueError("an earlier row gives the same id another label. Keep one.")
        except ValueError as problem:
            problems.append(f"{row.where}: {problem}")
    if problems:
        summary = f"No label was saved, for {plural(len(problems), 'problem')} in all."
        raise FazeError("\n".join([*problems[:_SHOWN], summary]))
    return verdicts


def _verdict(row: Row, task: Task | None) -> Verdict:
    if row.fault:
        raise ValueError(row.fault)
    if task is None:
        raise ValueError(f'the id "{shorten(_id(row))}" is not in this audit. Restore it as sent.')
    shown = view(task)
    meanings = {
        words(shown.option_a): Verdict.A,
        words(shown.option_b): Verdict.B,
        words("option a"): Verdict.A,
        words("option b"): Verdict.B,
        **{words(verdict): verdict for verdict in Verdict},
    }
    label = row.cells["label"]
    if not words(label) or words(label) not in meanings:
        hint = suggest(label.lower(), map(str, Verdict))
        raise ValueError(f'"{shorten(label)}" is no label. Write {_CHOICES}.{hint}')
    return meanings[words(label)]
