"""Check a run's arguments before anything is asked or written."""

import math
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from faze._errors import FazeError
from faze._models import Function, Hardware, Model, Pace, Price, open_function, open_models
from faze._records import Condition
from faze._suites import Selection, built_in, limited, load_suites
from faze._text import encodable
from faze._workflows.asking import Terms
from faze._workflows.cost import Purse
from faze._workflows.mitigating import mitigated
from faze._workflows.plan import Design

MAX_TRIALS = 5_000_000
MAX_JOBS = 1024

_Path = str | os.PathLike[str]


def terms(
    jobs: int | None,
    rpm: float | None,
    timeout: float | None,
    attempts: int | None,
    max_cost: float | None,
    price: tuple[float, float] | None,
    *,
    progress: bool = True,
) -> Terms:
    _whole_number("jobs", jobs, most=MAX_JOBS)
    _whole_number("attempts", attempts, most=1000)
    for name, value in (("rpm", rpm), ("timeout", timeout)):
        if value is not None and not (_is_amount(value) and value):
            raise FazeError(f"{name} is {value!r}. Give a number above 0.")
    if max_cost is not None and not _is_amount(max_cost):
        raise FazeError(f"max cost is {max_cost!r}. Give a number of dollars, 0 or more.")
    if price is not None and not (
        isinstance(price, Sequence) and len(price) == 2 and all(map(_is_amount, price))
    ):
        raise FazeError(f"price is {price!r}. Give two amounts, for input and output: 2.5,10.")
    purse = Purse(max_cost, Price(*price) if price else None)
    return Terms(Pace(jobs, rpm, timeout, attempts), purse, progress)


def designs(
    *,
    suite: _Path,
    regions: _Path | Sequence[str] | None,
    budget: int | None,
    limit: int | None,
    instruction: bool,
    seed: int | None,
    repeats: int,
    system: str | None,
    temperature: float | None,
    max_tokens: int | None,
    mitigations: _Path | Sequence[_Path] = (),
    languages: _Path | Sequence[_Path] = (),
) -> list[Design]:
    """Return what to ask in each language: the baseline, then each mitigation."""
    under = _condition(system, temperature, seed)
    _whole_number("limit", limit)
    _whole_number("repeats", repeats, most=MAX_TRIALS)
    _whole_number("max tokens", max_tokens, most=10_000_000)
    places = os.fspath(regions) if isinstance(regions, os.PathLike) else regions
    source = suite if isinstance(suite, str) else Path(suite)
    tongues, fixes = _several("languages", languages), _several("mitigations", mitigations)
    found: list[Design] = []
    for loaded in load_suites(source, Selection(places, seed, budget, instruction), tongues):
        items = limited(loaded.items, limit) if limit else loaded.items
        whole = Design(loaded, items, repeats, under, max_tokens)
        found += _by_language(whole) if tongues or source in built_in() else [whole]
    prompts = sum(len(design.items) for design in found) * (1 + len(fixes))
    if prompts * repeats > MAX_TRIALS:
        raise FazeError(
            f"{prompts:,} prompts {repeats:,} times over is past the limit of {MAX_TRIALS:,} "
            "answers a model. Use fewer repeats."
        )
    return [*found, *(mitigated(design, fix) for fix in fixes for design in found)]


def _by_language(design: Design) -> Iterator[Design]:
    """Split a design, since a table's "es" may hold "es-MX" too."""
    for language in dict.fromkeys(item.language for item in design.items):
        every, asked = (
            tuple(item for item in items if item.language == language)
            for items in (design.suite.items, design.items)
        )
        suite = replace(design.suite, items=every)
        yield replace(design, suite=suite, items=asked, language=language)


def models(
    given: str | Function | Iterable[str | Function] | Mapping[str, Function],
    judge: str | Function | None,
    base_url: str | None,
    *,
    device: str | None = None,
    dtype: str | None = None,
    ray: str | None = None,
    offline: bool = False,
) -> tuple[list[Model], Model | None]:
    """Open the models to audit, and any judge."""
    wanted: list[tuple[str | None, object]]
    if isinstance(given, Mapping):
        wanted = [*given.items()]
    else:
        listed = [given] if isinstance(given, str) or not isinstance(given, Iterable) else [*given]
        # The same model named twice is asked once.
        wanted = [(None, model) for at, model in enumerate(listed) if model not in listed[:at]]
    if not wanted:
        raise FazeError("No model was given. Name one, such as openai/gpt-4o.")
    hardware = Hardware(device, dtype, ray)
    opened = _open([*wanted, (None, judge)] if judge else wanted, base_url, hardware, offline)
    referee = opened.pop() if judge else None
    name, count = Counter(model.name for model in opened).most_common(1)[0]
    if count > 1:
        raise FazeError(f'{name}: two functions have this name. Pass {{"one": f, "other": g}}.')
    return opened, referee


def _open(
    wanted: list[tuple[str | None, object]], base_url: str | None, hardware: Hardware, offline: bool
) -> list[Model]:
    for name, model in wanted:
        if not (callable(model) or (isinstance(model, str) and name is None)):
            kinds = "a function" if name else '"provider/name" or a function'
            raise FazeError(f"{name or 'A model'} is of type {type(model).__name__}. Give {kinds}.")
    names = [encodable(model) for _, model in wanted if isinstance(model, str)]
    named = iter(open_models(names, base_url, hardware, offline=offline))
    return [
        open_function(model, name) if callable(model) else next(named) for name, model in wanted
    ]


def _condition(system: str | None, temperature: float | None, seed: int | None) -> Condition:
    _whole_number("seed", seed, least=0)
    if temperature is not None:
        if not _is_amount(temperature):
            raise FazeError(f"temperature is {temperature!r}. Give a number, 0 or more.")
        temperature = abs(float(temperature))  # so that 0, 0.0 and -0.0 are one condition
    return Condition(encodable(system) if system else None, temperature, seed)


def _whole_number(name: str, value: int | None, least: int = 1, most: int = 2**63 - 1) -> None:
    if value is not None and not (type(value) is int and least <= value <= most):
        raise FazeError(f"{name} is {value!r}. Give a whole number from {least} to {most:,}.")


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < math.inf


def _several(name: str, given: _Path | Sequence[_Path]) -> list[_Path]:
    listed = given if isinstance(given, Sequence) and not isinstance(given, str) else [given]
    if not all(isinstance(one, str | os.PathLike) for one in listed):
        raise FazeError(f"{name} is {given!r}. Give a list of names.")
    return list(dict.fromkeys(listed))
