"""Read JSON Lines whose objects are needed whole, not as a table's cells."""

from collections.abc import Iterator
from pathlib import Path

from faze._errors import FazeError
from faze._files import encoding_of, read_bytes
from faze._tables.formats import Text, json_records


def read_json_lines(path: Path, encoding: str | None) -> Iterator[tuple[str, dict[str, object]]]:
    """Yield each object with where it stands."""
    data = read_bytes(path)
    text = Text(data, encoding_of(data, path, encoding))
    if not text.start():
        raise FazeError(f"{path}: is empty. It needs a JSON object on each line.")
    for position, record in json_records(text):
        if not isinstance(record, dict):
            raise FazeError(f"{path}, {position}: is not a JSON object. Mend or remove it.")
        yield f"{path}, {position}", record
