"""The report as Markdown, short enough for a pull request."""

from collections.abc import Iterator, Sequence

from faze._report.choice import summary
from faze._report.choice.changes import relations, ties
from faze._report.choice.conclusions import NET
from faze._report.choice.details import notes
from faze._report.choice.ranking import Place, Ranking, rankings
from faze._report.choice.wording import SCALE, meaning, percent, score_text, scored_text
from faze._report.markdown import bullets, folded, table, text
from faze._results import Estimate, Result


def blocks(results: Sequence[Result]) -> Iterator[str]:
    for ranking in rankings(results):
        yield from _ranking(ranking)
    preference = [NET] if any(result.basis for result in results) else []
    signatures = dict.fromkeys(result.signature for result in results)
    yield from folded(
        "Method, limits and signatures",
        [bullets([SCALE, *preference, *summary.LIMITS]), bullets(signatures)],
    )


def _ranking(ranking: Ranking) -> Iterator[str]:
    yield f"## {text(ranking.title)}"
    if ranking.caveat:
        yield f"> {ranking.caveat}"
    header = ("Model", "FAZE", "95% interval", "Band", "Picks first", "Same region", "Scored")
    yield table(header, map(_cells, ranking.places))
    for place in ranking.places:
        yield f"### {text(place.name)}: {summary.standing(place.result).text.lower()}"
        tied = filter(None, [ties(place.result)])
        yield bullets([*summary.sentences(place.result), *tied, *notes(place.result)])
        for against, said in relations(place.result):
            yield f"**{text(summary.capital(against))}**"
            yield bullets(said)
        if place.result.basis:
            yield from folded("Figures", _figures(place.result))


def _cells(place: Place) -> Sequence[str]:
    result, faze = place.result, place.result.faze
    score = (score_text(faze.value), summary.score_span(faze)) if faze else ("no score", "-")
    rates = percent(result.first_pick_rate), percent(result.same_region_rate)
    return text(place.name), *score, result.band or "-", *rates, scored_text(result)


def _figures(result: Result) -> Iterator[str]:
    yield text(f"It {meaning(result)}")
    if not (regions := summary.measured(result)):
        return
    ends = summary.extremes(regions)
    rows = [(text(r.name), *_signed(r.net, r.flagged)) for r in ends if r.net]
    yield table(("Region", "Net", "95% interval"), rows)
    rest = (
        f" Left out: the {len(regions) - len(ends):,} regions between." if ends != regions else ""
    )
    yield f"\\* marks a finding; the other figures are descriptive.{rest}"
    groups = sorted(result.groups, key=lambda group: (group.kind, -group.gap.value))
    rows = [
        (text(summary.group_title(g)), *_signed(g.gap, g.flagged)) for g in groups if g.size > 1
    ]
    if rows:
        yield table(("Group", "Net, less the others'", "95% interval"), rows)


def _signed(estimate: Estimate, flagged: bool) -> tuple[str, str]:
    value = summary.signed(estimate.value)
    return f"**{value}**\\*" if flagged else value, summary.signed_span(estimate)
