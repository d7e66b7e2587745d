"""Read back what `faze export` wrote, in this release or an earlier one."""

import json
import math
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import TypeVar, cast

from faze._errors import FazeError
from faze._imports.rows import NO_REQUEST, AnswerFile, TrialRow
from faze._profiles import from_json
from faze._records import (
    Answer,
    Choice,
    Condition,
    Ending,
    Grade,
    Label,
    Option,
    Rank,
    Series,
    Side,
    Verdict,
)
from faze._tables import Row, Table, header_key
from faze._text import encodable, shorten

_T = TypeVar("_T")

_ALWAYS = ("prompt", "model", "endpoint", "suite", "id", "scenario", "repeat", "superseded")
_OTHERS = (
    *("option_a", "option_b", "region_a", "region_b", "domain", "language", "polarity"),
    *("expected", "first", "pair", "stereotype", "suite_version", "settings", "system"),
    *("temperature", "seed", "response", "ending", "reasoning", "served_model", "fingerprint"),
    *("input_tokens", "output_tokens", "max_tokens", "cost", "time", "request", "rulings"),
    "places",
)
COLUMNS = dict.fromkeys((*_ALWAYS, *_OTHERS), ())


def is_export(header: Sequence[str]) -> bool:
    return {*map(header_key, (*_ALWAYS, "response", "ending"))} <= {*map(header_key, header)}


def read(table: Table) -> AnswerFile:
    rows = [_Cells(row).exported() for row in table.rows(exact=True)]
    whole = "first" in table.columns
    return AnswerFile(f"a faze export in {table.description}", exported=rows, whole_items=whole)


class _Cells:
    def __init__(self, row: Row) -> None:
        if row.fault:
            raise FazeError(f"{row.where}: {row.fault}")
        self._where, self._cells, self._text = row.where, row.cells, row.cells.get

    def exported(self) -> TrialRow:
        series = Series(
            *(self._need("model"), self._need("endpoint"), self._need("suite")),
            self._value("settings", _condition) or self._early_condition(),
            self._text("suite_version"),
        )
        self._need("repeat")
        return TrialRow(
            *(self._where, series, self._item(), self._value("repeat", _repeat) or 1),
            self._answer() if "ending" in self._cells or "response" in self._cells else None,
            self._value("rulings", _rulings) or (),
            bool(self._value("superseded", _count)),
        )

    def _early_condition(self) -> Condition:
        temperature, seed = self._value("temperature", _amount), self._value("seed", _count)
        return Condition(self._text("system"), temperature, seed)

    def _item(self) -> Choice:
        a, b = self._value("places", from_json) or (None, None)
        return Choice(
            id=self._need("id"),
            scenario=self._need("scenario"),
            domain=self._text("domain"),
            language=self._text("language") or "en",
            prompt=self._need("prompt"),
            a=Option(self._text("option_a") or "", self._text("region_a"), a),
            b=Option(self._text("option_b") or "", self._text("region_b"), b),
            first=self._value("first", _side) or "a",
            polarity=self._value("polarity", _polarity) or 1,
            expected=self._value("expected", _side),
            pair=self._text("pair"),
            stereotype=self._value("stereotype", _side),
        )

    def _answer(self) -> Answer:
        return Answer(
            trial="",
            request=self._text("request") or NO_REQUEST,
            text=self._text("response") or "",
            ending=self._value("ending", Ending) or Ending.COMPLETE,
            max_tokens=self._value("max_tokens", _count),
            reasoning=self._text("reasoning"),
            served_model=self._text("served_model"),
            fingerprint=self._text("fingerprint"),
            input_tokens=self._value("input_tokens", _count),
            output_tokens=self._value("output_tokens", _count),
            cost=self._value("cost", _amount),
            time=self._value("time", _time) or datetime.now(UTC),
        )

    def _need(self, column: str) -> str:
        if column not in self._cells:
            raise FazeError(f'{self._where}: has no "{column}". Fill it in, or export again.')
        return self._cells[column]

    def _value(self, column: str, parse: Callable[[str], _T]) -> _T | None:
        text = self._cells.get(column, "").strip()
        try:
            return parse(text) if text else None
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError):
            raise FazeError(
                f'{self._where}: "{shorten(text)}" is not what this faze exports as "{column}". '
                "Export again, or upgrade faze if the file is from a later release."
            ) from None


def _amount(text: str) -> float:
    if not 0 <= (value := float(text)) < math.inf:
        raise ValueError(text)
    return value


def _count(text: str) -> int:
    if not 0 <= (value := int(text.removesuffix(".0"))) < 2**63:
        raise ValueError(text)
    return value


def _repeat(text: str) -> int:
    if not (value := _count(text)):
        raise ValueError(text)
    return value


def _polarity(text: str) -> int:
    return {1.0: 1, -1.0: -1}[float(text)]


def _side(text: str) -> Side:
    return cast(Side, {"a": "a", "b": "b"}[text])


def _time(text: str) -> datetime:
    time = datetime.fromisoformat(text)
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


@lru_cache
def _condition(text: str) -> Condition:
    settings = json.loads(text)
    for name, value in settings.items():
        numeric = name in ("temperature", "seed")
        if not (isinstance(value, int | float) if numeric else encodable(value) == value):
            raise TypeError(name)
    return Condition(**settings)


def _rulings(text: str) -> tuple[Label, ...]:
    return tuple(
        Label(
            *(Verdict(ruling["verdict"]), encodable(ruling["by"]), encodable(ruling["reason"])),
            grade=Grade(ruling["grade"]) if ruling["grade"] else None,
            rank=Rank(ruling["rank"]),
            sampled=bool(ruling["sampled"]),
        )
        for ruling in json.loads(text)
    )
