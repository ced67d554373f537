"""Telling which cell each visit of a tree stands for, and whether it steps there or only looks.

Any two numbers that a visit is given might be its cell. A reading is believed only if each step
goes to a neighbor, and the code read that very cell.
"""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import permutations
from numbers import Integral
from typing import Any, NamedTuple

from wordgrid.grid import Cell, Path, on_grid
from wordgrid.tutor.watching.arguments import Puzzle
from wordgrid.tutor.watching.loops import Visit
from wordgrid.tutor.watching.observer import Observer
from wordgrid.tutor.watching.reads import wrapped
from wordgrid.tutor.watching.snapshots import Kept, attributes

SAMPLE = 300  # visits, to choose a reading by
ROW_NAMES = {"r", "row"}

Address = tuple[Any, ...]  # of a number among a visit's values, as ("path", -1, 0)


class Reading(NamedTuple):
    """Where the row and the column are. With no `col`, `row` counts cell by cell."""

    row: Address
    col: Address = ()
    border: int = 0  # round a padded copy of the board

    def cell(self, visit: Visit, cols: int) -> Cell | None:
        row = number_at(visit.given, self.row)
        if row is None or not self.col:
            return None if row is None else divmod(row, cols)
        col = number_at(visit.given, self.col)
        return None if col is None else (row - self.border, col - self.border)


def parts(value: Any) -> dict[Any, Any]:
    """The parts of a value that may say which cell it stands for."""
    value = value.copy if isinstance(value, Kept) else value
    if isinstance(value, tuple | list | deque):
        first = value[:6] if isinstance(value, tuple | list) else [*value][:1]
        is_record = isinstance(value, tuple) and not (value and isinstance(value[0], tuple))
        return dict(enumerate(first if is_record else first[:2])) | {-1: value[-1]} if value else {}
    if isinstance(value, complex):
        return {"imag": int(value.imag), "real": int(value.real)}
    if isinstance(value, dict) and value and not isinstance(next(iter(value)), str):
        return {-1: next(reversed(value))}
    named = value if isinstance(value, dict) else attributes(value) or {}
    return {name: part for name, part in named.items() if not isinstance(part, dict)}


def addresses(values: dict[Any, Any], depth: int = 4) -> Iterator[Address]:
    for key, value in values.items():
        if isinstance(value, Integral) and not isinstance(value, bool):
            yield (key,)
        elif depth > 1:
            yield from ((key, *rest) for rest in addresses(parts(value), depth - 1))


def number_at(given: dict[str, Any], address: Address) -> int | None:
    value = given.get(address[0])
    for key in address[1:]:
        value = parts(value).get(key)
    return value if type(value) is int else int(value) if isinstance(value, Integral) else None


def readings(visits: list[Visit]) -> Iterator[Reading]:
    """Any two numbers that lie side by side, either way round; or one alone."""
    groups: dict[Address, dict[Address, None]] = defaultdict(dict)
    for visit in [*visits[:3], *[visit for visit in visits if visit.parent][:3]]:
        for address in addresses(visit.given):
            groups[address[:-1]][address] = None
    for group in groups.values():
        yield from (Reading(*pair, border) for border in (0, 1) for pair in permutations(group, 2))
        yield from (Reading(address) for address in group)


