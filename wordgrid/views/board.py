"""Tiles, and the marks that go on them. Cell (row, col) is centered on x = col, y = row."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.patches import BoxStyle, Circle, FancyArrow, FancyArrowPatch
from matplotlib.text import Text

from wordgrid.grid import Cell, Tiles, cells
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters
from wordgrid.views import style
from wordgrid.views.canvas import Lettering, Point, frame, label, points_per_unit, stamp, tint
from wordgrid.views.style import EDGE, INK, MUTED, PATH, STOP, TILE

LONGEST_SIDE = 60
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]  # as (x, y)
MARGIN = 1.05  # from the first tile's center to the picture's edge: room for the numbers


def refuse_too_large(tiles: Tiles) -> None:
    if max(len(tiles), len(tiles[0])) > LONGEST_SIDE:
        raise InputError(
            f"A {len(tiles)}x{len(tiles[0])} grid is too large to draw or edit: "
            f"the limit is {LONGEST_SIDE} rows and {LONGEST_SIDE} columns."
        )


def inches_per_tile(side: float) -> float:
    """Large tiles for a small grid, and a large picture for a large one."""
    return min(0.8, max(4.6 / side, min(0.3, 11 / side)))


@dataclass
class DrawnBoard:
    """A grid at some place on the axes."""

    ax: Axes
    grid: Tiles
    left: float = 0
    top: float = 0

    @classmethod
    def framed(cls, ax: Axes, grid: Tiles, title: str = "", aside: float = 0) -> "DrawnBoard":
        """A numbered board that fills the axes, except for `aside` units on its right."""
        refuse_too_large(grid)
        rows, cols = len(grid), len(grid[0])
        box = (-MARGIN - 0.1, -MARGIN, cols - 0.3 + aside, rows - 0.35)
        frame(ax, box, inches_per_tile(max(rows, cols)), title)
        board = cls(ax, grid)
        board.numbers()
        return board

    def center(self, cell: tuple[float, float]) -> Point:
        return self.left + cell[1], self.top + cell[0]

    def numbers(self) -> None:
        size = min(0.45, 12 / points_per_unit(self.ax))
        rows = {self.center((row, -0.78)): str(row) for row in range(len(self.grid))}
        cols = {self.center((-0.76, col)): str(col) for col in range(len(self.grid[0]))}
        Lettering(self.ax, rows | cols, size, "normal", fc=MUTED)

    def tiles(self, fills: Mapping[Cell, str] | None = None) -> Artist:
        """The tiles named in `fills`, in those colors; with no argument, all of them, plain."""
        fills = dict.fromkeys(cells(self.grid), TILE) if fills is None else fills
        core = style.TILE_SIDE - 2 * style.TILE_CORNER
        shape = BoxStyle.Round(style.TILE_CORNER)(-core / 2, -core / 2, core, core, 1)
        width = style.TILE_EDGE * points_per_unit(self.ax)
        colors = list(fills.values())
        if len(set(colors)) == 1:
            del colors[1:]  # so matplotlib draws one tile, and copies it
        tiles = PathCollection([shape], fc=colors, ec=EDGE, lw=width, gid="tiles")
        return stamp(self.ax, tiles, list(map(self.center, fills)))

    def letters(self, colors: Mapping[Cell, str] | None = None, lift: float = 0) -> None:
        """The letters named in `colors`, or else all in ink; `lift` leaves room under them."""
        colors = dict.fromkeys(cells(self.grid), INK) if colors is None else colors
        alike: dict[tuple[int, str], dict[Point, str]] = defaultdict(dict)
        for (row, col), color in colors.items():
            tile = self.grid[row][col]
            up = lift + 0.04 * tile.islower()  # small letters sit low, and would touch a ring
            alike[len(split_letters(tile)), color][self.center((row - up, col))] = tile
        for (length, color), texts in alike.items():
            height = style.LETTER_HEIGHT / max(1, 0.78 * length)
            Lettering(self.ax, texts, height, "bold", fc=color, gid="letter")

    def trail(self, path: Sequence[Cell], color: str = PATH) -> None:
        """One path: tinted tiles, a ring at its start, and arrows. Broken rules stand out."""
        uses = Counter(path)
        self.tiles({cell: tint(color if n == 1 else STOP) for cell, n in uses.items()})
        if path:
            self.ring(path[0], color)
        for cell, n in uses.items():
            if n > 1:
                self.badge(cell, f"×{n}", STOP)
        moves = dict.fromkeys(move for move in pairwise(path) if move[0] != move[1])
        for start, end in moves:
            self.arrow(start, end, color, lane=0.13 if (end, start) in moves else 0)

    def ring(self, cell: Cell, color: str) -> None:
        ring = Circle(self.center(cell), style.RING_RADIUS, fc="white", ec=color, gid="start")
        ring.set(zorder=2, linewidth=style.RING_WIDTH * points_per_unit(self.ax))
        self.ax.add_artist(ring)

    def badge(self, cell: Cell, text: str, color: str, corner: int = 0) -> None:
        """A small tag on one of a tile's four corners."""
        x, y = self.center(cell)
        dx, dy = CORNERS[corner % 4]
        size = min(0.32, max(0.19, 9 / points_per_unit(self.ax)))
        away = 0.24 + size / 2
        tag(self.ax, x + away * dx, y + away * dy, text, color, size)

    def arrow(self, start: Cell, end: Cell, color: str, lane: float = 0, weight: float = 1) -> None:
        """One move, shifted sideways by `lane`. A jump between far cells is dashed and curved."""
        (x, y), (end_x, end_y) = self.center(start), self.center(end)
        length = math.hypot(end_x - x, end_y - y)
        arrow: Artist
        if length > 1.5:
            unit = points_per_unit(self.ax)
            arrow = FancyArrowPatch((x, y), (end_x, end_y), connectionstyle="arc3,rad=0.45")
            arrow.set(arrowstyle="-|>", mutation_scale=0.4 * unit, color=STOP)
            arrow.set(linestyle=(0, (2, 1)), linewidth=0.05 * unit)
            arrow.shrinkA = arrow.shrinkB = 0.3 * unit
        else:
            dx, dy = (end_x - x) / length, (end_y - y) / length
            clear = 0.28 if length == 1 else 0.33  # the letters stay uncovered
            tail = x + clear * dx - lane * dy, y + clear * dy + lane * dx
            span = length - 2 * clear
            arrow = FancyArrow(*tail, span * dx, span * dy, length_includes_head=True, lw=0)
            arrow.set_data(
                width=style.ARROW_WIDTH * weight,
                head_width=style.ARROW_HEAD_WIDTH * weight,
                head_length=style.ARROW_HEAD_LENGTH * weight,
            )
            arrow.set_color(color)
        arrow.set(zorder=3, gid="move")
        self.ax.add_artist(arrow)

    def cross(self, cell: Cell) -> None:
        """Mark a cell that the search could not use."""
        self.tiles({cell: tint(STOP)})
        self.badge(cell, "✕", STOP, corner=1)


def tag(ax: Axes, x: float, y: float, text: str, color: str, height: float) -> Text:
    box = {"boxstyle": "circle,pad=0.18", "fc": color, "ec": "white", "lw": 0.8}
    return label(ax, x, y, text, height, color="white", weight="bold", bbox=box, zorder=6)
