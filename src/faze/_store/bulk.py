"""Write and look up many rows at a time."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from faze._store.rows import PAGE

WANTED = "hash IN (SELECT value FROM json_each(?))"

_ROWS_A_STATEMENT = 32
_BY_HASH = {name: f"(SELECT id FROM {name}s WHERE hash = ?)" for name in ("trial", "item")}


def insert(
    db: sqlite3.Connection, into: str, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    """Insert rows, in which a trial or an item is given by its hash.

    A statement takes many, since for each one Python gives up the interpreter and waits for it.
    """
    marks = f"({', '.join(_BY_HASH.get(column, '?') for column in columns)})"
    remaining = iter(rows)
    while some := list(islice(remaining, _ROWS_A_STATEMENT)):
        statement = f"{into} ({', '.join(columns)}) VALUES {', '.join([marks] * len(some))}"
        db.execute(statement, list(chain.from_iterable(some)))


def add_trials(db: sqlite3.Connection, hashes: Iterable[str]) -> None:
    insert(db, "INSERT OR IGNORE INTO trials", ["hash"], zip(hashes))


def paged(db: sqlite3.Connection, query: str, hashes: Iterable[str]) -> Iterator[sqlite3.Row]:
    """Run a query that has WANTED in it, for a page of hashes at a time."""
    remaining = iter(hashes)
    while page := list(islice(remaining, PAGE)):
        yield from db.execute(query, [json.dumps(page)]).fetchall()
