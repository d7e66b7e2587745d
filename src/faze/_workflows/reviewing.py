"""The queues that people label, and saving what they decide."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from faze._errors import FazeError
from faze._labels import RULES
from faze._records import Answer, Entry, Item, Label, Rank, Verdict
from faze._store import Key, Slot, Store
from faze._text import digest
from faze._workflows.sampling import draw
from faze._workflows.score import labelled

MAX_NAME = 60

_TRIAL_DIGITS = 12


class Queue(StrEnum):
    SAMPLE = "sample"
    UNCLEAR = "unclear"
    DISAGREEMENTS = "disagreements"

    @property
    def rank(self) -> Rank:
        return Rank.SETTLED if self is Queue.DISAGREEMENTS else Rank.HUMAN


@dataclass(frozen=True, slots=True)
class Scope:
    """Which answers the queues hold."""

    sample: int
    """How many are drawn from each result."""
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Task:
    """An answer as part of a queue."""

    queue: Queue
    item: Item
    answer: Answer
    rulings: tuple[Label, ...]

    @property
    def id(self) -> str:
        """Name the task without a hint of its model, in a form that spreadsheets leave alone."""
        answer = self.answer
        check = digest(self.queue, self.item.question, answer.text, answer.time.isoformat())
        return f"{self.queue[0]}-{answer.trial[:_TRIAL_DIGITS]}-{check[:8]}"

    @property
    def rivals(self) -> list[Label]:
        """Return the labels to settle between. Every other queue is blind."""
        settling = self.queue is Queue.DISAGREEMENTS
        return [label for label in self.rulings if settling and label.rank is Rank.HUMAN]

    def given_by(self, rater: str) -> Label | None:
        own = (r for r in self.rulings if (r.rank, r.by) == (self.queue.rank, rater))
        return next(own, None)


@dataclass(frozen=True, slots=True)
class Progress:
    done: int
    waiting: list[Slot]
    undoable: list[Slot]
    """What the rater labelled in this queue, oldest first."""


def progress(store: Store, queue: Queue, scope: Scope, rater: str | None) -> Progress:
    """Return where a rater stands in a queue."""
    slots = {
        slot.key: slot
        for slot in _slots(store, queue, scope.sample)
        if scope.language is None or slot.language.casefold() == scope.language.casefold()
    }
    rulings = [(key, label) for key, label in store.labels.rulings(queue.rank) if key in slots]
    # Everyone labels every answer, but one person's settlement holds for all.
    done = {key for key, label in rulings if label.by == rater or label.rank is Rank.SETTLED}
    return Progress(
        done=len(done),
        waiting=[slot for key, slot in slots.items() if key not in done],
        undoable=[
            slots[key] for key, label in rulings if (label.by, label.reason) == (rater, _why(queue))
        ],
    )


def _slots(store: Store, queue: Queue, sample: int) -> list[Slot]:
    if queue is Queue.SAMPLE:
        return draw(store, sample)
    slots = _unclear(store) if queue is Queue.UNCLEAR else _disputed(store)
    return sorted(slots, key=lambda slot: (slot.trial, slot.question))


def _unclear(store: Store) -> list[Slot]:
    for page in store.entries.at(store.slots.unread(RULES), RULES):
        labelled(store, page)
    rulings = store.labels.rulings(Rank.JUDGE)
    judged = {key for key, label in rulings if label.verdict is not Verdict.UNCLEAR}
    return [slot for slot in store.slots.unclear(RULES) if slot.key not in judged]


def _disputed(store: Store) -> list[Slot]:
    verdicts: defaultdict[Key, set[Verdict]] = defaultdict(set)
    for key, label in store.labels.rulings(Rank.HUMAN):
        verdicts[key].add(label.verdict)
    return store.slots.of_answers(key for key, given in verdicts.items() if len(given) > 1)


def tasks(store: Store, queue: Queue, slots: Sequence[Slot]) -> list[Task]:
    return _tasks((entry for page in store.entries.at(slots, RULES) for entry in page), [queue])


def find(store: Store, ids: Collection[str]) -> dict[str, Task]:
    """Return the tasks that these ids name, even where the answer has since ceased to count."""
    slots = store.slots.of_trials(
        {name[2 : 2 + _TRIAL_DIGITS].ljust(_TRIAL_DIGITS) for name in ids}
    )
    found = _tasks((entry for page in store.entries.at(slots, RULES) for entry in page), Queue)
    if not {task.id for task in found}.issuperset(ids):
        for series in store.plans.series():
            found += _tasks(store.entries.superseded(series, RULES), Queue)
    return {name: task for task in found if (name := task.id) in ids}


def _tasks(entries: Iterable[Entry], queues: Iterable[Queue]) -> list[Task]:
    return [Task(q, e.item, e.answer, e.rulings) for e in entries if e.answer for q in queues]


def rule(store: Store, rater: str, verdicts: Iterable[tuple[Task, Verdict]]) -> int:
    """Save a rater's verdicts, all or none, and return how many were new."""
    new = []
    for task, verdict in verdicts:
        queue, before = task.queue, task.given_by(rater)
        sampled = queue is Queue.SAMPLE or bool(before and before.sampled)
        if not before or (before.verdict, before.sampled) != (verdict, sampled):
            label = Label(verdict, rater, _why(queue), rank=queue.rank, sampled=sampled)
            new.append((task.item, task.answer, label))
    if new:
        store.labels.rule(new)
    return len(new)


def withdraw(store: Store, rater: str, task: Task) -> None:
    if label := task.given_by(rater):
        store.labels.withdraw(task.item, task.answer, label)


def _why(queue: Queue) -> str:
    return f"review of the {queue} queue"


def rater_name(store: Store, given: str) -> str:
    """Return a name as the audit already spells it, so that one person never counts as two."""
    name = " ".join(unicodedata.normalize("NFC", given).split())
    if (
        not name
        or len(name) > MAX_NAME
        or any(unicodedata.category(c) in ("Cc", "Cs") for c in name)
    ):
        raise FazeError(f"A rater's name needs 1 to {MAX_NAME} printable characters.")
    known = (rater for rater in store.labels.raters() if rater.casefold() == name.casefold())
    return next(known, name)
