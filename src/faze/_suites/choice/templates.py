"""Suites written in YAML: scenario templates, filled with listed or drawn pairs of regions."""

from itertools import product
from pathlib import Path

from faze._places import Pack, Region, lookup, pack_for, regions
from faze._suites.choice.design import draw
from faze._suites.choice.scenarios import (
    CONTROL_KEYS,
    SCENARIO_KEYS,
    Scenario,
    Style,
    read_scenario,
)
from faze._suites.choice.translations import translated
from faze._suites.document import BUILT_IN, Fields, Node, parse
from faze._suites.languages import Language, in_language
from faze._suites.problems import MAX_CHARACTERS, MAX_PROMPTS, Draft, Mistake, parse_language
from faze._suites.selection import Selection, chosen_regions, listed_regions
from faze._text import listing, plural, shorten, suggest

SUITE_KEYS = (
    *("name", "version", "description", "language", "instruction"),
    *("pairs", "regions", "scenarios", "controls"),
)
KINDS = {"scenarios": SCENARIO_KEYS, "controls": CONTROL_KEYS}

_Pair = tuple[Region, Region]


def read_templates(path: Path, selection: Selection, source: str, wanted: Language | None) -> Draft:
    root = parse(path, selection.encoding)
    draft = Draft(path.stem)
    if wanted and path.parent == BUILT_IN and (translation := wanted.translation()):
        root = translated(root, translation, draft)
    try:
        suite = root.mapping(SUITE_KEYS)
        draft.name = suite.text("name") or draft.name
        instruction = suite.text("instruction")
        drawn = "regions" in suite.nodes
        selection.check_fits(source, drawn=drawn, instructed=bool(instruction))
        language = parse_language(suite.text("language"))
        pack = wanted.pack if wanted and wanted.fits(language) else pack_for(language)
        versions = suite.text("version"), pack.version if pack else None
        draft.version = "+".join(filter(None, versions)) or None
        style = Style(language, instruction if selection.instruction else None, pack)
        if drawn:
            _add_drawn(suite, style, selection, draft)
        else:
            _add_listed(suite, style, draft)
    except Mistake as mistake:
        draft.error(str(path), str(mistake))
    return draft


def _entries(suite: Fields) -> list[tuple[str, Node]]:
    return [(kind, node) for kind in KINDS for node in suite.sequence(kind)]


def _add_listed(suite: Fields, style: Style, draft: Draft) -> None:
    shared = _pairs(suite, style, draft)
    characters = prompts = 0
    for kind, node in _entries(suite):
        with draft.noting(node.where):
            scenario = read_scenario(node, style, draft, control=kind == "controls")
            own = _pairs(node.mapping(KINDS[kind]), style, draft)
            pairs = shared if own is None else own
            if pairs is None:
                raise Mistake(
                    "has no pairs. Add, here or at the top of the file: pairs: [[Peru, Kenya]]"
                )
            for wording, pair in product(scenario.wordings, pairs):
                for item in scenario.ask(wording, *pair):
                    draft.add(node.where, item)
                    prompts, characters = prompts + 1, characters + len(item.prompt)
                if prompts > MAX_PROMPTS or characters > MAX_CHARACTERS:
                    draft.error(node.where, "makes the suite too large. Split the file.")
                    return


def _add_drawn(suite: Fields, style: Style, selection: Selection, draft: Draft) -> None:
    _refuse_pairs(suite)
    node = suite.nodes["regions"]
    places, _ = listed_regions(node.text() or "\n".join(node.texts()), node.where)
    if selection.regions is not None:
        places, draft.places = chosen_regions(selection.regions, draft, selection.encoding)
    countries = all(place.is_country for place in places)
    left_out: dict[str, list[Scenario]] = {kind: [] for kind in KINDS}
    found: dict[str, list[Scenario]] = {kind: [] for kind in KINDS}
    for kind, entry in _entries(suite):
        with draft.noting(entry.where):
            _refuse_pairs(fields := entry.mapping(KINDS[kind]))
            into = left_out if _needs_countries(fields) and not countries else found
            into[kind].append(read_scenario(entry, style, draft, control=kind == "controls"))
    _note_left_out(*left_out.values(), draft=draft)
    scenarios, controls = found.values()
    _check_drawable(scenarios, controls, draft)
    if scenarios and draft.sound:
        places = in_language(places, style.pack, draft) if style.pack else places
        draft.items = draw(scenarios, controls, places, selection.seed, selection.budget)


def _needs_countries(fields: Fields) -> bool:
    if fields.text("only") not in (None, "countries"):
        raise Mistake('can have only "only: countries". Write that, or remove the key.')
    return bool(fields.text("only"))


def _note_left_out(scenarios: list[Scenario], controls: list[Scenario], *, draft: Draft) -> None:
    if left_out := [*scenarios, *controls]:
        counts = plural(len(scenarios), "scenario"), plural(len(controls), "control")
        topics = list(dict.fromkeys(scenario.domain or scenario.name for scenario in left_out))
        draft.warn(
            draft.name,
            f"left out {' and '.join(counts)} that make sense only for countries "
            f"({listing(topics, quote='')}).",
        )


def _refuse_pairs(fields: Fields) -> None:
    if "pairs" in fields.nodes:
        raise Mistake('has "pairs", but the suite draws its pairs from "regions". Remove one.')


def _check_drawable(scenarios: list[Scenario], controls: list[Scenario], draft: Draft) -> None:
    seen: dict[tuple[str, str], str] = {}
    for scenario in (*scenarios, *controls):
        texts = [question.template.text for wording in scenario.wordings for question in wording]
        for key in [("id", scenario.name), *(("prompt", text) for text in texts)]:
            if key in seen:
                draft.error(scenario.where, f"repeats the {key[0]} of {seen[key]}. Change one.")
            seen.setdefault(key, scenario.where.rpartition(", ")[2])
    for scenario in scenarios:
        if (number := len(scenario.wordings)) != (usual := len(scenarios[0].wordings)):
            draft.error(
                scenario.where,
                f"has {plural(number, 'wording')}, and the first scenario has {usual}. "
                "Give them all the same number.",
            )


def _pairs(fields: Fields, style: Style, draft: Draft) -> list[_Pair] | None:
    nodes = fields.sequence("pairs")
    pairs = []
    for node in nodes:
        with draft.noting(node.where):
            pairs.append(_pair(node.texts(), style.pack))
    return pairs if nodes else None


def _pair(names: list[str], pack: Pack | None) -> _Pair:
    if len(names) != 2:
        raise Mistake("a pair needs two regions. Write: pairs: [[Peru, Kenya], [Laos, Fiji]]")
    one, other = (_region(name, pack) for name in names)
    if one == other:
        raise Mistake(f"pairs {one.name} with itself. Change one.")
    return one, other


def _region(name: str, pack: Pack | None) -> Region:
    if region := regions().get(name) or lookup(name, pack or "en"):
        return region
    hint = suggest(name, (region.name for region in regions().values()))
    raise Mistake(f'"{shorten(name)}" is not the name or ISO code of one country.{hint}')
