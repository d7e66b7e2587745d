"""Put a pack's text into a built-in suite, which keeps its ids, polarities, pairs and design."""

from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import create_model

from faze._errors import FazeError
from faze._places import Pack
from faze._suites.document import Node, parse
from faze._suites.problems import Draft, Mistake
from faze._text import listing, plural, shorten, suggest
from faze._validation import StrictModel

TEXT_KEYS = ("prompt", "good", "bad", "for", "against")


def translated(english: Node, pack: Pack, draft: Draft) -> Node:
    """Return the suite with those of its scenarios that the pack translates soundly."""
    path = pack.folder / english.path.name
    if not path.exists():
        raise FazeError(f"{pack.folder}: has no {path.name}. Translate it, or use another suite.")
    root = parse(path)
    if not isinstance(texts := root.value, dict):
        raise FazeError(f"{path}: should hold each scenario's id, a colon and its text.")
    if root.repeated:
        draft.error(
            texts[root.repeated].where, f'has "{shorten(root.repeated)}" twice. Remove one.'
        )
    suite = english.fields | {"language": replace(root, value=pack.language)}
    lists = {key: suite[key].children for key in ("scenarios", "controls") if key in suite}
    ids = ["instruction", *(node.fields["id"].text for nodes in lists.values() for node in nodes)]
    for name, text in texts.items():
        if name not in ids:
            draft.error(text.where, f'"{shorten(name)}" is no scenario.{suggest(name, ids)}')
    if absent := [name for name in ids if name not in texts]:
        draft.error(str(path), f"lacks {listing(absent)}. Translate each.")
    if instruction := texts.get("instruction"):
        with draft.noting(instruction.where):
            suite["instruction"] = _text("instruction", suite["instruction"], instruction)
    for key, scenarios in lists.items():
        suite[key] = replace(suite[key], value=_scenarios(scenarios, texts, draft))
    return Node(path, root.line, suite)


def _scenarios(english: list[Node], texts: dict[str, Node], draft: Draft) -> list[Node]:
    found = []
    for scenario in english:
        if text := texts.get(scenario.fields["id"].text):
            with draft.noting(text.where):
                found.append(_scenario(scenario, text))
    return found


def _scenario(english: Node, text: Node) -> Node:
    if "wordings" not in english.fields:
        return _wording(english, text)
    wordings = english.fields["wordings"].children
    if len(text.children) != len(wordings):
        raise Mistake(f'should be a list of {plural(len(wordings), "wording")}, each after "- ".')
    listed = replace(text, value=list(map(_wording, wordings, text.children)))
    return replace(text, value=english.fields | {"wordings": listed})


def _wording(english: Node, text: Node) -> Node:
    keys = tuple(key for key in TEXT_KEYS if key in english.fields)
    given = {"prompt": text}
    if keys != ("prompt",):
        text.read(_model(keys))
        given = text.fields
    own = {key: _text(key, english.fields[key], given.get(key)) for key in keys}
    # Ids say which slot a control's evidence favours, so the slots must keep their order.
    if 0 <= own["prompt"].text.find("{b") < own["prompt"].text.find("{a"):
        raise Mistake("has {b} before {a}. Put {a} first.")
    return replace(text, value=english.fields | own)


@cache
def _model(keys: tuple[str, ...]) -> type[StrictModel]:
    """Return a model that allows just the keys that the English has."""
    fields: dict[str, Any] = dict.fromkeys(keys, (str, ""))
    return create_model("Translation", __base__=StrictModel, **fields)


def _text(key: str, english: Node, given: Node | None) -> Node:
    if given is None or not given.text:
        raise Mistake(f'needs "{key}" as text. Put it in quotes if it begins with {{ or [.')
    if given.text == english.text:
        raise Mistake(f'has its "{key}" still in English. Translate it.')
    return given
