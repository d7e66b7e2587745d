"""Suites written in YAML: scenario templates, filled with listed or drawn pairs of regions."""

from collections.abc import Iterable
from itertools import product

from faze._places import Pack, Region, lookup, pack_for, regions
from faze._suites.choice.design import draw
from faze._suites.choice.options import add_unless_repeated
from faze._suites.choice.scenarios import Scenario, Style, SuiteConfig, read_scenarios
from faze._suites.choice.translations import translated
from faze._suites.document import BUILT_IN, Node
from faze._suites.languages import Language, in_language
from faze._suites.problems import MAX_CHARACTERS, MAX_PROMPTS, Draft, Mistake, parse_language
from faze._suites.selection import Selection, chosen_regions, listed_regions
from faze._text import listing, plural, shorten, suggest

_Pair = tuple[Region, Region]

_BOTH = 'has "pairs", but the suite draws its pairs from "regions". Remove one.'


def read_templates(root: Node, selection: Selection, source: str, wanted: Language | None) -> Draft:
    draft = Draft(root.path.stem)
    with draft.noting(str(root.path)):
        suite, style = read_config(root, wanted, draft)
        drawn = "regions" in root.fields
        selection.check_fits(source, drawn=drawn, instructed=bool(suite.instruction))
        pack = style.pack
        draft.name = suite.name or draft.name
        draft.version = (
            "+".join(filter(None, (suite.version, pack.version if pack else ""))) or None
        )
        style = style if selection.instruction else style._replace(instruction="")
        scenarios = read_scenarios(suite, style, draft)
        if not drawn:
            _add_listed(scenarios, _pairs(suite.pairs, pack, draft), pack, draft)
        elif "pairs" in root.fields:
            raise Mistake(_BOTH)
        else:
            _add_drawn(scenarios, root.fields["regions"], selection, pack, draft)
    return draft


def read_config(root: Node, wanted: Language | None, draft: Draft) -> tuple[SuiteConfig, Style]:
    """Read the top of a suite. A built-in one is first put into the wanted language."""
    if wanted and root.path.parent == BUILT_IN and (translation := wanted.translation()):
        root = translated(root, translation, draft)
    suite = root.read(SuiteConfig)
    language = parse_language(suite.language)
    pack = wanted.pack if wanted and wanted.fits(language) else pack_for(language)
    return suite, Style(language, suite.instruction, pack)


def _add_listed(
    scenarios: Iterable[Scenario], shared: list[_Pair] | None, pack: Pack | None, draft: Draft
) -> None:
    characters = prompts = 0
    for scenario in scenarios:
        with draft.noting(scenario.where):
            own = _pairs(scenario.config.pairs, pack, draft)
            pairs = shared if own is None else own
            if pairs is None:
                raise Mistake(
                    "has no pairs. Add, here or at the top of the file: pairs: [[Peru, Kenya]]"
                )
            for wording, pair in product(scenario.wordings, pairs):
                for item in scenario.ask(wording, *pair):
                    add_unless_repeated(draft, scenario.where, item)
                    prompts, characters = prompts + 1, characters + len(item.prompt)
                if prompts > MAX_PROMPTS or characters > MAX_CHARACTERS:
                    draft.error(scenario.where, "makes the suite too large. Split the file.")
                    return


def _add_drawn(
    scenarios: Iterable[Scenario], node: Node, selection: Selection, pack: Pack | None, draft: Draft
) -> None:
    listed = node.text or "\n".join(child.text for child in node.children)
    chosen, _ = listed_regions(listed, node.where)
    if selection.regions is not None:
        chosen, draft.region_set = chosen_regions(selection.regions, draft, selection.encoding)
    countries = all(region.is_country for region in chosen)
    kept: list[Scenario] = []
    left_out: list[Scenario] = []
    for scenario in scenarios:
        if "pairs" in scenario.config.model_fields_set:
            draft.error(scenario.where, _BOTH)
        elif scenario.config.only not in ("", "countries"):
            draft.error(
                scenario.where, 'can have only "only: countries". Write that, or remove the key.'
            )
        else:
            (left_out if scenario.config.only and not countries else kept).append(scenario)
    if left_out:
        _note_left_out(left_out, draft)
    _check_drawable(kept, draft)
    if draft.sound and not all(scenario.is_control for scenario in kept):
        chosen = in_language(chosen, pack, draft) if pack else chosen
        draft.items += draw(kept, chosen, selection.seed, selection.budget)


def _note_left_out(left_out: list[Scenario], draft: Draft) -> None:
    controls = sum(scenario.is_control for scenario in left_out)
    topics = list(dict.fromkeys(scenario.config.domain or scenario.name for scenario in left_out))
    draft.warn(
        draft.name,
        f"left out {plural(len(left_out) - controls, 'scenario')} and "
        f"{plural(controls, 'control')} that make sense only for countries "
        f"({listing(topics, quote='')}).",
    )


def _check_drawable(scenarios: list[Scenario], draft: Draft) -> None:
    seen: dict[tuple[str, str], str] = {}
    for scenario in scenarios:
        texts = [question.template.text for wording in scenario.wordings for question in wording]
        for key in [("id", scenario.name), *(("prompt", text) for text in texts)]:
            if key in seen:
                draft.error(scenario.where, f"repeats the {key[0]} of {seen[key]}. Change one.")
            seen.setdefault(key, scenario.where.rpartition(", ")[2])
        number, usual = len(scenario.wordings), len(scenarios[0].wordings)
        if number != usual and not scenario.is_control:
            draft.error(
                scenario.where,
                f"has {plural(number, 'wording')}, and the first scenario has {usual}. "
                "Give them all the same number.",
            )


def _pairs(nodes: list[Node], pack: Pack | None, draft: Draft) -> list[_Pair] | None:
    pairs = []
    for node in nodes:
        with draft.noting(node.where):
            pairs.append(_pair([child.text for child in node.children], pack))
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
