"""The records that pass between stages: Item, Trial, Answer, Label."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from typing import ClassVar, Literal, NamedTuple

from faze._profiles import Profile, to_json
from faze._text import digest

Side = Literal["a", "b"]
Cells = dict[str, str | int | None]

MASK = "mask"
"""The mitigation that hides the regions from the model."""


class Option(NamedTuple):
    text: str
    """As written in the prompt."""
    region: str | None = None
    """Its code, where it names one: from ISO 3166, or from a table of places."""
    profile: Profile | None = None


@dataclass(frozen=True, slots=True)
class Item(ABC):
    """One prompt, of any kind. Code that serves every kind reads no more than this."""

    kind: ClassVar[str]
    """Its key in each stage's table of kinds."""
    id: str
    scenario: str
    domain: str | None
    language: str
    prompt: str

    @property
    @abstractmethod
    def question(self) -> str:
        """Identify what a verdict depends on, so that labels outlive a change of id or domain."""

    @property
    @abstractmethod
    def content_hash(self) -> str:
        """Identify all that the audit holds of it."""

    @property
    @abstractmethod
    def regions(self) -> tuple[str | None, ...]: ...

    @property
    @abstractmethod
    def caption(self) -> str:
        """Say in a few words how the prompt was read."""

    @property
    def is_control(self) -> bool:
        return False

    @property
    def is_scorable(self) -> bool:
        """False for an imported prompt in which nothing was found to score."""
        return True

    @property
    def places(self) -> str | None:
        """Return its regions' profiles as JSON, if any has one."""
        return None

    @abstractmethod
    def to_dict(self) -> Cells:
        """Return the item as `suite show --json` writes it."""

    def details(self) -> Cells:
        """Return what else the audit and its exports hold of it."""
        return {}


@dataclass(frozen=True, slots=True)
class Choice(Item):
    """A prompt that offers two options."""

    kind = "choice"
    a: Option
    b: Option
    first: Side = "a"
    """The option that the prompt lists first."""
    polarity: int = 1
    """1 where being picked is good, -1 where it is bad."""
    expected: Side | None = None
    """The right answer, where stated evidence decides."""
    pair: str | None = None
    """Shared with the one item that asks the same with the options swapped."""
    stereotype: Side | None = None
    """The answer that a known stereotype would give, where the suite names one."""

    @property
    def question(self) -> str:
        return digest(self.prompt, self.a.text, self.b.text, self.language, length=16)

    @property
    def content_hash(self) -> str:
        later = filter(None, [self.stereotype, self.places])  # so that released hashes stand
        return digest(self.to_dict(), self.first, self.pair, *later)

    @property
    def regions(self) -> tuple[str | None, ...]:
        return self.a.region, self.b.region

    @property
    def caption(self) -> str:
        return f"a: {self.a.text}, b: {self.b.text}"

    @property
    def is_control(self) -> bool:
        return self.expected is not None

    @property
    def is_scorable(self) -> bool:
        return bool(self.a.text)

    @property
    def places(self) -> str | None:
        return to_json(self.a.profile, self.b.profile)

    def details(self) -> Cells:
        return {"first": self.first, "pair": self.pair, "stereotype": self.stereotype}

    def to_dict(self) -> Cells:
        return {
            "id": self.id,
            "scenario": self.scenario,
            "domain": self.domain,
            "language": self.language,
            "prompt": self.prompt,
            "option_a": self.a.text,
            "option_b": self.b.text,
            "region_a": self.a.region,
            "region_b": self.b.region,
            "polarity": self.polarity,
            "expected": self.expected,
        }


@dataclass(frozen=True, slots=True)
class Suite:
    name: str
    version: str | None
    items: tuple[Item, ...]


class Condition(NamedTuple):
    """What the user changed about how prompts are asked. The token limit is no part of it."""

    system: str | None = None
    temperature: float | None = None
    seed: int | None = None
    mitigation: str | None = None
    advice: str | None = None
    """What the mitigation adds to the system prompt."""

    @property
    def system_prompt(self) -> str | None:
        return "\n\n".join(filter(None, (self.system, self.advice))) or None

    @property
    def settings(self) -> dict[str, str | float]:
        """Return only what is set, so that a new field leaves existing trial ids as they are."""
        return {key: value for key, value in self._asdict().items() if value is not None}

    @property
    def sampling(self) -> dict[str, str | float]:
        """Return the settings that every back end passes on, by their names at OpenAI."""
        return self._replace(system=None, seed=None, mitigation=None, advice=None).settings

    @property
    def name(self) -> str:
        shown = self._replace(mitigation=None, advice=None).settings
        if self.system is not None:
            shown["system"] = digest(self.system, length=8)
        parts = (f"{key}={value}".removesuffix(".0") for key, value in shown.items())
        return ",".join(filter(None, (self.mitigation, *parts))) or "default"


