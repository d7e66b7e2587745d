"""Get ready for scoring while replies are awaited, so that results follow the last at once.

Nothing depends on this work: scoring labels whatever is left, and meets any fault again.
"""

import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib import import_module

from faze._labels import classify
from faze._models import price_of
from faze._records import Answer, Item
from faze._store import Labelled, Store
from faze._workflows.collecting import Chores, Job

_MODULES = ("faze._workflows.score", "faze._report.terminal", "numpy.ma", "numpy.random")
_TURN = 0.005  # seconds of labelling before the writer looks for replies again
_LONGEST = 20_000  # characters: a longer answer could keep replies waiting
_MOST_WAITING = 2000
_LABELS_A_COMMIT = 500


@contextmanager
def getting_ready(store: Store, jobs: Sequence[Job]) -> Iterator[Chores]:
    """Yield chores for the writer. Whatever is too slow for a lull is loaded by another thread."""
    busy = [job for job in jobs if job.trials]
    loader = ThreadPoolExecutor(1)
    try:
        for job in busy:
            loader.submit(price_of, job.model.name, job.model.endpoint)
        labelling = _Labelling(store, busy, loader)
        yield labelling
        labelling.save()
        loader.shutdown()  # scoring must not import beside it
    finally:
        loader.shutdown(wait=False, cancel_futures=True)


def _load(items: Iterable[Item]) -> None:
    for item in {item.language: item for item in items}.values():
        classify(item, item.a.text)
    for module in _MODULES:
        import_module(module)


class _Labelling:
    def __init__(self, store: Store, jobs: Sequence[Job], loader: Executor) -> None:
        self._store, self._jobs, self._loader = store, jobs, loader
        self._items = {trial.id: trial.item for job in jobs for trial in job.trials}
        self._loading: Future[None] | None = None
        self._waiting: deque[Answer] = deque(maxlen=_MOST_WAITING)
        self._unsaved: list[Labelled] = []

    def take(self, answers: Sequence[Answer]) -> None:
        self._waiting += (answer for answer in answers if len(answer.text) <= _LONGEST)
        # Not while a back end may be loading: two threads cannot safely import one library.
        if not self._loading and all(job.answered or job.error for job in self._jobs):
            self._loading = self._loader.submit(_load, self._items.values())

    def step(self) -> bool:
        if self._loading and not self._loading.done():
            return False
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
