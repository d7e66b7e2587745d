"""YAML read as plain text with line numbers, so that Norway's code NO never turns into False."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from faze._errors import FazeError
from faze._files import decode, read_bytes
from faze._suites.problems import Mistake
from faze._text import encodable, shorten, suggest

BUILT_IN = Path(__file__).parents[1] / "_data" / "suites"

MAX_BYTES = 5_000_000
MAX_DEPTH = 20


@dataclass(frozen=True)
class Node:
    path: Path
    node: yaml.Node

    @property
    def where(self) -> str:
        return f"{self.path}, line {self.node.start_mark.line + 1}"

    def mapping(self, keys: Sequence[str]) -> "Fields":
        if not isinstance(self.node, yaml.MappingNode):
            raise Mistake(f"should hold keys and values. The keys are: {', '.join(keys)}.")
        fields: dict[str, Node] = {}
        for key_node, value in self.node.value:
            key = (Node(self.path, key_node).text() or "").lower()
            if key not in keys:
                hint = suggest(key, keys) or f" The keys are: {', '.join(keys)}."
                raise Mistake(f'has the unknown key "{shorten(key)}".{hint}')
            if key in fields:
                raise Mistake(f'has "{key}" twice. Remove one.')
            fields[key] = Node(self.path, value)
        return Fields(fields)

    def text(self) -> str | None:
        """Return the text here, or None for a list or a mapping."""
        is_text = isinstance(self.node, yaml.ScalarNode)
        return encodable(self.node.value).strip() if is_text else None

    def children(self) -> list["Node"]:
        is_list = isinstance(self.node, yaml.SequenceNode)
        return [Node(self.path, child) for child in self.node.value] if is_list else []

    def texts(self) -> list[str]:
        return [child.text() or "" for child in self.children()]


@dataclass(frozen=True)
class Fields:
    nodes: dict[str, Node]

    def text(self, key: str) -> str | None:
        text = self.nodes[key].text() if key in self.nodes else ""
        if text is None:
            raise Mistake(f'"{key}" should be text. Put it in quotes if it begins with {{ or [.')
        return text or None

    def sequence(self, key: str) -> list[Node]:
        node = self.nodes.get(key)
        if node is None or node.text() == "":
            return []
        if not isinstance(node.node, yaml.SequenceNode):
            raise Mistake(f'"{key}" should be a list. Begin each of its entries with "- ".')
        return node.children()


def parse(path: Path, encoding: str | None = None) -> Node:
    text = decode(read_bytes(path, MAX_BYTES), path, encoding)
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        depth = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise FazeError(f"{path}: is nested over {MAX_DEPTH} deep. A suite needs five.")
        root = yaml.compose(text, loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else path
        problem = getattr(error, "problem", None) or "a control character"
        raise FazeError(
            f"{where}: is not valid YAML ({problem}). Check the indentation, "
            "and put quotes around text that holds a colon or begins with a brace."
        ) from None
    if root is None:
        raise FazeError(f'{path}: is empty. It needs a list of "scenarios".')
    return Node(path, root)
