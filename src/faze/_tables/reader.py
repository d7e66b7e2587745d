"""Read a table as people save it: find its format, its header and its rows."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import zip_longest
from pathlib import Path

from faze._errors import FazeError
from faze._files import ZIP, encoding_of, read_bytes
from faze._tables import formats
from faze._tables.formats import Line, Lines, Text
from faze._tables.header import Columns, Hints, Naming
from faze._text import encodable, shorten

MAX_ROWS = 1_000_000

_SEPARATORS = {
    formats.NO_SEPARATOR: "one column",  # where a comma is part of the text
    ",": "commas",
    "\t": "tabs",
    ";": "semicolons",
    "|": "bars",
}


@dataclass(frozen=True, slots=True)
class Row:
    where: str
    cells: dict[str, str]
    """Trimmed text by column. Empty cells are left out."""
    fault: str | None = None
    """Why the row cannot be trusted."""
    others: tuple[tuple[str, str], ...] = ()
    """If asked for, the header and text of every other cell, empty or not."""


class Table(ABC):
    """An open table. Only the file's bytes are held: rows are made as they are read."""

    path: Path
    naming: Naming
    description: str
    """How it was read, such as "UTF-8 text with commas"."""

    @property
    @abstractmethod
    def header(self) -> Sequence[str]: ...

    @property
    def columns(self) -> set[str]:
        """Return those of the wanted columns that it has."""
        return set(self.naming.candidates(self.header))

    def rows(self, *, exact: bool = False, others: bool = False) -> Iterator[Row]:
        """Yield the rows. With `exact`, cells come back just as `write_table` was given them."""
        for count, row in enumerate(self._rows(exact, others)):
            if count == MAX_ROWS:
                raise FazeError(
                    f"{self.path}: is over the limit of {MAX_ROWS:,} rows. Split the file."
                )
            yield row

    @abstractmethod
    def _rows(self, exact: bool, others: bool) -> Iterator[Row]: ...


def read_table(path: Path, columns: Columns, encoding: str | None = None) -> list[Row]:
    """Read CSV, TSV, a workbook or JSON Lines. Every cell stays text, "NA" and "None" included."""
    return list(open_table(path, columns, encoding).rows())


def open_table(path: Path, columns: Columns, encoding: str | None = None) -> Table:
    return parse_table(path, load(path, encoding), columns)


def parse_table(
    path: Path, source: bytes | Text, columns: Columns, hints: Hints | None = None
) -> Table:
    """Find the format and the header of what `load` gave."""
    naming = Naming(columns, hints)
    if isinstance(source, bytes):
        return _workbook(path, source, naming, hints)
    if not (start := source.start()):
        raise FazeError(f'{path}: is empty. It needs a "{naming.wanted}" column and rows.')
    if re.match(r"(\[\s*)?\{", start) or path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        return _Records(path, naming, source)
    return _delimited(path, source, naming, hints.separator if hints else None)


def load(path: Path, encoding: str | None) -> bytes | Text:
    """Return a file as the bytes of a zip archive, or else as text."""
    data = read_bytes(path)
    if data.startswith(ZIP):
        return data
    if data.startswith(formats.OLD_EXCEL):
        raise FazeError(f"{path}: is an old or locked workbook. Save it as plain .xlsx or CSV.")
    return Text(data, encoding_of(data, path, encoding))


def _delimited(path: Path, text: Text, naming: Naming, given: str | None) -> Table:
    headers = {
        separator: naming.find(formats.delimited(path, text, separator, False, strict=False))
        for separator in ([given] if given else _SEPARATORS)
    }

    def fit(separator: str) -> tuple[int, int]:
        header = headers[separator]
        return (len(naming.candidates(header.cells)), len(header.cells)) if header else (0, 0)

    separator = max(headers, key=fit)
    if not (header := headers[separator]):
        raise naming.no_header(path, re.split(r"[,;\t|]", text.start().splitlines()[0]))
    as_written = formats.delimited(path, text, separator, True, strict=False)
    names = next((line.cells for line in as_written if line.number == header.number), [])
    padded = any(name.startswith(" ") for name in names[1:])
    lines = partial(formats.delimited, path, text, separator, strict=True, padded=padded)
    encoding = "UTF-8" if text.encoding in ("ascii", "utf-8-sig") else text.encoding.upper()
    description = f"{encoding} text with {_SEPARATORS.get(separator, separator)}"
    return _Grid(path, naming, description, header, lines, fixed_width=True)


