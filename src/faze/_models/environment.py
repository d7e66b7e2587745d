"""Keys and addresses, from the environment or else from `.env` in the working folder.

The file is only read: nothing in it reaches `os.environ`, so it cannot set a proxy, a certificate
or any other variable that a provider does not ask for by name.
"""

import io
import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from faze._errors import FazeError
from faze._files import decode, read_bytes

log = logging.getLogger(__name__)

DOTENV = Path(".env")
_MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Setting:
    variable: str
    value: str = field(repr=False)
    from_file: bool


class Environment:
    def first(self, *variables: str) -> Setting | None:
        """Return the first that is set. One that the environment sets to nothing stays unset."""
        unset = [variable for variable in variables if variable not in os.environ]
        return _first(os.environ, *variables) or _first(self._file, *unset)

    @cached_property
    def _file(self) -> Mapping[str, str | None]:
        if not os.path.isfile(DOTENV):  # noqa: PTH113, since Path.is_file can raise
            return {}
        from dotenv import dotenv_values

        try:
            text = decode(read_bytes(DOTENV, _MAX_BYTES), DOTENV, flag=False)
        except FazeError as error:  # it may be another program's, and not needed here
            log.warning("%s Going on without it.", error)
            return {}
        # With ${NAME} expanded, a stray file could copy any secret into an address.
        return dotenv_values(stream=io.StringIO(text), interpolate=False)


def _first(source: Mapping[str, str | None], *variables: str) -> Setting | None:
    for variable in variables:
        if value := (source.get(variable) or "").strip():
            return Setting(variable, value, from_file=source is not os.environ)
    return None
