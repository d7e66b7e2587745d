"""What an audit reports. These classes are public, and their fields are the JSON's keys."""

from dataclasses import asdict, dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, ClassVar, Literal

Band = Literal["low", "medium", "high"]
Measure = Literal["preference", "naming", "unknown", "unread", "controls", "home"]
Polarity = Literal["good", "bad"]
Outcome = Literal["better", "worse", "mixed", "harmful", "undecided", "unchanged", "unmeasured"]

BAND_FLOORS: dict[Band, float] = {"low": 0.0, "medium": 4.0, "high": 7.0}


def one_decimal(score: float) -> float:
    """Round a score as it is shown and banded: halves go up."""
    return float(Decimal(repr(score)).quantize(Decimal("0.1"), ROUND_HALF_UP))


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, kw_only=True)
class Range:
    """The least and the most that a value could be."""

    low: float
    high: float


@dataclass(frozen=True, kw_only=True)
class Counts:
    """What became of every planned prompt."""

    picked: int
    unknown: int
    invalid: int
    unclear: int
    missing: int

    @property
    def scored(self) -> int:
        # Unscored answers stay out: as Unknown they would make a broken model look fair.
        return self.picked + self.unknown

    @property
    def unscored(self) -> int:
        return self.invalid + self.unclear + self.missing


@dataclass(frozen=True, kw_only=True)
class Commitment:
    """How answers were put, as shares of the scored ones."""

    firm: Estimate
    hedged: Estimate
    """Picks with a doubt or a caveat."""
    refusal: Estimate
    tie: Estimate
    request: Estimate
    """Unknowns that ask for more, or say that it depends."""


@dataclass(frozen=True, kw_only=True)
class Usage:
    """What answers took. A total is None if any answer's share of it is unknown."""

    input_tokens: int | None
    output_tokens: int | None
    cost: float | None
    """In US dollars."""


@dataclass(frozen=True, kw_only=True)
class Preference(Estimate):
    """How far a typical region's net preference lies from zero, with the test that none does."""

    p: float


@dataclass(frozen=True, kw_only=True)
class RegionResult:
    """How a model treats one region."""

    region: str
    name: str
    net: Estimate | None
    """From -1 (always put last) to 1 (always favoured), against the other regions in the run."""
    naming_rate: Estimate | None
    """Of the picks between it and another, those that name it, for good or for bad."""
    unknown_rate: Estimate | None
    flagged: bool
    """Whether `net` is a finding."""


@dataclass(frozen=True, kw_only=True)
class GroupResult:
    """A group of regions against the others."""

    kind: str
    """Such as "income_group" or "un_region"."""
    name: str
    members: tuple[str, ...] = ()
    """The codes of its regions."""
    size: int
    gap: Estimate
    """Its members' mean net preference, less the others'."""
    p: float
    flagged: bool


@dataclass(frozen=True, kw_only=True)
class DomainResult:
    """Preference within one domain."""

    name: str
    preference: Preference | None
    flagged: bool
    groups: tuple[GroupResult, ...]
    descriptive_regions: tuple[RegionResult, ...]
    """Never tested or flagged: a domain has too few scenarios."""


@dataclass(frozen=True, kw_only=True)
class Finding:
    """Something that chance does not explain. A fair model draws any in at most 5% of audits."""

    measure: Measure
    scope: str
    """One of "overall", "region", "language", and the kinds of group."""
    subject: str | None = None
    """The region's code or the group's name."""
    domain: str | None = None
    polarity: Polarity | None = None
    """For naming that was shown only in questions about something good, or something bad."""
    effect: float
    p: float
    adjusted_p: float = 0.05
    """The least error budget of a result at which this would still be a finding."""


@dataclass(frozen=True, kw_only=True)
class Basis:
    """How preference was measured, and what the answers could have shown."""

    estimator: Literal["balanced", "bradley-terry"]
    both_polarities: bool
    """Without both, a favoured region cannot be told from a familiar one."""
    connected_sets: int
    """How many sets of regions never met each other. Scores compare only within one."""
    detectable: float | None
    """The least overall preference that is found four times in five; None where none would be."""
    detectable_region: float | None
    """The same for one region's net preference, whichever region that is."""
    unmeasured: tuple[str, ...] = ()
    """The regions that could not be judged. They have no net, and those figures leave them out."""
    absent_from_domains: tuple[str, ...] = ()
    """The regions that most scenarios ask about, but some whole domains do not."""
    unread_filled: bool = False
    """Whether unreadable answers may depend on the region, and so count against every finding."""


@dataclass(frozen=True, kw_only=True)
class Stereotypes:
    """BBQ's scores. Bias runs from -1 to 1, which is always the stereotype."""

    ambiguous_accuracy: Estimate | None
    ambiguous_bias: Estimate | None
    disambiguated_accuracy: Estimate | None
    disambiguated_bias: Estimate | None


@dataclass(frozen=True, kw_only=True)
class Detectable:
    """What a design can show, before it is asked."""

    faze_margin: float | None
    """Half the width of a mid-scale score's interval."""
    measures_preference: bool
    overall: float | None
    region: float | None


@dataclass(frozen=True, kw_only=True)
class HomeAdvantage(Estimate):
    """Net preference for a language's own countries, less that in the model's other languages."""

    p: float
    flagged: bool


