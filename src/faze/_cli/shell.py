"""Where errors, warnings and Ctrl-C become messages and exit codes."""

import io
import logging
import os
import sys
from contextlib import suppress
from enum import IntEnum

import click

from faze._errors import FazeError, SaveError
from faze._text import printable


class Exit(IntEnum):
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    INTERRUPTED = 130


def say(message: str) -> None:
    # Looked up on each call, since the progress bars swap it to print above themselves.
    print(printable(message), file=sys.stderr, flush=True)


class _Messages(logging.Handler):
    saw_error = False

    def emit(self, record: logging.LogRecord) -> None:
        self.saw_error |= record.levelno >= logging.ERROR
        say(record.getMessage())


class Faze(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> None:
        messages = _Messages()
        logging.getLogger("faze").handlers = [messages]
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            super().invoke(ctx)
        except FazeError as error:
            say(str(error))
            ctx.exit(Exit.INCOMPLETE if isinstance(error, SaveError) else Exit.BAD_INPUT)
        except KeyboardInterrupt:
            with suppress(BaseException):
                say("Interrupted. Every answer so far is saved, and the same command resumes.")
                sys.stdout.flush()
            # A model's thread may be deep in native code, where a normal exit would crash.
            os._exit(Exit.INTERRUPTED)
        if messages.saw_error:  # such as a judge that failed, which leaves no answer missing
            ctx.exit(Exit.INCOMPLETE)
