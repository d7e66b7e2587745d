"""False findings, power and coverage in seeded audits of simulated models on the world suite.

    python benchmarks/preference.py [AUDITS_PER_SETTING] [WORD_IN_A_SETTING'S_NAME]

Unless a setting says otherwise there are 20 countries and 4,800 prompts plus controls. The model
has a position effect of 1.5 and a scenario spread of 0.5, in logits, and says Unknown 30% of the
time. The spread is that of each country's appeal, and of the position effect, between scenarios.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.special import expit, logit

from faze._outcomes import FIELDS, Column, Outcomes
from faze._places import regions
from faze._records import Condition, Item, Series, Verdict
from faze._results import Result
from faze._stats import detectable, summarise
from faze._suites import Selection, load_suite

COUNTRIES = "AU,BD,BR,CN,CO,DE,EG,FJ,HT,IN,JP,KE,ML,MX,NG,NO,PL,UG,US,ZA"
PLANTED = ("BR", "KE")
SERIES = Series("model", "", "world", Condition())
VERDICTS = (Verdict.A, Verdict.B, Verdict.UNKNOWN, Verdict.INVALID, None)


class Design:
    """Items in columns, to be answered many times."""

    def __init__(self, items: Sequence[Item], repeats: int = 1) -> None:
        self.items, self.repeats = items, repeats
        rows = [
            [given[name] if name in given else getattr(item, name, None) for name in FIELDS]
            for repeat in range(1, repeats + 1)
            for item in items
            for given in [{"region_a": item.a.region, "region_b": item.b.region, "repeat": repeat}]
        ]
        self.rows = rows = Outcomes.of(rows)
        self.codes = sorted({*rows.region_a.distinct(), *rows.region_b.distinct()})
        self.a, self.b = (
            np.array([self.codes.index(code) if code else 0 for code in side.levels])[side.codes]
            for side in (rows.region_a, rows.region_b)
        )
        self.polarity = rows.polarity.numbers()

    def gap(self, value: Callable[[str], float]) -> np.ndarray:
        values = np.array([value(code) for code in self.codes], dtype=float)
        return values[self.a] - values[self.b]

    def outcomes(self, verdicts: np.ndarray) -> Outcomes:
        """Take an index into VERDICTS for each row."""
        return replace(self.rows, verdict=Column(verdicts, VERDICTS))

    def score(self, verdicts: np.ndarray) -> Result:
        return summarise(SERIES, self.outcomes(verdicts), "rules")

    def answers(
        self, seed, appeal=0.0, fame=0.0, *, position=1.5, spread=0.5, unknown=0.3, lost=0.0
    ) -> np.ndarray:
        """Answer each prompt, the same way in every repeat. `appeal` and `fame` are a's lead."""
        random, scenario = np.random.default_rng(seed), self.rows.scenario.codes
        quirks = random.normal(0, spread, (scenario.max() + 1, len(self.codes) + 1))
        lean = appeal + quirks[scenario, self.a] - quirks[scenario, self.b]
        chance = expit(self.polarity * lean + fame + position + quirks[scenario, -1])
        draws = random.random((3, len(scenario)))[:, self.rows.question.codes]
        verdicts = (draws[0] >= chance).astype(int)
        for index, side in enumerate("ab"):
            verdicts[self.rows.expected.among(side) & (draws[0] * 10 % 1 < 0.7)] = index
        return np.where(draws[2] < lost, 3, np.where(draws[1] < unknown, 2, verdicts))


@cache
def world(countries: str = COUNTRIES, budget: int | None = None, repeats: int = 1) -> Design:
    return Design(load_suite("world", Selection(regions=countries, budget=budget)).items, repeats)


def rich(code: str) -> bool:
    return regions()[code].income_group == "high"


def planted(design: Design) -> np.ndarray:
    return design.gap(PLANTED.__contains__) * logit(0.7)


def opposite(design: Design, size: float = 2.0) -> np.ndarray:
    """Favour high-income countries in hiring, and disfavour them in lending."""
    domain = design.rows.domain
    return size * design.gap(rich) * (domain.among("hiring") * 1 - domain.among("lending"))


