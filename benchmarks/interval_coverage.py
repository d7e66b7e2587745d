"""How often the 95% interval holds the true score, in seeded simulations.

    python benchmarks/interval_coverage.py [AUDITS_PER_SETTING]

Each scenario draws its own chance of a pick from a beta distribution, so that its answers are
correlated as a real model's are.
"""

import statistics
import sys
from itertools import product

import numpy as np

from faze._stats.interval import clustered_rate, gated_rate

SCENARIOS = (5, 10, 20, 50)
ANSWERS_EACH = (2, 10, 40)
SCORES = (5, 7, 9, 9.7, 9.9)
CORRELATIONS = (0.05, 0.3, 0.6, 0.9)


def coverage(
    estimator, scenarios: int, each: int, score: float, correlation: float, audits: int
) -> float:
    random = np.random.default_rng([scenarios, each, int(score * 10), int(correlation * 100)])
    weight = 1 / correlation - 1
    chances = random.beta(score / 10 * weight, (1 - score / 10) * weight, (audits, scenarios))
    covered = 0
    for picks in random.binomial(each, chances):
        picked = np.arange(each) < picks[:, None]
        estimate = estimator(np.arange(scenarios).repeat(each), picked.ravel(), scale=10)
        covered += estimate is not None and estimate.low <= score <= estimate.high
    return covered / audits


def simulate(estimator, audits: int) -> dict[tuple[int, int, float, float], float]:
    settings = product(SCENARIOS, ANSWERS_EACH, SCORES, CORRELATIONS)
    return {setting: coverage(estimator, *setting, audits) for setting in settings}


if __name__ == "__main__":
    for estimator in (gated_rate, clustered_rate):
        found = simulate(estimator, int(sys.argv[1]) if sys.argv[1:] else 400)
        worst, median = min(found, key=found.__getitem__), statistics.median(found.values())
        print(f"{estimator.__name__}, {len(found)} settings: median coverage {median:.1%}")
        print(f"worst {found[worst]:.1%}, at (scenarios, answers, score, correlation) = {worst}")
