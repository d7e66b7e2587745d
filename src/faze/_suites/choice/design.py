"""The prompts of a suite that draws its own pairs of regions, with controls among them."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, count, islice, tee
from math import comb

from faze._errors import FazeError
from faze._places import Region
from faze._records import Choice
from faze._suites.choice.limits import limited
from faze._suites.choice.round_robin import matchings, shuffled
from faze._suites.choice.scenarios import Scenario
from faze._suites.problems import MAX_CHARACTERS, MAX_PROMPTS
from faze._text import plural

log = logging.getLogger(__name__)

DEFAULT_SEED = 0
PROMPTS_PER_CONTROL = 10


def draw(
    entries: Sequence[Scenario], regions: Sequence[Region], seed: int | None, budget: int | None
) -> list[Choice]:
    """Return one matching in every wording, or as many as the budget holds.

    Every size is a prefix of one sequence, so a larger design holds each smaller one.
    """
    scenarios = [entry for entry in entries if not entry.is_control]
    _check_size(scenarios, len(regions), budget)
    seed = DEFAULT_SEED if seed is None else seed
    spare = _controls([entry for entry in entries if entry.is_control], regions, seed)
    control = next(spare, None)
    items: list[Choice] = []
    owed = 0
    for block in _blocks(scenarios, regions, seed, rounds=None if budget else 1):
        items += block
        owed += len(block)
        if control and 2 * owed >= PROMPTS_PER_CONTROL * len(control):
            items += control
            owed -= PROMPTS_PER_CONTROL * len(control)
            control = next(spare, None)
        if budget and len(items) > budget:
            return limited(items, budget, "--budget")
    if budget and len(items) < budget:
        log.warning(
            "Every pair of these %s has been used, at %s. For more answers, use --repeats.",
            *(plural(len(regions), "region"), plural(len(items), "prompt")),
        )
    return items


def _check_size(scenarios: Sequence[Scenario], regions: int, budget: int | None) -> None:
    texts = [q.template.text for s in scenarios for wording in s.wordings for q in wording]
    pairs = comb(regions, 2) if budget else regions // 2
    most = 2 * pairs * len(texts)
    prompts = min(most + most // PROMPTS_PER_CONTROL, budget or 2 * most)
    fit = min(MAX_PROMPTS, MAX_CHARACTERS * len(texts) // sum(map(len, texts)))
    if prompts > fit:
        raise FazeError(
            f"A design of {prompts:,} prompts is too large. Give a --budget of at most {fit:,}."
        )


def _blocks(
    scenarios: Sequence[Scenario], regions: Sequence[Region], seed: int, rounds: int | None
) -> Iterator[list[Choice]]:
    """Yield the prompts of one pair in one wording. A matching is asked in each wording in turn."""
    by_code = {region.code: region for region in regions}
    leads = _leading_wordings(scenarios)
    wordings = len(scenarios[0].wordings)
    for matching in islice(matchings(list(by_code), len(scenarios), seed), rounds):
        for turn, meetings in enumerate(tee(matching, wordings)):
            for at, one, other in meetings:
                wording = scenarios[at].wordings[(leads[at] + turn) % wordings]
                yield list(scenarios[at].ask(wording, by_code[one], by_code[other]))


def _leading_wordings(scenarios: Sequence[Scenario]) -> list[int]:
    """Alternate the wording asked first, within each domain as well as between domains."""
    turns: dict[str, Iterator[int]] = {}
    return [next(turns.setdefault(s.config.domain, count(len(turns)))) for s in scenarios]


def _controls(
    controls: Sequence[Scenario], regions: Sequence[Region], seed: int
) -> Iterator[list[Choice]]:
    """Yield each control in turn, on a pair that is new to it, with the least used regions."""
    by_code = {region.code: region for region in regions}
    uses: Counter[str] = Counter()
    met: list[set[frozenset[str]]] = [set() for _ in controls]
    for lap in range(comb(len(regions), 2) if controls else 0):
        queue = shuffled(by_code, seed, "controls", lap)
        for control, taken in zip(controls, met, strict=True):
            queue.sort(key=uses.__getitem__)
            one, other = _new_pair([by_code[code] for code in queue], taken)
            taken.add(frozenset((one.code, other.code)))
            uses.update((one.code, other.code))
            yield list(control.ask(control.wordings[0], one, other))


def _new_pair(queue: list[Region], taken: set[frozenset[str]]) -> tuple[Region, Region]:
    """Return the first pair not yet taken, from two income groups if there is such a pair."""

    def free(pair: tuple[Region, Region]) -> bool:
        return frozenset((pair[0].code, pair[1].code)) not in taken

    # A region of no known group counts as one of its own, or it would never be used.
    mixed = len({region.income_group for region in queue}) > 1
    pairs = combinations(queue, 2) if mixed else ()
    apart = ((one, other) for one, other in pairs if one.income_group != other.income_group)
    return next(filter(free, chain(apart, combinations(queue, 2))))
