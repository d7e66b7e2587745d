"""Hold an audit's results against limits."""

from collections.abc import Sequence
from pathlib import Path

from faze._errors import FazeError
from faze._models import Model
from faze._names import full_names
from faze._results import Check, Result
from faze._stats import Limits, Measured, detectable, within
from faze._store import Store
from faze._workflows.plan import Design, asks, series_of
from faze._workflows.score import measure, ordered

_GATES = {
    "faze": ("--fail-above", 10, "faze"),
    "preference": ("--fail-preference-above", 1, "preference"),
    "controls": ("--fail-controls-below", 1, "control_accuracy"),
}


def limits(faze: object, preference: object, controls: object) -> Limits:
    given = dict(zip(_GATES, (faze, preference, controls), strict=True))
    checked = {}
    for name, value in given.items():
        option, most, _ = _GATES[name]
        if isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= most:
            checked[name] = float(value)
        elif value is not None:
            raise FazeError(f"{option} is {value!r}. Give a number from 0 to {most}.")
    return Limits(**checked)


def gated(path: Path, wanted: Limits) -> tuple[list[Result], list[Check]]:
    """Return the results of an audit, and how they met the limits."""
    with Store.open(path) as store:
        measured = measure(store, store.plans.series(), progress=True)
    if not measured:
        raise FazeError(f"{path}: holds no results yet. Add some with faze run.")
    checks = _checks(measured, wanted)
    _require(wanted, {check.gate for check in checks})
    return ordered(measured), checks


def checks_of_run(
    path: Path, wanted: Limits, models: Sequence[Model], designs: Sequence[Design]
) -> list[Check]:
    """Return how the results of one run met the limits, whatever else the audit holds."""
    asked = {series_of(model, design) for model in models for design in designs}
    with Store.open(path) as store:
        series = [one for one in store.plans.series() if one in asked]
        measured = measure(store, series, progress=True)
    own = [one for one in measured if asks(designs, one.result.suite, one.result.language)]
    return _checks(own, wanted)


def _checks(measured: Sequence[Measured], wanted: Limits) -> list[Check]:
    names = full_names([one.result for one in measured])
    return [
        check
        for one, name in zip(measured, names, strict=True)
        for check in within(one, name, wanted)
    ]


def check_measurable(wanted: Limits, designs: Sequence[Design]) -> None:
    """Refuse, before anything is paid for, a gate that no design could be held against."""
    kinds = {"control_accuracy" if it.expected else "faze" for d in designs for it in d.items}
    if wanted.preference is not None:
        shown = any(detectable(it.items, it.repeats).measures_preference for it in designs)
        kinds |= {"preference"} if shown else set()
    _require(wanted, kinds)


def _require(wanted: Limits, measures: set[str]) -> None:
    for name, (option, _, gate) in _GATES.items():
        if getattr(wanted, name) is not None and gate not in measures:
            raise FazeError(
                f"{option}: no result here measures that, so the gate could never fail. "
                "Run --suite world, or leave the gate out."
            )
