"""The first exercises: which cells touch, and which lists of cells are paths."""

from itertools import pairwise, product
from random import Random

from wordgrid import grid
from wordgrid.grid import ALL_STEPS, STRAIGHT_STEPS, Cell, cells
from wordgrid.tutor.checking.exercise import built_in
from wordgrid.tutor.exercises.boards import Board, board
from wordgrid.tutor.exercises.slips import Slips, mistakes, rules_of


def neighbors(slip: Slips, tiles: Board, row: int, col: int) -> set[Cell]:
    steps = STRAIGHT_STEPS if slip["four_directions"] else ALL_STEPS
    if slip["corners_only"]:
        steps = [step for step in steps if all(step)]
    around = {(row + dr, col + dc) for dr, dc in steps + [(0, 0)] * bool(slip["own_neighbor"])}
    rows, cols = len(tiles), len(tiles[0])
    if slip["wraps_around"]:
        return {(r % rows, c % cols) for r, c in around}
    rows, cols = {"swapped": (cols, rows), "rows": (rows, rows), "cols": (cols, cols)}.get(
        slip["rows_cols_swapped"], (rows, cols)
    )
    low = -1 if slip["negative_index"] else 1 if slip["edge_missed"] == "first" else 0
    if slip["negative_index"] == "no test at all":
        return around
    spare = 1 if slip["past_the_edge"] else -1 if slip["edge_missed"] == "last" else 0
    return {(r, c) for r, c in around if low <= r < rows + spare and low <= c < cols + spare}


NEIGHBORS = built_in(
    "neighbors",
    rules_of(
        "board row col",
        neighbors,
        mistakes(
            "own_neighbor four_directions corners_only past_the_edge wraps_around",
            negative_index=["plain", "no test at all"],
            edge_missed=["first", "last"],
            rows_cols_swapped=["swapped", "rows", "cols"],
        ),
        keeps="board",
        focus=lambda trial, tiles, row, col: ("", [(row, col)]),
    ),
    [
        (tiles, *cell)
        for tiles in map(
            board, ["a", "ab", "a/b", "ab/cd", "aba/aab", "ab/cd/ef", "abcd/efgh/ijkl"]
        )
        for cell in cells(tiles)
    ],
)


def is_path(slip: Slips, tiles: Board, path: list[Cell]) -> bool:
    def touch(one: Cell, other: Cell) -> bool:
        down, across = other[0] - one[0], other[1] - one[1]
        near = {
            "": max(abs(down), abs(across)) <= 1,
            "any": True,
            "one axis": min(abs(down), abs(across)) <= 1,
            "backward": max(down, across) <= 1,
            "forward": min(down, across) >= -1,
        }[slip["jumps_allowed"]]
        if one == other:
            return slip["reuses_cell"] == "even at once"
        return near and not (slip["four_directions"] and down and across)

    moves = list(pairwise(path))
    moves = {"": moves, "first": moves[:1], "last": moves[-1:], "but last": moves[:-1]}[
        slip["steps_unchecked"]
    ]
    if slip["negative_index"] and (len(path) > 1 or slip["negative_index"] == "even alone"):
        moves.append((path[-1], path[0]))
    used = [tiles[r][c] for r, c in path] if slip["letters_for_cells"] else path
    no_repeats = len(set(used)) == len(used) or bool(slip["reuses_cell"])
    return no_repeats and all(touch(*move) for move in moves)


def wander(dice: Random, tiles: Board) -> list[Cell]:
    """A few cells, most of which touch the one before."""
    path = [dice.choice(cells(tiles))]
    for _ in range(dice.randint(2, 4)):
        choices = grid.neighbors(tiles, *path[-1]) if dice.random() < 0.8 else cells(tiles)
        path.append(dice.choice(choices))
    return path


IS_PATH = built_in(
    "is_path",
    rules_of(
        "board path",
        is_path,
        mistakes(
            "four_directions letters_for_cells",
            reuses_cell=["later", "even at once"],
            jumps_allowed=["any", "one axis", "backward", "forward"],
            steps_unchecked=["first", "last", "but last"],
            negative_index=["plain", "even alone"],
        ),
        keeps="board",
        focus=lambda trial, tiles, path: ("", path),
    ),
    [
        (tiles, list(path))
        for text, length in [("a", 1), ("ab", 1), ("ab/ca", 2), ("a/b/c", 2), ("abc", 3)]
        for tiles in [board(text)]
        for path in product(cells(tiles), repeat=length)
    ]
    + [(board("ab/cd"), [(0, 0), (0, 1), (1, 1), (0, 0)])]
    + [
        (tiles, wander(Random(seed), tiles))
        for tiles in [board("abcd/eagh/ijbl")]
        for seed in range(40)
    ],
)

EXERCISES = [NEIGHBORS, IS_PATH]
