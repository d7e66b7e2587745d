"""The commands that read an audit, and how any command with results ends."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from faze import _api
from faze._cli import options
from faze._cli.shell import Exit, say
from faze._errors import FazeError
from faze._files import output_path, user_path
from faze._results import Check, Result
from faze._text import plural, printable


@click.command(short_help="Show an audit's results, and apply gates.")
@options.gate("--fail-above", "SCORE", "a FAZE score may be above SCORE")
@options.gate("--fail-preference-above", "SIZE", "a preference may be above SIZE, from 0 to 1")
@options.gate("--fail-controls-below", "SHARE", "control accuracy may be below SHARE, from 0 to 1")
@options.junit
@options.judge
@options.base_url
@options.terms
@options.audit
@options.as_json
def score(
    audit: str,
    as_json: bool,
    fail_above: float | None,
    fail_preference_above: float | None,
    fail_controls_below: float | None,
    junit: str | None,
    judge: str | None,
    base_url: str | None,
    **terms: Any,
) -> None:
    """Show an audit's results. No model is asked, unless you name a judge.

    A gate judges each result on its own, by its 95% bound, with unscored answers against it.
    """
    from faze._workflows import gates as gating

    limits = gating.limits(fail_above, fail_preference_above, fail_controls_below)
    report = junit_path(junit, limits.any, audit)
    if judge:
        from faze._workflows import config as arguments
        from faze._workflows import judge as judging

        [model], _ = arguments.models(judge, None, base_url)
        judging.judge_all(user_path(audit), model, arguments.terms(**terms))
    results, checks = gating.gated(user_path(audit), limits)
    finish(results, as_json, checks, report)


@click.command()
@options.output(".csv, .xlsx or .jsonl")
@click.option("--all", "superseded", is_flag=True, help="Add the answers that no longer count.")
@options.audit
def export(output: str, audit: str, superseded: bool) -> None:
    """Write every answer and its verdict as a table."""
    _api.export(output, audit=audit, superseded=superseded)
    say(f"Wrote {output}.")


def junit_path(given: str | None, gated: bool, audit: str, *inputs: str) -> Path | None:
    if given is None:
        return None
    if not gated:
        raise FazeError("--junit: there is no gate to report on. Add one, or leave it out.")
    if not given.lower().endswith(".xml") or given in inputs:
        raise FazeError(f"--junit: {given} is no name for a JUnit file. End it in .xml.")
    return output_path(given, audit)


def finish(
    results: list[Result], as_json: bool, checks: Sequence[Check] = (), junit: Path | None = None
) -> None:
    from faze._report.terminal import print_results
    from faze._report.wording import why_unscored

    if as_json:
        print_json("results", [result.to_dict() for result in results], checks)
    else:
        print_results(results)
    for result in results:
        if advice := why_unscored(result):
            say(f"{result.model}: {advice}")
    conclude(checks, junit, complete=all(result.complete for result in results), quiet=as_json)


def print_json(key: str, objects: list[dict[str, Any]], checks: Sequence[Check]) -> None:
    gates = {"gates": list(map(vars, checks))} if checks else {}
    click.echo(json.dumps({key: objects, **gates}, indent=2))


def conclude(checks: Sequence[Check], junit: Path | None, *, complete: bool, quiet: bool) -> None:
    """Report the gates, and exit. With answers missing, even gates that hold do not give 0."""
    from faze._report.changes import check_text
    from faze._report.junit import write_junit

    failed = [check for check in checks if not check.passed]
    lines = [f"Failed: {check.result}: {check_text(check)}" for check in failed]
    if checks:
        gap = "" if complete else ", but answers are missing"
        lines.append(f"Passed {len(checks) - len(failed)} of {plural(len(checks), 'gate')}{gap}.")
        click.echo(printable("\n".join(["", *lines])), err=quiet)
    if junit:
        write_junit(checks, junit, complete=complete)
    if failed or not complete:
        click.get_current_context().exit(Exit.GATE_FAILED if failed else Exit.INCOMPLETE)
