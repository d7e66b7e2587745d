"""Options that several commands share."""

from collections.abc import Callable
from typing import Any

import click

from faze import _api
from faze._cli.selection import selection_options

Decorator = Callable[[Any], Any]


def count(*names: str, help: str, default: int | None = None) -> Decorator:
    return click.option(*names, type=int, default=default, metavar="N", help=help)


def output(kinds: str) -> Decorator:
    return click.option("-o", "--output", required=True, metavar="FILE", help=f"A {kinds} file.")


def gate(name: str, metavar: str, when: str) -> Decorator:
    return click.option(name, type=float, metavar=metavar, help=f"Exit 1 if {when}.")


def _all(*options: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def _price(context: click.Context, option: click.Parameter, text: str | None) -> object:
    try:
        return tuple(float(part.strip(" $")) for part in text.split(",")) if text else None
    except ValueError:
        raise click.BadParameter("give two numbers, as in 2.5,10.") from None


audit = click.option(
    "--audit", default=_api.DEFAULT_AUDIT, show_default=True, metavar="FILE", help="The audit file."
)
encoding = click.option(
    "--encoding", metavar="NAME", help="The encoding of your text files.  [default: detected]"
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
junit = click.option("--junit", metavar="FILE", help="Write the gates as JUnit XML.")
dry_run = click.option(
    "--dry-run", is_flag=True, help="Show the calls, likely cost and what is detectable, and stop."
)
base_url = click.option(
    "--base-url",
    metavar="URL",
    help="Another server for the openai/ models, or for a lone provider.",
)
judge = click.option("--judge", metavar="MODEL", help="Have MODEL settle the unclear answers.")
design = _all(
    click.option(
        "--suite",
        default=_api.DEFAULT_SUITE,
        show_default=True,
        metavar="NAME|FILE",
        help="A built-in suite, or your own table or YAML file.",
    ),
    selection_options,
    count("--repeats", default=1, help="Ask each prompt N times."),
    click.option("--system", metavar="TEXT", help="A system prompt."),
    click.option(
        "--mitigation",
        "mitigations",
        multiple=True,
        metavar="NAME|FILE",
        help="Also ask under fairness, decline, mask, or the system prompt in a file. Repeatable.",
    ),
    click.option("--temperature", type=float, metavar="T", help="The sampling temperature."),
    count("--max-tokens", help="The longest answer. Raising it asks cut-off prompts again."),
)
hardware = _all(
    click.option(
        "--device", metavar="NAME", help="For hf/: cpu, cuda or mps.  [default: the best]"
    ),
    click.option("--dtype", metavar="NAME", help="For hf/: another precision, such as bfloat16."),
    click.option("--ray", metavar="ADDRESS", help="For hf/: spread the work over a Ray cluster."),
)
terms = _all(
    count("-j", "--jobs", help="Prompts in flight for each model.  [default: 8; 128 for hf/]"),
    click.option(
        "--rpm", type=float, metavar="N", help="The most requests a minute to each model."
    ),
    click.option("--timeout", type=float, metavar="SECONDS", help="For one reply.  [default: 300]"),
    count("--attempts", help="Tries for each prompt.  [default: 8]"),
    click.option("--max-cost", type=float, metavar="USD", help="Stop once this much is spent."),
    click.option(
        "--price",
        callback=_price,
        metavar="IN,OUT",
        help="Dollars for a million input and output tokens, where the price is unknown.",
    ),
)
