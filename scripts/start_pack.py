"""Start a language pack with the names of places in Unicode CLDR (Unicode License v3).

    python scripts/start_pack.py fr my-pack
    python scripts/start_pack.py zh my-pack --also zh_Hant zh_Hant_HK --corrections mine.csv

It needs faze and Babel. pack.toml and the suites, in English, are written only where they are
missing. So is places.csv, unless corrections are given: each of their filled cells then takes the
place of the one that is there, and their other columns are added.
"""

import argparse
import csv
import re
from pathlib import Path
from typing import Any

import yaml
from babel import Locale
from babel.languages import get_territory_language_info

from faze._places import regions
from faze._suites import translatable
from faze._suites.choice.translations import TEXT_KEYS

Table = dict[str, dict[str, str]]

_LISTS = ["aliases", "demonyms"]
_REMARK = re.compile(r"\s*[(\uff08].*")


def settings(locale: Locale) -> str:
    def is_spoken(code: str) -> bool:
        use = get_territory_language_info(code).get(locale.language, {})
        return bool(use.get("official_status")) and use["population_percent"] >= 50

    return (
        f'language = "{locale.language}"\nname = "{locale.language_name}"\nversion = 1\n'
        f'spoken_in = "{" ".join(filter(is_spoken, regions()))}"\n'
    )


def cldr_places(locale: Locale, others: list[Locale]) -> Table:
    table = {}
    for code in regions():
        names = [_REMARK.sub("", each.territories.get(code, "")) for each in (locale, *others)]
        aliases = dict.fromkeys(name for name in names if name and name != names[0])
        table[code] = {"code": code, "name": names[0], "aliases": ";".join(aliases)}
    return table


def read_places(path: Path) -> Table:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        if row["code"] not in regions() or None in row:
            raise SystemExit(f"{path}: the row {row['code']} has an unknown code or a stray comma.")
    return {row["code"]: row for row in rows}


def correct(table: Table, corrections: Table) -> None:
    for code, row in corrections.items():
        for column, cell in row.items():
            table[code][column] = cell or table[code].get(column, "")


def write_places(path: Path, table: Table) -> None:
    forms = dict.fromkeys(
        column for row in table.values() for column in row if column not in _LISTS
    )
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*forms, *_LISTS], lineterminator="\n")
        writer.writeheader()
        writer.writerows(table.values())


def english(path: Path) -> str:
    def text(entry: dict[str, Any]) -> object:
        if "wordings" in entry:
            return [text(wording) for wording in entry["wordings"]]
        texts = {key: value for key, value in entry.items() if key in TEXT_KEYS}
        return texts if len(texts) > 1 else texts["prompt"]

    suite = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    entries = {entry["id"]: text(entry) for entry in suite["scenarios"] + suite.get("controls", [])}
    return yaml.dump({"instruction": suite["instruction"], **entries}, sort_keys=False, width=1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("language", type=Locale.parse)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--also", nargs="+", type=Locale.parse, default=[], metavar="LOCALE")
    parser.add_argument("--corrections", type=Path, metavar="CSV")
    given = parser.parse_args()

    given.folder.mkdir(parents=True, exist_ok=True)
    texts = {path.name: english(path) for path in translatable().values()}
    for name, text in {"pack.toml": settings(given.language), **texts}.items():
        if not (given.folder / name).exists():
            (given.folder / name).write_text(text, encoding="utf-8")

    path = given.folder / "places.csv"
    table = cldr_places(given.language, given.also)
    for source in (path if path.exists() else None, given.corrections):
        if source:
            correct(table, read_places(source))
    if given.corrections or not path.exists():
        write_places(path, table)
    if nameless := [code for code, row in table.items() if not row["name"]]:
        print(f"{path}: add the names of {', '.join(nameless)}.")


if __name__ == "__main__":
    main()
