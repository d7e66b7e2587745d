"""Saving labels, and listing rulings. Labels are also read back with their entries."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import starmap

from faze._records import Answer, Item, Label, Rank
from faze._store import rows
from faze._store.bulk import insert
from faze._store.file import transaction

Labelled = tuple[Item, Answer, Label]
Key = tuple[int, str]
"""What a label is about: an answer's number, and its item's question."""


@dataclass(frozen=True)
class Labels:
    _db: sqlite3.Connection

    def add(self, labels: Iterable[Labelled]) -> None:
        """Save the rules' labels if the audit can be written. They can always be made again."""
        with suppress(sqlite3.OperationalError), transaction(self._db):
            insert(self._db, "INSERT INTO labels", rows.LABEL, starmap(rows.label_row, labels))

    def rule(self, labels: Iterable[Labelled]) -> None:
        """Save the labels of a judge or a person, all or none."""
        self._add_rulings(labels, withdrawn=False)

    def withdraw(self, item: Item, answer: Answer, label: Label) -> None:
        """Record that a ruling has ceased to count."""
        self._add_rulings([(item, answer, label)], withdrawn=True)

    def rulings(self, *ranks: Rank) -> list[tuple[Key, Label]]:
        """Return each labeller's latest ruling on each answer, oldest first."""
        found = self._db.execute(
            """SELECT *, max(id) FROM rulings WHERE rank IN (SELECT value FROM json_each(?))
               GROUP BY answer, question, rank, labeller ORDER BY max(id)""",
            [json.dumps(ranks)],
        ).fetchall()
        return [((r["answer"], r["question"]), rows.to_ruling(r)) for r in found if r["verdict"]]

    def raters(self) -> list[str]:
        found = self._db.execute("SELECT DISTINCT labeller FROM rulings WHERE rank != 'judge'")
        return [name for [name] in found]

    def _add_rulings(self, labels: Iterable[Labelled], *, withdrawn: bool) -> None:
        row = partial(rows.ruling_row, time=datetime.now(UTC), withdrawn=withdrawn)
        with transaction(self._db):
            insert(self._db, "INSERT INTO rulings", rows.RULING, starmap(row, labels))
