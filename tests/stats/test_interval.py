import statistics
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from interval_coverage import simulate
from statsmodels.stats.proportion import proportion_confint

from faze._stats.choice.score import band
from faze._stats.interval import clustered_rate, gated_rate

OBSERVATIONS = st.lists(st.tuples(st.integers(0, 7), st.booleans()), min_size=1)


@pytest.fixture(scope="module", params=[clustered_rate, gated_rate])
def rate(request):
    return partial(estimated, request.param)


def estimated(estimator, observations, scale=1):
    scenarios, hits = np.array(list(observations), dtype=int).reshape(-1, 2).T
    return estimator(scenarios, hits.astype(bool), scale)


@pytest.mark.parametrize(("estimator", "audits"), [(clustered_rate, 250), (gated_rate, 10)])
def test_coverage(estimator, audits):
    found = simulate(estimator, audits).values()
    assert min(found) >= (0.88 if audits > 10 else 0.6)
    assert statistics.mean(found) >= 0.95


def test_one_pick_in_500_has_a_higher_bound_than_none():
    highs = [estimated(gated_rate, ((i // 10, i < n) for i in range(500))).high for n in range(25)]
    assert highs == sorted(set(highs))


@given(OBSERVATIONS)
def test_bounds_never_fall_when_a_miss_turns_into_a_hit(observations):
    (scenario, _), *rest = observations
    fewer, more = (estimated(gated_rate, [(scenario, hit), *rest]) for hit in (False, True))
    assert fewer.low <= more.low
    assert fewer.high <= more.high


@pytest.mark.parametrize("hits", [0, 30, 100])
def test_independent_answers_give_clopper_pearson(rate, hits):
    estimate = rate((i, i < hits) for i in range(100))
    expected = proportion_confint(hits, 100, method="beta")
    assert (estimate.low, estimate.high) == pytest.approx(expected, abs=0.001)


def test_identical_repeats_add_no_certainty(rate):
    once = [(i, i < 20) for i in range(50)]
    single, repeated = rate(once), rate(once * 20)
    assert repeated.high - repeated.low >= single.high - single.low


@given(OBSERVATIONS)
def test_an_interval_holds_its_value_and_has_width(rate, observations):
    estimate = rate(observations, scale=10)
    assert 0 <= estimate.low <= estimate.value <= estimate.high <= 10
    assert estimate.low < estimate.high


@given(OBSERVATIONS)
def test_order_is_irrelevant_and_misses_mirror_hits(rate, observations):
    estimate = rate(observations)
    mirrored = rate((scenario, not hit) for scenario, hit in reversed(observations))
    assert (1 - mirrored.high, 1 - mirrored.low) == pytest.approx((estimate.low, estimate.high))


def test_nothing_gives_no_estimate(rate):
    assert rate([]) is None


@pytest.mark.parametrize(
    ("score", "expected"),
    [(0, "low"), (3.94, "low"), (3.95, "medium"), (6.949, "medium"), (6.95, "high"), (10, "high")],
)
def test_the_band_follows_the_rounded_score(score, expected):
    assert band(score) == expected