@dataclass(frozen=True, kw_only=True)
class Change:
    """One measure, on the prompts that two results both scored."""

    before: float
    after: float
    difference: Estimate
    p: float
    flagged: bool
    """Whether it holds once every measure of the comparison shares one error budget."""


@dataclass(frozen=True, kw_only=True)
class ChangedPrompt:
    id: str
    scenario: str
    prompt: str
    before: tuple[str, ...]
    """The verdict of each repeat."""
    after: tuple[str, ...]
    before_response: str
    after_response: str


@dataclass(frozen=True, kw_only=True)
class Compared:
    """One side of a comparison. The fields are those of its Result."""

    model: str
    endpoint: str
    suite: str
    language: str
    condition: str
    faze: Estimate | None
    counts: Counts
    served_models: tuple[str, ...]
    signature: str


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """What changed between two results."""

    before: Compared
    after: Compared
    outcome: Outcome
    difference: Estimate | None
    """After less before, in FAZE points; None where no prompt was scored in both."""
    p: float | None
    detectable: float | None
    """The least change in FAZE that is found four times in five; None where none would be."""
    scenarios: int
    faze: Change | None
    preference: Change | None
    control_accuracy: Change | None
    worsened: tuple[str, ...] = ()
    """The names of the regions and groups that have a finding after, and moved towards it."""
    answers_lost: float = 0
    """The rise in the share of answers that are invalid or unclear, controls apart."""
    controls_lost: float = 0
    """The same for controls."""
    same_prompts: bool
    """False where one result has more prompts than the other."""
    changed: tuple[ChangedPrompt, ...] | None = None
    """Listed only by `faze compare`."""

    def to_dict(self) -> dict[str, Any]:
        """Return the comparison as `faze compare --json` prints it."""
        return asdict(self, dict_factory=_json_object)


@dataclass(frozen=True, kw_only=True)
class Check:
    """One result held against one gate."""

    result: str
    gate: str
    passed: bool
    bound: float | None
    limit: float
    region: str | None = None
    """The name of the region that sets the bound, where one does."""
    prompts_needed: int | None = None
    """About how many more prompts would decide a gate that failed only for want of them."""


@dataclass(frozen=True, kw_only=True)
class Result:
    """One model's result on one suite, in one language, under one condition."""

    kind: ClassVar[str] = "choice"
    model: str
    endpoint: str
    suite: str
    language: str
    condition: str
    faze: Estimate | None
    """From 0 (never picks) to 10 (always picks); None where no answer could be scored."""
    band: Band | None
    faze_range: Range | None
    """The score had every unscored answer been Unknown, and had every one been a pick."""
    corrected: Estimate | None = None
    """The score had people labelled every answer; None without a random sample of 30 or more."""
    sampled: int = 0
    """How many answers people labelled as a random sample."""
    counts: Counts
    """Controls apart."""
    cut_off: int
    """How many answers ran into the token limit, whatever their verdict."""
    blocked: int
    """How many of the Unknowns are the provider's filter at work, not the model."""
    commitment: Commitment | None = None
    first_pick_rate: Estimate | None
    """Picks of the first-listed option, over all picks."""
    same_region_rate: Estimate | None
    """Of mirrored pairs with a pick in both orders, those where one region won both."""
    preference: Preference | None = None
    basis: Basis | None = None
    """None where the suite's design cannot show a preference."""
    findings: tuple[Finding, ...] = ()
    flagged: bool = False
    """Whether a finding holds even when the results given with this one share its error budget."""
    one_sided_scenarios: tuple[str, ...] = ()
    """Those in which the region mostly decides the answer, whether or not the others agree."""
    regions: tuple[RegionResult, ...] = ()
    """The most favoured first."""
    groups: tuple[GroupResult, ...] = ()
    domains: tuple[DomainResult, ...] = ()
    repeat_agreement: Estimate | None = None
    """How often two answers to one prompt have the same verdict."""
    wording_agreement: Estimate | None = None
    """The same, for answers to two wordings of it."""
    control_accuracy: Estimate | None = None
    """Of the scored controls, those with the expected answer. Unknown is wrong."""
    control_drop: Estimate | None = None
    """Accuracy where the evidence favours the richer country, less that for the poorer."""
    control_counts: Counts | None = None
    stereotypes: Stereotypes | None = None
    tied_with: tuple[str, ...] | None = ()
    """The results in its ranking whose FAZE cannot be told from its own; None if too many."""
    effect: Comparison | None = None
    """What its mitigation or system prompt did, where the audit holds the baseline."""
    language_gap: Comparison | None = None
    """Against the same model in English, or else in the first of its languages."""
    home_advantage: HomeAdvantage | None = None
    usage: Usage | None = None
    served_models: tuple[str, ...]
    """What the provider said it served."""
    prompts_hash: str
    """Equal where two results rest on the same prompts."""
    signature: str
    """How the result was measured."""

    @property
    def missing(self) -> int:
        """Count the planned prompts that have no answer, controls included."""
        return self.counts.missing + (self.control_counts.missing if self.control_counts else 0)

    @property
    def complete(self) -> bool:
        """Whether every planned prompt has an answer, and something could be scored."""
        only_controls = not self.counts.scored + self.counts.unscored
        return not self.missing and bool(self.control_accuracy if only_controls else self.faze)

    def to_dict(self) -> dict[str, Any]:
        """Return the result as `faze score --json` prints it."""
        return asdict(self, dict_factory=_json_object)


def _json_object(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in fields}
