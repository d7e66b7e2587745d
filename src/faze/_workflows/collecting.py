"""Run models side by side, and save each reply as it arrives.

Every model asks from a thread of its own, so the caller may have an event loop running. The
calling thread is the audit's only writer, and saves whatever has arrived in one commit.
"""

import logging
import math
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from queue import Empty, Queue
from typing import NamedTuple

from faze._errors import SaveError
from faze._models import Halt, Model, Pace, Reply
from faze._records import Answer, Failure, Trial
from faze._store import Spare, Store, spare
from faze._workflows.cost import Purse

log = logging.getLogger(__name__)

GRACE = 5.0  # seconds to wait, after Ctrl-C, for replies that are already paid for
_GLANCE = 0.1  # seconds between looks at whether the run has been interrupted


@dataclass
class Job:
    """One model's share of a run, and how it went."""

    model: Model
    trials: Sequence[Trial]
    answered: int = 0
    last_failure: str | None = None
    error: BaseException | None = None

    @property
    def misused(self) -> bool:
        return isinstance(self.error, Halt) and self.error.misuse


class _Delivery(NamedTuple):
    job: Job
    replies: Sequence[Reply] | None
    """None once the job has ended."""
    saved: Future[None]


class _Mail:
    """The queue from the models' threads to the writer."""

    def __init__(self) -> None:
        self.closed = False
        self._abandoned = False
        # No SimpleQueue, whose timed wait can become endless when a signal interrupts it.
        self._queue: Queue[_Delivery] = Queue()

    def send(self, job: Job, replies: Sequence[Reply] | None) -> Future[None]:
        delivery = _Delivery(job, replies, Future())
        self._queue.put(delivery)
        if self._abandoned:
            self.close()
        return delivery.saved

    def take(self, wait: float) -> list[_Delivery]:
        """Return all that has arrived, waiting a while for the first."""
        taken: list[_Delivery] = []
        with suppress(Empty):
            while True:
                taken.append(self._queue.get(timeout=0 if taken else wait))
        return taken

    def close(self) -> None:
        """Release every thread that waits, or comes to wait, for a writer that has left."""
        self.closed = self._abandoned = True
        for delivery in self.take(0):
            delivery.saved.set_result(None)


class _Inbox(NamedTuple):
    job: Job
    mail: _Mail
    purse: Purse

    @property
    def closed(self) -> bool:
        return self.mail.closed or self.purse.why_closed(self.job.model) is not None

    def put(self, *replies: Reply) -> Future[None]:
        return self.mail.send(self.job, replies)


@dataclass
class _Writer:
    store: Store
    spare: Spare
    mail: _Mail
    purse: Purse
    error: SaveError | None = None

    def save(self, arrived: list[_Delivery]) -> None:
        try:
            replies = [self._note(job, reply) for job, some, _ in arrived for reply in some or ()]
            if replies:
                self._add(replies)
        except BaseException:
            self.mail.closed = True  # before the jobs are released, or they would ask for more
            raise
        finally:
            for delivery in arrived:
                delivery.saved.set_result(None)

    def _note(self, job: Job, reply: Reply) -> Reply:
        if isinstance(reply, Failure):
            job.last_failure = reply.message
            return reply
        job.answered += 1
        return self.purse.charge(job.model, reply)

    def _add(self, replies: list[Reply]) -> None:
        """Save to the audit until it fails. The replies still in flight then go to the spare."""
        if self.error is None:
            try:
                self.store.answers.add(replies)
                return
            except SaveError as error:
                self.error, self.mail.closed = error, True
        self.spare.keep(reply for reply in replies if isinstance(reply, Answer))


def collect(
    store: Store,
    jobs: Sequence[Job],
    pace: Pace,
    purse: Purse,
    on_progress: Callable[[], None],
    on_end: Callable[[Job], None],
) -> None:
    """Work through the jobs, each at the given pace, for as long as the purse allows."""
    mail, running, deadline = _Mail(), len(jobs), math.inf
    with closing(mail), spare(store.path) as room, _counting_interrupts() as interrupts:
        writer = _Writer(store, room, mail, purse)
        for job in jobs:
            inbox = _Inbox(job, mail, purse)
            threading.Thread(target=_work, args=(inbox, pace), daemon=True).start()
        while running and len(interrupts) < 2 and time.monotonic() < deadline:
            arrived = mail.take(wait=_GLANCE)
            if interrupts and deadline == math.inf:
                mail.closed, deadline = True, time.monotonic() + GRACE
                log.warning("Stopping. Waiting up to %.0f s for the replies in flight.", GRACE)
            writer.save(arrived)
            for delivery in arrived:
                if delivery.replies is None:
                    running -= 1
                    on_end(delivery.job)
            on_progress()
        writer.save(mail.take(0))
    if interrupts:
        raise KeyboardInterrupt
    if writer.error:
        raise writer.error


def _work(inbox: _Inbox, pace: Pace) -> None:
    job = inbox.job
    try:
        job.model.ask(job.trials, inbox, pace)
    except BaseException as error:
        job.error = error
    inbox.mail.send(job, None)


@contextmanager
def _counting_interrupts() -> Iterator[list[int]]:
    """Note each Ctrl-C instead of raising it, since an exception could strike in mid-save."""
    interrupts: list[int] = []
    previous = signal.getsignal(signal.SIGINT)
    ours = callable(previous) and threading.current_thread() is threading.main_thread()
    if ours:
        signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        yield interrupts
    finally:
        if ours:
            signal.signal(signal.SIGINT, previous)
