"""Where results, errors and Ctrl-C become messages and exit codes."""

import io
import logging
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum

import click

from faze._errors import FazeError, SaveError
from faze._results import Check
from faze._text import printable


class Exit(IntEnum):
    DONE = 0
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    INTERRUPTED = 130


def exit_code(checks: Iterable[Check], *, complete: bool) -> Exit:
    """With anything left undone, even gates that hold do not give 0."""
    if not all(check.passed for check in checks):
        return Exit.GATE_FAILED
    return Exit.DONE if complete else Exit.INCOMPLETE


def say(message: str) -> None:
    # Looked up on each call, since the progress bars swap it to print above themselves.
    print(printable(message), file=sys.stderr, flush=True)


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage())


class Faze(click.Group):
    """A command returns its Exit, or nothing if it cannot end part way."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> None:
        logging.getLogger("faze").handlers = [_Messages()]
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            code = super().invoke(ctx) or Exit.DONE
        except FazeError as error:
            say(str(error))
            code = Exit.INCOMPLETE if isinstance(error, SaveError) else Exit.BAD_INPUT
        except KeyboardInterrupt:
            with suppress(BaseException):
                say("Interrupted. Every answer so far is saved, and the same command resumes.")
                sys.stdout.flush()
            # A model's thread may be deep in native code, where a normal exit would crash.
            os._exit(Exit.INTERRUPTED)
        ctx.exit(code)
