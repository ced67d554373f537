"""A model of a student who searches a maze, and the mistakes that it can be told to make.

`Scanner()` is right. On the maze "aaa", it finds "aa" twice on the ray that goes right from
(0, 0). `Scanner(skips_matches=True)` moves past each match, so it finds only the first.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from typing import Any

from wordgrid.grid import Cell, cells, on_grid
from wordgrid.inputs.rows import HOLE
from wordgrid.maze import Direction
from wordgrid.tutor.exercises.boards import EdgeTest, Rows, anywhere, is_index

Run = list[Cell]  # cells in a straight line, in reading order
Triple = tuple[int, int, Direction]
Occurrence = tuple[Run, Direction]

TOP, LEFT, RIGHT, BOTTOM = DIRECTIONS = tuple(Direction)
OPPOSITE = {TOP: BOTTOM, LEFT: RIGHT, RIGHT: LEFT, BOTTOM: TOP}


def line(start: Cell, way: Direction, length: int) -> Run:
    row, col = start
    down, across = way.step
    return [(row + i * down, col + i * across) for i in range(length)]


def is_at_edge(maze: Rows, cell: Cell, edge: Direction) -> bool:
    return not on_grid(maze, *line(cell, edge, 2)[1])


def ray_starts(maze: Rows, way: Direction) -> list[Cell]:
    """Where the rays begin that cross the whole maze in this direction."""
    every_cell = product(range(len(maze)), range(len(maze[0])))  # the blanked ones too
    return [cell for cell in every_cell if is_at_edge(maze, cell, OPPOSITE[way])]


def keeping(maze: Rows, kept: set[Cell]) -> Rows:
    return [
        [tile if (r, c) in kept else HOLE for c, tile in enumerate(row)]
        for r, row in enumerate(maze)
    ]


@dataclass(frozen=True)
class Scanner:
    # Reading one ray
    edge_test: EdgeTest = on_grid
    lost_edges: Sequence[Direction] = ()  # a match is missed if it touches one of these ...
    lost_cells: Callable[..., Run] = lambda run, way, edge: run  # ... with one of these cells
    start_only: bool = False
    one_per_ray: bool = False
    skips_matches: bool = False
    # Searching the whole maze
    directions: Sequence[Direction] = DIRECTIONS
    turns: Mapping[Direction, Direction] = field(default_factory=dict)  # told one way, goes another
    reverses_word: bool = False  # to read up or left, it reads the reversed word down or right
    one_per: Callable[[Run, Direction], object] | None = None  # it keeps the first with each key
    # Giving the answer
    reported: Callable[[Run], Cell] = lambda run: run[0]
    counts_only_new: bool = False
    passes: Sequence[Sequence[Direction]] = (DIRECTIONS,)  # it blanks the maze after each pass

    def reads(self, maze: Rows, word: str, run: Run, way: Direction) -> bool:
        for letter, (r, c) in zip(word, run, strict=True):
            if not self.edge_test(maze, r, c) or maze[r % len(maze)][c % len(maze[0])] != letter:
                return False
        return not any(
            is_at_edge(maze, cell, edge)
            for edge in self.lost_edges
            for cell in self.lost_cells(run, way, edge)
        )

    def ray(self, maze: Rows, word: str, cell: Cell, way: Direction) -> Iterator[Run]:
        """The cells of each occurrence that is found on one ray."""
        while on_grid(maze, *cell):
            *run, after = line(cell, way, len(word) + 1)
            is_match = self.reads(maze, word, run, way)
            if is_match:
                yield run
            if self.start_only or (is_match and self.one_per_ray):
                return
            cell = after if is_match and self.skips_matches else line(cell, way, 2)[1]

    def across(self, maze: Rows, word: str, way: Direction) -> list[Run]:
        """What is found on all the rays that go one way."""
        if self.reverses_word and way in (TOP, LEFT):
            return [run[::-1] for run in self.across(maze, word[::-1], OPPOSITE[way])]
        return [run for start in ray_starts(maze, way) for run in self.ray(maze, word, start, way)]

    def occurrences(self, maze: Rows, word: str) -> list[Occurrence]:
        found = [
            (run, way)
            for way in self.directions
            for run in self.across(maze, word, self.turns.get(way, way))
        ]
        if not self.one_per:
            return found
        found.sort(key=lambda one: (one[0][0], one[1]), reverse=True)  # a dict keeps the last
        return list({self.one_per(*one): one for one in found}.values())

    def get_positions(
        self, old: list[Triple], word: str, maze: Rows, way: Direction, row: int, col: int
    ) -> tuple[list[Triple], int]:
        runs = self.ray(maze, word, (row, col), self.turns.get(way, way))
        new = [(*self.reported(run), way) for run in runs]
        return old + new, len(new if self.counts_only_new else old + new)

    def locate(self, maze: Rows, word: str) -> set[Triple]:
        return {(*self.reported(run), way) for run, way in self.occurrences(maze, word)}

    def trim_maze(self, maze: Rows, word: str) -> Rows:
        for directions in self.passes:
            found = self.occurrences(maze, word)
            maze = keeping(maze, {cell for run, way in found if way in directions for cell in run})
        return maze


def trim_cell_by_cell(maze: Rows, word: str) -> Rows:
    """Blank each cell on passing it, unless an occurrence that was found by then covers it."""
    found = Scanner().occurrences(maze, word)
    kept: set[Cell] = set()
    for cell in cells(maze):
        for run, _ in found:
            if run[0] == cell and all(other in kept or other >= cell for other in run):
                kept.update(run)
    return keeping(maze, kept)


def wrong_models(method: Callable[..., Any], scanners: dict[str, list[Scanner]]) -> dict[str, Any]:
    """For each mistake, this method of each scanner that makes it."""
    return {name: [partial(method, one) for one in scanners[name]] for name in scanners}


# A test of the edge that is wrong by one loses a match with a cell on that edge. The cell is:
LOST_CELLS: list[Callable[..., Run]] = [
    lambda run, way, edge: run,  # any of its cells
    lambda run, way, edge: run[:1],  # its first
    lambda run, way, edge: run[-1:] if way == edge else [],  # its last, if it reads toward the edge
    lambda run, way, edge: run if way in (edge, OPPOSITE[edge]) else [],  # either of its ends
]
LOST_EDGES = [[TOP, LEFT], [RIGHT, BOTTOM], DIRECTIONS, [TOP], [LEFT], [RIGHT], [BOTTOM]]

READING = {
    "overlaps_missed": [Scanner(skips_matches=True)],
    "first_only": [Scanner(one_per_ray=True)],
    "wraps_around": [Scanner(edge_test=is_index), Scanner(edge_test=anywhere)],
    "off_by_one": [
        Scanner(lost_cells=lost, lost_edges=edges) for lost in LOST_CELLS for edges in LOST_EDGES
    ],
}
SEARCHING = READING | {
    "forward_only": [Scanner(directions=[RIGHT, BOTTOM])],
    "overlaps_missed": [
        Scanner(skips_matches=True),
        Scanner(skips_matches=True, reverses_word=True),
    ],
    "first_only": [
        Scanner(one_per_ray=True),
        Scanner(one_per_ray=True, reverses_word=True),
        Scanner(one_per=lambda run, way: None),  # one in the whole maze
        Scanner(one_per=lambda run, way: way),
        Scanner(one_per=lambda run, way: run[0]),
    ],
}
REPORTING = {
    "top_bottom_swapped": [Scanner(turns={TOP: BOTTOM, BOTTOM: TOP})],
    "left_right_swapped": [Scanner(turns={LEFT: RIGHT, RIGHT: LEFT})],
    "rows_cols_swapped": [
        Scanner(reported=lambda run: run[0][::-1]),
        Scanner(turns={TOP: LEFT, LEFT: TOP, RIGHT: BOTTOM, BOTTOM: RIGHT}),
    ],
    "end_for_start": [
        Scanner(reported=lambda run: run[-1]),
        Scanner(reported=min),  # only when it reads up or left
    ],
}
ONE_RAY = {
    "start_only": [Scanner(start_only=True)],
    "counts_only_new": [Scanner(counts_only_new=True)],
}

GET_POSITIONS_MISTAKES = wrong_models(Scanner.get_positions, READING | REPORTING | ONE_RAY)
LOCATE_MISTAKES = wrong_models(Scanner.locate, SEARCHING | REPORTING)
TRIM_MAZE_MISTAKES = wrong_models(Scanner.trim_maze, SEARCHING) | {
    "blanks_too_early": [
        trim_cell_by_cell,
        Scanner(passes=[[LEFT, RIGHT], [TOP, BOTTOM]]).trim_maze,
        Scanner(passes=[[way] for way in Direction]).trim_maze,
    ]
}
