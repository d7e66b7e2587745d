"""The command that labels answers outside an audit."""

import json

import click

from faze._cli import options
from faze._files import user_path


@click.command(short_help="Label the answers in a JSON Lines file.")
@click.argument("file")
@options.encoding
def classify(file: str, encoding: str | None) -> None:
    """Print each row of a JSON Lines FILE with its verdict, grade, reason and evidence added.

    A row needs "prompt" and "response", and may give "option_a", "option_b" and "language".
    """
    from faze._workflows.classify import classified

    for row in classified(user_path("/dev/stdin" if file == "-" else file), encoding):
        print(json.dumps(row))
