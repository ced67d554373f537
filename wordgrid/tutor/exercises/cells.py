"""The first exercises: which cells touch, and which lists of cells are paths."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, product
from random import Random
from typing import Any

from wordgrid import grid
from wordgrid.grid import ALL_STEPS, STRAIGHT_STEPS, Cell, cells
from wordgrid.tutor.checking.exercise import BuiltIn, Rules
from wordgrid.tutor.exercises.boards import STEPS_OR_STAY, Rows, Steps, board, random_board


def neighbors(
    tiles: Rows,
    row: int,
    col: int,
    steps: Steps = ALL_STEPS,
    lowest: int = 0,  # the first row or column that is taken to be on the board
    extra: int = 0,  # how many more of them there are taken to be
    size: Callable[[int, int], tuple[int, int]] = lambda rows, cols: (rows, cols),
) -> set[Cell]:
    rows, cols = size(len(tiles) + extra, len(tiles[0]) + extra)
    around = [(row + down, col + across) for down, across in steps]
    return {(r, c) for r, c in around if lowest <= r < rows and lowest <= c < cols}


def wrapped_neighbors(tiles: Rows, row: int, col: int) -> set[Cell]:
    return {((row + dr) % len(tiles), (col + dc) % len(tiles[0])) for dr, dc in ALL_STEPS}


def flaws_of_a_neighbor(cell: Any, tiles: Rows, row: int, col: int) -> list[str]:
    match cell:
        case int(r), int(c):
            flaws = {
                "negative_index": -1 in (r, c),
                "past_the_edge": r >= len(tiles) or c >= len(tiles[0]),
                "own_neighbor": (r, c) == (row, col),
            }
            return [name for name, is_there in flaws.items() if is_there]
    return []


def neighbor_cases() -> Iterator[tuple[Rows, int, int]]:
    for tiles in map(board, ["a", "ab", "a/b", "ab/cd", "aba/aab", "ab/cd/ef", "abcd/efgh/ijkl"]):
        for cell in cells(tiles):
            yield tiles, *cell
    for rows, cols in [(2, 13), (13, 2), (12, 12), (2, 300), (300, 2)]:
        for cell in [(0, 0), (rows - 2, cols - 2), (rows - 1, cols - 1)]:
            yield random_board(Random(rows), "abc", [(rows, cols)]), *cell


NEIGHBORS = BuiltIn(
    "neighbors",
    Rules(
        parameters="board row col",
        model=neighbors,
        mistakes={
            "own_neighbor": [partial(neighbors, steps=STEPS_OR_STAY)],
            "four_directions": [partial(neighbors, steps=STRAIGHT_STEPS)],
            "corners_only": [partial(neighbors, steps=list(filter(all, ALL_STEPS)))],
            "past_the_edge": [partial(neighbors, extra=1)],
            "wraps_around": [wrapped_neighbors],
            "negative_index": [
                partial(neighbors, lowest=-1),
                partial(neighbors, lowest=-1, extra=1),  # no test of the edges at all
            ],
            "edge_missed": [partial(neighbors, lowest=1), partial(neighbors, extra=-1)],
            "rows_cols_swapped": [
                partial(neighbors, size=lambda rows, cols: (cols, rows)),
                partial(neighbors, size=lambda rows, cols: (rows, rows)),
                partial(neighbors, size=lambda rows, cols: (cols, cols)),
            ],
        },
        keeps="board",
        focus=lambda trial, tiles, row, col: ("", [(row, col)]),
        flaws=flaws_of_a_neighbor,
    ),
    neighbor_cases(),
)


def is_path(
    tiles: Rows,
    path: list[Cell],
    touch: Callable[[int, int], bool] = lambda down, across: (down, across) in ALL_STEPS,
    tested: Callable[[list[Cell]], list[Cell]] = list,  # the cells whose steps are tested
    may_reuse: bool = False,
    compares_letters: bool = False,
) -> bool:
    used = [tiles[r][c] for r, c in path] if compares_letters else path
    if len(set(used)) < len(used) and not may_reuse:
        return False
    return all(touch(r - row, c - col) for (row, col), (r, c) in pairwise(tested(path)))


def wander(dice: Random, tiles: Rows) -> list[Cell]:
    """A few cells, most of which touch the one before."""
    path = [dice.choice(cells(tiles))]
    for _ in range(dice.randint(2, 4)):
        choices = grid.neighbors(tiles, *path[-1]) if dice.random() < 0.8 else cells(tiles)
        path.append(dice.choice(choices))
    return path


def path_cases() -> Iterator[tuple[Rows, list[Cell]]]:
    for text, length in [("a", 1), ("ab", 1), ("ab/ca", 2), ("a/b/c", 2), ("abc", 3)]:
        for path in product(cells(board(text)), repeat=length):
            yield board(text), list(path)
    yield board("ab/cd"), [(0, 0), (0, 1), (1, 1), (0, 0)]
    tiles = board("abcd/eagh/ijbl")
    for seed in range(40):
        yield tiles, wander(Random(seed), tiles)

    for rows, cols in [(2, 6), (6, 6), (2, 30), (30, 2)]:
        tiles = random_board(Random(rows), "abc", [(rows, cols)])
        # The snake goes along the first row, back along the second, and so on.
        snake = [(r, cols - 1 - c if r % 2 else c) for r, c in cells(tiles)]
        yield tiles, snake
        yield tiles, [*snake[:-4], *snake[-2:]]  # it may jump, near its end
        yield tiles, [*snake[:-2], snake[-4], snake[-3]]  # it turns back, near its end
        yield tiles, [*snake[: 2 * cols - 1], (0, 1), (1, 0)]  # it meets a cell from long before
    yield random_board(Random(0), "abc", [(12, 12)]), [(row, 12 - row) for row in range(1, 12)]


IS_PATH = BuiltIn(
    "is_path",
    Rules(
        parameters="board path",
        model=is_path,
        mistakes={
            "four_directions": [partial(is_path, touch=lambda *step: step in STRAIGHT_STEPS)],
            "letters_for_cells": [partial(is_path, compares_letters=True)],
            "reuses_cell": [
                partial(is_path, may_reuse=True),
                partial(is_path, may_reuse=True, touch=lambda *step: step in STEPS_OR_STAY),
            ],
            "jumps_allowed": [
                partial(is_path, touch=lambda *step: True),
                partial(is_path, touch=lambda *step: min(map(abs, step)) <= 1),  # `or` for `and`
                partial(is_path, touch=lambda *step: max(step) <= 1),  # no `abs`
                partial(is_path, touch=lambda *step: min(step) >= -1),  # no `abs`, other way around
            ],
            "steps_unchecked": [
                partial(is_path, tested=lambda path: path[:2]),
                partial(is_path, tested=lambda path: path[-2:]),
                partial(is_path, tested=lambda path: path[:-1]),
            ],
            "negative_index": [
                partial(is_path, tested=lambda path: path[-1:] + path),
                partial(is_path, tested=lambda path: path[1:][-1:] + path),  # unless it is alone
            ],
        },
        keeps="board",
        focus=lambda trial, tiles, path: ("", path),
    ),
    path_cases(),
)

EXERCISES = [NEIGHBORS, IS_PATH]
