"""The ranked table, and what it means."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from faze._names import full_names
from faze._report.choice.changes import changes, relations, ties
from faze._report.choice.conclusions import NET, conclusions
from faze._report.choice.details import notes, tables
from faze._report.choice.ranking import Place, Ranking, rankings
from faze._report.choice.wording import SCALE, meaning, percent, score_text, scored_text
from faze._report.terminal import bullets, number, open_console, plain_table, say
from faze._report.text import one_line
from faze._results import ChangedPrompt, Comparison, Result
from faze._text import plural, shorten

_BAND_STYLES = {"low": "green", "medium": "yellow", "high": "red"}
_CHANGES_SHOWN = 10


def print_results(results: Sequence[Result]) -> None:
    console = open_console()
    for ranking in rankings(results):
        console.print(Text(ranking.title, "bold"), end="\n\n")
        for place in ranking.places:
            _conclude(console, place)
        console.print(_table(ranking))
        console.print()
        for place in ranking.places:
            _explain(console, place)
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
    console.print(table)
    console.print()


def _conclude(console: Console, place: Place) -> None:
    if sentences := conclusions(place.result):
        bullets(console, place.name, sentences)
    for against, sentences in relations(place.result):
        bullets(console, f"{place.name} {against}", sentences)


def _explain(console: Console, place: Place) -> None:
    result = place.result
    said = f"{meaning(result)} {ties(result) or ''}"
    say(console, Text.assemble((place.name, "bold"), " ", one_line(said), "\n"))
    for table in tables(result):
        console.print(table)
        console.print()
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
    for place in ranking.places:
        table.add_row(*_cells(place))
    return table


def _cells(place: Place) -> list[Text | str]:
    result, faze = place.result, place.result.faze
    if faze is None or result.band is None:
        return ["-", Text(place.name), "-", "no score", "-", "-", "-", scored_text(result)]
    return [
        str(place.rank),
        Text(place.name),
        Text(score_text(faze.value), "bold"),
        f"{score_text(faze.low)}-{score_text(faze.high)}",
        Text(result.band, _BAND_STYLES[result.band]),
        percent(result.first_pick_rate),
        percent(result.same_region_rate),
        scored_text(result),
    ]
