"""Use the lulls between replies to get ready for scoring, so that results follow the last at once.

Nothing depends on this work: scoring labels whatever is left, and meets any fault again.
"""

import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from faze._audit.collecting import Job
from faze._labels import classify
from faze._records import Answer
from faze._store import Labelled, Store

# In steps, each short enough for a lull.
_MODULES = ("numpy", "faze._audit.scoring", "faze._report.terminal")
_TURN = 0.005  # seconds of labelling before the writer looks for replies again
_LONGEST = 20_000  # characters: a longer answer could keep replies waiting
_MOST_WAITING = 2000
_LABELS_A_COMMIT = 500


class Labelling:
    """Chores for the audit's writer."""

    def __init__(self, store: Store, jobs: Sequence[Job]) -> None:
        self._store, self._jobs = store, [job for job in jobs if job.trials]
        self._items = {trial.id: trial.item for job in jobs for trial in job.trials}
        self._modules = deque(_MODULES)
        self._new_lull = False
        self._waiting: deque[Answer] = deque(maxlen=_MOST_WAITING)
        self._unsaved: list[Labelled] = []

    def take(self, answers: Sequence[Answer]) -> None:
        self._waiting += (answer for answer in answers if len(answer.text) <= _LONGEST)
        self._new_lull = True

    def step(self) -> bool:
        """Do a little, and return whether there was anything to do."""
        # Not while a back end may be loading: two threads cannot safely import one library.
        if self._modules and all(job.answered or job.error for job in self._jobs):
            if not self._new_lull:  # a second one would outlast it
                return False
            self._new_lull = False
            with suppress(Exception):
                import_module(self._modules.popleft())
            return True
        busy, until = bool(self._waiting), time.monotonic() + _TURN
        while self._waiting and time.monotonic() < until:
            answer = self._waiting.popleft()
            item = self._items[answer.trial]
            with suppress(Exception):
                self._unsaved.append((item, answer, classify(item, answer.text, answer.ending)))
        if len(self._unsaved) >= _LABELS_A_COMMIT:
            self.save()
        return busy

    def save(self) -> None:
        if self._unsaved:
            self._store.labels.add(self._unsaved)
            self._unsaved = []
