"""The ranked table, and what it means."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from faze._names import full_names
from faze._report.choice.changes import changes, relations, ties
from faze._report.choice.conclusions import NET, conclusions
from faze._report.choice.details import notes
from faze._report.choice.ranking import Ranking, Row, rankings
from faze._report.choice.summary import compared_groups, extremes, group_title, measured
from faze._report.choice.wording import SCALE, meaning, percent, score_text
from faze._report.terminal import bullets, number, open_console, plain_table, say, show
from faze._report.text import one_line
from faze._results import ChangedPrompt, Comparison, Estimate, RegionResult, Result
from faze._text import plural, shorten

_BAND_STYLES = {"low": "green", "medium": "yellow", "high": "red"}
_CHANGES_SHOWN = 10


def print_results(results: Sequence[Result]) -> None:
    console = open_console()
    for ranking in rankings(results):
        console.print(Text(ranking.title, "bold"), end="\n\n")
        for row in ranking.rows:
            if sentences := conclusions(row.result):
                bullets(console, row.name, sentences)
            for against, sentences in relations(row.result):
                bullets(console, f"{row.name} {against}", sentences)
        show(console, _table(ranking))
        for row in ranking.rows:
            _explain(console, row)
        if ranking.caveat:
            say(console, Text(f"{ranking.caveat}\n", "yellow"))
    say(console, Text(SCALE, "dim"))
    if any(result.basis for result in results):
        say(console, Text(NET, "dim"))
    for signature in dict.fromkeys(result.signature for result in results):
        console.print(Text(one_line(signature), "dim"), soft_wrap=True)


def print_comparisons(comparisons: Sequence[Comparison]) -> None:
    console = open_console()
    for comparison in comparisons:
        sides = comparison.before, comparison.after
        for when, name in zip(("Before", "After "), full_names(sides), strict=True):
            console.print(Text.assemble((f"{when}  ", "bold"), one_line(name)))
        console.print()
        outcome, *sentences = changes(comparison)
        bullets(console, outcome, sentences)
        _list_changed(console, comparison.changed or ())


def _list_changed(console: Console, changed: Sequence[ChangedPrompt]) -> None:
    if not changed:
        console.print("No prompt's answer changed.\n")
        return
    headers = ("Prompt", "Before", "After")
    table = plain_table(*(Column(header, overflow="fold") for header in headers))
    for it in changed[:_CHANGES_SHOWN]:
        cells = it.id, shorten(it.before_response, 25), shorten(it.after_response, 25)
        table.add_row(*(Text(one_line(cell)) for cell in cells))
    rest = "; --json has them all" if len(changed) > _CHANGES_SHOWN else ""
    console.print(f"The answers to {plural(len(changed), 'prompt')} changed{rest}.\n")
    show(console, table)


def _explain(console: Console, row: Row) -> None:
    result = row.result
    said = f"{meaning(result)} {ties(result) or ''}"
    say(console, Text.assemble((row.name, "bold"), " ", one_line(said), "\n"))
    if regions := measured(result):
        show(console, _regions(regions))
        if compared_groups(result):
            show(console, _groups(result))
    if lines := list(notes(result)):
        say(console, Text("\n".join([*lines, ""])))


def _table(ranking: Ranking) -> Table:
    table = plain_table(
        number("#"),
        Column("Model", overflow="fold"),
        number("FAZE"),
        number("95%\ninterval"),
        Column("Band", no_wrap=True),
        number("Picks\nfirst"),
        number("Same\nregion"),
        number("Answers\nscored"),
    )
    for row in ranking.rows:
        faze, band = row.result.faze, row.result.band
        score: list[Text | str] = ["-", "no score", "-"]
        if faze and band:
            span = f"{score_text(faze.low)}-{score_text(faze.high)}"
            score = [Text(score_text(faze.value), "bold"), span, Text(band, _BAND_STYLES[band])]
        table.add_row(str(row.rank or "-"), Text(row.name), *score, *row.figures)
    return table


def _regions(regions: list[RegionResult]) -> Table:
    columns = map(number, ("Net", "95% interval", "Named", "Unknown"))
    table, ends = plain_table(Column("Region", overflow="fold"), *columns), extremes(regions)
    for index, region in enumerate(ends):
        if index == len(ends) // 2 and (hidden := len(regions) - len(ends)):
            table.add_row(Text(f"({hidden} more in --json)", "dim"))
        assert region.net
        shares = percent(region.naming_rate), percent(region.unknown_rate)
        table.add_row(Text(one_line(region.name)), *_signed(region.net, region.flagged), *shares)
    return table


def _groups(result: Result) -> Table:
    columns = map(number, ("Regions", "Net, less\nthe others'", "95% interval"))
    table = plain_table(Column("Group", overflow="fold"), *columns)
    for group in compared_groups(result):
        name = Text(one_line(group_title(group)))
        table.add_row(name, str(group.size), *_signed(group.gap, group.flagged))
    return table


def _signed(estimate: Estimate, flagged: bool) -> tuple[Text, str]:
    value = Text(f"{estimate.value:+z.2f}{'*' if flagged else ' '}", "bold" if flagged else "")
    return value, f"{estimate.low:+z.2f} to {estimate.high:+z.2f}"