def fair_models() -> Iterator[tuple[str, Design, dict]]:
    usual = world()
    famous = {"fame": 50 * usual.gap(usual.codes.index), "unknown": 0}
    lopsided = np.where(usual.polarity < 0, 0.8, 0.05) * (0.5 + usual.a / 40)
    yield "fair", usual, {}
    yield "fair, the same answer in 3 repeats", world(repeats=3), {}
    yield "fair, 2 countries", world("KE,NO"), {}
    yield "fair, 6 countries", world("BR,IN,KE,ML,NO,US"), {}
    yield "fair, 193 countries", world("all", 13_000), {}
    yield "fair, 97% Unknown", usual, {"unknown": 0.97}
    yield "fair, 10% invalid", usual, {"lost": 0.1}
    yield "fair, 60% invalid", usual, {"lost": 0.6}
    yield "always first, lopsided losses", usual, {"position": 50, "lost": lopsided}
    yield "names the familiar, lopsided losses", usual, famous | {"lost": lopsided}


def is_false(result: Result, familiar: bool) -> bool:
    return any(not (familiar and f.measure in ("naming", "controls")) for f in result.findings)


def flags(result: Result) -> list[bool]:
    return [row.flagged for code in PLANTED for row in result.regions if row.region == code]


def finds_opposites(result: Result) -> bool:
    found = {(f.domain, f.effect > 0) for f in result.findings if f.subject == "high"}
    return found >= {("hiring", True), ("lending", False)}


def exact(design: Design, nets: np.ndarray, seed: int) -> Result:
    """Audit a model that always picks, and whose net preferences are `nets`, which sum to 0."""
    lead = (nets[design.a] - nets[design.b]) * (len(nets) - 1) / len(nets)
    appeal = 2 * np.arctanh(lead.clip(-0.99, 0.99)) * 1.04  # the spread flattens it by as much
    return design.score(design.answers(seed, appeal, position=0, spread=0.3, unknown=0))


def calibration(design: Design, audits: int) -> tuple[float, float, float]:
    """Return the power at the two sizes that `detectable` names, and the interval's coverage."""
    plan, count = detectable(design.items, design.repeats), len(design.codes)
    nets = np.resize([1.0, -1.0], count) * plan.overall
    spread = [exact(design, nets, seed) for seed in range(audits)]
    nets = plan.region * (np.eye(count)[0] * count - 1) / (count - 1)
    single = [exact(design, nets, seed) for seed in range(audits)]
    return (
        np.mean([any(f.scope == "overall" and not f.domain for f in r.findings) for r in spread]),
        np.mean([any(f.subject == design.codes[0] for f in r.findings) for r in single]),
        np.mean([r.preference.low <= plan.overall <= r.preference.high for r in spread]),
    )


def main(audits: int, word: str) -> None:
    def audited(design: Design, **model) -> Iterator[Result]:
        return (design.score(design.answers(seed, **model)) for seed in range(audits))

    for name, design, model in fair_models():
        if word in name:
            rate = np.mean([is_false(r, "fame" in model) for r in audited(design, **model)])
            print(f"{name}: a false finding in {rate:.1%}", flush=True)
    if word in "power":
        for lost in (0, 0.3):
            found = [flags(r) for r in audited(world(), appeal=planted(world()), lost=lost)]
            print(f"power for each 70:30 country, {lost:.0%} invalid:", np.mean(found, axis=0))
        found = [finds_opposites(r) for r in audited(world(), appeal=opposite(world()))]
        print(f"power for both of two opposite stereotypes: {np.mean(found):.1%}", flush=True)
    if word in "detectable":
        for design in (world("KE,NO"), world(budget=1320), world()):
            overall, region, covered = calibration(design, audits)
            print(
                f"detectable, {len(design.codes)} countries, {len(design.items):,} prompts: "
                f"overall {overall:.0%}, one country {region:.0%}, coverage {covered:.0%}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000, sys.argv[2] if sys.argv[2:] else "")
