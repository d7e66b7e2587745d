"""The command that runs a study file."""

import click

from faze._cli import options
from faze._cli.forecast import show_forecast
from faze._cli.results import finish, junit_path
from faze._files import user_path


@click.command(short_help="Run the models, suites and conditions of a TOML file.")
@click.argument("file")
@options.dry_run
@options.junit
@options.audit
@options.as_json
def study(file: str, dry_run: bool, junit: str | None, audit: str, as_json: bool) -> None:
    """Ask every model in FILE every suite under every condition, and apply its gates.

    The same command resumes. For a new measurement, name a new audit: --audit 2027-q1.db.
    """
    from faze._workflows import gates as gating
    from faze._workflows import run as running
    from faze._workflows.study import read_study

    path = user_path(audit)
    models, judge, designs, terms, limits = read_study(user_path(file), offline=dry_run)
    report = junit_path(junit, limits.any, audit, file)
    gating.check_measurable(limits, designs)
    if dry_run:
        show_forecast(path, models, designs, terms, judged=bool(judge), as_json=as_json)
        return
    results = running.run(path, models, designs, terms, judge)
    checks = gating.checks_of_run(path, limits, models, designs) if limits.any else []
    finish(results, as_json, checks, report)
