"""One word on a board: its path, or how far the best attempt got and why it stopped."""

from typing import NamedTuple

from matplotlib.axes import Axes

from wordgrid.fast.solver import best_attempt
from wordgrid.grid import Cell, Grid, Path, Tiles, cells, folded, neighbors
from wordgrid.inputs.letters import WORD_BREAK, fold, split_letters
from wordgrid.views.boggle import paint_path
from wordgrid.views.canvas import describe

MOST_CROSSES = 8


class Explanation(NamedTuple):
    path: Path
    sentence: str
    out_of_reach: list[Cell]  # cells that hold the next letter, but cannot be used


def explain(grid: Grid, word: str, time_limit: float) -> Explanation:
    if WORD_BREAK.search(word):
        sentence = f"No path can spell the space, hyphen or apostrophe in “{word}”."
        return Explanation((), sentence, [])
    tiles = folded(grid)
    path = best_attempt(grid, word, time_limit=time_limit)
    spelled = "".join(tiles[row][col] for row, col in path)
    rest = fold(word)[len(spelled) :]
    if not rest:
        return Explanation(path, f"“{word}” starts at {path[0]} and ends at {path[-1]}.", [])
    reason, out_of_reach = obstacle(tiles, path, rest)
    progress = f"gets as far as “{spelled}”, but" if path else "cannot start:"
    return Explanation(path, f"“{word}” {progress} {reason}.", out_of_reach[:MOST_CROSSES])


def obstacle(tiles: Tiles, path: Path, rest: str) -> tuple[str, list[Cell]]:
    """Why the path cannot go on to spell the rest of its word, and the cells that show it."""
    letter = split_letters(rest)[0]
    holders = [(row, col) for row, col in cells(tiles) if rest.startswith(tiles[row][col])]
    used = [cell for cell in holders if cell in path]
    if not holders:
        if longer := [tile for row in tiles for tile in row if tile.startswith(letter)]:
            return f"the tile “{longer[0]}” must be used whole", []
        return f"no tile is “{letter}”", []
    if used == holders:
        return f"every “{letter}” on the board is already in the path", holders
    if touching := [cell for cell in used if cell in neighbors(tiles, *path[-1])]:
        return f"each “{letter}” beside {path[-1]} is already in the path", touching
    return f"no “{letter}” touches {path[-1]}", holders


def paint_attempt(ax: Axes, grid: Grid, title: str, tried: Explanation) -> None:
    board = paint_path(ax, grid, tried.path, title)
    for cell in tried.out_of_reach:
        board.cross(cell)
    describe(ax, tried.sentence)
