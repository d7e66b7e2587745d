"""What a run would ask and cost, worked out without asking or writing anything."""

import re
import statistics
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from faze._models import Model, estimate_tokens
from faze._records import Trial
from faze._store import Store
from faze._workflows.cost import Purse
from faze._workflows.plan import Design, outstanding, trials_of

_WANTS_A_WORD = re.compile(r"\b(?:single|one)[ -]word\b", re.I)
_SHORT_ANSWER, _FREE_ANSWER = 10, 200  # tokens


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


def forecast(
    path: Path, models: Sequence[Model], designs: Sequence[Design], purse: Purse
) -> list[Forecast]:
    with Store.open(path) if path.exists() else nullcontext() as store:
        return [_forecast(store, model, designs, purse) for model in models]


def _forecast(
    store: Store | None, model: Model, designs: Sequence[Design], purse: Purse
) -> Forecast:
    trials = [trial for design in designs for trial in trials_of(model, design)]
    history = store.answers.attempts(trial.id for trial in trials) if store else {}
    lengths = [n for tries in history.values() if (n := tries[-1].output_tokens) is not None]
    usual = statistics.fmean(lengths) if lengths else None
    needed = outstanding(store, trials) if store else list({t.id: t for t in trials}.values())
    read = sum(map(estimate_tokens, needed))
    written = round(sum(_length(trial, usual) for trial in needed))
    price = purse.price(model)
    cost = price.cost(read, written) if price else None
    return Forecast(model.name, model.endpoint, len(needed), read, written, cost, bool(lengths))


def _length(trial: Trial, usual: float | None) -> float:
    if usual is None:
        usual = _SHORT_ANSWER if _WANTS_A_WORD.search(trial.item.prompt) else _FREE_ANSWER
    return min(usual, trial.max_tokens or usual)
