"""Read answers that were collected elsewhere: sheets, other tools' logs, and our own exports."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from faze._imports import exports, logs, sheets
from faze._imports.rows import AnswerFile
from faze._tables import ColumnNames, ReadOptions, load, parse_table


def read_answers(
    path: Path, options: ReadOptions, answers: Sequence[str] = (), encoding: str | None = None
) -> AnswerFile:
    """Read a file, told by its content. `answers` names the columns that each hold one model's."""
    source = load(path, encoding)
    if found := logs.read(path, source):
        return found
    table = parse_table(path, source, sheets.COLUMNS, options)
    if exports.is_export(table.header):
        return exports.read(replace(table, names=ColumnNames(exports.COLUMNS, options)))
    return sheets.read(table, answers)
