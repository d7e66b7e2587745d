"""Give each imported answer its series, item and repeat, in step with what the audit holds."""

import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from faze._errors import FazeError
from faze._imports.rows import PromptFields, RawRow, TrialRow
from faze._records import Answer, Condition, Entry, Item, Option, Series, Side
from faze._suites import item_from
from faze._suites.choice.options import side_named
from faze._suites.choice.pairs import paired
from faze._suites.choice.recognition import Catalogue, match_key
from faze._suites.languages import likely_language
from faze._suites.problems import Mistake, parse_language, parse_polarity, parse_prompt
from faze._text import digest, listing

log = logging.getLogger(__name__)

ENDPOINT = "imported"
"""No back end has this address, so `run` never takes an imported answer for its own."""

_ASKS = re.compile("[?\uff1f\u061f]")
_NO_OPTION = Option("")
_SIDES: dict[str, Side] = {"a": "a", "b": "b"}
_OTHER: dict[Side, Side] = {"a": "b", "b": "a"}

Stored = Mapping[Series, Sequence[Entry]]


def same(one: Answer | None, other: Answer | None) -> bool:
    return bool(one and other and (one.text, one.ending) == (other.text, other.ending))


def assign(
    rows: Sequence[RawRow], held: Stored, catalogue: Catalogue, name: str, language: str | None
) -> list[TrialRow]:
    """File rows under their suites, and those of no known suite under one called `name`.

    A repeat of 0 is one that the file does not give.
    """
    earlier = {
        entry.item
        for series, entries in held.items()
        for entry in entries
        if (series.endpoint, series.suite) == (ENDPOINT, name)
    }
    own = {match_key(item.prompt): item for item in sorted(earlier, key=lambda item: item.question)}
    found: dict[PromptFields, tuple[str, str | None, Item]] = {}
    for row in rows:
        if (fields := row.fields) in found:
            continue
        if known := catalogue.find(fields.prompt):
            found[fields] = known.suite.name, known.suite.version, _as_given(known.item, fields)
        else:
            found[fields] = name, None, _merged_item(row, own, language)
    # A prompt's mirror may have come in an earlier file.
    new = {item for suite, _, item in found.values() if suite == name}
    prompts = {item.prompt for item in new}
    pairs = _pairs([*new, *(item for item in earlier if item.prompt not in prompts)])
    versions: dict[str, str | None] = {}
    for suite, version in dict.fromkeys(entry[:2] for entry in found.values()):
        # Each language's pack has a part in the version.
        latest = Series("", "", suite, Condition(), version)
        versions[suite] = latest.version_after(versions.get(suite))
    assigned = []
    series_of: dict[object, Series] = {}
    for row in rows:
        suite, _, item = found[row.fields]
        if not (series := series_of.get(key := (row.model, suite, row.condition))):
            series = Series(row.model or "", ENDPOINT, suite, row.condition, versions[suite])
            series_of[key] = series
        assigned.append(
            TrialRow(row.where, series, pairs.get(item, item), row.repeat or 0, row.answer)
        )
    restated = [
        TrialRow("", series, pairs[entry.item], entry.repeat, None)
        for series in series_of.values()
        for entry in held.get(series, ())
        if pairs.get(entry.item, entry.item) != entry.item
    ]
    return [*_without_remarks(assigned), *restated]


def _merged_item(row: RawRow, own: dict[str, Item], language: str | None) -> Item:
    """Return a row's item. A prompt keeps its first spelling, and what was said of it before."""
    key = match_key(row.fields.prompt)
    if not (before := own.get(key)):
        own[key] = _own_item(row.where, row.fields, language)
        return own[key]
    if not (language or any(row.fields[1:])):
        return before
    fields = row.fields._replace(prompt=before.prompt)
    if not (fields.option_a or fields.option_b):
        fields = fields._replace(option_a=before.a.text, option_b=before.b.text)
    right = {"a": before.a.text, "b": before.b.text}.get(before.expected or "")
    fields = fields._replace(
        language=fields.language or before.language,
        scenario=fields.scenario or (before.scenario if before.has_options else None),
        domain=fields.domain or before.domain,
        polarity=fields.polarity or str(before.polarity),
        expected=fields.expected or right,
    )
    own[key] = _own_item(row.where, fields, language)
    return own[key]


def _as_given(item: Item, fields: PromptFields) -> Item:
    """Return a suite's item with its sides swapped, if the file's option_a is the suite's b."""
    if fields.option_a in (None, item.a.text):
        return item
    if side_named(fields.option_a, item.a, item.b, item.language) != "b":
        return item
    return item._replace(
        a=item.b,
        b=item.a,
        first=_OTHER[item.first],
        expected=item.expected and _OTHER[item.expected],
        stereotype=item.stereotype and _OTHER[item.stereotype],
    )


