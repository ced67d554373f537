"""One moment of a search as a picture, for the player's still and for a GIF."""

import re
import textwrap
from typing import NamedTuple

from matplotlib.axes import Axes

from wordgrid.grid import Cell, Grid, Path, cells
from wordgrid.views.board import DrawnBoard
from wordgrid.views.canvas import frame, label, tint
from wordgrid.views.style import EDGE, INK, MUTED, PATH, TILE, WORD

STALE = tint(MUTED, 0.6)
WRITTEN = tint(PATH, 0.12)
BLANKS = ("0", "-1", ".", "·", "False", "None")  # drawn faintly, as they usually mean "empty"


class Scene(NamedTuple):
    """What is on the board at one step."""

    path: Path
    is_word: bool
    refused: Cell | None  # looked at, and not stepped to
    read: Cell | None  # the cell last read, where no path is proved
    ahead: Cell | None  # in a maze, the cell that would carry the match on
    changes: tuple[tuple[Cell, str], ...]  # what the code has written on the board
    stale: tuple[Cell, ...]  # left marked, though off the path


def paint_scene(ax: Axes, grid: Grid, scene: Scene, sentence: str = "") -> None:
    """The board, over its sentence if it has one, in a box that depends on the board alone."""
    rows, cols = len(grid), len(grid[0])
    unit, middle = max(rows, cols, 3) / 4, (cols - 1) / 2
    if sentence:
        box = middle - 3.7 * unit, -1, middle + 3.7 * unit, rows - 0.5 + 1.25 * unit
        parts = re.split(r"(?<=\.) |(?<=\w:) ", sentence)
        lines = [line for part in parts for line in textwrap.wrap(part, 52)]
        text = "\n".join(lines) if len(lines) <= 3 else textwrap.fill(sentence, 52, max_lines=3)
        frame(ax, box, 0.8 / unit)
        label(ax, middle, rows - 0.5 + 0.2 * unit, text, 0.245 * unit, va="top")
    else:
        frame(ax, (-1.1, -1, cols - 0.4, rows - 0.4), 0.65 / unit)
    tiles = [list(row) for row in grid]
    fills = dict.fromkeys(cells(grid), TILE)
    inks = {(row, col): EDGE if grid[row][col] in BLANKS else INK for row, col in fills}
    for (row, col), text in scene.changes:
        tiles[row][col] = text
        fills[row, col] = WRITTEN
        inks[row, col] = PATH
    board = DrawnBoard(ax, tiles)
    board.numbers()
    board.tiles(fills | dict.fromkeys(scene.stale, STALE))
    board.trail(scene.path, WORD if scene.is_word else PATH)
    if scene.ahead:
        board.arrow(scene.path[-1], scene.ahead, MUTED)
    if scene.refused:
        board.cross(scene.refused)
    if scene.read:
        board.tiles({scene.read: tint(MUTED)})
    board.letters(inks)
