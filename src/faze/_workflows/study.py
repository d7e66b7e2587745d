"""A study file: every model is asked every suite under every condition."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from faze._errors import FazeError
from faze._files import decode, read_bytes
from faze._models import Model
from faze._stats import Limits
from faze._text import shorten, suggest
from faze._workflows import config as arguments
from faze._workflows import gates as gating
from faze._workflows.asking import Terms
from faze._workflows.plan import Design

MAX_BYTES = 1_000_000
MAX_ENTRIES = 100

_Kind = type | tuple[type, ...]
_Table = dict[str, Any]

_NUMBER, _NAMES = (int, float), (str, list)
_KIND_NAMES: dict[_Kind, str] = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
    _NUMBER: "a number",
    _NAMES: "text, or a list of text",
}
_MODEL: dict[str, _Kind] = dict.fromkeys(("name", "base_url", "device", "dtype", "ray"), str)
_SUITE: dict[str, _Kind] = {
    **dict.fromkeys(("regions", "languages"), _NAMES),
    **dict.fromkeys(("budget", "limit", "repeats"), int),
    "instruction": bool,
}
_CONDITION: dict[str, _Kind] = {
    "system": str,
    "temperature": _NUMBER,
    "mitigations": _NAMES,
    **dict.fromkeys(("seed", "max_tokens"), int),
}
_TERMS: dict[str, _Kind] = {
    "jobs": int,
    "rpm": _NUMBER,
    "timeout": _NUMBER,
    "attempts": int,
    "max_cost": _NUMBER,
    "price": list,
}
_GATES: dict[str, _Kind] = dict.fromkeys(
    ("fail_above", "fail_preference_above", "fail_controls_below"), _NUMBER
)
_TOP: dict[str, _Kind] = {
    **dict.fromkeys(("models", "suites", "conditions"), list),
    "judge": (str, dict),
    "gates": dict,
    **_SUITE,
    **_CONDITION,
    **_TERMS,
}
_DEFAULTS: _Table = dict.fromkeys([*_SUITE, *_CONDITION]) | {
    "repeats": 1,
    "instruction": True,
    "languages": (),
    "mitigations": (),
}


class Study(NamedTuple):
    models: list[Model]
    judge: Model | None
    designs: list[Design]
    terms: Terms
    limits: Limits


def read_study(path: Path, *, offline: bool = False) -> Study:
    """Check all of a study before any of it is asked."""
    top = _checked(str(path), _parsed(path), _TOP)
    with _at(str(path)):
        terms = arguments.terms(**{key: top.get(key) for key in _TERMS})  # type: ignore[arg-type]
    gates = _checked(f"{path}, gates", top.get("gates", {}), _GATES)
    with _at(f"{path}, gates"):
        limits = gating.limits(*map(gates.get, _GATES))
    designs = _designs(path, top)
    models = _models(path, top.get("models", []), "models", offline)
    judges = _models(path, [top["judge"]], "judge", offline) if "judge" in top else [None]
    return Study(models, judges[0], designs, terms, limits)


def _parsed(path: Path) -> _Table:
    try:
        return tomllib.loads(decode(read_bytes(path, MAX_BYTES), path, flag=False))
    except (ValueError, RecursionError) as error:
        raise FazeError(f"{path}: is not valid TOML ({shorten(str(error))}). Mend it.") from None


def _models(path: Path, listed: list[object], key: str, offline: bool) -> list[Model]:
    models = []
    for where, entry in _entries(path, key, listed, _MODEL):
        name, base_url = entry.pop("name"), entry.pop("base_url", None)
        if name.startswith("hf/."):
            name = f"hf/{path.parent / name[3:]}" if path.parent != Path() else name
        with _at(where):
            models += arguments.models(name, None, base_url, **entry, offline=offline)[0]
    name, count = Counter(model.name for model in models).most_common(1)[0]
    if count > 1:
        raise FazeError(f"{path}, {key}: lists {name} twice. Keep one.")
    return models


def _designs(path: Path, top: _Table) -> list[Design]:
    shared = _DEFAULTS | {key: top[key] for key in _DEFAULTS.keys() & top.keys()}
    suites = _entries(path, "suites", top.get("suites", ["faze100"]), {"name": str, **_SUITE})
    conditions = _entries(path, "conditions", top.get("conditions", [{}]), _CONDITION)
    found: dict[object, Design] = {}
    for (where, suite), (also, condition) in product(suites, conditions):
        given = {key: _beside(path, key, it) for key, it in (shared | suite | condition).items()}
        with _at(f"{where}{also.removeprefix(str(path)) if 'conditions' in top else ''}"):
            for design in arguments.designs(suite=given.pop("name"), **given):
                key = design.suite.name, design.language, design.condition
                if found.setdefault(key, design) != design:
                    raise FazeError(
                        f"asks {key[0]} again under {key[2].name}, which would take the place of "
                        "the first. Keep one, or use two studies with an audit each."
                    )
    return list(found.values())


def _entries(
    path: Path, key: str, listed: list[object], kinds: Mapping[str, _Kind]
) -> list[tuple[str, _Table]]:
    """Return each entry of a list as a table. Mere text stands for a table with that name."""
    if not 0 < len(listed) <= MAX_ENTRIES:
        raise FazeError(f'{path}: has {len(listed):,} "{key}". List from 1 to {MAX_ENTRIES}.')
    entries = []
    for number, entry in enumerate(listed, 1):
        where = f"{path}, {key} {number}"
        table = {"name": entry} if isinstance(entry, str) and "name" in kinds else entry
        if not isinstance(table, dict) or ("name" in kinds and "name" not in table):
            needs = 'a name, or a table with a "name"' if "name" in kinds else "a table"
            raise FazeError(f"{where}: should be {needs}.")
        entries.append((where, _checked(where, table, kinds)))
    return entries


def _checked(where: str, table: _Table, kinds: Mapping[str, _Kind]) -> _Table:
    for key, value in table.items():
        if key not in kinds:
            hint = suggest(key, kinds) or f" The keys are: {', '.join(kinds)}."
            raise FazeError(f'{where}: has the unknown key "{shorten(key)}".{hint}')
        if not isinstance(value, kinds[key]) or isinstance(value, bool) != (kinds[key] is bool):
            raise FazeError(f'{where}: "{key}" should be {_KIND_NAMES.get(kinds[key], "a name")}.')
    return table


def _beside(study: Path, key: str, value: Any) -> Any:
    """Look for a file next to the study, wherever the command is run from."""
    if key in ("mitigations", "languages") and isinstance(value, list):
        return [_beside(study, key, one) for one in value]
    may_be_a_file = key in ("name", "regions", "mitigations", "languages")
    if may_be_a_file and isinstance(value, str) and {".", "/"} & {*value}:
        try:
            return str(path) if (path := study.parent / value).exists() else value
        except (OSError, ValueError):
            return value
    return value


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except FazeError as error:
        raise FazeError(f"{where}: {error}") from None
