"""Turn each file format into lines of text cells, a line at a time."""

import csv
import io
import json
import logging
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import ZipFile

from faze._errors import FazeError
from faze._files import MAX_BYTES, PIECE, check_unpacked
from faze._tables.writer import unguarded
from faze._text import encodable

OLD_EXCEL = b"\xd0\xcf\x11\xe0"
NO_SEPARATOR = "\0"
MAX_COLUMNS = 1024
MAX_SHEET_ROWS = 1_048_576

_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
# How Excel writes what XML cannot hold.
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")

log = logging.getLogger(__name__)


class Line(NamedTuple):
    number: int
    """As a spreadsheet numbers its rows."""
    cells: list[str]


Lines = Callable[[bool], Iterator[Line]]
"""Yield, from the top, the lines that are not empty: exactly as written, or else tidied."""


class Text(NamedTuple):
    """A text file, decoded only as it is read."""

    data: bytes
    encoding: str

    def lines(self) -> Iterator[str]:
        file = io.TextIOWrapper(io.BytesIO(self.data), self.encoding, newline="")
        yield file.readline().lstrip("\ufeff")
        yield from file

    def start(self) -> str:
        """Return the first lines that are not blank."""
        return "".join(islice((line[:1000] for line in self.lines() if line.strip()), 2)).strip()

    def json(self) -> object:
        """Return the whole as one JSON value, or None if it is not."""
        return _json(self.data.decode(self.encoding).lstrip("\ufeff"))


def tidy(text: str) -> str:
    text = text.strip()
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def delimited(
    path: Path, text: Text, separator: str, exact: bool, *, strict: bool, padded: bool = False
) -> Iterator[Line]:
    """With `padded`, spaces after a separator are layout even where cells are read exactly."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    reader = csv.reader(
        text.lines(), delimiter=separator, skipinitialspace=padded or not exact, strict=strict
    )
    number = 0
    try:
        for number, raw in enumerate(reader, 1):
            if any(map(str.strip, raw)):
                yield Line(number, list(map(unguarded if exact else tidy, raw)))
    except csv.Error:
        raise FazeError(
            f"{path}, row {number + 1}: a quoted cell is not closed properly. "
            'Put quotes around the whole cell, and double any inside it ("").'
        ) from None


def sheets(path: Path, data: bytes) -> dict[str, Lines]:
    """Return each visible sheet by its name."""
    import openpyxl

    with _reading_workbook(path):
        archive = ZipFile(io.BytesIO(data))
        check_unpacked(path, (part.file_size for part in archive.infolist()))
        parts = (name for name in archive.namelist() if "/worksheets/" in name)
        if any(_uncalculated(archive.open(name)) for name in parts):
            log.warning(
                "%s: has formulas with no saved value, which read as empty. "
                "If that is wrong, open and save it in a spreadsheet.",
                path,
            )
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    return {sheet.title: partial(_sheet_lines, path, sheet) for sheet in visible}


@contextmanager
def _reading_workbook(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            yield
    except FazeError:
        raise
    except Exception:  # a damaged workbook fails in whichever parser meets the damage
        raise FazeError(f"{path}: is not a readable workbook. Save it as .xlsx or CSV.") from None


def _uncalculated(part: IO[bytes]) -> bool:
    return any(map(_UNCALCULATED.search, iter(partial(part.read, PIECE), b"")))


def _sheet_lines(path: Path, sheet: Any, exact: bool) -> Iterator[Line]:
    sheet.reset_dimensions()  # other programs often write a wrong size, which would hide rows
    rows = enumerate(sheet.iter_rows(values_only=True), 1)
    while True:
        with _reading_workbook(path):
            page = list(islice(rows, 100))
            if not page:
                return
            if page[-1][0] > MAX_SHEET_ROWS:
                raise ValueError("more rows than a sheet can have")
        for number, values in page:
            # Formatting alone can stretch a row over thousands of empty cells.
            if values.count(None) < len(values):
                cells = list(map(_cell_text, values[:MAX_COLUMNS]))
                if any(map(str.strip, cells)):
                    yield Line(number, cells if exact else list(map(tidy, cells)))


def _cell_text(value: object) -> str:
    text = "" if value is None else str(value)
    if "_x" in text:
        return encodable(_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text))
    return text


def json_records(text: Text) -> Iterator[tuple[str, object]]:
    """Yield each entry of a JSON array, or each line of JSON Lines, with where it stands."""
    if text.start().startswith("[") and isinstance(entries := text.json(), list):
        yield from ((f"entry {number}", entry) for number, entry in enumerate(entries, 1))
    else:
        lines = enumerate(text.lines(), 1)
        yield from ((f"line {number}", _json(line)) for number, line in lines if line.strip())


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def json_text(name: str, value: object, exact: bool) -> str:
    if isinstance(value, list | dict):
        raise ValueError(f'"{name}" is a list or an object. Make it text.')
    text = "" if value is None else str(value)
    text = text if text.isascii() else encodable(text)
    return text if exact else text.strip()
