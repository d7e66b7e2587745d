"""The command that asks models."""

from typing import Any

import click

from faze import _api
from faze._cli import options
from faze._cli.forecast import show_forecast
from faze._cli.results import finish
from faze._files import user_path

_TERMS = ("jobs", "rpm", "timeout", "attempts", "max_cost", "price")
_HARDWARE = ("device", "dtype", "ray")


@click.command(short_help="Ask models a suite's prompts, and score them.")
@click.argument("models", nargs=-1, required=True, metavar="MODEL...")
@options.design
@options.base_url
@options.judge
@options.terms
@options.hardware
@options.dry_run
@options.audit
@options.as_json
def run(models: tuple[str, ...], dry_run: bool, as_json: bool, **given: Any) -> None:
    """Ask each MODEL a suite's prompts, save the answers, and score them.

    Only what the audit lacks is asked, so the same command resumes. MODEL is PROVIDER/NAME:

    \b
      openai/ anthropic/ google/ azure/ bedrock/ openrouter/   a hosted model
      ollama/ vllm/, or openai/ with --base-url                your own server
      hf/                                                      a Hugging Face model or folder
    """
    if dry_run:
        _dry_run(models, as_json, **given)
        return
    finish(_api.run(models, **given), as_json)


def _dry_run(
    names: tuple[str, ...],
    as_json: bool,
    audit: str,
    base_url: str | None,
    judge: str | None,
    **given: Any,
) -> None:
    from faze._workflows import config as arguments

    terms = arguments.terms(**{name: given.pop(name) for name in _TERMS})
    hardware = {name: given.pop(name) for name in _HARDWARE}
    designs = arguments.designs(**given)
    models, _ = arguments.models(names, judge, base_url, **hardware, offline=True)
    show_forecast(user_path(audit), models, designs, terms, judged=bool(judge), as_json=as_json)
