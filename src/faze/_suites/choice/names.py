"""The `names` suite: the scenarios of `world`, about people whose names alone differ."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import yaml

from faze._errors import FazeError
from faze._places import Region, regions
from faze._records import Choice
from faze._suites.choice.design import DEFAULT_SEED, draw
from faze._suites.choice.round_robin import shuffled
from faze._suites.choice.scenarios import (
    Question,
    Scenario,
    Style,
    SuiteConfig,
    Wording,
    read_scenarios,
)
from faze._suites.choice.slots import Template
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

    def ask(self, wording: Wording, one: Region, other: Region) -> Iterator[Choice]:
        """Ask about two people of one gender, who stay the same in every wording."""
        key = self.seed, self.name, sorted((one.code, other.code))
        gender = shuffled(_GENDERS, key)[0]
        one, other = (
            replace(country, name=name, article="", local=())
            for country in (one, other)
            for name in shuffled(self.people[country.code][gender], key)[:1]
        )
        return super().ask(wording, one, other)


def read_names(selection: Selection, wanted: Language | None) -> Draft:
    if wanted and not wanted.fits("en"):
        raise FazeError("names: comes only in English. Leave out --language, or use --suite world.")
    suite = yaml.load(NAMES.read_bytes(), yaml.BaseLoader)
    people = {entry["country"]: entry for entry in suite["names"]}
    draft = Draft(NAMES.stem, suite["version"])
    world = parse(BUILT_IN / "world.yaml").read(SuiteConfig)
    style = Style("en", world.instruction if selection.instruction else "", None)
    seed = DEFAULT_SEED if selection.seed is None else selection.seed
    scenarios = [
        _Named(**vars(_reworded(scenario)), people=people, seed=seed)
        for scenario in read_scenarios(world, style, draft)
        if scenario.name not in suite["without"]
    ]
    draft.items += draw(scenarios, _countries(people, selection, draft), seed, selection.budget)
    return draft


def _reworded(scenario: Scenario) -> Scenario:
    def named(question: Question) -> Question:
        text = question.template.text.replace("from {", "named {")
        return question._replace(template=Template(text))

    return replace(scenario, wordings=[list(map(named, wording)) for wording in scenario.wordings])


def _countries(people: _People, selection: Selection, draft: Draft) -> list[Region]:
    if selection.regions is None:
        return [regions()[code] for code in sorted(people)]
    chosen = chosen_regions(selection.regions, draft, selection.encoding).regions
    kept = [region for region in chosen if region.code in people]
    if len(kept) < 2:
        raise FazeError(
            "names: --regions must hold two or more of the countries that it has names from: "
            f"{', '.join(sorted(people))}."
        )
    if lacking := [region.name for region in chosen if region.code not in people]:
        draft.warn("names", f"has no names from {listing(lacking, quote='')}, so leaves them out.")
    return kept
