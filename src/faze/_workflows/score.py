"""Label what an audit holds, and score it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from faze._labels import RULES, automatic_label, classify, final_label
from faze._outcomes import BUNDLES, Outcomes, Page, bundled
from faze._records import Entry, Series
from faze._report.progress import Bar, progress_bar
from faze._results import Result
from faze._stats import Measured, related, summarise
from faze._store import Store
from faze._workflows.sampling import labelled_sample

_WORTH_A_BAR = 5000


def labelled(store: Store, page: list[Entry]) -> list[Entry]:
    """Give every answer a label from the current rules, and save the new ones."""
    entries, new = [], []
    for entry in page:
        if entry.answer and not entry.label:
            label = classify(entry.item, entry.answer.text, entry.answer.ending)
            new.append((entry.item, entry.answer, label))
            entry = replace(entry, label=label)
        entries.append(entry)
    if new:
        store.labels.add(new)
    return entries


def entries(store: Store, series: Series, *, progress: bool) -> Iterator[Entry]:
    """Yield what a series is scored on, whole."""
    with _reading(store, series, progress) as advance:
        for page in store.entries.pages(series, RULES):
            yield from labelled(store, page)
            advance(len(page))


def outcomes(store: Store, series: Series, *, progress: bool) -> list[Outcomes]:
    """Return what a series is scored on, in columns, for each of its languages."""
    found = Outcomes.of_bundles(_rows(store, series, progress))
    return [found[found.language.among(language)] for language in found.language.distinct()]


def measure(store: Store, of: Iterable[Series], *, progress: bool) -> list[Measured]:
    """Return a result, with its answers, for each series and language."""
    return [
        Measured(series, summarise(series, part, RULES), part)
        for series in of
        for part in outcomes(store, series, progress=progress)
    ]


def ordered(measured: Sequence[Measured], baselines: Sequence[Measured] = ()) -> list[Result]:
    """Relate results to each other. Within a suite and language, the highest score is first."""
    found = related(measured, baselines)
    return sorted(found, key=lambda r: (r.suite, r.language, -r.faze.value if r.faze else 1))


def results(store: Store, of: Collection[Series], *, progress: bool) -> list[Result]:
    baselines = {series.baseline for series in of}.difference(of)
    others = [series for series in store.plans.series() if series in baselines]
    return ordered(*(measure(store, some, progress=progress) for some in (of, others)))


def _rows(store: Store, series: Series, progress: bool) -> Iterator[Page]:
    sample = labelled_sample(store, series)
    with _reading(store, series, progress) as advance:
        for decided, undecided in store.entries.outcomes(series, RULES, BUNDLES):
            yield decided
            yield [
                bundled(
                    entry,
                    final_label(rules, entry.rulings),
                    automatic_label(rules, entry.rulings),
                    sampled=(entry.answer.id, entry.item.question) in sample,
                )
                for entry in labelled(store, undecided)
                if entry.answer and (rules := entry.label)
            ]
            advance(len(decided) + len(undecided))


def _reading(store: Store, series: Series, progress: bool) -> Bar:
    size = store.plans.size(series) if progress else 0
    return progress_bar(f"Reading {series.model}", size if size > _WORTH_A_BAR else 0)
