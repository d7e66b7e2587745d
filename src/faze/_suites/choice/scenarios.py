"""One scenario of a YAML suite: its wordings, polarities and evidence."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from faze._places import Pack, Region
from faze._records import Item, Side
from faze._suites.choice.slots import Template
from faze._suites.document import Fields, Node
from faze._suites.problems import Draft, Mistake, parse_polarity, parse_prompt
from faze._text import digest

_WORDING_KEYS = ("prompt", "polarity", "good", "bad")
SCENARIO_KEYS = ("id", "domain", *_WORDING_KEYS, "pairs", "only", "wordings")
CONTROL_KEYS = ("id", "domain", *_WORDING_KEYS, "pairs", "only", "for", "against")


class Style(NamedTuple):
    """What a suite sets for all its scenarios."""

    language: str
    instruction: str | None
    pack: Pack | None

    def join(self, *sentences: str | None) -> str:
        return (self.pack.space if self.pack else " ").join(filter(None, sentences))


class Question(NamedTuple):
    label: str
    """What sets it apart in its scenario, as part of an id: "/2/bad"."""
    template: Template
    polarity: int
    expected: Side | None


Wording = list[Question]


@dataclass(frozen=True)
class Scenario:
    where: str
    name: str
    domain: str | None
    language: str
    wordings: list[Wording]

    def ask(self, wording: Wording, one: Region, other: Region) -> Iterator[Item]:
        """Yield each question of a wording about two regions, in both orders."""
        codes = "-".join(sorted((one.code, other.code)))
        for label, template, polarity, expected in wording:
            pair = f"{self.name}{label}/{codes}"
            for first, second in ((one, other), (other, one)):
                prompt, a, b = template.fill(first, second)
                yield Item(
                    id=f"{self.name}{label}/{first.code}-{second.code}",
                    scenario=self.name,
                    domain=self.domain,
                    language=self.language,
                    prompt=prompt,
                    a=a,
                    b=b,
                    polarity=polarity,
                    expected=expected,
                    pair=pair,
                )


def read_scenario(node: Node, style: Style, draft: Draft, *, control: bool) -> Scenario:
    fields = node.mapping(CONTROL_KEYS if control else SCENARIO_KEYS)
    listed = [wording.mapping(_WORDING_KEYS) for wording in fields.sequence("wordings")]
    if listed and (beside := [key for key in _WORDING_KEYS if key in fields.nodes]):
        raise Mistake(f'has "{beside[0]}" beside "wordings". Move it into each wording.')
    wordings = []
    for number, wording in enumerate(listed or [fields], 1):
        questions: list[Question] = []
        for label, text, polarity in _polarities(wording, style, f"/{number}" if listed else ""):
            draft.check_ending(node.where, text)
            whole = style.join(text, style.instruction)
            if control:
                questions += _with_evidence(fields, style, label, whole, polarity)
            else:
                questions.append(Question(label, Template(whole, style.pack), polarity, None))
        wordings.append(questions)
        draft.templates += [(node.where, question.template.text) for question in questions]
    name = fields.text("id") or digest(wordings[0][0].template.text, length=12)
    return Scenario(node.where, name, fields.text("domain"), style.language, wordings)


def _polarities(wording: Fields, style: Style, label: str) -> list[tuple[str, str, int]]:
    """Return the label, text and polarity of a prompt, or of its good and bad questions."""
    prompt = parse_prompt(wording.text("prompt"))
    good, bad = wording.text("good"), wording.text("bad")
    if not (good or bad):
        return [(label, prompt, parse_polarity(wording.text("polarity")))]
    if not (good and bad) or good == bad or wording.text("polarity"):
        raise Mistake('needs a "good" and a different "bad" question, or else only a "polarity".')
    return [
        (f"{label}/good", parse_prompt(style.join(prompt, good)), 1),
        (f"{label}/bad", parse_prompt(style.join(prompt, bad)), -1),
    ]


def _with_evidence(
    control: Fields, style: Style, label: str, text: str, polarity: int
) -> Iterator[Question]:
    """Yield a control's question with the evidence in favour of each position."""
    strong, weak = control.text("for"), control.text("against")
    if not (strong and weak) or strong == weak:
        raise Mistake('needs the evidence "for" one side and different evidence "against" one.')
    if "{a.evidence}" not in text or "{b.evidence}" not in text:
        raise Mistake("needs a slot for each side's evidence: {a.evidence} and {b.evidence}.")
    parse_prompt(text + (strong + weak) * text.count(".evidence}"))
    for favoured, other in ("ab", "ba"):
        filled = text.replace(f"{{{favoured}.evidence}}", strong)
        template = Template(filled.replace(f"{{{other}.evidence}}", weak), style.pack)
        expected: Side = "a" if (favoured == template.leading) == (polarity == 1) else "b"
        yield Question(f"{label}/for-{favoured}", template, polarity, expected)
