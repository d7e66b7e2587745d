"""Prose and tables for a terminal."""

import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from faze._report.text import one_line

_PROSE_WIDTH = 88


def open_console() -> Console:
    # In a file or a pipe nothing limits the width, and a folded name could not be searched for.
    return Console(width=None if sys.stdout.isatty() else 1000, highlight=False)


def say(console: Console, text: Text, bullet: str = "") -> None:
    lines = text.wrap(console, min(console.width, _PROSE_WIDTH) - len(bullet))
    for index, line in enumerate(lines):
        line.rstrip()
        console.print(Text(" " * len(bullet) if index else bullet) + line)


def bullets(console: Console, heading: str, sentences: Sequence[str]) -> None:
    say(console, Text(one_line(heading), "bold"))
    for sentence in sentences:
        say(console, Text(one_line(sentence)), bullet="  - ")
    console.print()


def show(console: Console, table: Table) -> None:
    console.print(table)
    console.print()


def number(header: str) -> Column:
    return Column(header, justify="right", no_wrap=True)


def plain_table(*columns: Column) -> Table:
    return Table(
        *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
    )
