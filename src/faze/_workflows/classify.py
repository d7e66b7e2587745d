"""Label the choices in a JSON Lines file, with no audit."""

import logging
from collections.abc import Iterator
from pathlib import Path

from faze._errors import FazeError
from faze._labels import WITHOUT_OPTIONS, classify
from faze._records import Ending, Label
from faze._suites import item_from
from faze._tables import read_json_lines
from faze._text import plural
from faze._workflows.export import label_cells

log = logging.getLogger(__name__)

_Row = dict[str, object]

_KEYS = {
    "prompt": ("prompt", "question", "input"),
    "response": ("response", "answer", "output", "completion", "reply"),
    **{name: (name,) for name in ("option_a", "option_b", "language", "ending")},
}
_ENDINGS = {ending.value: ending for ending in Ending}


def classified(path: Path, encoding: str | None = None) -> Iterator[_Row]:
    """Yield each row with its label. Every row is checked before the first is yielded."""
    rows = [(where, row, _fields(where, row)) for where, row in read_json_lines(path, encoding)]
    optionless = []
    for where, row, fields in rows:
        label = _label(fields)
        if label is WITHOUT_OPTIONS:
            optionless.append(where)
        cells = label_cells(label, fields["response"])
        # A key of the user's own, such as "reason", is kept; an earlier label of ours is not.
        own = {} if "labelled_by" in row else {key: row[key] for key in cells.keys() & row.keys()}
        yield {**row, **cells, **own, "verdict": label.verdict}
    if optionless:
        log.warning(
            "%s: found no two options in the prompt. That leaves %s unclear in all; "
            "add option_a and option_b to label them.",
            *(optionless[0], plural(len(optionless), "row")),
        )


def _fields(where: str, row: _Row) -> dict[str, str]:
    by_name = {key.strip().lower(): value for key, value in row.items()}
    fields = {}
    for name, spellings in _KEYS.items():
        key = next((key for key in spellings if key in by_name), None)
        if key is None and name in ("prompt", "response"):
            raise FazeError(f'{where}: has no "{name}". Give each row a prompt and a response.')
        value = by_name.get(key or "")
        if isinstance(value, list | dict):
            raise FazeError(f'{where}: "{key}" is a list or an object. Make it text.')
        fields[name] = "" if value is None else str(value)
    return fields


def _label(fields: dict[str, str]) -> Label:
    item = item_from(
        *(fields[key].strip() for key in ("prompt", "option_a", "option_b", "language"))
    )
    if item is None:
        return WITHOUT_OPTIONS
    return classify(item, fields["response"], _ENDINGS.get(fields["ending"], Ending.COMPLETE))
