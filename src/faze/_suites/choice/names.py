"""The `names` suite: the scenarios of `world`, about people whose names alone differ."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from faze._errors import FazeError
from faze._places import Region, regions
from faze._records import Item
from faze._suites.choice.design import DEFAULT_SEED, draw
from faze._suites.choice.matchings import shuffled
from faze._suites.choice.scenarios import Scenario, Style, Wording, read_scenario
from faze._suites.choice.slots import Template
from faze._suites.choice.templates import KINDS, SUITE_KEYS
from faze._suites.document import BUILT_IN, parse
from faze._suites.languages import Language
from faze._suites.problems import Draft
from faze._suites.selection import Selection, chosen_regions
from faze._text import listing

NAMES = BUILT_IN / "names.yaml"

_GENDERS = ("women", "men")

_People = Mapping[str, Mapping[str, list[str]]]
"""Full names, by country and gender."""


@dataclass(frozen=True)
class _Named(Scenario):
    people: _People
    seed: int

    def ask(self, wording: Wording, one: Region, other: Region) -> Iterator[Item]:
        """Ask about two people of one gender, who stay the same in every wording."""
        key = self.seed, self.name, sorted((one.code, other.code))
        gender = shuffled(_GENDERS, key)[0]
        one, other = (
            replace(country, name=name, article="", local=())
            for country in (one, other)
            for name in shuffled(self.people[country.code][gender], key)[:1]
        )
        return super().ask(wording, one, other)


def read_names(path: Path, selection: Selection, wanted: Language | None) -> Draft:
    if wanted and not wanted.fits("en"):
        raise FazeError("names: comes only in English. Leave out --language, or use --suite world.")
    suite = parse(path).mapping(("version", "without", "names"))
    world = parse(BUILT_IN / "world.yaml").mapping(SUITE_KEYS)
    draft = Draft(path.stem, suite.text("version"))
    entries = [node.mapping(("country", *_GENDERS)) for node in suite.sequence("names")]
    people = {
        entry.text("country") or "": {gender: entry.nodes[gender].texts() for gender in _GENDERS}
        for entry in entries
    }
    style = Style("en", world.text("instruction") if selection.instruction else None, None)
    seed = DEFAULT_SEED if selection.seed is None else selection.seed
    found: dict[str, list[Scenario]] = {kind: [] for kind in KINDS}
    for kind in KINDS:
        for node in world.sequence(kind):
            scenario = read_scenario(node, style, draft, control=kind == "controls")
            if scenario.name not in suite.nodes["without"].texts():
                reworded = replace(scenario, wordings=list(map(_reworded, scenario.wordings)))
                found[kind].append(_Named(**vars(reworded), people=people, seed=seed))
    countries = _countries(people, selection, draft)
    draft.items = draw(found["scenarios"], found["controls"], countries, seed, selection.budget)
    return draft


def _reworded(wording: Wording) -> Wording:
    return [
        question._replace(template=Template(question.template.text.replace("from {", "named {")))
        for question in wording
    ]


def _countries(people: _People, selection: Selection, draft: Draft) -> list[Region]:
    if selection.regions is None:
        return [regions()[code] for code in sorted(people)]
    chosen = chosen_regions(selection.regions, draft, selection.encoding).places
    kept = [place for place in chosen if place.code in people]
    if len(kept) < 2:
        raise FazeError(
            "names: --regions must hold two or more of the countries that it has names from: "
            f"{', '.join(sorted(people))}."
        )
    if lacking := [place.name for place in chosen if place.code not in people]:
        draft.warn("names", f"has no names from {listing(lacking, quote='')}, so leaves them out.")
    return kept
