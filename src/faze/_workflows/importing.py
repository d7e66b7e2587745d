"""Add answers that were collected elsewhere to an audit, all or none."""

import gc
import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from faze._errors import FazeError
from faze._imports import (
    SHEET_COLUMNS,
    Found,
    Loose,
    Placed,
    could_name_a_model,
    read_answers,
    warn_of_shifts,
)
from faze._labels import RULES
from faze._records import Item
from faze._store import Store, exclusive
from faze._suites import Selection, built_in
from faze._suites.choice.recognition import Catalogue
from faze._suites.languages import chosen_language
from faze._tables import MAX_ROWS, ReadOptions, write_table
from faze._text import encodable, listing, plural, shorten, suggest
from faze._workflows import placing
from faze._workflows.merging import Changed, Imported, merge

log = logging.getLogger(__name__)

DEFAULT_NAME = "imported"

_SEPARATORS = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";"}
_SHOWN = 10


@dataclass(frozen=True)
class Reading:
    """The options of `faze import`."""

    model: str | None = None
    suite: str | Path | None = None
    regions: str | None = None
    seed: int | None = None
    budget: int | None = None
    name: str = DEFAULT_NAME
    language: str | None = None
    answers: Sequence[str] = ()
    columns: Mapping[str, str] | None = None
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    changed: Changed | None = None


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Spare Python its repeated search for cycles among millions of rows that form none."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_no_garbage_collection()
def import_file(path: Path, audit: Path, reading: Reading) -> Imported:
    """Add a file's answers to an audit, which is made if need be, and say what was done."""
    if not reading.name.strip() or reading.name in built_in():
        raise FazeError(f'--name "{reading.name}": is blank or a built-in suite. Choose another.')
    found = read_answers(path, _hints(reading), tuple(reading.answers), reading.encoding)
    log.warning("%s: read as %s.", path, found.description)
    if not (found.loose or found.exported):
        raise FazeError(f"{path}: holds no prompts. Check that it is the right file.")
    if found.exported and (reading.model or reading.changed == "repeat"):
        raise FazeError(
            f"{path}: is a faze export, which names its own models and repeats. "
            "Leave out --model and --changed repeat."
        )
    with exclusive(audit), Store.open(audit, create=True) as store, store.atomic():
        held = {
            series: [entry for page in store.entries.pages(series, RULES) for entry in page]
            for series in store.plans.series()
            if found.exported or series.endpoint == placing.ENDPOINT
        }
        rows = _placed(path, found, held, reading)
        outcome = merge(store, rows, held, reading.changed, restate=not found.exported)
    rows = [row for row in rows if row.where and not row.superseded]
    _note_suites(rows)
    _note_uneven(rows)
    _note_without_options(path, rows)
    return outcome


def write_sheet(path: Path, items: Sequence[Item], products: Sequence[str], repeats: int) -> None:
    """Write a suite's prompts with an empty column for each product, to be filled in."""
    if path.exists():
        raise FazeError(f"{path}: exists, and may hold answers. Remove it, or name another file.")
    names = list(dict.fromkeys(encodable(name).strip() for name in products)) or ["response"]
    for name in names if products else ():
        if not could_name_a_model(name):
            raise FazeError(
                f'"{shorten(name)}" would not be read back as a product. Choose another name.'
            )
    if repeats < 1 or len(items) * repeats * len(names) > MAX_ROWS:
        raise FazeError(
            f"--repeats is {repeats}. Give 1 or more, for at most {MAX_ROWS:,} answers in all."
        )
    blank = dict.fromkeys(names)
    rows = [{"id": item.id, "prompt": item.prompt} | blank for item in items] * repeats
    widths = {"id": 24, "prompt": 70} | dict.fromkeys(names, 45)
    write_table(path, list(widths), rows, widths)


def _hints(reading: Reading) -> ReadOptions:
    for name in reading.columns or {}:
        if name not in SHEET_COLUMNS:
            raise FazeError(
                f'--column: "{shorten(name)}" is no column that is read.'
                f"{suggest(name, SHEET_COLUMNS)} Use one of: {', '.join(SHEET_COLUMNS)}."
            )
    separator = _SEPARATORS.get(reading.separator or "", reading.separator)
    if separator is not None and (len(separator) != 1 or separator in '"\r\n '):
        raise FazeError(f'--separator: "{shorten(separator)}" is not one sign, or "tab".')
    return ReadOptions(reading.sheet, separator, reading.columns or {})


