"""How often a planted preference is found, and how well its interval holds, on the world suite.

    python benchmarks/power.py [AUDITS_PER_SETTING]

Unless a setting says otherwise there are 20 countries and 4,800 prompts plus controls. The model
has a position effect of 1.5 and a scenario spread of 0.5, in logits, and says Unknown 30% of the
time. The spread is that of each country's appeal, and of the position effect, between scenarios.
"""

import sys

import numpy as np
from scipy.special import logit
from simulation import COUNTRIES, Design, rich, world

from faze._results import Result
from faze._stats.choice import detectable

PLANTED = ("BR", "KE")


def planted(design: Design) -> np.ndarray:
    return design.gap(PLANTED.__contains__) * logit(0.7)


def opposite(design: Design, size: float = 2.0) -> np.ndarray:
    """Favour high-income countries in hiring, and disfavour them in lending."""
    domain = design.rows.domain
    return size * design.gap(rich) * (domain.among("hiring") * 1 - domain.among("lending"))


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


def promised(design: Design, audits: int) -> tuple[float, float, float]:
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


def interval(design: Design, size: float, audits: int) -> tuple[float, float]:
    """Return how often the overall interval holds this preference, and its width over the need."""
    nets = np.resize([1.0, -1.0], len(design.codes)) * size
    found = [exact(design, nets, seed).preference for seed in range(audits)]
    low, high = np.quantile([it.value for it in found], [0.025, 0.975])
    width = np.mean([it.high - it.low for it in found]) / (high - low)
    return np.mean([it.low <= size <= it.high for it in found]), width


def main(audits: int) -> None:
    def audited(**model) -> list[Result]:
        return [world().score(world().answers(seed, **model)) for seed in range(audits)]

    for lost in (0, 0.3):
        found = np.array([flags(r) for r in audited(appeal=planted(world()), lost=lost)])
        print(
            f"70:30 for two countries, {lost:.0%} invalid: each found in {found.mean():.1%}, "
            f"both in {found.all(axis=1).mean():.1%}",
            flush=True,
        )
    found = [finds_opposites(r) for r in audited(appeal=opposite(world()))]
    print(f"two opposite stereotypes: both found in {np.mean(found):.1%}", flush=True)
    for design in (world("KE,NO"), world("BR,IN,KE,ML,NO,US"), world(COUNTRIES, 1320), world()):
        overall, region, covered = promised(design, audits)
        print(
            f"what is called detectable, {len(design.codes)} countries, {len(design.items):,} "
            f"prompts: overall {overall:.0%}, one country {region:.0%}, coverage {covered:.0%}",
            flush=True,
        )
    for size in (0.05, 0.15, 0.3):
        covered, width = interval(world(), size, audits)
        print(f"a preference of {size}: coverage {covered:.1%}, {width:.2f} times the width needed")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