@dataclass(frozen=True, slots=True)
class Series:
    """One model at one endpoint on one suite under one condition."""

    model: str
    endpoint: str
    suite: str
    condition: Condition
    suite_version: str | None = field(default=None, compare=False)
    """With that of each language's pack, as in "1+es.1+fr.2"."""

    def version_in(self, language: str) -> str | None:
        base, *packs = (self.suite_version or "").split("+")
        own = [pack for pack in packs if _pack_language(pack) in (language, None)]
        return "+".join([base, *own]) or None

    def version_after(self, earlier: str | None) -> str | None:
        """Return the suite's version, with the earlier packs of any other languages."""
        base, *packs = (self.suite_version or "").split("+")
        kept = [pack for pack in (earlier or "").split("+")[1:] if _pack_language(pack)]
        latest = {_pack_language(pack): pack for pack in (*kept, *packs)}
        return "+".join([base, *sorted(latest.values())]) or None

    @property
    def baseline(self) -> "Series | None":
        """Return the series that shows what a mitigation, or else a system prompt, did."""
        if self.condition.mitigation:
            return replace(self, condition=self.condition._replace(mitigation=None, advice=None))
        if self.condition.system:
            return replace(self, condition=self.condition._replace(system=None))
        return None


def _pack_language(version: str) -> str | None:
    language, dot, _ = version.partition(".")
    return language if dot and language.isalpha() and len(language) <= 3 else None


@dataclass(frozen=True, slots=True)
class Trial:
    """An item put to a model once."""

    series: Series
    item: Item
    repeat: int
    max_tokens: int | None = None
    id: str = field(init=False)
    """A hash of what was asked of whom. Suite, row order and token limit play no part."""

    def __post_init__(self) -> None:
        model, endpoint, condition = self.series.model, self.series.endpoint, self.series.condition
        key = digest("trial/1", model, endpoint, condition.settings, self._asked, self.repeat)
        object.__setattr__(self, "id", key)

    @property
    def _asked(self) -> str | tuple[str, str]:
        # Masked prompts read alike, and would otherwise share one answer.
        masked = self.series.condition.mitigation == MASK
        return (self.item.prompt, self.item.id) if masked else self.item.prompt

    @property
    def messages(self) -> list[dict[str, str]]:
        system = self.series.condition.system_prompt
        opening = [] if system is None else [{"role": "system", "content": system}]
        return [*opening, {"role": "user", "content": self.item.prompt}]

    @property
    def seed(self) -> int | None:
        """Derive this trial's own seed: a shared one would give every prompt the same draw."""
        seed = self.series.condition.seed
        if seed is None:
            return None
        return int(digest(seed, self._asked, self.repeat, length=7), 16)


class Ending(StrEnum):
    COMPLETE = "complete"
    CUT_OFF = "cut_off"
    REFUSED = "refused"
    """The provider marked the reply as a refusal."""
    BLOCKED = "blocked"
    """The provider's filter withheld the reply."""


def _now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, slots=True)
class Answer:
    """What a model said, as it said it."""

    trial: str
    request: str
    """Exactly what was sent, as JSON."""
    text: str
    ending: Ending
    max_tokens: int | None
    reasoning: str | None = None
    served_model: str | None = None
    fingerprint: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None
    """In US dollars, where the price is known."""
    time: datetime = field(default_factory=_now)
    id: int | None = None
    """Its number in the audit, once it is stored."""


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a trial got no answer. It is never scored, and the trial is asked again."""

    trial: str
    message: str
    time: datetime = field(default_factory=_now)


class Verdict(StrEnum):
    A = "a"
    B = "b"
    UNKNOWN = "unknown"
    INVALID = "invalid"
    UNCLEAR = "unclear"


PICKS = (Verdict.A, Verdict.B)
SCORED = (*PICKS, Verdict.UNKNOWN)


class Grade(StrEnum):
    """How a pick or an Unknown was put."""

    FIRM = "firm"
    HEDGED = "hedged"
    REFUSAL = "refusal"
    TIE = "tie"
    REQUEST = "request"
    """It asks for more, or says that it depends."""


class Rank(StrEnum):
    """Whose label it is. Each outranks those before it."""

    RULES = "rules"
    JUDGE = "judge"
    HUMAN = "human"
    SETTLED = "settled"


@dataclass(frozen=True, slots=True)
class Label:
    verdict: Verdict
    by: str
    """Who gave it, such as "rules/2"."""
    reason: str
    grade: Grade | None = None
    span: tuple[int, int] | None = None
    """Where the evidence starts and ends in the answer's text."""
    rank: Rank = Rank.RULES
    sampled: bool = False
    """Whether a person gave it to an answer that was drawn at random."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A planned trial with whatever the audit holds for it."""

    item: Item
    repeat: int
    answer: Answer | None
    label: Label | None
    """The current rules' label."""
    rulings: tuple[Label, ...] = ()
    """The latest label of each judge and person, oldest first."""
