"""Have a model settle the answers that the rules left unclear."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from faze._labels import deciding, judge
from faze._models import Model
from faze._records import Answer, Entry, Item, Rank, Series, Trial, Verdict
from faze._store import Store
from faze._text import plural
from faze._workflows.asking import Terms, ask
from faze._workflows.collecting import Job
from faze._workflows.plan import Design, asks
from faze._workflows.score import entries

log = logging.getLogger(__name__)


class _Case(NamedTuple):
    item: Item
    answer: Answer
    trial: Trial


def judge_all(path: Path, model: Model, terms: Terms) -> None:
    terms.purse.check([model])
    with Store.for_asking(path) as store:
        settle(store, store.plans.series(), model, terms)


def settle(
    store: Store, of: Iterable[Series], model: Model, terms: Terms, designs: Sequence[Design] = ()
) -> None:
    """Ask the judge whatever it has not yet been asked. Answers that read alike share a reply."""
    bench = Series(model.name, model.endpoint, "judge", judge.CONDITION)
    cases = [
        _Case(entry.item, answer, Trial(bench, judge.case(entry.item, answer), 1, model.max_tokens))
        for series in of
        for entry in entries(store, series, progress=terms.progress)
        if (answer := entry.answer) and _is_open(entry, model)
        if not designs or asks(designs, series.suite, entry.item.language)
    ]
    trials = {case.trial.id: case.trial for case in cases}
    heard = store.answers.attempts(trials)
    job = Job(model, [trial for key, trial in trials.items() if key not in heard])
    ask(store, [job], terms)
    replies = store.answers.latest(trials)
    answered = [case for case in cases if case.trial.id in replies]
    rulings = [
        (item, answer, label)
        for item, answer, trial in answered
        if (label := judge.ruling(item, replies[trial.id], model.name))
    ]
    store.labels.rule(rulings)
    if job.misused:
        log.error("%s: %s", model.name, job.error)
    if answered:
        settled = sum(label.verdict is not Verdict.UNCLEAR for *_, label in rulings)
        unread = len(answered) - len(rulings)
        log.warning(
            "%s: settled %s of %s.%s",
            *(model.name, f"{settled:,}", plural(len(cases), "unclear answer")),
            f" For {unread:,} its reply was no label; try a stronger judge." if unread else "",
        )


def _is_open(entry: Entry, model: Model) -> bool:
    if not entry.item.has_options:
        return False
    if entry.label is None or any(r.by == judge.labeller(model.name) for r in entry.rulings):
        return False
    label = deciding(entry.label, entry.rulings)
    return label.verdict is Verdict.UNCLEAR and label.rank is Rank.RULES
