"""Language packs: their places and settings. docs/languages.md describes their files."""

import csv
import io
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from faze._errors import FazeError
from faze._files import decode, read_bytes
from faze._places.countries import Region, regions
from faze._places.grammar import RULE, Form, joined, read_form
from faze._places.phrases import variants
from faze._text import digest, listing, shorten, suggest

BUILT_IN = Path(__file__).parents[1] / "_data" / "languages"

_IRREGULAR = 0.1

MAX_BYTES = 1_000_000

_SHOWN = 20
_SETTINGS: dict[str, Any] = {
    "language": "",
    "name": "",
    "version": 0,
    "spoken_in": "",
    "spaces": True,
    "prefixes": "",
    "suffixes": "",
    "not_places": "",
    "forms": {},
    "contractions": {},
}
_KINDS = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a table"}
_NOT_FORMS = ("code", "aliases", "demonyms")
_FORM_NAME = re.compile(r"(?!(?:name|bare|evidence)$)[a-z][a-z0-9_]*")


@dataclass(frozen=True)
class Place:
    forms: Mapping[str, Form]
    """Its name, and the forms that no rule makes."""
    aliases: tuple[str, ...] = ()
    demonyms: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Pack:
    folder: Path
    language: str
    name: str
    version: str
    spoken_in: frozenset[str]
    """The codes of the places where it is a main language."""
    space: str
    """What stands between two sentences."""
    rules: Mapping[str, str]
    contractions: Mapping[str, str]
    prefixes: tuple[str, ...]
    suffixes: tuple[str, ...]
    decoys: tuple[str, ...]
    places: Mapping[str, Place]

    @cached_property
    def slots(self) -> tuple[str, ...]:
        """Return the names of its forms."""
        listed = (form for place in self.places.values() for form in place.forms)
        return tuple(dict.fromkeys(["name", "bare", *self.rules, *listed]))

    def form(self, region: Region, slot: str) -> Form | None:
        """Return a form of a region's name. One that the pack lacks brings its own."""
        plain = {"name": Form("", region.name, "")}
        return self._form(
            self.places.get(region.code) or Place(plain | self.own_forms(region)), slot
        )

    @property
    def code(self) -> str:
        return self.language.partition("-")[0]

    def own_forms(self, region: Region) -> dict[str, Form]:
        return {slot: form for language, slot, form in region.local if language == self.code}

    def inflects(self, slot: str) -> bool:
        """Return whether names often change in a form, in ways that its rule does not make."""
        changed = 0
        for place in self.places.values():
            real = self._form(place, slot)
            ruled = self._form(Place({"name": place.forms["name"]}), slot)
            changed += not (real and ruled and real[1:] == ruled[1:])
        return changed > _IRREGULAR * len(self.places)

    def _form(self, place: Place, slot: str) -> Form | None:
        if slot in place.forms:
            return place.forms[slot]
        if slot == "bare":
            return Form("", place.forms["name"].name, "")
        rule = RULE.fullmatch(self.rules.get(slot, ""))
        if not (rule and (source := self._form(place, rule[2]))):
            return None
        return joined(rule[1], source._replace(after=source.after + rule[3]), self.contractions)

    def names(self, code: str) -> Iterator[str]:
        """Yield a place's names: plain, as its forms inflect it, and its aliases."""
        place = self.places[code]
        forms = (self._form(place, slot) for slot in self.slots)
        yield from dict.fromkeys([*(form.name for form in forms if form), *place.aliases])


@cache
def languages() -> tuple[str, ...]:
    """Return the codes of the built-in packs, English among them."""
    return tuple(sorted(path.parent.name for path in BUILT_IN.glob("*/pack.toml")))


@lru_cache(maxsize=256)
def pack_for(language: str | Pack) -> Pack | None:
    """Return the built-in pack for a tag such as "es" or "es-MX". English needs none."""
    if isinstance(language, Pack):
        return language
    code = _primary(language)
    return _built_in(code) if code != "en" and code in languages() else None


def spoken_in(language: str) -> frozenset[str]:
    """Return the places where a language is mainly spoken, if it has a built-in pack."""
    code = _primary(language)
    return _built_in(code).spoken_in if code in languages() else frozenset()


def _primary(tag: str) -> str:
    return re.split("[-_]", tag.lower())[0]


@cache
def _built_in(code: str) -> Pack:
    return read_pack(BUILT_IN / code)


def read_pack(folder: Path) -> Pack:
    settings = _settings(folder / "pack.toml")
    language, version = settings["language"], str(settings["version"])
    if folder.resolve() != (BUILT_IN / language).resolve():
        if language == "en":
            raise FazeError(f"{folder}: English takes no pack. Write a suite of your own instead.")
        # A corrected copy must not pass for the original, whatever version it claims.
        files = sorted(
            path for kind in ("toml", "csv", "yaml") for path in folder.glob(f"*.{kind}")
        )
        version += "-" + digest([read_bytes(path, MAX_BYTES).hex() for path in files], length=8)
    return Pack(
        folder=folder,
        language=language,
        name=settings["name"],
        version=f"{language}.{version}",
        spoken_in=frozenset(settings["spoken_in"]),
        space=" " if settings["spaces"] else "",
        rules=settings["forms"],
        contractions=settings["contractions"],
        prefixes=settings["prefixes"],
        suffixes=settings["suffixes"],
        decoys=settings["not_places"],
        places={} if language == "en" else _places(folder / "places.csv", settings["forms"]),
    )


def _text(path: Path) -> str:
    return decode(read_bytes(path, MAX_BYTES), path, flag=False)