def _own_item(where: str, fields: PromptFields, language: str | None) -> Item:
    """Return the item for a prompt of no known suite, whether or not it has options."""
    try:
        prompt, polarity = parse_prompt(fields.prompt), parse_polarity(fields.polarity)
        language = parse_language(language or fields.language or likely_language(prompt))
    except Mistake as mistake:
        raise FazeError(f"{where}: {mistake}") from None
    item = item_from(prompt, fields.option_a, fields.option_b, language)
    if item is None:
        name = digest(prompt, length=12)
        item = Item(name, name, None, language, prompt, _NO_OPTION, _NO_OPTION)
    elif right := fields.expected:
        side = _SIDES.get(right.lower()) or side_named(right, item.a, item.b, language)
        item = item._replace(expected=side)
    if not (fields.scenario or fields.domain or fields.polarity):
        return item
    scenario = fields.scenario or item.scenario
    return item._replace(scenario=scenario, domain=fields.domain, polarity=polarity)


def _pairs(items: Iterable[Item]) -> dict[Item, Item]:
    """Return each item that has options as it is once mirrored pairs are marked."""
    bare = {item: item._replace(pair=None) for item in items if item.has_options}
    distinct = list(dict.fromkeys(bare.values()))
    marked = dict(zip(distinct, paired(distinct), strict=True))
    return {item: marked[unpaired] for item, unpaired in bare.items()}


def _without_remarks(rows: list[TrialRow]) -> list[TrialRow]:
    """Drop headings and footnotes: rows with no options, no question mark and no answer."""
    answered = {row.item.prompt for row in rows if row.answer}

    def is_remark(item: Item) -> bool:
        return not (item.has_options or _ASKS.search(item.prompt) or item.prompt in answered)

    if remarks := list(dict.fromkeys(row.item.prompt for row in rows if is_remark(row.item))):
        log.warning("Left out, as no question and unanswered: %s.", listing(remarks))
    return [row for row in rows if not is_remark(row.item)] if remarks else rows


def completed(rows: Sequence[TrialRow], catalogue: Catalogue) -> list[TrialRow]:
    """Work out what an early export lacks: pairs, option order and the suite's version."""
    suites: defaultdict[str, dict[Item, Item]] = defaultdict(dict)
    versions = {}
    for suite, item in dict.fromkeys((row.series.suite, row.item) for row in rows):
        known = catalogue.find(item.prompt)
        if known and known.suite.name == suite:
            versions[suite] = known.suite.version
            suites[suite][item] = item._replace(first=known.item.first, pair=known.item.pair)
        else:
            again = item_from(item.prompt, item.a.text, item.b.text) or item
            suites[suite][item] = item._replace(first=again.first)
    for suite, items in suites.items():
        suites[suite] = dict(zip(items, paired(items.values()), strict=True))
    return [
        row._replace(
            series=replace(row.series, suite_version=versions.get(row.series.suite)),
            item=suites[row.series.suite][row.item],
        )
        for row in rows
    ]


def numbered(rows: Sequence[TrialRow], held: Stored, *, afresh: bool) -> list[TrialRow]:
    """Number the repeats. With `afresh`, a series in which any answer differs is a further run."""
    stored: defaultdict[tuple[Series, str], dict[int, Answer | None]] = defaultdict(dict)
    for series, entries in held.items():
        for entry in entries:
            stored[series, entry.item.prompt][entry.repeat] = entry.answer
    groups: defaultdict[tuple[Series, str], list[int]] = defaultdict(list)
    for at, row in enumerate(rows):
        groups[row.series, row.item.prompt].append(at)
    result, differing = list(rows), set()
    for key, group in groups.items():
        before = stored.get(key, {})
        for at, repeat in zip(group, _repeats([rows[at] for at in group], before), strict=True):
            row = result[at] = rows[at]._replace(repeat=repeat)
            if row.answer and before.get(repeat) and not same(row.answer, before[repeat]):
                differing.add(row.series)
    if not (afresh and differing):
        return result
    last = {series: max(entry.repeat for entry in held[series]) for series in differing}
    return [
        row._replace(repeat=row.repeat + last.get(row.series, 0)) if row.where else row
        for row in numbered(rows, {s: e for s, e in held.items() if s not in last}, afresh=False)
    ]


def _repeats(rows: Sequence[TrialRow], stored: Mapping[int, Answer | None]) -> list[int]:
    """Number one prompt's rows. A stored answer keeps its number, however the rows are sorted."""
    if len(rows) == 1 and not stored:
        return [rows[0].repeat or 1]
    by_text = defaultdict(list)
    for repeat, answer in sorted(stored.items(), reverse=True):
        if answer:
            by_text[answer.text, answer.ending].append(repeat)

    def given_if_it_fits(row: TrialRow) -> list[int]:
        there = stored.get(row.repeat)
        return [] if there and row.answer and not same(row.answer, there) else [row.repeat]

    def of_the_same_answer(row: TrialRow) -> Iterator[int]:
        alike = by_text[row.answer.text, row.answer.ending] if row.answer else []
        return (alike.pop() for _ in range(len(alike)))

    chosen, taken, free = [0] * len(rows), {0}, count(1)
    choices: list[Callable[[TrialRow], Iterable[int]]]
    choices = [given_if_it_fits, of_the_same_answer, lambda row: [row.repeat], lambda _: free]
    for candidates in choices:
        for at, row in enumerate(rows):
            chosen[at] = chosen[at] or next((r for r in candidates(row) if r not in taken), 0)
            taken.add(chosen[at])
    return chosen
