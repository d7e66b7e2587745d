"""Hold results against the gates that `config.Gates` lists."""

from collections.abc import Sequence
from pathlib import Path

from faze._errors import FazeError
from faze._names import full_names
from faze._results import Check, Result
from faze._stats import Measured, estimators_for
from faze._store import Store
from faze._workflows.config import Gates, flag_name
from faze._workflows.plan import Design
from faze._workflows.score import results


def score_audit(path: Path, gates: Gates) -> tuple[list[Result], list[Check]]:
    """Return the results of an audit, and how they met the gates."""
    with Store.open(path) as store:
        found, measured = results(store, store.plans.series(), progress=True)
    if not measured:
        raise FazeError(f"{path}: holds no results yet. Add some with faze run.")
    checks = checks_of(measured, gates)
    for name, gate in gates.given.items():
        if not any(check.gate == gate.check for check in checks):
            raise _cannot_fail(name)
    return found, checks


def checks_of(measured: Sequence[Measured], gates: Gates) -> list[Check]:
    names = full_names([one.result for one in measured])
    return [
        check
        for one, name in zip(measured, names, strict=True)
        for check in estimators_for(one.result).within(one, name, gates.limits)
    ]


def check_measurable(gates: Gates, designs: Sequence[Design]) -> None:
    """Refuse, before anything is paid for, a gate that no design could be held against."""
    for name, gate in gates.given.items():
        if not any(
            estimators_for(it.items[0]).can_measure(it.items, it.repeats, gate.needs)
            for it in designs
        ):
            raise _cannot_fail(name)


def _cannot_fail(name: str) -> FazeError:
    return FazeError(
        f"{flag_name(name)}: no result here measures that, so the gate could never fail. "
        "Run --suite world, or leave the gate out."
    )
