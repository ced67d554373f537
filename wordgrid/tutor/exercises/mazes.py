"""The maze exercises: one ray, all occurrences, and trimming."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from wordgrid.grid import Cell, cells, on_grid
from wordgrid.inputs.rows import HOLE
from wordgrid.maze import Direction
from wordgrid.tutor.checking.exercise import Focus, built_in
from wordgrid.tutor.checking.trial import Trial
from wordgrid.tutor.checking.values import items
from wordgrid.tutor.exercises.boards import Board, board, boards_with_words, listed
from wordgrid.tutor.exercises.slips import Slips, mistakes, rules_of

Triple = tuple[int, int, Direction]

TOP, LEFT, RIGHT, BOTTOM = Direction
SWAPS = {
    "top_bottom_swapped": {TOP: BOTTOM, BOTTOM: TOP},
    "left_right_swapped": {LEFT: RIGHT, RIGHT: LEFT},
}
TRANSPOSED = {TOP: LEFT, LEFT: TOP, RIGHT: BOTTOM, BOTTOM: RIGHT}
EDGES = ["TOP LEFT", "RIGHT BOTTOM", "TOP LEFT RIGHT BOTTOM", "TOP", "LEFT", "RIGHT", "BOTTOM"]

READING = mistakes(
    "overlaps_missed",
    first_only=["per line"],
    wraps_around=["negative", "modulo"],
    off_by_one=[
        f"{part}: {edges}" for part in ["any", "first", "last", "either"] for edges in EDGES
    ],
)
REPORTING = mistakes(
    "top_bottom_swapped left_right_swapped",
    rows_cols_swapped=["in positions", "in steps"],
    end_for_start=["always", "when backward"],
)
SEARCHING = READING | mistakes(
    "forward_only",
    first_only=["per line", "per line, reversed word", "in all", "per direction", "per cell"],
    overlaps_missed=["plain", "reversed word"],
)


def heading(slip: Slips, direction: Direction) -> Direction:
    """The way that the code really goes when it is told this direction."""
    for name, swap in SWAPS.items():
        direction = swap.get(direction, direction) if slip[name] else direction
    return TRANSPOSED[direction] if slip["rows_cols_swapped"] == "in steps" else direction


def line(start: Cell, way: Direction, length: int) -> list[Cell]:
    return [(start[0] + i * way.step[0], start[1] + i * way.step[1]) for i in range(length)]


def is_at_edge(maze: Board, cell: Cell, edge: Direction) -> bool:
    return not on_grid(maze, *line(cell, edge, 2)[1])


def reads(slip: Slips, maze: Board, word: str, run: list[Cell], way: Direction) -> bool:
    rows, cols, wraps = len(maze), len(maze[0]), slip["wraps_around"]
    for letter, (r, c) in zip(word, run, strict=True):
        inside = -rows <= r < rows and -cols <= c < cols if wraps else on_grid(maze, r, c)
        if not (inside or wraps == "modulo") or maze[r % rows][c % cols] != letter:
            return False
    part, _, names = slip["off_by_one"].partition(": ")
    for edge in [Direction[name] for name in names.split()]:
        along = edge in (way, Direction(BOTTOM - way))
        lost = {
            "any": run,
            "first": run[:1],
            "last": run[-1:] * (edge == way),
            "either": run * along,
        }
        if any(is_at_edge(maze, cell, edge) for cell in lost[part]):
            return False
    return True


def ray(slip: Slips, maze: Board, word: str, start: Cell, way: Direction) -> Iterator[list[Cell]]:
    """The cells of each occurrence that is found on one ray."""
    free = 0
    for i, cell in enumerate(
        line(start, way, 1 if slip["start_only"] else len(maze) + len(maze[0]))
    ):
        run = line(cell, way, len(word))
        if i >= free and on_grid(maze, *cell) and reads(slip, maze, word, run, way):
            yield run
            if "per line" in slip["first_only"]:
                return
            free = i + len(word) if slip["overlaps_missed"] else 0


def across(slip: Slips, maze: Board, word: str, way: Direction) -> list[list[Cell]]:
    """What the rays find that cross the whole maze in one direction."""
    back = Direction(BOTTOM - way)
    if way in (TOP, LEFT) and "reversed word" in slip["first_only"] + slip["overlaps_missed"]:
        return [run[::-1] for run in across(slip, maze, word[::-1], back)]
    every_cell = product(range(len(maze)), range(len(maze[0])))  # the blanked ones too
    starts = [cell for cell in every_cell if is_at_edge(maze, cell, back)]
    return [run for start in starts for run in ray(slip, maze, word, start, way)]


def occurrences(slip: Slips, maze: Board, word: str) -> list[tuple[Direction, list[Cell]]]:
    directions = [RIGHT, BOTTOM] if slip["forward_only"] else list(Direction)
    found = [(d, run) for d in directions for run in across(slip, maze, word, heading(slip, d))]
    if (scope := slip["first_only"]) and "per line" not in scope and len(found) > 1:
        found.sort(key=lambda one: (one[1][0], one[0]), reverse=True)  # a dict keeps the last
        keys = [{"per direction": d, "per cell": run[0]}.get(scope) for d, run in found]
        return list(dict(zip(keys, found, strict=True)).values())
    return found


def position(slip: Slips, direction: Direction, run: list[Cell]) -> Triple:
    ends = {"always": run[-1], "when backward": min(run)}
    row, col = ends.get(slip["end_for_start"], run[0])
    swapped = slip["rows_cols_swapped"] == "in positions"
    return (col, row, direction) if swapped else (row, col, direction)


def get_positions(
    slip: Slips, old: list[Triple], word: str, maze: Board, direction: Direction, *start: int
) -> tuple[list[Triple], int]:
    runs = ray(slip, maze, word, (start[0], start[1]), heading(slip, direction))
    new = [position(slip, direction, run) for run in runs]
    return old + new, len(new if slip["counts_only_new"] else old + new)


def locate(slip: Slips, maze: Board, word: str) -> set[Triple]:
    return {position(slip, *occurrence) for occurrence in occurrences(slip, maze, word)}


def trim_maze(slip: Slips, maze: Board, word: str) -> Board:
    def keeping(kept: set[Cell]) -> Board:
        return [
            [t if (r, c) in kept else HOLE for c, t in enumerate(x)] for r, x in enumerate(maze)
        ]

    def covered(*directions: Direction) -> set[Cell]:
        return {
            cell for way, run in occurrences(slip, maze, word) if way in directions for cell in run
        }

    if slip["blanks_too_early"] == "cell by cell":
        kept, unseen = set[Cell](), set(cells(maze))
        for cell in cells(maze):
            runs = [run for _, run in occurrences(slip, maze, word) if run[0] == cell]
            kept = kept.union(*(run for run in runs if set(run) <= kept | unseen))
            unseen.remove(cell)
        return keeping(kept)
    passes = {"axes": [[LEFT, RIGHT], [TOP, BOTTOM]], "directions": [[way] for way in Direction]}
    for directions in passes.get(slip["blanks_too_early"], [list(Direction)]):
        maze = keeping(covered(*directions))
    return maze


def missed(word: str, expected: Any, answer: Any) -> Focus | None:
    found = items(answer)
    for row, col, direction in [] if found is None else sorted(set(expected) - found):
        return f"Missed, reading {direction.name}", line((row, col), direction, len(word))
    return None


def missed_on_ray(trial: Trial, old: list[Triple], word: str, *rest: Any) -> Focus | None:
    found = trial.answer[0] if trial.answered and isinstance(trial.answer, tuple) else None
    lost = missed(word, trial.case.answer[0][len(old) :], found)
    return lost or ("", [rest[-2:]])


def blanked(trial: Trial, maze: Board, word: str) -> Focus | None:
    if trial.answered and is_same_shape(trial.answer, maze):
        for direction, run in occurrences(Slips(), maze, word):
            if any(trial.answer[r][c] != maze[r][c] for r, c in run):
                return f"Lost, reading {direction.name}", run
    return None


def is_same_shape(answer: Any, maze: Board) -> bool:
    widths = [len(row) for row in answer if isinstance(row, tuple)] if items(answer) else []
    return widths == [len(row) for row in maze]


def framed(maze: Board) -> Board:
    """The maze inside a border, which tells a mistake at the edge from any other."""
    border = ["x"] * (len(maze[0]) + 2)
    return [border, *(["x", *row, "x"] for row in maze), border.copy()]


CHOSEN = [
    (maze, word)
    for maze, [word] in listed(
        """at at; ta at; a/t at; t/a at; a a; a b; at ate; atat at; t/a/t/a at; aaa aa; a/a/a aa;
        eve eve; aat at; tca cat; atc cat; a/c/t cat; a/t/c cat; at/tx at; ta/xt at; ax/xt at;
        xt/ta at; cax cat; ababa aba; xat/xxa/tax at; xa/tt at; ta/at at"""
    )
]
MAZES = CHOSEN + [(framed(maze), word) for maze, word in CHOSEN] + boards_with_words(3, 15, "ab", 3)


def ray_cases() -> Iterator[tuple[Any, ...]]:
    """Each whole ray that has an occurrence, and two rays at random with a list already begun."""
    dice = Random(4)
    for maze, word in MAZES:
        rays = list(product(Direction, cells(maze)))
        for way, start in rays:
            whole = is_at_edge(maze, start, Direction(BOTTOM - way))
            if whole and any(ray(Slips(), maze, word, start, way)):
                yield [], word, maze, way, *start
        for way, start in dice.sample(rays, 2):
            yield [(0, 0, RIGHT)], word, maze, way, *start
    for maze, way in product(map(board, ["tca", "act", "t/c/a", "a/c/t"]), Direction):
        yield [], "cat", maze, way, len(maze) // 2, len(maze[0]) // 2


EXERCISES = [
    built_in(
        "get_positions",
        rules_of(
            "positions word maze direction row col",
            get_positions,
            READING | REPORTING | mistakes("start_only counts_only_new"),
            in_place=True,
            also_returns=True,
            keeps="maze",
            focus=missed_on_ray,
        ),
        ray_cases(),
    ),
    built_in(
        "locate",
        rules_of(
            "maze word",
            locate,
            SEARCHING | REPORTING,
            keeps="maze",
            focus=lambda trial, maze, word: missed(word, trial.case.answer, trial.answer),
        ),
        MAZES,
    ),
    built_in(
        "trim_maze",
        rules_of(
            "maze word",
            trim_maze,
            SEARCHING | mistakes(blanks_too_early=["cell by cell", "axes", "directions"]),
            in_place=True,
            focus=blanked,
        ),
        MAZES,
    ),
]
