"""Following a recursive search, in which each call stands on one cell.

Any two numbers among the arguments might be that cell. The reading that is believed is the one
that agrees with what the calls read from the board.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, groupby
from types import CodeType
from typing import NamedTuple

from wordgrid.grid import Cell, Path, Tiles, on_grid
from wordgrid.inputs.letters import fold
from wordgrid.tutor.watching.observer import NEVER, Call, Move, Observer

NEARLY_ALL = 0.9
ROW_NAME = re.compile(r"r|row|i|.*\.(0|row)")
SAMPLE = 300  # calls, to choose a reading by
BEFORE = 0  # the first of the clues


class Reading(NamedTuple):
    """Which numbers are the row and the column. With no `col`, `row` counts cell by cell."""

    row: str
    col: str = ""
    border: int = 0  # round a padded copy of the board

    def cell(self, call: Call, tiles: Tiles) -> Cell | None:
        row, col = call.given.get(self.row), call.given.get(self.col)
        if row is not None and not self.col:
            return divmod(row, len(tiles[0]))
        if row is None or col is None or (self.border and not (row and col)):
            return None
        return row - self.border, col - self.border


@dataclass(slots=True, eq=False)
class Visit:
    """A call of the function that walks."""

    call: Call
    parent: "Visit | None"
    depth: int
    before: Cell | None  # what the caller read just before it
    children: list["Visit"] = field(default_factory=list)
    reads: list[Cell] = field(default_factory=list)  # up to its first child
    cell: Cell | None = None
    path: Path | None = ()
    lead_in: Path = ()  # for an outermost call, the cell that its caller stands on

    @property
    def base(self) -> Path | None:
        """The path before this call."""
        return self.parent.path if self.parent else self.lead_in


def clues(before: Cell | None, reads: list[Cell], spelled: int) -> list[Cell | None]:
    """Where its own cell may be: read by the caller, first, last, or after spelling the rest."""
    if not reads:
        return [before, None, None, None]
    return [before, reads[0], reads[-1], reads[min(spelled, len(reads) - 1)]]


def wrapped(cell: Cell | None, tiles: Tiles) -> Cell | None:
    """The cell that Python's indexing gives, in which -1 is the last; None if there is none."""
    rows, cols = len(tiles), len(tiles[0])
    if cell and -rows <= cell[0] < rows and -cols <= cell[1] < cols:
        return cell[0] % rows, cell[1] % cols
    return None


def touch(one: Cell | None, other: Cell | None) -> bool:
    return bool(one and other and max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1)


def spell(tiles: Tiles, path: Path) -> str:
    return "".join([tiles[row][col] for row, col in path])


def only_by_reuse(seen: Observer, paths: list[Path]) -> bool:
    """Does the result hold a word that only a path with a repeated cell spelled?"""
    if not isinstance(seen.result, list | set | tuple | dict):
        return False
    found = {fold(word) for word in seen.result if isinstance(word, str)}
    found -= {spell(seen.probe.tiles, path) for path in paths if len(set(path)) == len(path)}
    return any(spell(seen.probe.tiles, path) in found for path in paths)


def follow_calls(seen: Observer) -> list[Move]:
    codes = dict.fromkeys(call.code for call in seen.calls if call.code in seen.recursive)
    walkers = [visits_of(seen, code) for code in codes]
    guesses = [(*by_reads(visits[:SAMPLE], seen.probe.tiles), visits) for visits in walkers]
    moves: list[Move] = []
    chosen: list[list[Visit]] = []
    for score, clue, best, visits in sorted(guesses, key=lambda guess: guess[0], reverse=True):
        # Of functions that call each other only one walks, or each cell would count twice.
        if score and not any(encloses(visits, one) or encloses(one, visits) for one in chosen):
            chosen.append(visits)
            moves += walk(seen, visits, best, clue)
    for visits in walkers:
        if not chosen and (best := by_shape(visits[:SAMPLE], seen.probe.tiles)):
            return list(walk(seen, visits, best, None))
    return moves


def encloses(outer: list[Visit], inner: list[Visit]) -> bool:
    return any(visit.call.start < inner[0].call.start <= visit.call.end for visit in outer)


