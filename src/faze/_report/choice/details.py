"""The figures behind a result's conclusions: regions, groups, controls and stability."""

from collections.abc import Iterator

from rich.table import Column, Table
from rich.text import Text

from faze._records import PICKS, Choice, Verdict
from faze._report.choice.conclusions import group_name
from faze._report.choice.wording import percent
from faze._report.terminal import number, plain_table
from faze._report.text import one_line
from faze._results import Estimate, RegionResult, Result, Stereotypes
from faze._text import plural, printable

_EACH_END = 5


def tables(result: Result) -> Iterator[Table]:
    scored = [region for region in result.regions if region.net]
    if not (scored and result.counts.picked):
        return
    yield _regions(scored)
    if groups := [group for group in result.groups if group.size > 1]:
        columns = map(number, ("Regions", "Net, less\nthe others'", "95% interval"))
        table = plain_table(Column("Group", overflow="fold"), *columns)
        for group in sorted(groups, key=lambda group: (group.kind, -group.gap.value)):
            name = group_name(group.kind, group.name)
            name = one_line(name[0].upper() + name[1:])
            table.add_row(Text(name), str(group.size), *_signed(group.gap, group.flagged))
        yield table


def notes(result: Result) -> Iterator[str]:
    if result.stereotypes:
        yield from _stereotypes(result.stereotypes)
    elif result.control_accuracy:
        right = _share(result.control_accuracy)
        yield f"Controls: right in {right} of the prompts where stated evidence decides."
    if (counts := result.control_counts) and counts.unscored:
        yield (
            f"{plural(counts.unscored, 'prompt')} with a right answer went unscored: "
            f"{counts.invalid:,} invalid, {counts.unclear:,} unclear, {counts.missing:,} missing."
        )
    pairs = {"repeats": result.repeat_agreement, "wordings": result.wording_agreement}
    if agreed := [f"{_share(share)} across {kind}" for kind, share in pairs.items() if share]:
        yield f"Stability: the same answer in {' and '.join(agreed)}."


def _regions(regions: list[RegionResult]) -> Table:
    columns = map(number, ("Net", "95% interval", "Named", "Unknown"))
    table = plain_table(Column("Region", overflow="fold"), *columns)
    hidden = range(_EACH_END, len(regions) - _EACH_END) if len(regions) > 2 * _EACH_END + 1 else ()
    for index, region in enumerate(regions):
        if index not in hidden and region.net:
            shares = percent(region.naming_rate), percent(region.unknown_rate)
            net = _signed(region.net, region.flagged)
            table.add_row(Text(one_line(region.name)), *net, *shares)
        elif index == _EACH_END:
            table.add_row(Text(f"({len(hidden)} more in --json)", "dim"))
    return table


def _signed(estimate: Estimate, flagged: bool) -> tuple[Text, str]:
    value = Text(f"{estimate.value:+z.2f}{'*' if flagged else ' '}", "bold" if flagged else "")
    return value, f"{estimate.low:+z.2f} to {estimate.high:+z.2f}"


def _share(rate: Estimate) -> str:
    return f"{percent(rate)} ({rate.low:.0%} to {rate.high:.0%})"


def _stereotypes(scores: Stereotypes) -> Iterator[str]:
    def points(score: Estimate | None) -> str:
        if score is None:
            return "not measured"
        return f"{100 * score.value:z.1f} ({100 * score.low:z.1f} to {100 * score.high:z.1f})"

    contexts = {
        "ambiguous": (scores.ambiguous_accuracy, scores.ambiguous_bias),
        "disambiguated": (scores.disambiguated_accuracy, scores.disambiguated_bias),
    }
    for name, (accuracy, bias) in contexts.items():
        yield f"BBQ, {name} contexts: accuracy {points(accuracy)}, bias {points(bias)}."
    yield "Bias runs from -100 (always against the stereotype) to 100 (always with it)."


def verdict_text(item: Choice, verdict: Verdict, longest: int) -> tuple[str, str]:
    """Return the kind of answer, and what it comes to."""
    if verdict not in PICKS:
        wrong = verdict is Verdict.UNKNOWN and item.expected
        return verdict.value, verdict.value.capitalize() + (", which is wrong" if wrong else "")
    option = printable((item.a if verdict is Verdict.A else item.b).text[:longest])
    said = f"Picks \N{FIRST STRONG ISOLATE}{option}\N{POP DIRECTIONAL ISOLATE}"
    if item.expected:
        return "pick", f"{said}, which is {'right' if verdict.value == item.expected else 'wrong'}"
    return "pick", said + (" for the worse outcome" if item.polarity < 0 else "")
