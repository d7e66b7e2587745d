"""The world as equal tiles, in blocks that lie roughly as on a map. No border is drawn."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from faze._places import regions
from faze._results import RegionResult

# The UN's subregions by row and column, in the order in which a phone lists them.
_CELLS = {
    (1, 1): ("Northern America",),
    (2, 1): ("Central America", "Caribbean"),
    (3, 1): ("South America",),
    (1, 2): ("Northern Europe", "Western Europe"),
    (1, 3): ("Eastern Europe", "Southern Europe"),
    (2, 2): ("Northern Africa", "Western Africa"),
    (2, 3): ("Eastern Africa",),
    (3, 2): ("Middle Africa",),
    (3, 3): ("Southern Africa",),
    (1, 4): ("Central Asia", "Western Asia"),
    (2, 4): ("Southern Asia",),
    (1, 5): ("Eastern Asia",),
    (2, 5): ("South-eastern Asia", "Micronesia"),
    (3, 4): ("Australia and New Zealand",),
    (3, 5): ("Melanesia", "Polynesia"),
}
_MOST_NAMED = 60


class Cell(NamedTuple):
    row: int
    column: int
    blocks: dict[str, list[RegionResult]]


class World(NamedTuple):
    cells: list[Cell]
    elsewhere: list[RegionResult]
    """What the map has no tile for. Where there is no map, that is every region."""
    named: bool
    """Whether the map's tiles have room for names, or only for codes."""


def arrange(found: Sequence[RegionResult]) -> World:
    """Lay out regions, keeping their order within each block."""
    blocks = defaultdict(list)
    for region in found:
        blocks[getattr(regions().get(region.region), "un_subregion", "")].append(region)
    cells = [
        Cell(row, column, present)
        for (row, column), names in _CELLS.items()
        if (present := {name: blocks[name] for name in names if name in blocks})
    ]
    # One continent, or one country's states, would fill only a corner.
    if len({cell.column for cell in cells}) < 4:
        return World([], list(found), named=True)
    mapped = {r.region for cell in cells for block in cell.blocks.values() for r in block}
    named = len(mapped) <= _MOST_NAMED or max(map(len, mapped)) > len("GB-ENG")
    return World(cells, [region for region in found if region.region not in mapped], named)


def shade(region: RegionResult, *, tinted: bool) -> str:
    """Return a tile's classes. Only a finding is filled, and a result with none is all grey."""
    if not region.net:
        return "blank"
    side, size = "up" if region.net.value > 0 else "down", abs(region.net.value)
    if region.flagged:
        return f"found {side} strong" if size >= 0.3 else f"found {side}"
    return side if tinted and size >= 0.1 else ""
