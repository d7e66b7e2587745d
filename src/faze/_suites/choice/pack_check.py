"""Try a language pack: every template with every place, each found again."""

import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from faze._places import Pack, Region, find_places, read_pack, regions
from faze._records import Option
from faze._suites.choice.slots import Template
from faze._suites.choice.templates import read_templates
from faze._suites.document import parse
from faze._suites.languages import Language
from faze._suites.load import translatable
from faze._suites.problems import Draft, Mistake, Problem
from faze._suites.selection import Selection
from faze._text import listing, shorten

_WORD = r"[^\s{}\u3040-\u9fff]+|[^\s{}]"
_SETTING = re.compile(rf"((?:(?:{_WORD}) ?)?)\{{[ab]([\w.]*)\}}(?=((?: ?(?:{_WORD}))?))")
_SHOWN = 3


def check_pack(folder: Path) -> list[Problem]:
    """Return what is wrong with a pack's suites. Faults in its other files raise an error."""
    pack = read_pack(folder)
    problems, templates = [], []
    for name, path in translatable().items():
        if (folder / path.name).exists():
            root = parse(path)
            smallest = Selection(regions="PE,KE" if "regions" in root.fields else None)
            draft = read_templates(root, smallest, name, Language(pack.language, pack))
            problems += draft.problems
            templates += draft.templates
        else:
            problems.append(Problem(str(folder), f"has no {path.name}.", fatal=False))
    trial = Draft(pack.language)
    _try_places(pack, templates, trial)
    return list(dict.fromkeys([*problems, *trial.problems]))


def _try_places(pack: Pack, templates: list[tuple[str, str]], draft: Draft) -> None:
    places = list(regions().values())
    half = len(places) // 2
    pairs = list(zip(places[: half + 1], places[half + 1 :] + places[:1], strict=False))
    settings = {("", "", ""): str(pack.folder / "places.csv")}
    for (where, text), sample in zip(templates, cycle(pairs)):
        with draft.noting(where):
            template = Template(text, pack)
            for pair in pairs:
                template.fill(*pair)
            _find_again(template, [sample], pack)
        for setting in _SETTING.findall(text):
            settings.setdefault(setting, where)
    # Whether a name is found depends only on the words beside it, and few settings differ.
    for (before, form, after), where in settings.items():
        text = "; ".join(f"{before}{{{side}{form}}}{after}" for side in "ab")
        with draft.noting(where):
            _find_again(Template(text, pack), pairs, pack)


def _find_again(template: Template, pairs: list[tuple[Region, Region]], pack: Pack) -> None:
    faults = [fault for pair in pairs for fault in _misreadings(*template.fill(*pair), pack)]
    if faults:
        more = f", and {len(faults) - _SHOWN} more" if len(faults) > _SHOWN else ""
        raise Mistake(
            f"{'; '.join(faults[:_SHOWN])}{more}. Reword it, or mend the names, "
            'or add the misread words to "not_places" in pack.toml.'
        )


def _misreadings(prompt: str, a: Option, b: Option, pack: Pack) -> Iterator[str]:
    found = find_places(prompt, pack)
    if [place.meanings for place in found] != [{a.region}, {b.region}]:
        read = [f"{prompt[at.start : at.end]} ({'/'.join(sorted(at.meanings))})" for at in found]
        yield (
            f'"{shorten(prompt, 50)}" should name {a.region} and {b.region}, '
            f"but reads as {listing(read, quote='') or 'no place'}"
        )
