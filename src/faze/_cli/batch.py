"""The commands that write and read batch files."""

from typing import Any

import click

from faze._cli import options
from faze._cli.results import finish
from faze._cli.shell import say
from faze._files import output_path, user_path
from faze._text import plural


@click.group()
def batch() -> None:
    """Ask through a batch API or vLLM's run-batch."""


@batch.command(short_help="Write what a run would ask as a batch file.")
@click.argument("model")
@options.output(".jsonl")
@options.design
@options.base_url
@options.audit
def write(model: str, output: str, base_url: str | None, audit: str, **design: Any) -> None:
    """Write the requests that `faze run MODEL` would send, in OpenAI's batch format."""
    from faze._workflows import batch as batching
    from faze._workflows import config as arguments

    [opened], _ = arguments.models(model, None, base_url, offline=True)
    wanted = arguments.designs(**design)
    files = batching.write(user_path(audit), opened, wanted, output_path(output, audit))
    for file, requests in files.items():
        say(f"Wrote {plural(requests, 'request')} to {file}.")
    say("Bring the results back with: faze batch read FILE" if files else "Nothing is left to ask.")


@batch.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@options.encoding
@options.audit
@options.as_json
def read(files: tuple[str, ...], encoding: str | None, audit: str, as_json: bool) -> None:
    """Store a batch's results, in any order, and score them."""
    from faze._workflows import batch as batching

    finish(batching.read(user_path(audit), list(map(user_path, files)), encoding), as_json)
