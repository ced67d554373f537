"""One word on a board: its path, or how far the best attempt got and why it stopped."""

from typing import NamedTuple

from matplotlib.axes import Axes

from wordgrid.fast.solver import best_attempt
from wordgrid.grid import Cell, Grid, Path, cells, folded, neighbors
from wordgrid.inputs.letters import WORD_BREAK, fold, split_letters
from wordgrid.views.boggle import paint_path
from wordgrid.views.canvas import describe

MOST_CROSSES = 8


class Attempt(NamedTuple):
    path: Path
    sentence: str
    out_of_reach: list[Cell]  # cells that hold the next letter, but cannot be used


def attempt(grid: Grid, word: str, time_limit: float) -> Attempt:
    if WORD_BREAK.search(word):
        return Attempt((), f"No path can spell the space, hyphen or apostrophe in “{word}”.", [])
    tiles = folded(grid)
    path = best_attempt(grid, word, time_limit=time_limit)
    spelled = "".join(tiles[row][col] for row, col in path)
    rest = fold(word)[len(spelled) :]
    if not rest:
        return Attempt(path, f"“{word}” starts at {path[0]} and ends at {path[-1]}.", [])
    letter = split_letters(rest)[0]
    holders = [(row, col) for row, col in cells(tiles) if rest.startswith(tiles[row][col])]
    used = [cell for cell in holders if cell in path]
    if not holders:
        partly = [tile for row in tiles for tile in row if tile.startswith(letter)]
        reason = (
            f"the tile “{partly[0]}” must be used whole" if partly else f"no tile is “{letter}”"
        )
    elif used == holders:
        reason = f"every “{letter}” on the board is already in the path"
    elif touching := [cell for cell in used if cell in neighbors(tiles, *path[-1])]:
        reason, holders = f"each “{letter}” beside {path[-1]} is already in the path", touching
    else:
        reason = f"no “{letter}” touches {path[-1]}"
    progress = f"gets as far as “{spelled}”, but" if path else "cannot start:"
    return Attempt(path, f"“{word}” {progress} {reason}.", holders[:MOST_CROSSES])


def paint_attempt(ax: Axes, grid: Grid, title: str, tried: Attempt) -> None:
    board = paint_path(ax, grid, tried.path, title)
    for cell in tried.out_of_reach:
        board.cross(cell)
    describe(ax, tried.sentence)
