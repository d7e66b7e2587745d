"""What a file of answers holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from faze._records import Answer, Condition, Ending, Item, Label, Series

NO_REQUEST = "{}"
"""Stands for the request of an answer that faze did not ask for."""

_ENDINGS = {
    **dict.fromkeys(("cut_off", "length", "max_tokens", "model_length"), Ending.CUT_OFF),
    **dict.fromkeys(("blocked", "content_filter", "safety"), Ending.BLOCKED),
    **dict.fromkeys(("refused", "refusal"), Ending.REFUSED),
}


def ending_of(finish_reason: str | None) -> Ending:
    return _ENDINGS.get((finish_reason or "").lower(), Ending.COMPLETE)


class PromptFields(NamedTuple):
    """A prompt, and whatever else the file says of it."""

    prompt: str
    option_a: str | None = None
    option_b: str | None = None
    language: str | None = None
    scenario: str | None = None
    domain: str | None = None
    polarity: str | None = None
    expected: str | None = None


class RawRow(NamedTuple):
    """An answer, or the lack of one, that has yet to be given a suite and a trial."""

    where: str
    model: str | None
    fields: PromptFields
    answer: Answer | None
    condition: Condition = Condition()
    repeat: int | None = None


class TrialRow(NamedTuple):
    """An answer, or the lack of one, whose trial is known, as in our own export."""

    where: str
    series: Series
    item: Item
    repeat: int
    answer: Answer | None
    rulings: tuple[Label, ...] = ()
    superseded: bool = False


@dataclass(frozen=True)
class AnswerFile:
    description: str
    """What the file is, and how it was read."""
    raw: Sequence[RawRow] = ()
    exported: Sequence[TrialRow] = ()
    pasted: bool = False
    """Whether people may have put the answers in by hand."""
    whole_items: bool = True
    """False for an early export, which lacks pairs, option order and the suite's version."""
