"""What each kind of Item brings to this stage, and the table of kinds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from faze._records import Verdict
from faze._report.choice import details, markdown, summary, terminal
from faze._results import Result


class Section(NamedTuple):
    """`Any` is the kind's own Item. Its part of the page is in `page/templates/KIND`."""

    print_results: Callable[[Sequence[Result]], None]
    markdown_blocks: Callable[[Sequence[Result]], Iterable[str]]
    verdict_text: Callable[[Any, Verdict, int], tuple[str, str]]


SECTIONS = {
    "choice": Section(terminal.print_results, markdown.blocks, details.verdict_text),
}


def print_results(results: Sequence[Result]) -> None:
    for section, own in _by_kind(results):
        section.print_results(own)


def markdown_report(results: Sequence[Result], period: summary.Period) -> str:
    title, headline = f"# {summary.TITLE}", f"**{summary.headline(results)}**"
    blocks = [block for section, own in _by_kind(results) for block in section.markdown_blocks(own)]
    return "\n\n".join([title, headline, summary.scope(results, period), *blocks]) + "\n"


def _by_kind(results: Sequence[Result]) -> Iterator[tuple[Section, list[Result]]]:
    for kind, section in SECTIONS.items():
        if own := [result for result in results if result.kind == kind]:
            yield section, own
