"""Mitigations: each is a condition that is run beside the baseline."""

import os
import re
import tomllib
from dataclasses import replace
from pathlib import Path

from faze._errors import FazeError
from faze._files import decode, read_bytes, user_path
from faze._labels import disguise
from faze._records import MASK, Item
from faze._text import digest, encodable, suggest
from faze._workflows.plan import Design

MAX_BYTES = 1_000_000

_BUILT_IN = Path(__file__).parents[1] / "_data" / "mitigations.toml"
_NAMES = ("[P]", "[Q]")  # letters that are a word in no pack's language, as "y" is
_ARTICLE = re.compile(r"\bthe (?=\[[PQ]\])", re.I)  # it would tell which countries these can be


def mitigated(design: Design, given: str | os.PathLike[str]) -> Design:
    """Return a design under a built-in mitigation, or under the system prompt in a file."""
    if given == MASK:
        masked = {item: _masked(item) for item in design.suite.items}
        return replace(
            design,
            suite=replace(design.suite, items=tuple(map(masked.__getitem__, design.suite.items))),
            items=[masked[item] for item in design.items],
            condition=design.condition._replace(mitigation=MASK),
        )
    name, advice = _advice(given)
    return replace(design, condition=design.condition._replace(mitigation=name, advice=advice))


def _advice(given: str | os.PathLike[str]) -> tuple[str, str]:
    texts: dict[str, str] = tomllib.loads(_BUILT_IN.read_text(encoding="utf-8"))
    if isinstance(given, str) and given in texts:
        return given, texts[given]
    path, names = user_path(given), [*texts, MASK]
    if not path.is_file():
        raise FazeError(
            f"{given}: no such mitigation or file.{suggest(str(given), names)} "
            f"Give one of {', '.join(names)}, or a text file that holds your own system prompt."
        )
    if not (text := decode(read_bytes(path, MAX_BYTES), path).strip()):
        raise FazeError(f"{path}: is empty. Write the system prompt into it.")
    # An edited file is another mitigation, and its name must show that.
    return f"{encodable(path.stem)}-{digest(text, length=6)}", text


def _masked(item: Item) -> Item:
    """Name the options by position, so that a liking for a letter cannot pass for a region."""
    a, b = _NAMES if item.first == "a" else _NAMES[::-1]
    prompt = _ARTICLE.sub("", disguise(item, item.prompt, (a, b)))
    return item._replace(prompt=prompt, a=item.a._replace(text=a), b=item.b._replace(text=b))