def touch(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


class Tree:
    """The visits of one function or list, in the order in which they began."""

    def __init__(self, seen: Observer, visit_at: list[Visit | None], by_lines: bool) -> None:
        self.seen, self.puzzle, self.visit_at = seen, seen.puzzle, visit_at
        self.prunes = False  # does it go on only where a word does?
        self.by_lines = by_lines  # do the lines that a visit runs show whether it went on?
        self.visits = [visit for visit in dict.fromkeys(visit_at) if visit]
        self.rows, self.cols = len(seen.puzzle.tiles), len(seen.puzzle.tiles[0])
        for step, visit in enumerate(visit_at):
            if visit:
                visit.steps.append(step)
        read_steps = list(seen.reads)
        self.first_read: dict[Cell, int] = {}
        for step, read in seen.reads.items():
            self.first_read.setdefault(read.given, step)
            if (visit := visit_at[step]) and visit.reads[-1:] != [read.given]:
                visit.reads.append(read.given)
        for visit in self.visits:
            if visit.parent:
                visit.parent.children.append(visit)
            if index := bisect_left(read_steps, visit.made):
                step = read_steps[index - 1]
                visit.read_before = (
                    seen.reads[step].given if visit_at[step] is visit.parent else None
                )
        self.has_reads = any(visit.reads or visit.read_before for visit in self.visits)

    def onward(self, path: Path, cell: Cell | None) -> Path:
        return (*path, wrapped(cell, self.puzzle.tiles)) if cell else path

    def was_read(self, visit: Visit, cell: Cell) -> bool:
        if not self.has_reads:
            return on_grid(self.puzzle.tiles, *cell)
        if visit.parent:
            return cell in visit.reads or cell in visit.parent.reads
        return cell in visit.reads or self.first_read.get(cell, visit.made) < visit.made

    def cells_by(self, reading: Reading, visits: list[Visit]) -> dict[Visit, Cell | None]:
        """Each visit's cell; or nothing, if the run does not bear this reading out."""
        cells: dict[Visit, Cell | None] = {}
        moves = set()
        for visit in visits:
            cell = cells[visit] = reading.cell(visit, self.cols)
            start = cells.get(visit.parent) if visit.parent else None
            if not cell:
                if (
                    visit.parent or not visit.children
                ):  # only an outermost call may come before the first cell
                    return {}
            elif visit.children and (cell == start or not self.was_read(visit, cell)):
                return {}
            elif start and cell != start:
                if not touch(start, cell):
                    return {}
                moves.add((cell[0] - start[0], cell[1] - start[1]))
        if not self.has_reads:  # then only wandering to and fro shows that it is a search
            wanders = any((-down, -across) in moves for down, across in moves)
            return cells if wanders and reading.col and not reading.border else {}
        forks = [
            visit.children for visit in visits if visit.children[1:] and visit.children[-1] in cells
        ]
        is_counter = forks and all(len({cells[child] for child in fork}) == 1 for fork in forks)
        is_borne_out = moves if any(visit.parent for visit in cells) else self.agreement(cells)
        return cells if is_borne_out and not is_counter else {}

    def agreement(self, cells: dict[Visit, Cell | None]) -> int:
        """How often the cell is read just before, first, or after those that lead to it."""
        clues: list[list[bool]] = [[], [], []]
        depths: dict[Visit | None, int] = {None: -1}
        for visit, cell in cells.items():
            depth = depths[visit] = depths.get(visit.parent, -1) + bool(cell)
            before = [visit.read_before] if visit.read_before else []
            reads = before, visit.reads[:1], visit.reads[depth : depth + 1]
            for clue, read in zip(clues, reads, strict=True):
                clue += [cell == one for one in read if cell]
        return sum(len(clue) for clue in clues if all(clue))

    def merit(self, reading: Reading, cells: dict[Visit, Cell | None]) -> tuple[int, ...]:
        paths: dict[Visit | None, Path] = {None: ()}
        for visit, cell in cells.items():
            if visit.children:
                paths[visit] = self.onward(paths.get(visit.parent, ()), cell)
        prunes = all(self.puzzle.first_from(self.puzzle.spell(path)) for path in paths.values())
        # With nothing else to tell a row from a column, the code's own names may.
        code = self.seen.calls[self.visits[0].steps[0]].code.code
        names = {*code.co_varnames, *code.co_cellvars}
        in_order = reading.row[-1:] == (0,) and names & ROW_NAMES and not names & {"x", "y"}
        is_named = bool(in_order) or reading.row[-1] in ROW_NAMES
        return self.agreement(cells), prunes, -reading.border, bool(reading.col), is_named

    def place(self) -> int:
        """Give each visit its cell, by the one best reading. Return its merit, or 0 if none."""
        sample = self.visits[:SAMPLE]
        is_wide = min(self.rows, self.cols) > 1  # along a single row, any count looks like a cell
        fitting = [
            (one, self.cells_by(one, sample)) for one in readings(sample) if one.col or is_wide
        ]
        ranked = [(self.merit(one, cells), one, cells) for one, cells in fitting if cells]
        if not ranked:
            return 0
        merit, reading, chosen = max(ranked, key=lambda entry: entry[0])
        if any(other == merit and cells != chosen for other, _, cells in ranked):
            return 0
        cells = self.cells_by(reading, self.visits)
        for visit, cell in cells.items():
            visit.cell = cell
        return bool(cells) * (1 + merit[0])

    def walk(self, found: set[str] | None) -> None:
        """Give each visit its path."""
        lines = {visit: self.own_lines(visit) for visit in self.visits}
        exploring = self.exploring_lines(lines) if self.by_lines else set()
        early: dict[object, list[Visit]] = defaultdict(list)
        for visit in self.visits:
            visit.path = visit.base = visit.parent.path if visit.parent else visit.base
            ran = frozenset(lines[visit].values())
            if not visit.cell:
                continue
            if visit.children or (ran & exploring and self.was_read(visit, visit.cell)):
                visit.path = self.onward(visit.base, visit.cell)
            else:
                early[ran if exploring else visit, has_succeeded(visit)].append(visit)
        went_on = [self.puzzle.spell(visit.path) for visit in self.visits if visit.children]
        self.prunes = is_lettered(self.puzzle) and all(map(self.puzzle.first_from, went_on))
        # Visits that left by the same lines did so for the same reason.
        for alike in early.values():
            if all(self.is_arrival(visit, found, bool(exploring)) for visit in alike):
                for visit in alike:
                    visit.path = self.onward(visit.base, visit.cell)

    def own_lines(self, visit: Visit) -> dict[int, int]:
        calls, lines = self.seen.calls, self.seen.lines
        own = calls[visit.steps[0]]
        return {step: lines[step] for step in visit.steps if calls[step] is own}

    def exploring_lines(self, lines: dict[Visit, dict[int, int]]) -> set[int]:
        """Those that make a child, or run both before one and after one, as a loop's head does."""
        making, before, after = set[int](), set[int](), set[int]()
        for visit, ran in lines.items():
            if visit.children:
                made = [child.made for child in visit.children]
                earlier = [line for step, line in ran.items() if step < max(made)]
                making.update(earlier[-1:])
                before.update(earlier)
                after.update(line for step, line in ran.items() if step >= min(made))
        return making | (before & after)

    def is_arrival(self, visit: Visit, found: set[str] | None, others_explore: bool) -> bool:
        """Did a visit that went no further take its cell, as the last of a word or of a route?"""
        cell, puzzle = visit.cell, self.puzzle
        if not cell or not self.was_read(visit, cell):
            return False
        text = puzzle.spell(self.onward(visit.base, cell))
        is_word = puzzle.is_word(text) or puzzle.is_word(text[::-1])
        if cell in visit.path:
            return is_word and (has_succeeded(visit) or text in (found or ()))
        if not others_explore:
            return bool(puzzle.first_from(text) or not self.prunes) and visit.value is not False
        if is_lettered(puzzle):
            return is_word and (found is None or bool({text, text[::-1]} & found))
        return has_succeeded(visit)


def has_succeeded(visit: Visit) -> bool:
    return bool(visit.value.size if isinstance(visit.value, Kept) else visit.value)


def is_lettered(puzzle: Puzzle) -> bool:
    """Are there words, and is each tile a letter or a hole? A "?" may stand for anything."""
    return bool(puzzle.words) and all(
        t[0].isalpha() or t == " " for row in puzzle.tiles for t in row
    )
