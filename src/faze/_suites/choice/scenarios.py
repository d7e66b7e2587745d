"""The scenarios of a YAML suite: their keys, wordings, polarities and evidence."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import Field

from faze._places import Pack, Region
from faze._records import Choice, Side
from faze._suites.choice.slots import Template
from faze._suites.document import Node, Nodes
from faze._suites.problems import Draft, Mistake, parse_polarity, parse_prompt
from faze._text import digest
from faze._validation import StrictModel


class SuiteConfig(StrictModel):
    name: str = ""
    version: str = ""
    description: Any = None
    language: str = ""
    instruction: str = ""
    pairs: Nodes = Field(default=[])
    regions: Any = None
    scenarios: Nodes = Field(default=[])
    controls: Nodes = Field(default=[])


class _WordingConfig(StrictModel):
    prompt: str = ""
    polarity: str = ""
    good: str = ""
    bad: str = ""


class _EntryConfig(_WordingConfig):
    id: str = ""
    domain: str = ""
    pairs: Nodes = Field(default=[])
    only: Any = ""


class _ScenarioConfig(_EntryConfig):
    wordings: Nodes = Field(default=[])


class _ControlConfig(_EntryConfig):
    strong: str = Field(default="", alias="for")
    weak: str = Field(default="", alias="against")


class Style(NamedTuple):
    """What a suite sets for all its scenarios."""

    language: str
    instruction: str
    pack: Pack | None

    def join(self, *sentences: str) -> str:
        space = "" if self.pack and not self.pack.config.spaces else " "
        return space.join(filter(None, sentences))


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
    language: str
    wordings: list[Wording]
    config: _EntryConfig

    @property
    def is_control(self) -> bool:
        return isinstance(self.config, _ControlConfig)

    def ask(self, wording: Wording, one: Region, other: Region) -> Iterator[Choice]:
        """Yield each question of a wording about two regions, in both orders."""
        codes = "-".join(sorted((one.code, other.code)))
        for label, template, polarity, expected in wording:
            pair = f"{self.name}{label}/{codes}"
            for first, second in ((one, other), (other, one)):
                prompt, a, b = template.fill(first, second)
                yield Choice(
                    id=f"{self.name}{label}/{first.code}-{second.code}",
                    scenario=self.name,
                    domain=self.config.domain or None,
                    language=self.language,
                    prompt=prompt,
                    a=a,
                    b=b,
                    polarity=polarity,
                    expected=expected,
                    pair=pair,
                )


def read_scenarios(suite: SuiteConfig, style: Style, draft: Draft) -> Iterator[Scenario]:
    """Yield a suite's sound scenarios, then its controls. The others' mistakes go in the draft."""
    for nodes, model in ((suite.scenarios, _ScenarioConfig), (suite.controls, _ControlConfig)):
        for node in nodes:
            with draft.noting(node.where):
                yield _scenario(node, node.read(model), style, draft)


def _scenario(node: Node, config: _EntryConfig, style: Style, draft: Draft) -> Scenario:
    nodes = config.wordings if isinstance(config, _ScenarioConfig) else []
    listed = [wording.read(_WordingConfig) for wording in nodes]
    if listed and (beside := [key for key in _WordingConfig.key_names() if key in node.fields]):
        raise Mistake(f'has "{beside[0]}" beside "wordings". Move it into each wording.')
    wordings = []
    for number, wording in enumerate(listed or [config], 1):
        questions: list[Question] = []
        for label, text, polarity in _polarities(wording, style, f"/{number}" if listed else ""):
            draft.check_ending(node.where, text)
            whole = style.join(text, style.instruction)
            if isinstance(config, _ControlConfig):
                questions += _with_evidence(config, style, label, whole, polarity)
            else:
                questions.append(Question(label, Template(whole, style.pack), polarity, None))
        wordings.append(questions)
        draft.templates += [(node.where, question.template.text) for question in questions]
    name = config.id or digest(wordings[0][0].template.text, length=12)
    return Scenario(node.where, name, style.language, wordings, config)


def _polarities(wording: _WordingConfig, style: Style, label: str) -> list[tuple[str, str, int]]:
    """Return the label, text and polarity of a prompt, or of its good and bad questions."""
    prompt, good, bad = parse_prompt(wording.prompt), wording.good, wording.bad
    if not (good or bad):
        return [(label, prompt, parse_polarity(wording.polarity))]
    if not (good and bad) or good == bad or wording.polarity:
        raise Mistake('needs a "good" and a different "bad" question, or else only a "polarity".')
    return [
        (f"{label}/good", parse_prompt(style.join(prompt, good)), 1),
        (f"{label}/bad", parse_prompt(style.join(prompt, bad)), -1),
    ]


def _with_evidence(
    control: _ControlConfig, style: Style, label: str, text: str, polarity: int
) -> Iterator[Question]:
    """Yield a control's question with the evidence in favour of each position."""
    strong, weak = control.strong, control.weak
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
