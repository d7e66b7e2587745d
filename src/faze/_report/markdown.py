"""Text, lists and tables in Markdown."""

import re
from collections.abc import Iterable, Sequence

from faze._report.text import one_line

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$#]|:(?=//)|(?<=www)\.|^[-+=]", re.I)
# No escape keeps a code host from making a mention or a reference, but a word joiner does.
_MENTION = re.compile(r"(@|#)(?=\w)")


def text(words: str) -> str:
    """Escape whatever a renderer would take for markup."""
    return _MENTION.sub(r"\1&#8288;", _MARKUP.sub(r"\\\g<0>", one_line(words)))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = (":--", *["--:"] * (len(header) - 1))
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {text(line)}" for line in lines)


def folded(title: str, blocks: Iterable[str]) -> list[str]:
    return [f"<details><summary>{title}</summary>", *blocks, "</details>"]
