"""Turn a workbook's sheets into lines of text cells, a line at a time."""

import io
import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._read_only import ReadOnlyWorksheet

from faze._errors import FazeError
from faze._files import PIECE, check_unpacked
from faze._tables.formats import Line, Lines, tidy
from faze._text import encodable

MAX_COLUMNS = 1024
MAX_SHEET_ROWS = 1_048_576

_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
# How Excel writes what XML cannot hold.
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")

log = logging.getLogger(__name__)


class _Sheet(ReadOnlyWorksheet):
    def _get_size(self) -> None:
        """Leave it unknown. A stated size is often wrong, and to find none takes a whole pass."""


def sheets(path: Path, data: bytes) -> dict[str, Lines]:
    """Return each visible sheet by its name."""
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
        return {sheet.title: partial(_sheet_lines, path, sheet) for sheet in _visible(data)}


def _visible(data: bytes) -> Iterator[_Sheet]:
    book = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    apply_stylesheet(book.archive, book.wb)  # which tells dates from numbers
    for sheet, part in book.parser.find_sheets():
        has_cells = part.target in book.valid_files and "chartsheet" not in part.Type
        if has_cells and sheet.state == "visible":
            yield _Sheet(book.wb, sheet.name, part.target, book.shared_strings)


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
