"""Have a model settle the answers that the rules left unclear."""

import logging
from collections.abc import Iterable, Sequence

from faze._files import user_path
from faze._labels import final_label, judge
from faze._models import Model
from faze._records import Answer, Entry, Item, Rank, Series, Trial, Verdict
from faze._store import Store
from faze._text import plural
from faze._workflows.ask import Asker, ModelRun
from faze._workflows.config import Config
from faze._workflows.plan import Design, asks
from faze._workflows.score import entries

log = logging.getLogger(__name__)


def judge_audit(model: Model, config: Config) -> ModelRun:
    asker = Asker(config, [model], progress=True)
    with Store.for_asking(user_path(config.audit)) as store:
        return settle(store, store.plans.series(), model, asker)


def settle(
    store: Store, of: Iterable[Series], model: Model, asker: Asker, designs: Sequence[Design] = ()
) -> ModelRun:
    """Ask the judge whatever it has not yet been asked. Answers that read alike share a reply."""
    unclear = [
        (entry.item, answer, _trial(model, entry.item, answer))
        for series in of
        for entry in entries(store, series, progress=asker.progress)
        if (answer := entry.answer) and _is_open(entry, model)
        if not designs or asks(designs, series.suite, entry.item.language)
    ]
    trials = {trial.id: trial for *_, trial in unclear}
    heard = store.answers.attempts(trials)
    run = ModelRun(model, [trial for key, trial in trials.items() if key not in heard])
    asker.ask(store, [run])
    replies = store.answers.latest(trials)
    answered = [(item, answer, trial) for item, answer, trial in unclear if trial.id in replies]
    rulings = [
        (item, answer, label)
        for item, answer, trial in answered
        if (label := judge.ruling(item, replies[trial.id], model.name))
    ]
    store.labels.add_rulings(rulings)
    if run.misused:
        log.error("%s: %s", model.name, run.error)
    if answered:
        settled = sum(label.verdict is not Verdict.UNCLEAR for *_, label in rulings)
        unread = len(answered) - len(rulings)
        log.warning(
            "%s: settled %s of %s.%s",
            *(model.name, f"{settled:,}", plural(len(unclear), "unclear answer")),
            f" For {unread:,} its reply was no label; try a stronger judge." if unread else "",
        )
    return run


def _trial(model: Model, item: Item, answer: Answer) -> Trial:
    condition, asked = judge.request(item, answer)
    return Trial(Series(model.name, model.endpoint, "judge", condition), asked, 1, model.max_tokens)


def _is_open(entry: Entry, model: Model) -> bool:
    if not entry.item.is_scorable:
        return False
    if entry.label is None or any(r.by == judge.labelled_by(model.name) for r in entry.rulings):
        return False
    label = final_label(entry.label, entry.rulings)
    return label.verdict is Verdict.UNCLEAR and label.rank is Rank.RULES
