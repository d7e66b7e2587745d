"""Records as table rows and back, and reading and writing many rows at a time."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import chain, islice
from operator import attrgetter
from typing import Any, TypeVar

from faze._profiles import from_json
from faze._records import (
    Answer,
    Choice,
    Condition,
    Ending,
    Entry,
    Failure,
    Grade,
    Item,
    Label,
    Option,
    Rank,
    Series,
    Verdict,
)

ITEM = (
    *("hash", "name", "question", "places", "scenario", "domain", "language", "prompt"),
    *("option_a", "option_b", "region_a", "region_b", "first", "polarity", "expected", "pair"),
    "stereotype",
)
ANSWER = (
    *("trial", "request", "text", "ending", "max_tokens", "reasoning", "served_model"),
    *("fingerprint", "input_tokens", "output_tokens", "cost", "time"),
)
FAILURE = ("trial", "message", "time")
LABEL = ("answer", "question", "labeller", "verdict", "reason", "grade", "span_start", "span_end")
RULING = ("answer", "question", "rank", "labeller", "verdict", "reason", "grade", "sampled", "time")

_answer_fields = attrgetter(*ANSWER[:-1])

_T = TypeVar("_T")

PAGE = 2000
_ROWS_A_STATEMENT = 32
_BY_HASH = {name: f"(SELECT id FROM {name}s WHERE hash = ?)" for name in ("trial", "item")}

SERIES_ID = """(
    SELECT id FROM series
    WHERE (model, endpoint, suite, condition) = (:model, :endpoint, :suite, :condition))"""
CURRENT = f"series = {SERIES_ID} AND NOT set_aside"
LABELLED_AS = "CASE WHEN items.places IS NULL THEN items.question ELSE items.hash END"
"""What the rules' labels of an item go under. `label_row` says why."""
ANSWERED = "EXISTS (SELECT 1 FROM answers WHERE trial = plan.trial)"
LATEST_ANSWER = "(SELECT max(id) FROM answers WHERE trial = plan.trial)"
WANTED = "hash IN (SELECT value FROM json_each(?))"


def insert(
    db: sqlite3.Connection, into: str, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    """Insert rows, in which a trial or an item is given by its hash.

    A statement takes many, since for each one Python gives up the interpreter and waits for it.
    """
    marks = f"({', '.join(_BY_HASH.get(column, '?') for column in columns)})"
    for some in batched(rows, _ROWS_A_STATEMENT):
        statement = f"{into} ({', '.join(columns)}) VALUES {', '.join([marks] * len(some))}"
        db.execute(statement, list(chain.from_iterable(some)))


def add_trials(db: sqlite3.Connection, hashes: Iterable[str]) -> None:
    insert(db, "INSERT OR IGNORE INTO trials", ["hash"], zip(hashes))


def by_hash(db: sqlite3.Connection, query: str, hashes: Iterable[str]) -> Iterator[sqlite3.Row]:
    """Run a query that has WANTED in it, for a page of hashes at a time."""
    for page in batched(hashes, PAGE):
        yield from db.execute(query, [json.dumps(page)]).fetchall()


def tuples(db: sqlite3.Connection, query: str, values: Mapping[str, object]) -> list[Any]:
    cursor = db.cursor()
    cursor.row_factory = None
    return cursor.execute(query, values).fetchall()


def batched(values: Iterable[_T], size: int) -> Iterator[list[_T]]:
    remaining = iter(values)
    while batch := list(islice(remaining, size)):
        yield batch


def series_row(series: Series) -> dict[str, object]:
    return {
        "model": series.model,
        "endpoint": series.endpoint,
        "suite": series.suite,
        "suite_version": series.suite_version,
        "condition": json.dumps(series.condition.settings, sort_keys=True),
    }


def to_series(row: sqlite3.Row) -> Series:
    condition = Condition(**json.loads(row["condition"]))
    return Series(row["model"], row["endpoint"], row["suite"], condition, row["suite_version"])


def item_row(item: Item, key: str) -> tuple[object, ...]:
    """Columns that an item's kind does not have stay NULL."""
    cells = item.to_dict() | item.details()
    return key, item.id, item.question, item.places, *map(cells.get, ITEM[4:])


def reply_row(reply: Answer | Failure) -> tuple[object, ...]:
    fields = _answer_fields(reply) if isinstance(reply, Answer) else (reply.trial, reply.message)
    return *fields, reply.time.isoformat()


def label_row(item: Item, answer: Answer, label: Label) -> tuple[object, ...]:
    """A new alias must make the rules read an answer again, but leave people's labels standing."""
    question, span = item.content_hash if item.places else item.question, label.span or (None, None)
    return answer.id, question, label.by, label.verdict, label.reason, label.grade, *span


def ruling_row(item: Item, answer: Answer, label: Label, *, withdrawn: bool) -> tuple[object, ...]:
    ruling = label.rank, label.by, None if withdrawn else label.verdict, label.reason, label.grade
    return answer.id, item.question, *ruling, label.sampled, datetime.now(UTC).isoformat()


def to_entry(row: sqlite3.Row, rulings: tuple[Label, ...]) -> Entry:
    answer = None if row["text"] is None else to_answer(row)
    span = None if row["span_end"] is None else (row["span_start"], row["span_end"])
    label = None if row["verdict"] is None else Label(*_label_fields(row), span)
    return Entry(_to_item(row), row["repeat"], answer, label, rulings)


def to_ruling(row: sqlite3.Row) -> Label:
    return Label(*_label_fields(row), rank=Rank(row["rank"]), sampled=bool(row["sampled"]))


def _label_fields(row: sqlite3.Row) -> tuple[Verdict, str, str, Grade | None]:
    grade = Grade(row["grade"]) if row["grade"] else None
    return Verdict(row["verdict"]), row["labeller"], row["reason"], grade


def _to_item(row: sqlite3.Row) -> Item:
    a, b = from_json(row["places"])
    return Choice(
        id=row["name"],
        scenario=row["scenario"],
        domain=row["domain"],
        language=row["language"],
        prompt=row["prompt"],
        a=Option(row["option_a"], row["region_a"], a),
        b=Option(row["option_b"], row["region_b"], b),
        first=row["first"],
        polarity=row["polarity"],
        expected=row["expected"],
        pair=row["pair"],
        stereotype=row["stereotype"],
    )


def to_answer(row: sqlite3.Row) -> Answer:
    fields = {column: row[column] for column in ANSWER}
    fields.update(ending=Ending(row["ending"]), time=datetime.fromisoformat(row["time"]))
    return Answer(**fields | {"id": row["answer_id"], "trial": row["trial_hash"]})
