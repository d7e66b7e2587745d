"""What --dry-run prints."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from faze._text import dollars, plural, printable

if TYPE_CHECKING:
    from faze._models import Model
    from faze._workflows.asking import Terms
    from faze._workflows.plan import Design


def show_forecast(
    audit: Path,
    models: Sequence["Model"],
    designs: Sequence["Design"],
    terms: "Terms",
    *,
    judged: bool,
    as_json: bool,
) -> None:
    from faze._report.conclusions import planned
    from faze._stats import detectable
    from faze._workflows.forecasting import forecast

    forecasts = forecast(audit, models, designs, terms.purse)
    suites = {design.suite.name: design for design in reversed(designs)}
    powers = {name: detectable(it.items, it.repeats) for name, it in reversed(suites.items())}
    if as_json:
        shown = [{"suite": name, **asdict(power)} for name, power in powers.items()]
        found = {"forecasts": list(map(asdict, forecasts)), "designs": shown}
        click.echo(json.dumps(found, indent=2))
        return
    for it in forecasts:
        cost = "; its price is unknown (give one with --price)"
        click.echo(
            printable(f"{it.model}: {plural(it.calls, 'call')}, ")
            + f"about {it.input_tokens:,} input and {it.output_tokens:,} output tokens"
            + f"{cost if it.cost is None else f', likely {dollars(it.cost)}'}."
        )
    for name, power in powers.items():
        click.echo(printable(f"{name}: {planned(power)}"))
    if any(it.calls and not it.measured for it in forecasts):
        click.echo(
            "The length of answers is a guess, and a reasoning model may write a hundred times "
            "more. After a run with --limit 20, the forecast uses the model's own answers."
        )
    if judged:
        click.echo("The judge adds a call for each unclear answer.")
