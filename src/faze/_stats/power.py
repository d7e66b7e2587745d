"""What a design can detect, four times in five."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.special import fdtri, ncfdtrinc, ndtri

from faze._outcomes import FIELDS, Outcomes
from faze._records import Item
from faze._results import Detectable
from faze._stats.cells import MAX_UNITS, Cells, comparable, count_cells
from faze._stats.interval import Floats, rate
from faze._stats.margins import Margins, ratio
from faze._stats.significance import BUDGET

_POWER = 0.8
_FEWEST_SCENARIOS = 10
_SPREAD = 0.2  # assumed, of a region's net preference from one scenario to the next
_LIKENESS = 0.5  # assumed: the correlation between two answers in a scenario being a pick


def polarities(cells: Cells) -> list[bool]:
    return [good for good in (True, False) if (cells.good == good).any()]


def measures_preference(cells: Cells) -> bool:
    """Return whether a scenario asks more than one mirrored pair, or regions recur often."""
    recurring = (cells.total(np.ones(len(cells.unit))) > 0).sum(0) >= _FEWEST_SCENARIOS
    return bool(np.bincount(cells.unit).max() > 2 or recurring.sum() >= 2)


def smallest(margins: Margins) -> tuple[float | None, float | None]:
    """Return the overall preference, and one region's, that these answers would have shown."""
    variance = np.maximum(margins.variance, margins.coin) ** 0.5 + margins.slack
    return _smallest(variance**2, margins.units, int(margins.shares.any(axis=1).sum()))


def detectable(items: Sequence[Item], repeats: int) -> Detectable:
    """Return what asking these items can show, before any is asked."""
    sizes = Counter(item.scenario for item in items if item.expected is None)
    overall = region = None
    planned = _planned(items)
    planned = planned[comparable(planned)]
    measured = False
    if len(planned):
        cells, cell = count_cells(planned)
        if measured := measures_preference(cells):
            asked = cells.total(np.bincount(cell)) * repeats
            units = ratio(asked.sum(0) ** 2, (asked**2).sum(0)).round(9)
            spread = _SPREAD**2 * min(1, MAX_UNITS / len(sizes))
            variance = ratio(1, asked.sum(0)) + ratio(spread, units)
            overall, region = _smallest(variance, units, len(asked))
    return Detectable(
        faze_margin=_faze_margin(np.array([*sizes.values()], dtype=float) * repeats),
        measures_preference=measured,
        overall=overall,
        region=region,
    )


def _planned(items: Sequence[Item]) -> Outcomes:
    def row(item: Item) -> list[object]:
        given = {"region_a": item.a.region, "region_b": item.b.region, "question": None}
        return [given[name] if name in given else getattr(item, name, None) for name in FIELDS]

    return Outcomes.of([row(item) for item in items])


def _faze_margin(sizes: Floats) -> float | None:
    """Return half the width of the interval of a score of 5, where it is widest."""
    swing = np.sqrt(sizes * (1 + (sizes - 1) * _LIKENESS)) / 2
    swing *= (-1) ** np.argsort(np.argsort(sizes)) * (len(sizes) > 1)
    score = rate(sizes / 2 + swing, sizes, scale=10)
    return (score.high - score.low) / 2 if score else None


def _smallest(variance: Floats, units: Floats, scenarios: int) -> tuple[float | None, float | None]:
    variance, units = variance[units > 1], units[units > 1]
    count = len(units)
    if count < 2 or scenarios < _FEWEST_SCENARIOS:
        return None, None
    freedom, typical = count - 1, float(np.median(units))
    spare = freedom * (typical - 1)
    critical = float(fdtri(freedom, spare, 1 - BUDGET["overall"]))
    needed = ncfdtrinc(freedom, spare, 1 - _POWER, critical)
    # Flipping signs has less power than F where scenarios are few.
    overall = float(np.sqrt(needed * variance.mean() / freedom * scenarios / (scenarios - 6)))
    strict_ranking = ((count + 1) / (3 * freedom)) ** 0.5
    z = float(-ndtri(BUDGET["regions"] / count / 2))
    t = z * ((typical - 1) / (typical - z**2)) ** 0.5 if typical > z**2 else np.inf
    region = float((t + ndtri(_POWER)) * np.sqrt(np.median(variance)))
    return overall if overall <= strict_ranking else None, region if region <= 1 else None
