"""A file beside the audit that takes the paid answers which the audit cannot.

Its room is claimed before anything is asked, so it still works once the disk is full.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from faze._records import Answer, Ending

_ROOM = 4_000_000  # bytes: a thousand long answers


@dataclass(frozen=True)
class Reserve:
    _file: BinaryIO | None

    def keep(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            with suppress(OSError):  # the caller is already reporting that the disk failed
                if self._file:
                    self._file.write(f"{json.dumps(asdict(answer), default=str)}\n".encode())


@contextmanager
def reserve(audit: Path) -> Iterator[Reserve]:
    """Claim the room, and give it back unless it was used. What it held before is lost."""
    path = _path(audit)
    try:
        file = path.open("wb", buffering=0)
    except OSError:
        yield Reserve(None)
        return
    try:
        with suppress(OSError):  # some room is better than none
            file.write(b"\n" * _ROOM)
        file.seek(0)
        yield Reserve(file)
    finally:
        with file:
            used = file.truncate()
        if not used:
            discard(audit)


def unsaved_answers(audit: Path) -> Iterator[Answer]:
    """Yield the answers that an earlier run left. A line that did not fit is no answer."""
    with suppress(FileNotFoundError):
        for line in _path(audit).read_bytes().strip().splitlines():
            with suppress(ValueError, TypeError, KeyError):
                fields = json.loads(line)
                fields.update(
                    ending=Ending(fields["ending"]), time=datetime.fromisoformat(fields["time"])
                )
                yield Answer(**fields)


def discard(audit: Path) -> None:
    _path(audit).unlink(missing_ok=True)


def _path(audit: Path) -> Path:
    return Path(f"{audit.resolve()}.unsaved")