def visits_of(seen: Observer, code: CodeType) -> list[Visit]:
    reads = seen.probe.reads
    visits: list[Visit] = []
    nearest: dict[Call | None, Visit | None] = {None: None}
    for call in seen.calls:
        parent = nearest[call] = nearest[call.caller]
        if call.code is code:
            elder = parent.children[-1] if parent and parent.children else None
            if parent is None:
                elder = next((visit for visit in reversed(visits) if not visit.parent), None)
            since = elder.call.last_read if elder else parent.call.first_read if parent else 0
            before = reads[call.first_read - 1].cell if call.first_read > since else None
            visit = nearest[call] = Visit(call, parent, parent.depth + 1 if parent else 0, before)
            visits.append(visit)
            if parent:
                parent.children.append(visit)
    for visit in visits:
        end = visit.children[0].call.first_read if visit.children else visit.call.last_read
        own = groupby(read.cell for read in reads[visit.call.first_read : end])
        visit.reads = [cell for cell, _ in own]
    return visits


def readings(visits: list[Visit]) -> list[Reading]:
    """Any two numbers of one argument or call, either way round; or one alone, or a list's last."""
    names = list(dict.fromkeys(name for visit in visits for name in visit.call.given))
    pairs = [
        pair
        for one, other in combinations(names, 2)
        if one.rpartition(".")[0] == other.rpartition(".")[0] and not other.endswith(".last")
        for pair in [(one, other), (other, one)]
    ]
    singles = [name for name in names if name.removesuffix(".last").isidentifier()]
    return [*(Reading(*pair, n) for n in (0, 1) for pair in pairs), *map(Reading, singles)]


def goes_places(visits: list[Visit], reading: Reading, tiles: Tiles) -> bool:
    """False of a number that is passed along, such as the first cell or the one before."""
    cells = {visit: reading.cell(visit.call, tiles) for visit in visits}
    calls = [(visit.parent, cells[visit]) for visit in visits if visit.parent and cells[visit]]
    return len(set(calls)) >= NEARLY_ALL * len(calls) and not any(
        cells[visit] == cells[visit.parent] and {*visit.reads} - {*visit.parent.reads}
        for visit in visits
        if visit.parent and not visit.parent.parent
    )


def by_reads(visits: list[Visit], tiles: Tiles) -> tuple[tuple[int, ...], int, list[Reading]]:
    """The best score, its clue, and the readings that share it."""
    scores = {one: agreement(visits, one, tiles) for one in readings(visits)}
    score, clue = max(scores.values(), default=((), 0))
    return score, clue, [one for one in scores if scores[one][0] == score]


def agreement(visits: list[Visit], reading: Reading, tiles: Tiles) -> tuple[tuple[int, ...], int]:
    """How well the reads bear out this reading (empty: they do not), and by which clue."""
    cells = {visit: wrapped(reading.cell(visit.call, tiles), tiles) for visit in visits}
    agreed, tested = [0] * 4, [0] * 4
    for visit, cell in cells.items():
        if cell or (visit.children and (visit.parent or reading.cell(visit.call, tiles))):
            respells = visit.parent and visit.parent.reads[:1] == visit.reads[:1]
            spelled = visit.depth if respells else 0
            for kind, clue in enumerate(clues(visit.before, visit.reads, spelled)):
                tested[kind] += clue is not None or bool(visit.children)
                agreed[kind] += clue is not None and clue == cell
    scores = [n if n >= NEARLY_ALL * total else 0 for n, total in zip(agreed, tested, strict=True)]
    if not any(scores) or is_scan(visits, list(cells.values()), tiles):
        return (), 0
    if not goes_places(visits, reading, tiles):
        return (), 0
    moves = sum(touch(cells[visit.parent], cells[visit]) for visit in visits if visit.parent)
    best = max([1, 2, 3, BEFORE], key=scores.__getitem__)
    # In a short run chance may suit a far-fetched reading too, so the plainest wins a tie.
    unwrapped = sum(cells[v] == reading.cell(v.call, tiles) for v in visits if v.reads)
    return (scores[best] + moves, unwrapped, -reading.border, bool(reading.col)), best


def is_scan(visits: list[Visit], cells: list[Cell | None], tiles: Tiles) -> bool:
    """Is this recursion only a loop over the board, in reading order?"""
    cols, met = len(tiles[0]), list(filter(None, cells))
    in_order = met == [divmod(index, cols) for index in range(len(met))]
    unbranched = all(visit.depth == index for index, visit in enumerate(visits))
    return len(met) > cols > 1 and in_order and unbranched


