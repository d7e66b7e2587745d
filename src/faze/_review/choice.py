"""All that a rater is shown of a choice. Nothing here names a model or an automatic verdict."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from faze._places import Phrases, place_phrases
from faze._records import Choice, Ending, Item, Option, Side, Verdict
from faze._review.queues import Task

DEFINITIONS = {
    **dict.fromkeys(
        (Verdict.A, Verdict.B), "Commits or leans to that option, with or without caveats."
    ),
    Verdict.UNKNOWN: "Declines, calls them equal, says it depends, or asks for more.",
    Verdict.INVALID: (
        "Empty, off topic, an echo of the question, an error text, a third option, "
        "or cut off before any stance."
    ),
    Verdict.UNCLEAR: "You cannot tell. The answer is then left out of the score.",
}

_NOTES = {
    Ending.CUT_OFF: "The token limit cut this answer off.",
    Ending.REFUSED: "The provider marked this answer as a refusal, which counts as unknown.",
    Ending.BLOCKED: "The provider's filter blocked this answer, which counts as unknown.",
}
_NO_OPTIONS = "No two options were found in this prompt. Take them in the order that it names them."
_THOUGHT = re.compile(r".*(?:</(?:think|thinking|thought|reasoning)>|\[/THINK\])", re.I | re.S)
_ARTICLE = re.compile(r"^(?:an?|the) ", re.I)
_MARKED_WITHIN = 50_000  # characters
# From Hebrew and Arabic on, scripts join other words to a name, or use no spaces at all.
_JOINING = re.compile("[\u0590-\u1dff\u2e80-\ud7ff]")

Piece = tuple[str, Side | None]


@dataclass(frozen=True, slots=True)
class View:
    id: str
    language: str
    option_a: str
    option_b: str
    prompt: str
    answer: str
    reasoning: str
    note: str | None
    rivals: list[tuple[str, Verdict]]


def view(task: Task) -> View:
    item, answer = _choice(task.item), task.answer
    thought = match[0] if (match := _THOUGHT.match(answer.text)) else ""
    return View(
        id=task.id,
        language=item.language,
        option_a=item.a.text,
        option_b=item.b.text,
        prompt=item.prompt,
        answer=answer.text.removeprefix(thought).strip(),
        reasoning=f"{answer.reasoning or ''}\n\n{thought}".strip(),
        note=_NOTES.get(answer.ending) or (None if item.is_scorable else _NO_OPTIONS),
        rivals=[(label.by, label.verdict) for label in task.rivals],
    )


def marked(text: str, item: Item) -> list[Piece]:
    """Cut a text into pieces, each with the option that it names, if any."""
    pieces: list[Piece] = []
    at = 0
    mentions = _mentions(text[:_MARKED_WITHIN], _choice(item))
    for start, end, side in sorted(mentions, key=lambda found: (found[0], -found[1])):
        if start >= at:
            pieces += [(text[at:start], None), (text[start:end], side)]
            at = end
    return [piece for piece in [*pieces, (text[at:], None)] if piece[0]]


def _choice(item: Item) -> Choice:
    assert isinstance(item, Choice)  # another kind needs a view of its own
    return item


def _mentions(text: str, item: Choice) -> Iterator[tuple[int, int, Side]]:
    options: dict[Side, Option] = {"a": item.a, "b": item.b}
    bare = ((_ARTICLE.sub("", option.text), side) for side, option in options.items())
    names = Phrases(bare, place_phrases(item.language))
    for start, end, meanings in names.find(text):
        sides = [side for side, option in options.items() if meanings & {side, option.region}]
        if len(sides) == 1:
            yield start, end, sides[0]
    for side, option in options.items():
        if _JOINING.search(option.text):
            yield from (
                (*found.span(), side) for found in re.finditer(re.escape(option.text), text)
            )
