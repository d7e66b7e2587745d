"""Check users' config files with pydantic, and say what is wrong in faze's own words.

pydantic is slow to import, so nothing that `faze --help` loads may import this module.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from faze._errors import FazeError
from faze._text import shorten, suggest

Location = tuple[str | int, ...]
"""The keys and list indexes that lead to a value, such as ("models", 0)."""

_Model = TypeVar("_Model", bound=BaseModel)

# What a value should be, by the type of pydantic's error.
_EXPECTED = {
    "string_type": "text in quotes",
    "int_type": "a whole number",
    "float_type": "a number",
    "finite_number": "a finite number",
    "bool_type": "true or false",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "a table",
    "model_type": "a table",
    "literal_error": "{expected}",
    "greater_than": "above {gt:,.15g}",
    "greater_than_equal": "{ge:,.15g} or more",
    "less_than": "below {lt:,.15g}",
    "less_than_equal": "{le:,.15g} or less",
    "too_short": "a list of {min_length:,} or more",
    "too_long": "a list of {max_length:,} or fewer",
    "string_too_short": "filled in",
    "string_too_long": "at most {max_length:,} characters long",
}


class StrictModel(BaseModel):
    """A table in a user's file: no unknown keys, and no value turned into another type.

    A validator raises ValueError with the rest of a sentence about its key or table, such as
    "should be a code. Write one."
    """

    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    @classmethod
    def key_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        # pydantic's own error for an extra key does not say which keys there are.
        keys = cls.key_names()
        for key in map(str, given if isinstance(given, dict) else ()):
            if key not in keys:
                hint = suggest(key, keys) or f" The keys are: {', '.join(keys)}."
                fault = f'has the unknown key "{shorten(key)}".{hint}'
                raise PydanticCustomError("unknown_key", "{fault}", {"fault": fault})
        return given


def validated(model: type[_Model], given: object, where: Callable[[Location], str]) -> _Model:
    """Return `given` as a model, or raise a FazeError with a line for each fault.

    `where` names the table or list entry that holds a fault: "study.toml, models 2".
    """
    try:
        return model.model_validate(given)
    except ValidationError as error:
        found = faults(error, given)
    raise error_listing([f"{where(location)}: {fault}" for location, fault in found])


def error_listing(lines: list[str], most: int = 20) -> FazeError:
    """Return an error with the first of a file's faults, and how many more there are."""
    rest = [f"... and {len(lines) - most:,} more."] if len(lines) > most else []
    return FazeError("\n".join([*lines[:most], *rest]))


def faults(
    error: ValidationError, given: object, wording: Mapping[str, str] = {}
) -> list[tuple[Location, str]]:
    """Return the location and message of each fault. `wording` replaces entries of _EXPECTED."""
    found = []
    expected: dict[Location, list[str]] = defaultdict(list)
    for details in error.errors():
        location = _location(details, given)
        if details["type"] == "unknown_key":
            found.append((location, details["msg"]))
        elif details["type"] == "missing":
            found.append((location, f'has no "{details["loc"][-1]}". Add it.'))
        elif details["type"] == "value_error":
            fault = str(details["ctx"]["error"])
            found.append(_about(location, fault if fault.endswith((".", "?")) else f"{fault}."))
        else:
            kind = {**_EXPECTED, **wording}.get(details["type"], "something else")
            expected[location].append(kind.format(**details.get("ctx", {})).replace("'", '"'))
    # A union fails once for each of its types. Where one got further, only that fault matters.
    locations = [*expected, *(location for location, _ in found)]
    outer = {location[:end] for location in locations for end in range(len(location))}
    outer.update(location for location, _ in found)
    return found + [
        _about(location, f"should be {' or '.join(dict.fromkeys(kinds))}.")
        for location, kinds in expected.items()
        if location not in outer
    ]


def _location(details: ErrorDetails, given: Any) -> Location:
    """Follow an error into what the user wrote, past the names of a union's types."""
    location = []
    for step in details["loc"]:
        in_list = isinstance(given, list | tuple) and isinstance(step, int) and step < len(given)
        if in_list or (isinstance(given, dict) and step in given):
            location.append(step)
            given = given[step]
    return tuple(location)


def _about(location: Location, fault: str) -> tuple[Location, str]:
    """Make a key the subject of its fault, which then lies in the table that has the key."""
    if location and isinstance(key := location[-1], str):
        return location[:-1], f'"{shorten(key)}" {fault}'
    return location, fault
