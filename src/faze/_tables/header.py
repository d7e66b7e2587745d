"""Find a table's header, and which of its cells names each column."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from faze._errors import FazeError
from faze._tables.formats import Line
from faze._text import shorten

HEADER_WITHIN = 50

Columns = Mapping[str, Sequence[str]]
"""The columns to read, each with its synonyms. The first must be present."""


@dataclass(frozen=True)
class Hints:
    """What the user says of a table. Where hints can be given, messages name their flags."""

    sheet: str | None = None
    separator: str | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    """The header that a column stands under."""


def header_key(name: str) -> str:
    return re.sub(r"[\s_\-:*\ufeff\u200b]", "", unicodedata.normalize("NFKC", name)).casefold()


class Naming:
    """The headers that each column may have."""

    def __init__(self, columns: Columns, hints: Hints | None) -> None:
        self._hinted = hints is not None
        self._given = hints.headers if hints else {}
        taken = set(map(header_key, self._given.values()))
        self.required = next(iter(columns))
        self.wanted = self._given.get(self.required, self.required)
        # A column goes by its own name if that is there, else by a synonym.
        self._accepted = {
            name: [{header_key(name)} - taken, set(map(header_key, synonyms)) - taken]
            for name, synonyms in columns.items()
        } | {name: [{header_key(header)}] for name, header in self._given.items()}

    def candidates(self, header: Sequence[str]) -> dict[str, list[int]]:
        keys = list(map(header_key, header))
        found = {}
        for name, choices in self._accepted.items():
            for accepted in choices:
                if positions := [at for at, key in enumerate(keys) if key in accepted]:
                    found[name] = positions
                    break
        return found

    def positions(self, header: Sequence[str]) -> dict[str, int]:
        """Return where each column stands. Raise ValueError if that is in doubt."""
        found = self.candidates(header)
        for name, positions in found.items():
            if len(positions) > 1:
                rivals = " and ".join(f'"{header[at]}"' for at in positions)
                raise ValueError(
                    f'{rivals} could each be the "{name}" column. '
                    f"Rename all but one{self._flag(name)}."
                )
        return {name: positions[0] for name, positions in found.items()}

    def find(self, lines: Iterable[Line]) -> Line | None:
        """Return the line most like a header: a title or a row may hold a column's name too."""

        def likeness(line: Line) -> tuple[bool, int, int]:
            by_name = header_key(self.wanted) in map(header_key, line.cells)
            return by_name, len(self.candidates(line.cells)), min(sum(map(bool, line.cells)), 2)

        top = islice(lines, HEADER_WITHIN)
        fitting = (line for line in top if self.required in self.candidates(line.cells))
        return max(fitting, key=likeness, default=None)

    def no_header(self, path: Path, first_row: Sequence[str]) -> FazeError:
        return FazeError(
            f'{path}: found no "{self.wanted}" column; the first row is '
            f'"{shorten(", ".join(first_row))}". Add a header row that names the column '
            f'"{self.wanted}"{self._flag(self.required)}.'
        )

    def _flag(self, name: str) -> str:
        return f", or say which it is with --column {name}=HEADER" if self._hinted else ""
