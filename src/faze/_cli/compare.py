"""The command that sets results against each other."""

import click

from faze._cli import options
from faze._cli.results import conclude, junit_path, print_json
from faze._cli.shell import say
from faze._files import user_path


@click.command(short_help="Show what changed between two results.")
@click.argument("before")
@click.argument("after")
@click.option("--fail-if-worse", is_flag=True, help="Exit 1 if AFTER is shown to be worse.")
@options.junit
@options.audit
@options.as_json
def compare(
    before: str, after: str, fail_if_worse: bool, junit: str | None, audit: str, as_json: bool
) -> None:
    """Compare two models, conditions, languages or dates, paired by scenario.

    BEFORE and AFTER are audit files, or name results in one audit:

    \b
      faze compare 2026-q4.db 2027-q1.db
      faze compare openai/gpt-4o openai/gpt-4o-mini
      faze compare default fairness
      faze compare en es
      faze compare old.db:openai/gpt-4o+es new.db:openai/gpt-5+es
    """
    from faze._report.changes import model_changes
    from faze._report.terminal import print_comparisons
    from faze._workflows.compare import compared

    report = junit_path(junit, fail_if_worse, audit, before, after)
    comparisons, checks, complete = compared(before, after, user_path(audit), gate=fail_if_worse)
    if as_json:
        print_json("comparisons", [comparison.to_dict() for comparison in comparisons], checks)
        for comparison in comparisons:
            for change in model_changes(comparison.before, comparison.after):
                say(change)
    else:
        print_comparisons(comparisons)
    if not complete:
        say("Answers are missing, or a result has no score. The command that ran it resumes.")
    conclude(checks, report, complete=complete, quiet=as_json)
