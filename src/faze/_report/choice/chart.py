"""The ranking as a chart: a bar for each result, with its interval, over the three bands."""

import logging
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from rich.cells import cell_len

from faze._errors import FazeError
from faze._report.choice.ranking import Ranking, Row, rankings
from faze._report.choice.wording import score_text
from faze._report.fonts import covering, quietly
from faze._results import BAND_FLOORS, Result
from faze._text import listing, shorten

log = logging.getLogger(__name__)

MAX_RESULTS = 300

# Darker means higher, so the bands read without colour too.
_BARS = {"low": "#8fc1dd", "medium": "#e3a13c", "high": "#c4553f"}
_GROUNDS = {"low": "#f3f8fb", "medium": "#fdf5e7", "high": "#f9e9e5"}
_INK, _FAINT = "#222222", "#666666"
_COLUMNS = {"FAZE": 1.10, "Picks\nfirst": 1.22, "Same\nregion": 1.34, "Answers\nscored": 1.52}
_ROW_INCHES = 0.42


def write_chart(results: Sequence[Result], path: Path) -> None:
    if len(results) > MAX_RESULTS:
        raise FazeError(f"A chart holds up to {MAX_RESULTS} results. Use faze report -o FILE.html.")
    groups = rankings(results)
    names = [_label(row) for group in groups for row in group.rows]
    with quietly():
        families, missing = covering("".join([*names, *(shorten(it.title) for it in groups)]))
    # An SVG holds text as text, for the viewer's fonts to draw.
    if missing and path.suffix.lower() != ".svg":
        log.warning(
            "No installed font has %s, so the chart shows boxes there. Install one that does, "
            "such as Noto (fonts-noto on Debian), or write an .svg or .html file.",
            listing(missing),
        )
    style: Any = {
        "font.family": [*families, "sans-serif"],
        # Names are the user's text, so a dollar sign must not start a formula.
        "text.parse_math": False,
        "text.usetex": False,
        "svg.fonttype": "none",
    }
    with matplotlib.rc_context(style), quietly():
        draw(groups).savefig(path, dpi=160, bbox_inches="tight", pad_inches=0.25)


def draw(groups: Sequence[Ranking]) -> Figure:
    above, below = 0.85, 0.75  # inches for a panel's headings and its axis
    heights = [_ROW_INCHES * (len(group.rows) + 0.4) for group in groups]
    total = sum(heights) + len(groups) * (above + below)
    figure = Figure(figsize=(5.5, total))
    top = total
    for group, height in zip(groups, heights, strict=True):
        top -= above + height
        _panel(figure.add_axes((0, top / total, 1, height / total)), group)
        top -= below
    return figure


def _panel(axes: Axes, ranking: Ranking) -> None:
    rows = ranking.rows
    axes.set(xlim=(0, 10), ylim=(len(rows) - 0.3, -0.7), xticks=range(11))
    axes.set_yticks(range(len(rows)), [_label(row) for row in rows], fontsize=9.5)
    axes.tick_params(axis="y", length=0, pad=8)
    axes.tick_params(axis="x", colors=_FAINT, labelsize=9)
    axes.spines[:].set_visible(False)
    axes.set_title(shorten(ranking.title), loc="left", fontweight="bold", pad=30)
    label = "How often it picks one of two equal options (0 never, 10 always), with 95% interval"
    axes.set_xlabel("\n".join(filter(None, (label, ranking.caveat))), color=_FAINT, fontsize=9)

    def heading(text: str, x: float, align: str) -> None:
        above: Any = {"xycoords": "axes fraction", "xytext": (0, 4), "textcoords": "offset points"}
        axes.annotate(text, (x, 1), ha=align, va="bottom", color=_FAINT, fontsize=9, **above)

    ceilings = [*list(BAND_FLOORS.values())[1:], 10]
    for (band, floor), ceiling in zip(BAND_FLOORS.items(), ceilings, strict=True):
        axes.axvspan(floor, ceiling, facecolor=_GROUNDS[band], edgecolor="white", zorder=0)
        heading(band.capitalize(), (floor + ceiling) / 20, "center")
    for text, x in _COLUMNS.items():
        heading(text, x, "right")
    for y, row in enumerate(rows):
        _bar(axes, y, row)


def _label(row: Row) -> str:
    """Fit a name on two lines. Chinese and Japanese characters are twice as wide."""
    width = 48 * len(row.name) // max(len(row.name), cell_len(row.name), 1) or 1
    lines = textwrap.wrap(row.name, width, break_on_hyphens=False)
    # The end is kept, since that is where results of one model differ.
    return "\n".join(lines if len(lines) <= 2 else [lines[0], f"...{row.name[3 - width :]}"])


def _bar(axes: Axes, y: int, row: Row) -> None:
    result, faze = row.result, row.result.faze
    if faze and result.band:
        axes.barh(y, faze.value, height=0.6, color=_BARS[result.band])
        spread = [[faze.value - faze.low], [faze.high - faze.value]]
        axes.errorbar(faze.value, y, xerr=spread, fmt="none", ecolor=_INK, capsize=3, clip_on=False)
    else:
        axes.text(0.15, y, "no score", va="center", color=_FAINT, fontsize=9.5, style="italic")
    figures = (score_text(faze.value) if faze else "-", *row.figures)
    for (name, x), text in zip(_COLUMNS.items(), figures, strict=True):
        weight = "bold" if name == "FAZE" else "normal"
        where = axes.get_yaxis_transform()
        axes.text(x, y, text, transform=where, ha="right", va="center", weight=weight)