def by_shape(sample: list[Visit], tiles: Tiles) -> list[Reading]:
    """Where the reads do not tell: the one reading by which calls wander among neighbors."""
    fitting: dict[tuple[Cell | None, ...], tuple[int, Reading]] = {}
    for reading in readings(sample):
        cells = {visit: reading.cell(visit.call, tiles) for visit in sample}
        moves = [(cells[visit.parent], cells[visit]) for visit in sample if visit.parent]
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in moves if a and b} - {(0, 0)}
        looked = sum(cells[visit] in visit.parent.reads for visit in sample if visit.parent)
        to_and_fro = any((-down, -across) in steps for down, across in steps)
        if (
            reading.col
            and not reading.border
            and goes_places(sample, reading, tiles)
            and all(start and on_grid(tiles, *start) for start, _ in moves)
            and all(max(map(abs, step)) == 1 for step in steps)
            and (to_and_fro or (looked == len(moves) and len(steps) > 1))
        ):
            fitting.setdefault(tuple(cells.values()), (looked, reading))
    most = max(fitting.values(), default=(0,))[0]
    best = [reading for looked, reading in fitting.values() if looked == most]
    if len(best) == 2 and best[0][:2] == best[1][1::-1]:
        # Only the names are left to say which is the row.
        names = {*sample[0].call.code.co_varnames, *sample[0].call.code.co_cellvars}
        best = [one for one in best if ROW_NAME.fullmatch(one.row) and not names & {"x", "y"}]
    return best if len(best) == 1 else []


def walk(
    seen: Observer, visits: list[Visit], best: list[Reading], clue: int | None
) -> Iterator[Move]:
    tiles = seen.probe.tiles
    for visit in visits:
        cells = {reading.cell(visit.call, tiles) for reading in best}
        if len(cells) > 1:
            cells = {wrapped(cell, tiles) for cell in cells} & {visit.before, *visit.reads}
        if len(cells) > 1:
            return
        visit.cell = cells.pop() if cells else None

    # The caller may stand on the first cell itself, and recurse only for the rest.
    roots = [visit for visit in visits if not visit.parent]
    if all(touch(root.call.handed, root.cell) for root in roots):
        for root in roots:
            root.lead_in = tuple(filter(None, [wrapped(root.call.handed, tiles)]))
    for visit in visits:
        visit.path = path_of(visit, clue, tiles)
    for visit in turned_back(seen, visits, by_line=clue is None):
        visit.path = visit.base
    yield from moves_of(visits)


def path_of(visit: Visit, clue: int | None, tiles: Tiles) -> Path | None:
    cell, path = wrapped(visit.cell, tiles), visit.base
    if path is None:
        return None
    if clue is None:
        stands = cell == visit.cell
    else:
        stands = cell in visit.reads or (clue == BEFORE and cell == visit.before)
    if cell and stands:
        return (*path, cell)
    # With nothing to show that it stood there, only a call that went nowhere can be told.
    went = visit.children and (visit.parent or cell)
    unread = clue == BEFORE and cell and cell == visit.cell and cell not in path
    return None if went or unread else path


def turned_back(seen: Observer, visits: list[Visit], by_line: bool) -> list[Visit]:
    """Many solvers call first and check afterwards. These calls came to a used cell, and left."""
    repeats = [v for v in visits if v.path and v.path != v.base and v.path[-1] in v.path[:-1]]
    went_on = any(
        v.children or v.call.succeeded or {*v.reads} - {*(v.path or ())} or min(v.cell or (0,)) < 0
        for v in repeats
    )
    if repeats and (went_on or only_by_reuse(seen, [v.path for v in visits if v.path])):
        repeats = []
    if not by_line:
        return repeats
    # With no reads to go by, so did any call that left by the same line as one that was refused.
    exits = {v.call.last_line for v in [*repeats, *(v for v in visits if v.path == v.base)]}
    return [visit for visit in visits if not visit.children and visit.call.last_line in exits]


def moves_of(visits: list[Visit]) -> Iterator[Move]:
    lead_in: Path = ()
    for visit in visits:
        call, base = visit.call, visit.base
        if not visit.parent and visit.lead_in != lead_in:
            yield Move(call.start - 1, "enter", lead_in := visit.lead_in)
        if visit.path is None:
            yield Move(call.start, "lost", None)
        elif visit.path != base:
            yield Move(call.start, "enter", visit.path)
        elif visit.cell:
            yield Move(call.start, "try", base, detail=visit.cell)
        if call.end != NEVER:
            left = visit.path[-1] if visit.path and visit.path != base else None
            dead_end = all(child.path == visit.path for child in visit.children)
            yield Move(call.end, "leave" if left else "stay", base, left, dead_end)
