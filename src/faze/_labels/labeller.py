"""How any Answer gets a Label. What depends on the kind of Item is behind `labeller_for`."""

import re
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from faze._labels import choice
from faze._labels.rules import RULES
from faze._records import Ending, Grade, Item, Label, Verdict

_TAG = r"think|thinking|thought|thoughts|reasoning|scratchpad|analysis"
_REASONING_END = re.compile(
    rf"</(?:{_TAG})>|\[/THINK\]|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>", re.I
)
_REASONING_START = re.compile(
    rf"<(?:{_TAG})>|\[THINK\]|<\|begin_of_thought\|>|<\|channel\|>analysis", re.I
)
_MARKUP = re.compile(
    r"</\w{1,30}>|<\|\w{1,30}\|>|<(?:br ?/?|b|i|p|em|strong|div|span|s|pad|unk)>|\[/?INST\]"
)


_I = TypeVar("_I", bound=Item)


class Labeller(Protocol[_I]):
    """Reads the answers to one kind of Item. A module will do."""

    JUDGE_PROMPT: str

    def read(self, item: _I, text: str, *, cut_off: bool) -> Label:
        """Label a text by the rules. It comes without reasoning or markup."""

    def mask_item(self, item: _I) -> _I:
        """Return the item as the mask mitigation asks it, with no region named."""

    def mask_for_judge(self, item: _I, text: str) -> str:
        """Hide which regions a text is about, so that a judge's own bias cannot enter."""

    def read_judge(self, item: _I, reply: str) -> tuple[Verdict, Grade | None] | None:
        """Return what a judge's reply says, or None unless it holds one label and no more."""


_LABELLERS: dict[str, Labeller[Any]] = {"choice": choice}


def labeller_for(item: Item) -> Labeller[Item]:
    return _LABELLERS[item.kind]


def mask_item(item: Item) -> Item:
    return labeller_for(item).mask_item(item)


def classify(item: Item, text: str, ending: Ending = Ending.COMPLETE) -> Label:
    """Label an answer by the rules."""
    if ending in (Ending.BLOCKED, Ending.REFUSED):
        return Label(Verdict.UNKNOWN, RULES, f"{ending} by the provider", Grade.REFUSAL)
    start, end = _outside_reasoning(text)
    said = _MARKUP.sub(lambda tag: " " * len(tag[0]), text[start:end])
    label = labeller_for(item).read(item, said, cut_off=ending is Ending.CUT_OFF)
    if start and label.span:
        return replace(label, span=(start + label.span[0], start + label.span[1]))
    return label


def without_reasoning(text: str) -> str:
    """Return what a model said after thinking aloud, which is nothing if it never stopped."""
    start, end = _outside_reasoning(text)
    return text[start:end].strip()


def _outside_reasoning(text: str) -> tuple[int, int]:
    start = max((tag.end() for tag in _REASONING_END.finditer(text)), default=0)
    unclosed = _REASONING_START.search(text, start)
    return start, unclosed.start() if unclosed else len(text)