def _workbook(path: Path, data: bytes, naming: Naming, hints: Hints | None) -> Table:
    from faze._tables import workbooks

    sheets = workbooks.sheets(path, data)
    if hints and hints.sheet:
        if hints.sheet not in sheets:
            raise FazeError(
                f'{path}: has no sheet "{shorten(hints.sheet)}". '
                f"Give --sheet one of: {', '.join(sheets)}."
            )
        sheets = {hints.sheet: sheets[hints.sheet]}
    found = {name: line for name, lines in sheets.items() if (line := naming.find(lines(False)))}
    if not found:
        first = next((line.cells for lines in sheets.values() for line in lines(False)), [])
        raise naming.no_header(path, first)
    if len(found) > 1:
        advice = "Name one with --sheet" if hints else "Save the one you want as a file of its own"
        raise FazeError(
            f'{path}: several sheets have a "{naming.wanted}" column ({", ".join(found)}). '
            f"{advice}."
        )
    [(name, header)] = found.items()
    return _Grid(path, naming, f'the sheet "{name}"', header, sheets[name], fixed_width=False)


@dataclass
class _Grid(Table):
    path: Path
    naming: Naming
    description: str
    top: Line
    lines: Lines
    fixed_width: bool

    @property
    def header(self) -> Sequence[str]:
        return self.top.cells

    def _rows(self, exact: bool, others: bool) -> Iterator[Row]:
        header, path = self.top.cells, str(self.path)
        try:
            named = self.naming.positions(header)
        except ValueError as error:
            raise FazeError(f"{path}, row {self.top.number}: {error}") from None
        for number, cells in self.lines(exact):
            if number <= self.top.number or cells == header:
                continue
            fault = None
            if self.fixed_width and any(cells[len(header) :]):
                fault = (
                    "has more cells than the header. Put quotes around text that holds a separator."
                )
            cells += [""] * (len(header) - len(cells))
            filled = {name: cells[at] for name, at in named.items() if cells[at]}
            rest = _others(header, cells, named) if others else ()
            if filled or fault or rest:
                yield Row(f"{path}, row {number}", filled, fault, rest)


@dataclass
class _Records(Table):
    path: Path
    naming: Naming
    text: Text
    description: str = "JSON"

    @cached_property
    def header(self) -> Sequence[str]:
        records = (record for _, record in formats.json_records(self.text))
        return list({key: 0 for record in records if isinstance(record, dict) for key in record})

    def _rows(self, exact: bool, others: bool) -> Iterator[Row]:
        positions = lru_cache(self.naming.positions)  # records mostly share their keys
        for position, record in formats.json_records(self.text):
            where = f"{self.path}, {position}"
            try:
                if not isinstance(record, dict):
                    raise ValueError(
                        'is not a JSON object. Write one on each line: {"prompt": "..."}.'
                    )
                keys, values = tuple(record), list(record.values())
                named = positions(keys)
                texts = (
                    (name, formats.json_text(name, values[at], exact)) for name, at in named.items()
                )
                filled = {name: text for name, text in texts if text}
            except ValueError as error:
                yield Row(where, {}, str(error))
                continue
            flat = (None if isinstance(value, list | dict) else value for value in values)
            cells = [formats.json_text("", value, exact) for value in flat] if others else []
            yield Row(
                where,
                filled,
                None,
                _others(list(map(encodable, keys)), cells, named) if others else (),
            )


def _others(
    header: Sequence[str], cells: Sequence[str], named: dict[str, int]
) -> tuple[tuple[str, str], ...]:
    pairs = enumerate(zip_longest(header, cells, fillvalue=""))
    return tuple(pair for at, pair in pairs if at not in named.values())