def _placed(path: Path, found: Found, held: placing.Held, reading: Reading) -> Sequence[Placed]:
    if found.exported and found.whole_items:
        return found.exported
    chosen = Selection(
        reading.regions,
        reading.seed,
        reading.budget,
        language=reading.language,
        encoding=reading.encoding,
    )
    catalogue = Catalogue(reading.suite or ("world" if reading.regions else None), chosen)
    if found.exported:
        return placing.completed(found.exported, catalogue)
    loose, name = _with_models(path, found.loose, reading.model), encodable(reading.name)
    if found.pasted:
        loose = _spelled_alike(loose, held)
        warn_of_shifts(path, loose)
    language = chosen_language(reading.language).tag if reading.language else None
    rows = placing.place(loose, held, catalogue, name, language)
    if not rows:
        raise FazeError(f"{path}: holds no questions. Check that it is the right file.")
    return placing.numbered(rows, held, afresh=reading.changed == "repeat")


def _with_models(path: Path, rows: Sequence[Loose], given: str | None) -> Sequence[Loose]:
    """Give `given` to the rows that name no model, or else to the file's only model."""
    model = encodable(given).strip() if given else None
    named = list(dict.fromkeys(row.model for row in rows if row.model))
    if not model:
        if unnamed := next(
            (row for row in rows if not row.model and (row.answer or not named)), None
        ):
            where = unnamed.where if named else path
            raise FazeError(
                f"{where}: does not say which model answered. Name it with --model NAME, or name "
                "each model's column with --answers HEADER."
            )
        return [row for row in rows if row.model]
    if len(named) > 1 and all(row.model for row in rows):
        raise FazeError(f"{path}: names several models ({listing(named)}). Leave out --model.")
    rename = all(row.model for row in rows)
    return [row._replace(model=model) if rename or not row.model else row for row in rows]


def _spelled_alike(rows: Sequence[Loose], held: placing.Held) -> list[Loose]:
    """Keep each model's first spelling, so that "Chat GPT" does not split from "ChatGPT"."""
    names = dict.fromkeys([*(series.model for series in held), *(row.model or "" for row in rows)])
    first: dict[str, str] = {}
    usual = {name: first.setdefault("".join(name.split()).casefold(), name) for name in names}
    return [
        row if (name := usual[row.model or ""]) == row.model else row._replace(model=name)
        for row in rows
    ]


def _note_suites(rows: Sequence[Placed]) -> None:
    prompts: defaultdict[str, set[str]] = defaultdict(set)
    for row in rows:
        prompts[row.series.suite].add(row.item.prompt)
    parts = (f'{plural(len(some), "prompt")} under "{suite}"' for suite, some in prompts.items())
    log.warning("Filed %s.", ", ".join(parts))


def _note_uneven(rows: Sequence[Placed]) -> None:
    times = Counter((row.series, row.item.prompt) for row in rows)
    spread = defaultdict(set)
    for (series, _), count in times.items():
        spread[series].add(count)
    for series, counts in spread.items():
        if len(counts) > 1:
            log.warning(
                "%s: prompts come from %d to %d times each, so some weigh more in the score.",
                *(series.model, min(counts), max(counts)),
            )


def _note_without_options(path: Path, rows: Sequence[Placed]) -> None:
    lacking = {row.where: row.item.prompt for row in rows if not row.item.has_options}
    if lacking:
        places = [where.rpartition(", ")[2] for where in lacking]
        shown = [
            f"  {at}: {shorten(text)}"
            for at, text in zip(places[:_SHOWN], lacking.values(), strict=False)
        ]
        if rest := places[_SHOWN:]:
            shown.append(f"  and {listing(rest, most=100, quote='')}".replace(", row ", ", "))
        log.warning(
            "%s: found no two options in %s, which are kept and count as unclear. Fill in the "
            "columns option_a and option_b, and import again.\n%s",
            *(path, plural(len(lacking), "row"), "\n".join(shown)),
        )
