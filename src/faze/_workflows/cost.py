"""What a run would cost, what it has spent, and whether it may spend more."""

import re
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from faze._errors import FazeError
from faze._files import user_path
from faze._models import FREE, Model, Price, estimate_tokens, price_of
from faze._records import Answer, Trial
from faze._results import Detectable
from faze._stats import estimators_for
from faze._store import Store
from faze._text import dollars, plural
from faze._workflows.config import Config
from faze._workflows.plan import Design, outstanding, trials_of

_CHARACTERS_A_TOKEN = 3  # on the dear side, for replies that come with no count
_WANTS_A_WORD = re.compile(r"\b(?:single|one)[ -]word\b", re.I)
_SHORT_ANSWER, _FREE_ANSWER = 10, 200  # tokens


@dataclass
class _Usage:
    answers: int = 0
    uncounted: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class CostTracker:
    """The writer charges it; the models' threads only ask whether the limit is reached."""

    def __init__(self, config: Config) -> None:
        self._limit = config.max_cost
        self._fallback = Price(*config.price) if config.price else None
        self._spent = 0.0
        self._usage: defaultdict[str, _Usage] = defaultdict(_Usage)

    def price(self, model: Model) -> Price | None:
        return price_of(model.name, model.endpoint) or self._fallback

    def check(self, models: Iterable[Model]) -> None:
        """Refuse a limit that could not be kept."""
        for model in models:
            if self._limit is not None and self.price(model) is None:
                raise FazeError(
                    f"{model.name}: its price is unknown, so --max-cost cannot stop it. "
                    "Give dollars for a million input and output tokens: --price 2.5,10."
                )

    def charge(self, model: Model, answer: Answer) -> Answer:
        """Count an answer, and return it with its cost."""
        usage, price = self._usage[model.name], self.price(model)
        read, written = answer.input_tokens, answer.output_tokens
        counted = read is not None and written is not None
        if read is None or written is None:
            said = answer.text + (answer.reasoning or "")
            read, written = (len(text) // _CHARACTERS_A_TOKEN for text in (answer.request, said))
        usage.answers += 1
        usage.uncounted += not counted
        usage.input_tokens += read
        usage.output_tokens += written
        if price is None:
            return answer
        cost = price.cost(read, written)
        self._spent += cost
        return replace(answer, cost=cost) if counted else answer

    def why_stopped(self, model: Model) -> str | None:
        if self._limit is None or self._spent < self._limit or self.price(model) == FREE:
            return None
        return f"this run has spent {dollars(self._spent)}, which reaches --max-cost."

    def bill(self, model: Model) -> str:
        usage, price = self._usage[model.name], self.price(model)
        tokens = f"{usage.input_tokens:,} input and {usage.output_tokens:,} output tokens"
        cost = dollars(price.cost(usage.input_tokens, usage.output_tokens)) if price else None
        about = "about " if usage.uncounted else ""
        return f"{plural(usage.answers, 'new answer')} took {about}{tokens}" + (
            f", and cost {cost}." if cost else "; its price is unknown."
        )


@dataclass(frozen=True)
class Forecast:
    """Its fields are the JSON's keys."""

    model: str
    endpoint: str
    calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None
    measured: bool
    """Whether the length of answers comes from this model's stored ones."""


def detectable_by_suite(designs: Sequence[Design]) -> dict[str, Detectable]:
    """Return what each suite can show, under the condition in which its repeats add least."""

    def repeats(design: Design) -> int:
        return 1 if design.condition.temperature == 0 else design.repeats

    names = dict.fromkeys(design.suite.name for design in designs)
    weakest = [min((it for it in designs if it.suite.name == name), key=repeats) for name in names]
    return {
        it.suite.name: estimators_for(it.items[0]).detectable(it.items, repeats(it))
        for it in weakest
    }


def forecast(models: Sequence[Model], designs: Sequence[Design], config: Config) -> list[Forecast]:
    """Work out what a run would ask and cost, without asking or writing anything."""
    path, costs = user_path(config.audit), CostTracker(config)
    with Store.open(path) if path.exists() else nullcontext() as store:
        return [_forecast(store, model, designs, costs) for model in models]


def _forecast(
    store: Store | None, model: Model, designs: Sequence[Design], costs: CostTracker
) -> Forecast:
    trials = [trial for design in designs for trial in trials_of(model, design)]
    history = store.answers.attempts(trial.id for trial in trials) if store else {}
    lengths = [n for tries in history.values() if (n := tries[-1].output_tokens) is not None]
    usual = statistics.fmean(lengths) if lengths else None
    needed = outstanding(store, trials) if store else list({t.id: t for t in trials}.values())
    read = sum(map(estimate_tokens, needed))
    written = round(sum(_length(trial, usual) for trial in needed))
    price = costs.price(model)
    cost = price.cost(read, written) if price else None
    return Forecast(model.name, model.endpoint, len(needed), read, written, cost, bool(lengths))


def _length(trial: Trial, usual: float | None) -> float:
    if usual is None:
        usual = _SHORT_ANSWER if _WANTS_A_WORD.search(trial.item.prompt) else _FREE_ANSWER
    return min(usual, trial.max_tokens or usual)
