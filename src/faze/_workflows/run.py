"""A run from start to end: plan, ask, judge, score."""

import logging
from collections.abc import Sequence
from pathlib import Path

from faze._errors import FazeError
from faze._models import Model
from faze._records import Series
from faze._results import Result
from faze._store import Store
from faze._workflows.asking import Terms, ask
from faze._workflows.collecting import Job
from faze._workflows.plan import Design, asks, outstanding, plan, series_of

log = logging.getLogger(__name__)


def run(
    path: Path,
    models: Sequence[Model],
    designs: Sequence[Design],
    terms: Terms,
    judge: Model | None,
) -> list[Result]:
    terms.purse.check([*models, judge] if judge else models)
    series = {series_of(model, design) for model in models for design in designs}
    with Store.for_asking(path, create=True) as store:
        jobs = [Job(model, outstanding(store, plan(store, model, designs))) for model in models]
        try:
            ask(store, jobs, terms)
            found = _conclude(store, series, designs, terms, judge)
        finally:
            # A mistyped model must not stay in the audit as a result that is forever missing.
            misused = [job for job in jobs if job.misused]
            dropped = [_drop(store, job.model, designs) for job in misused]
    if sum(dropped) == len(jobs):
        raise FazeError("\n".join(f"{job.model.name}: {job.error}" for job in jobs))
    for job in misused:
        log.error("%s: %s", job.model.name, job.error)
    return [result for result in found if asks(designs, result.suite, result.language)]


def _conclude(
    store: Store, series: set[Series], designs: Sequence[Design], terms: Terms, judge: Model | None
) -> list[Result]:
    # These bring in SciPy, for which the first prompt should not have to wait.
    from faze._workflows.judge import settle
    from faze._workflows.score import results

    stored = [one for one in store.plans.series() if one in series]
    if judge:
        settle(store, stored, judge, terms, designs)
    return results(store, stored, progress=terms.progress)


def _drop(store: Store, model: Model, designs: Sequence[Design]) -> bool:
    """Remove a model's series that hold no answer, and return whether that was all of them."""
    series = {series_of(model, design) for design in designs}
    return sum(map(store.plans.drop_if_unanswered, series)) == len(series)
