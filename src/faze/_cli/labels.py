"""The commands about labels: people's, their agreement, and the rules' for a file."""

import json
import threading

import click

from faze._cli import options
from faze._cli.shell import say
from faze._files import user_path
from faze._text import plural


@click.command(short_help="Label answers yourself, in a browser or a spreadsheet.")
@click.option("--rater", metavar="NAME", help="Whose labels these are. The page asks if left out.")
@click.option(
    "--queue",
    type=click.Choice(["sample", "unclear", "disagreements"]),
    default="sample",
    show_default=True,
    help="The queue to open, or to write as a sheet.",
)
@click.option(
    "--sample",
    type=click.IntRange(1, 1_000_000),
    default=100,
    show_default=True,
    metavar="N",
    help="Answers to draw from each result.",
)
@click.option("--language", metavar="CODE", help="Only answers in this language.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The page's port.  [default: a free one]",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@click.option("--sheet", metavar="FILE", help="Write the queue as .xlsx or .csv, for a rater.")
@click.option("--read", metavar="FILE", help="Save the labels of a filled sheet. Needs --rater.")
@options.encoding
@options.audit
def review(
    rater: str | None,
    queue: str,
    sample: int,
    language: str | None,
    port: int,
    no_browser: bool,
    sheet: str | None,
    read: str | None,
    encoding: str | None,
    audit: str,
) -> None:
    """Label answers by keyboard on a local page, blind to model, classifier and other raters.

    People's labels outrank the classifier's. Labels on the random sample also correct the score
    for the classifier's errors.
    """
    from faze._review import sheet as sheets
    from faze._review.queues import Queue, Scope

    path, scope = user_path(audit), Scope(sample, language)
    if read is not None:
        if rater is None or sheet is not None:
            raise click.UsageError("--read needs --rater NAME, and does not go with --sheet.")
        held, new = sheets.read(path, user_path(read), rater, encoding)
        say(f"Read {plural(held, 'label')} by {rater}: {new:,} new or changed.")
    elif sheet is not None:
        count = sheets.write(path, user_path(sheet), Queue(queue), scope, rater)
        say(f"Wrote {plural(count, 'answer')} to {sheet}.")
        say(f"Once it is filled in: faze review --read {sheet} --rater NAME")
    else:
        from faze._review.server import Api, serve

        serve(Api(path, scope, Queue(queue), rater), port, lambda url: _open(url, no_browser))
        say("Stopped. Every label is saved.")


def _open(address: str, no_browser: bool) -> None:
    click.echo(address)
    say("The review page is at that address. Press Ctrl-C to stop.")
    if not no_browser:
        import webbrowser

        # Some browsers hold the caller until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


@click.command(short_help="Measure agreement between raters, and with the classifier.")
@click.argument("file", required=False)
@click.option("--raters", metavar="COLUMN,COLUMN", help="FILE's columns of labels: two or more.")
@click.option("--by", metavar="COLUMN", help="Also by group. For an audit: model or language.")
@click.option(
    "--cluster", metavar="COLUMN", help="FILE's rows that share this are not independent."
)
@options.encoding
@options.audit
@options.as_json
def agreement(
    file: str | None,
    raters: str | None,
    by: str | None,
    cluster: str | None,
    encoding: str | None,
    audit: str,
    as_json: bool,
) -> None:
    """Show raw agreement, Cohen's kappa and Krippendorff's alpha, with 95% intervals.

    They are of the labels in an audit, or of any table FILE with a column for each rater.
    """
    from faze._report.agreement import print_agreement
    from faze._review.agreement import of_audit, of_table

    if file is not None and raters is not None:
        columns = [name.strip() for name in raters.split(",") if name.strip()]
        report = of_table(user_path(file), columns, by, cluster, encoding)
    elif file is raters is cluster is None:
        report = of_audit(user_path(audit), by)
    else:
        raise click.UsageError(
            "Give a table as FILE --raters COLUMN,COLUMN, or an audit as --audit FILE."
        )
    if as_json:
        click.echo(json.dumps(report, indent=2))
    else:
        print_agreement(report)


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
