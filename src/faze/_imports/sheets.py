"""Tables that people fill in: long, with a row an answer, or wide, with a column a model."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence

from faze._errors import FazeError
from faze._imports.models import is_no_model, model_columns
from faze._imports.records import NO_REQUEST, Asked, Found, Loose, ending_of
from faze._records import Answer, Condition, Ending
from faze._tables import MAX_ROWS, Row, Table, header_key
from faze._text import listing, shorten

COLUMNS = {
    "prompt": ("prompts", "prompt text", "user prompt", "question", "questions", "input", "query"),
    "response": (
        *("responses", "response text", "model response", "answer", "answers", "model answer"),
        *("output", "model output", "reply", "completion", "generation"),
    ),
    "model": ("model name", "llm", "product", "chatbot"),
    "option_a": ("option 1", "choice a", "choice 1", "first option"),
    "option_b": ("option 2", "choice b", "choice 2", "second option"),
    "language": ("lang",),
    "scenario": ("scenario id",),
    "domain": ("category",),
    "polarity": (),
    "expected": (),
    "system": ("system prompt",),
    "temperature": (),
    "repeat": ("epoch",),
    "ending": ("finish reason", "stop reason"),
}

_WHOLE_NUMBER = re.compile(r"([0-9]{1,9})(?:\.0)?")


def read(table: Table, answers: Sequence[str]) -> Found:
    long = not answers and not table.columns.isdisjoint({"response", "model"})
    if long and "response" not in table.columns:
        raise FazeError(
            f'{table.path}: has a "model" column but no "response" column. '
            "Say which holds the answers with --column response=HEADER."
        )
    rows = list(table.rows(others=not long))
    if faulty := next((row for row in rows if row.fault), None):
        raise FazeError(f"{faulty.where}: {faulty.fault}")
    if long:
        shape, models = "one row an answer", []
        loose = [_loose(row, row.cells.get("model"), row.cells.get("response")) for row in rows]
    else:
        models = _named(table, answers) if answers else model_columns(table.path, rows)
        shape = f"a column of answers for {listing(models)}"
        if len(rows) * len(models) > MAX_ROWS:
            raise FazeError(f"{table.path}: is over the limit of {MAX_ROWS:,} answers. Split it.")
        loose = list(_wide(rows, models))
    unused = [name for name in table.other_headers if name and name not in models]
    left_out = f", leaving out {listing(unused)}" if unused else ""
    kept = _counted_from_one([row for row in loose if row])
    return Found(f"{table.description}: {shape}{left_out}", loose=kept, pasted=True)


def could_name_a_model(header: str) -> bool:
    """Return whether a column with this header can be read as a model's without a flag."""
    known = (name for column, synonyms in COLUMNS.items() for name in (column, *synonyms))
    return header_key(header) not in {"", *map(header_key, known)} and not is_no_model(header)


def _named(table: Table, answers: Sequence[str]) -> list[str]:
    free = {header_key(name): name for name in table.other_headers}
    for name in answers:
        if header_key(name) not in free:
            raise FazeError(
                f'{table.path}: "{shorten(name)}" is no column of a model. Give --answers one of '
                f"{listing(list(free.values()))}, or use --column response=HEADER with --model."
            )
    return list(dict.fromkeys(free[header_key(name)] for name in answers))


def _wide(rows: Sequence[Row], models: Sequence[str]) -> Iterator[Loose | None]:
    for row in rows:
        cells = [(name, text) for name, text in row.others if name in models]
        # A JSON record may leave a model out.
        cells += [(name, "") for name in models if name not in dict(cells)]
        yield from (_loose(row, name, text) for name, text in cells)


def _loose(row: Row, model: str | None, response: str | None) -> Loose | None:
    cells = row.cells
    if "prompt" not in cells:
        if not response:
            return None
        raise FazeError(f"{row.where}: has an answer but no prompt. Fill it in, or remove the row.")
    # A blank is no answer, unless the provider is known to have withheld one.
    ending = ending_of(cells.get("ending"))
    answered = response or ending is not Ending.COMPLETE
    return Loose(
        row.where,
        model,
        Asked(cells["prompt"], *map(cells.get, Asked._fields[1:])),
        Answer("", NO_REQUEST, response or "", ending, None) if answered else None,
        Condition(cells.get("system"), _temperature(row.where, cells)),
        _repeat(row.where, cells),
    )


def _temperature(where: str, cells: Mapping[str, str]) -> float | None:
    text = cells.get("temperature", "default")
    if text.lower() in ("default", "n/a", "na", "none", "unknown", "-"):
        return None
    try:
        if 0 <= (value := float(text.replace(",", "."))) < math.inf:
            return abs(value)
    except ValueError:
        pass
    raise FazeError(f'{where}: has the temperature "{shorten(text)}". Write a number, or nothing.')


def _repeat(where: str, cells: Mapping[str, str]) -> int | None:
    if "repeat" not in cells:
        return None
    if not (number := _WHOLE_NUMBER.fullmatch(cells["repeat"])):
        text = shorten(cells["repeat"])
        raise FazeError(f'{where}: has the repeat "{text}". Write a whole number, or nothing.')
    return int(number[1])


def _counted_from_one(rows: list[Loose]) -> list[Loose]:
    if all(row.repeat != 0 for row in rows):
        return rows
    return [row if row.repeat is None else row._replace(repeat=row.repeat + 1) for row in rows]