def _settings(path: Path) -> dict[str, Any]:
    try:
        given = tomllib.loads(_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise FazeError(f"{path}: is not valid TOML ({error}). Check its quotes.") from None
    _refuse([f"{path}: {fault}" for fault in _faults_of_shape(given)])
    settings = _SETTINGS | given
    settings["spoken_in"] = re.findall(r"[^\s,;]+", settings["spoken_in"])
    faults = list(_faults_of_content(settings))
    for key in ("prefixes", "suffixes", "not_places"):
        try:
            settings[key] = _entries(settings[key])
        except ValueError as error:
            faults.append(f'"{key}" {error}.')
    _refuse([f"{path}: {fault}" for fault in faults])
    return settings


def _faults_of_shape(given: dict[str, Any]) -> Iterator[str]:
    for key in ("language", "name", "version"):
        if key not in given:
            yield f'has no "{key}". Add it above the first [table].'
    for key, value in given.items():
        if key not in _SETTINGS:
            hint = suggest(key, _SETTINGS) or f" The keys are: {', '.join(_SETTINGS)}."
            yield f'has the unknown key "{shorten(key)}".{hint}'
        elif type(value) is not (kind := type(_SETTINGS[key])):
            yield f'"{key}" should be {_KINDS[kind]}.'
        elif isinstance(value, dict):
            for inner, text in value.items():
                if inner in _SETTINGS.keys() - {"name"}:
                    yield f'has "{inner}" under [{key}]. Move it above the first [table].'
                elif not isinstance(text, str):
                    yield f'"{shorten(inner)}" under [{key}] should be text in quotes.'


def _faults_of_content(settings: dict[str, Any]) -> Iterator[str]:
    if not re.fullmatch(r"[a-z]{2,3}(?:-[A-Z][A-Za-z]{1,3})*", settings["language"]):
        yield '"language" should be a code, such as "es" or "pt-PT".'
    if strangers := [code for code in settings["spoken_in"] if code not in regions()]:
        yield f'"spoken_in" has {listing(strangers)}. Use ISO codes, as in "MX ES".'
    later = set(settings["forms"])
    for form, text in settings["forms"].items():
        if not _FORM_NAME.fullmatch(form):
            yield f'cannot have a form called "{shorten(form)}". Choose one such as "from".'
        elif not (rule := RULE.fullmatch(text)) or rule[2] in later:
            yield f'the form "{form}" needs one slot, for {{name}}, a column or an earlier form.'
        later.remove(form)


def _entries(text: str) -> tuple[str, ...]:
    return tuple(
        found for entry in re.split("[;\uff1b\u061b\n]", text) for found in variants(entry)
    )


def _places(path: Path, rules: dict[str, str]) -> dict[str, Place]:
    header, rows = _rows(path)
    forms = [column for column in header if column not in _NOT_FORMS]
    _refuse([f"{path}: {fault}" for fault in _faults_of_header(header, forms, rules)])
    places, seen, faults = {}, set(), []
    for line, cells in rows:
        row = dict(zip(header, map(str.strip, cells), strict=False))
        code = row.get("code", "")
        try:
            if code in seen or code not in regions():
                raise ValueError(f'the code "{shorten(code)}" is unknown or repeated. Remove it')
            seen.add(code)
            if any(cells[len(header) :]):
                raise ValueError("has too many cells. Put quotes around one that holds a comma")
            places[code] = _place(row, forms, rules)
        except ValueError as error:
            faults.append(f"{path}, line {line}: {error}.")
    if absent := [code for code in regions() if code not in seen]:
        faults.append(f"{path}: lacks {listing(absent)}. Add a row for each.")
    _refuse(faults)
    return places


def _rows(path: Path) -> tuple[list[str], list[tuple[int, list[str]]]]:
    text = _text(path)
    separator = re.search(r"[,;\t]", text)
    reader = csv.reader(io.StringIO(text), delimiter=separator[0] if separator else ",")
    try:
        header = [cell.strip().lower() for cell in next(reader, [])]
        return header, [(reader.line_num, cells) for cells in reader if any(cells)]
    except csv.Error:
        raise FazeError(f"{path}, line {reader.line_num}: is not CSV. Check its quotes.") from None


def _faults_of_header(header: list[str], forms: list[str], rules: dict[str, str]) -> Iterator[str]:
    if not {"code", "name"} <= set(header) or len(set(header)) < len(header):
        yield 'needs the columns "code" and "name" in its first row, and no column twice.'
        return
    for form in forms:
        if form != "name" and not _FORM_NAME.fullmatch(form):
            yield f'cannot have a column called "{shorten(form)}". Choose one such as "from".'
    for form, text in rules.items():
        if (rule := RULE.fullmatch(text)) and rule[2] not in ("bare", *forms, *rules):
            yield f'has no column "{rule[2]}", from which pack.toml makes "{form}". Add it.'


def _place(row: dict[str, str], columns: list[str], rules: dict[str, str]) -> Place:
    forms: dict[str, Form] = {}
    others = {}
    try:
        for column in dict.fromkeys(["name", *columns]):
            if cell := row.get(column):
                forms[column] = read_form(cell, forms["name"].name if forms else None)
            elif column not in rules:
                raise ValueError("is empty, and pack.toml has no rule for it. Fill it in")
        for column in ("aliases", "demonyms"):
            others[column] = _entries(row.get(column, ""))
    except ValueError as error:
        raise ValueError(f'"{column}" of {row["code"]} {error}') from None
    return Place(forms, **others)


def _refuse(faults: list[str]) -> None:
    if faults:
        rest = [f"... and {len(faults) - _SHOWN:,} more."] if len(faults) > _SHOWN else []
        raise FazeError("\n".join([*faults[:_SHOWN], *rest]))
