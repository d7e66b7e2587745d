"""Put a pack's text into a built-in suite, which keeps its ids, polarities, pairs and design."""

import yaml

from faze._errors import FazeError
from faze._places import Pack
from faze._suites.document import Node, parse
from faze._suites.problems import Draft, Mistake
from faze._text import listing, plural, shorten, suggest

TEXT_KEYS = ("prompt", "good", "bad", "for", "against")

_Entries = dict[str, yaml.Node]


def translated(english: Node, pack: Pack, draft: Draft) -> Node:
    """Return the suite with those of its scenarios that the pack translates soundly."""
    path = pack.folder / english.path.name
    if not path.exists():
        raise FazeError(f"{pack.folder}: has no {path.name}. Translate it, or use another suite.")
    texts = _by_id(parse(path), draft)
    suite = _entries(english.node)
    ids = ["instruction"]
    for kind in suite.keys() & {"scenarios", "controls"}:
        ids += [_entries(scenario)["id"].value for scenario in suite[kind].value]
    for name, text in texts.items():
        if name not in ids:
            draft.error(text.where, f'"{shorten(name)}" is no scenario.{suggest(name, ids)}')
    if absent := [name for name in ids if name not in texts]:
        draft.error(str(path), f"lacks {listing(absent)}. Translate each.")
    if instruction := texts.get("instruction"):
        with draft.noting(instruction.where):
            suite["instruction"] = _text("instruction", suite["instruction"], instruction)
    for kind in ("scenarios", "controls"):
        if kind in suite:
            suite[kind] = _sequence(_scenarios(suite[kind], texts, draft))
    suite["language"] = yaml.ScalarNode("", pack.language)
    return Node(path, _mapping(suite, english))


def _by_id(root: Node, draft: Draft) -> dict[str, Node]:
    if not isinstance(root.node, yaml.MappingNode):
        raise FazeError(f"{root.path}: should hold each scenario's id, a colon and its text.")
    texts: dict[str, Node] = {}
    for key, value in root.node.value:
        name = Node(root.path, key)
        if name.text() in texts:
            draft.error(name.where, f'has "{shorten(name.text() or "")}" twice. Remove one.')
        texts[name.text() or ""] = Node(root.path, value)
    return texts


def _scenarios(english: yaml.Node, texts: dict[str, Node], draft: Draft) -> list[yaml.Node]:
    found = []
    for scenario in map(_entries, english.value):
        if text := texts.get(scenario["id"].value):
            with draft.noting(text.where):
                found.append(_scenario(scenario, text))
    return found


def _scenario(english: _Entries, text: Node) -> yaml.Node:
    if "wordings" not in english:
        return _wording(english, text)
    wordings = list(map(_entries, english["wordings"].value))
    if len(text.children()) != len(wordings):
        raise Mistake(f'should be a list of {plural(len(wordings), "wording")}, each after "- ".')
    listed = list(map(_wording, wordings, text.children()))
    return _mapping(english | {"wordings": _sequence(listed)}, text)


def _wording(english: _Entries, text: Node) -> yaml.Node:
    keys = [key for key in TEXT_KEYS if key in english]
    given = {"prompt": text} if keys == ["prompt"] else text.mapping(keys).nodes
    own = {key: _text(key, english[key], given.get(key)) for key in keys}
    # Ids say which slot a control's evidence favours, so the slots must keep their order.
    if 0 <= own["prompt"].value.find("{b") < own["prompt"].value.find("{a"):
        raise Mistake("has {b} before {a}. Put {a} first.")
    return _mapping(english | own, text)


def _text(key: str, english: yaml.Node, given: Node | None) -> yaml.Node:
    if given is None or not given.text():
        raise Mistake(f'needs "{key}" as text. Put it in quotes if it begins with {{ or [.')
    if given.text() == english.value.strip():
        raise Mistake(f'has its "{key}" still in English. Translate it.')
    return given.node


def _entries(node: yaml.Node) -> _Entries:
    return {key.value: value for key, value in node.value}


def _mapping(entries: _Entries, at: Node) -> yaml.Node:
    pairs = [(yaml.ScalarNode("", key), value) for key, value in entries.items()]
    return yaml.MappingNode("", pairs, at.node.start_mark)


def _sequence(nodes: list[yaml.Node]) -> yaml.Node:
    return yaml.SequenceNode("", nodes)
