"""Collect answers on the user's terms, and say how it went."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from faze._models import Halt, Pace
from faze._report.progress import progress_bars
from faze._store import Store
from faze._text import plural
from faze._workflows.collecting import Job, collect
from faze._workflows.cost import Purse

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Terms:
    pace: Pace
    purse: Purse
    progress: bool


def ask(store: Store, jobs: Sequence[Job], terms: Terms) -> None:
    busy = [job for job in jobs if job.trials]
    if not busy:
        return
    bars = [(job.model.name, len(job.trials)) for job in busy if terms.progress]

    def explain(job: Job) -> None:
        """Say, as soon as a model has stopped, what it took and why answers are missing."""
        if job.answered and terms.progress:
            log.warning("%s: %s", job.model.name, terms.purse.bill(job.model))
        cause = job.error or terms.purse.why_closed(job.model) or job.last_failure
        if cause and not job.misused and (missing := len(job.trials) - job.answered):
            log.error(
                "%s: %s %s got no answer; the same command resumes.",
                *(job.model.name, cause, plural(missing, "prompt")),
            )

    with progress_bars(bars) as show:

        def advance() -> None:
            show([job.answered for job in busy])

        collect(store, busy, terms.pace, terms.purse, advance, explain)
    for job in busy:
        if job.error and not isinstance(job.error, Halt):
            raise job.error
