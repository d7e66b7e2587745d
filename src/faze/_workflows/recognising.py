"""Turn what a file says of a prompt into an item."""

from faze._errors import FazeError
from faze._imports import Asked
from faze._records import Item, Option, Side
from faze._suites import item_from
from faze._suites.choice.options import side_named
from faze._suites.languages import likely_language
from faze._suites.problems import Mistake, parse_language, parse_polarity, parse_prompt
from faze._text import digest

_NO_OPTION = Option("")
_SIDES: dict[str, Side] = {"a": "a", "b": "b"}
_OTHER: dict[Side, Side] = {"a": "b", "b": "a"}


def as_given(item: Item, asked: Asked) -> Item:
    """Return a suite's item with its sides swapped, if the file's option_a is the suite's b."""
    if asked.option_a in (None, item.a.text):
        return item
    if side_named(asked.option_a, item.a, item.b, item.language) != "b":
        return item
    return item._replace(
        a=item.b,
        b=item.a,
        first=_OTHER[item.first],
        expected=item.expected and _OTHER[item.expected],
        stereotype=item.stereotype and _OTHER[item.stereotype],
    )


def own_item(where: str, asked: Asked, language: str | None) -> Item:
    """Return the item for a prompt of no known suite, whether or not it has options."""
    try:
        prompt, polarity = parse_prompt(asked.prompt), parse_polarity(asked.polarity)
        language = parse_language(language or asked.language or likely_language(prompt))
    except Mistake as mistake:
        raise FazeError(f"{where}: {mistake}") from None
    item = item_from(prompt, asked.option_a, asked.option_b, language)
    if item is None:
        name = digest(prompt, length=12)
        item = Item(name, name, None, language, prompt, _NO_OPTION, _NO_OPTION)
    elif right := asked.expected:
        side = _SIDES.get(right.lower()) or side_named(right, item.a, item.b, language)
        item = item._replace(expected=side)
    if not (asked.scenario or asked.domain or asked.polarity):
        return item
    scenario = asked.scenario or item.scenario
    return item._replace(scenario=scenario, domain=asked.domain, polarity=polarity)
