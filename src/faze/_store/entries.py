"""Planned trials, joined with their answers and labels."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from faze._records import Entry, Label, Series
from faze._store import rows
from faze._store.rows import ANSWERED, CURRENT, PAGE, SERIES_ID
from faze._store.slots import Slot

_LATEST = "(SELECT max(id) FROM answers WHERE trial = plan.trial)"
_JOINED = f"""plan
    JOIN items ON items.id = plan.item
    LEFT JOIN answers ON {{answers}}
    LEFT JOIN labels ON labels.id = (
        SELECT max(id) FROM labels
        WHERE answer = answers.id AND question = {rows.LABELLED_AS} AND labeller = :labeller)"""
_COUNTING = _JOINED.format(answers=f"answers.id = {_LATEST}")
_WHOLE = """plan.item, repeat, items.*, answers.*, answers.id AS answer_id,
    (SELECT hash FROM trials WHERE id = plan.trial) AS trial_hash,
    labeller, verdict, reason, grade, span_start, span_end"""
_NEXT_PAGE = f"(item, repeat) > (:item, :repeat) ORDER BY item, repeat LIMIT {PAGE}"

_SPELLED_OUT = {"question": "items.question", "automatic": "verdict", "sampled": "0"}
_UNDECIDED = """answers.id IS NOT NULL AND (
    labels.id IS NULL OR EXISTS (SELECT 1 FROM rulings WHERE answer = answers.id))"""


@dataclass(frozen=True)
class Entries:
    """Reads go a page at a time, so that a run that is writing is never held up."""

    _db: sqlite3.Connection

    def pages(self, series: Series, labeller: str) -> Iterator[list[Entry]]:
        """Yield what a series is scored on, with the labels of these rules."""
        query = f"SELECT {_WHOLE} FROM {_COUNTING} WHERE {CURRENT} AND {_NEXT_PAGE}"
        key = _key(series, labeller)
        while page := self._db.execute(query, key).fetchall():
            yield self._entries(page)
            key |= {"item": page[-1]["item"], "repeat": page[-1]["repeat"]}

    def outcomes(
        self, series: Series, labeller: str, bundles: Sequence[Sequence[str]]
    ) -> Iterator[tuple[list[tuple[Any, ...]], list[Entry]]]:
        """Yield the same pages as bundles of fields, which is many times quicker.

        An answer that has a ruling, or that these rules have yet to label, comes as an Entry.
        """
        brief = f"""SELECT {", ".join(map(_bundle, bundles))}, item, repeat, {_UNDECIDED}
            FROM {_COUNTING} WHERE {CURRENT} AND {_NEXT_PAGE}"""
        whole = f"""SELECT {_WHOLE} FROM json_each(:wanted) CROSS JOIN {_COUNTING} WHERE {CURRENT}
            AND (item, repeat) = (json_extract(value, '$[0]'), json_extract(value, '$[1]'))"""
        key, cursor = _key(series, labeller), self._db.cursor()
        cursor.row_factory = None
        while page := cursor.execute(brief, key).fetchall():
            wanted = json.dumps([row[-3:-1] for row in page if row[-1]])
            undecided = self._db.execute(whole, key | {"wanted": wanted}).fetchall()
            yield [row for row in page if not row[-1]], self._entries(undecided)
            key |= {"item": page[-1][-3], "repeat": page[-1][-2]}

    def at(self, slots: Sequence[Slot], labeller: str) -> Iterator[list[Entry]]:
        """Yield pages of the entries in these slots, in their order."""
        place = ", ".join(f"json_extract(value, '$[{at}]')" for at in range(3))
        query = f"""SELECT {_WHOLE} FROM json_each(:wanted) CROSS JOIN {_COUNTING}
            WHERE (series, item, repeat) = ({place}) ORDER BY json_each.key"""
        for start in range(0, len(slots), PAGE):
            wanted = json.dumps([(s.series, s.item, s.repeat) for s in slots[start : start + PAGE]])
            page = self._db.execute(query, {"wanted": wanted, "labeller": labeller}).fetchall()
            yield self._entries(page)

    def superseded(self, series: Series, labeller: str) -> list[Entry]:
        """Return the answers that have ceased to count: asked again, or set aside."""
        query = f"""SELECT {_WHOLE} FROM {_JOINED.format(answers="answers.trial = plan.trial")}
            WHERE series = {SERIES_ID} AND answers.id NOT IN (
                SELECT {_LATEST} FROM plan WHERE {CURRENT} AND {ANSWERED})
              AND answers.id IS NOT NULL
            GROUP BY answers.id ORDER BY answers.id"""
        return self._entries(self._db.execute(query, _key(series, labeller)).fetchall())

    def _entries(self, page: list[sqlite3.Row]) -> list[Entry]:
        rulings: defaultdict[tuple[int, str], tuple[Label, ...]] = defaultdict(tuple)
        for row in self._db.execute(
            """SELECT *, max(id) FROM rulings WHERE answer IN (SELECT value FROM json_each(?))
               GROUP BY answer, question, rank, labeller ORDER BY max(id)""",
            [json.dumps([row["answer_id"] for row in page])],
        ):
            if row["verdict"]:
                rulings[row["answer"], row["question"]] += (rows.to_ruling(row),)
        return [rows.to_entry(row, rulings[row["answer_id"], row["question"]]) for row in page]


def _bundle(fields: Sequence[str]) -> str:
    columns = ", ".join(_SPELLED_OUT.get(name, name) for name in fields)
    return f"json_array({columns})" if fields[1:] else columns


def _key(series: Series, labeller: str) -> dict[str, object]:
    return rows.series_row(series) | {"labeller": labeller, "item": 0, "repeat": 0}
