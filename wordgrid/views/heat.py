"""Heat maps of where several searches went, side by side and on one scale."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, to_hex

from wordgrid.grid import Cell, Grid, cells
from wordgrid.views.board import Board
from wordgrid.views.canvas import Picture, describe, frame, label, still, tint
from wordgrid.views.style import INK, MUTED, PATH, TILE

SHADES = LinearSegmentedColormap.from_list("heat", [tint(PATH, 0.15), PATH, "#003A5C"])
SIDE_BY_SIDE = 4
WIDEST = 9.0  # inches


class Heat(NamedTuple):
    """One search: how it ended, and how many of its paths end on each cell, if that is known."""

    name: str
    verdict: str
    ends: Mapping[Cell, int] | None = None
    reason: str = ""


def heat_maps(grid: Grid, heats: Sequence[Heat]) -> Picture:
    return still(lambda ax: paint_heats(ax, grid, heats))


def paint_heats(ax: Axes, grid: Grid, heats: Sequence[Heat]) -> None:
    rows, cols = len(grid), len(grid[0])
    most = max([2, *(count for heat in heats for count in (heat.ends or {}).values())])
    across = min(len(heats), SIDE_BY_SIDE)
    unit = max(rows, cols, 3) / 3  # the text keeps its size as the tiles shrink
    width, height = 3.6 * unit, rows + 1.3 * unit
    bottom = height * math.ceil(len(heats) / across)
    frame(
        ax, (0, 0, across * width, bottom + 0.7 * unit), min(0.85 / unit, WIDEST / across / width)
    )
    for index, heat in enumerate(heats):
        middle, top = (index % across + 0.5) * width, index // across * height
        label(ax, middle, top + 0.3 * unit, heat.name[:24], 0.22 * unit, family="monospace")
        label(ax, middle, top + 0.72 * unit, heat.verdict, 0.22 * unit, weight="bold")
        paint_heat(Board(ax, grid, middle - (cols - 1) / 2, top + 1.05 * unit + 0.5), heat, most)
    key = "Each tile counts the paths that end on it. Darker is more, on one log scale."
    key = textwrap.fill(key, 42 * across)
    label(ax, across * width / 2, bottom + 0.2 * unit, key, 0.165 * unit, color=MUTED)
    describe(ax, " ".join(f"{heat.name}: {heat.verdict}." for heat in heats))


def paint_heat(board: Board, heat: Heat, most: int) -> None:
    counts = {cell: (heat.ends or {}).get(cell, 0) for cell in cells(board.grid)}
    depth = {cell: math.log(count) / math.log(most) for cell, count in counts.items() if count}
    board.tiles({cell: to_hex(SHADES(depth[cell])) if cell in depth else TILE for cell in counts})
    if heat.ends is None:
        board.letters(dict.fromkeys(counts, MUTED))
        return
    colors = {cell: "white" if depth.get(cell, 0) > 0.35 else INK for cell in counts}
    board.letters(colors, lift=0.14)
    for cell, color in colors.items():
        x, y = board.center(cell)
        label(board.ax, x, y + 0.26, f"{counts[cell]:,}", 0.2, color=color)
