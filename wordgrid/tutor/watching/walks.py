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
from wordgrid.inputs.rows import HOLE
from wordgrid.tutor.watching.arguments import BOARD_NAME, Puzzle
from wordgrid.tutor.watching.loops import Visit
from wordgrid.tutor.watching.observer import Observer
from wordgrid.tutor.watching.reads import wrapped
from wordgrid.tutor.watching.snapshots import Kept, attributes

SAMPLE = 300  # visits, to choose a reading by
BY_CHANCE = 3  # so few reads may agree with a wrong reading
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
        given = {name: x for name, x in visit.given.items() if not BOARD_NAME.fullmatch(name)}
        for address in addresses(given):
            groups[address[:-1]][address] = None
    for group in groups.values():
        pairs = permutations([address for address in group if address[-1] != -1], 2)
        yield from (Reading(*pair, border) for pair in pairs for border in (0, 1))
        yield from (Reading(address) for address in group)


def touch(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


class Tree:
    """The visits of one function or list, in the order in which they began."""

    def __init__(self, seen: Observer, visit_at: list[Visit | None], kind: str) -> None:
        self.seen, self.puzzle, self.visit_at = seen, seen.puzzle, visit_at
        self.prunes = False  # does it go on only where a word does?
        self.fair: set[str] = set()  # the texts that it spells with no cell used twice
        self.kind = kind  # of "calls", of a "to do" list, or of a list that is the "path"
        self.visits = [visit for visit in dict.fromkeys(visit_at) if visit]
        self.rows, self.cols = len(seen.puzzle.tiles), len(seen.puzzle.tiles[0])
        for step, visit in enumerate(visit_at):
            if visit:
                visit.steps.append(step)
        read_steps = list(seen.reads)
        for step, read in seen.reads.items():
            if (visit := visit_at[step]) and visit.reads[-1:] != [read.given]:
                visit.reads.append(read.given)
        for visit in self.visits:
            if visit.parent:
                visit.parent.children.append(visit)
            if index := bisect_left(read_steps, visit.made):
                last = read_steps[index - 1]
                if visit_at[last] is visit.parent:
                    visit.read_before = seen.reads[last].given
        self.is_deep = any(visit.parent for visit in self.visits)
        span = range(self.visits[0].steps[0], self.visits[-1].steps[-1])
        reads_first = all(visit.read_before for visit in self.visits)
        self.has_reads = reads_first or any(step in span for step in read_steps)

    def onward(self, path: Path, cell: Cell | None) -> Path:
        return (*path, wrapped(cell, self.puzzle.tiles)) if cell else path

    def was_read(self, visit: Visit, cell: Cell) -> bool:
        """The first cell may come from a loop over the rows, in which no read is seen."""
        if self.has_reads and visit.parent:
            return cell in visit.reads or cell in visit.parent.reads
        return cell in visit.reads or on_grid(self.puzzle.tiles, *cell)

    def cells_by(self, reading: Reading, visits: list[Visit]) -> dict[Visit, Cell | None]:
        """Each visit's cell; or nothing, if the run does not bear this reading out."""
        cells: dict[Visit, Cell | None] = {}
        moves: set[Cell] = set()
        for visit in visits:
            cell = cells[visit] = reading.cell(visit, self.cols)
            start = cells.get(visit.parent) if visit.parent else None
            if not cell:  # an outermost call may come before the first cell
                fits = not visit.parent and bool(visit.children)
            elif visit.parent and cell == start:  # one of the "neighbors" may be the cell itself
                fits = not visit.children and (self.has_reads or len(visit.parent.children) > 1)
            else:
                was_read = self.was_read(visit, cell)
                fits = (not start or touch(start, cell)) and (was_read or not visit.children)
                if start and was_read:
                    moves.add((cell[0] - start[0], cell[1] - start[1]))
            if not fits:
                return {}
        if not self.has_reads:  # then it must wander to and fro, or keep to the words
            wanders = any((-down, -across) in moves for down, across in moves)
            is_search = wanders or (moves and self.keeps_to_words(cells))
            return cells if is_search and reading.col and not reading.border else {}
        if not self.is_deep:
            return cells if self.agreement(cells) > BY_CHANCE * (not self.is_named(reading)) else {}
        # A count of the depth is the same for all the children of a call.
        forks = [{cells.get(child) for child in v.children} for v in visits if v.children[1:]]
        return cells if moves and max(map(len, forks), default=2) > 1 else {}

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

    def keeps_to_words(self, cells: dict[Visit, Cell | None]) -> bool:
        """Does it go on only from paths that begin a word?"""
        paths: dict[Visit | None, Path] = {None: ()}
        for visit, cell in cells.items():
            if visit.children:
                paths[visit] = self.onward(paths.get(visit.parent, ()), cell)
        texts = map(self.puzzle.spell, paths.values())
        return is_lettered(self.puzzle) and all(map(self.puzzle.first_from, texts))

    def is_named(self, reading: Reading) -> bool:
        """With nothing else to tell a row from a column, the code's own names may."""
        code = self.seen.calls[self.visits[0].steps[0]].code.code
        names = {*code.co_varnames, *code.co_cellvars}
        in_order = reading.row[-1:] == (0,) and names & ROW_NAMES and not {"x", "y"} <= names
        return bool(reading.col and (in_order or reading.row[-1] in ROW_NAMES))

    def merit(self, reading: Reading, cells: dict[Visit, Cell | None]) -> tuple[int, ...]:
        agreement = self.agreement(cells)
        evidence = agreement * (agreement > BY_CHANCE), self.keeps_to_words(cells)
        return *evidence, -reading.border, bool(reading.col), self.is_named(reading)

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
        is_unfounded = self.has_reads and not (self.agreement(chosen) or merit[1] or merit[-1])
        if is_unfounded or any(other == merit and cells != chosen for other, _, cells in ranked):
            return 0
        cells = self.cells_by(reading, self.visits)
        for visit, cell in cells.items():
            visit.cell = cell
        return bool(cells) * (1 + merit[0])

    def walk(self, found: set[str] | None) -> None:
        """Give each visit its path."""
        lines = {visit: self.own_lines(visit) for visit in self.visits}
        exploring = set() if self.kind == "path" else self.exploring_lines(lines)
        early: dict[object, list[Visit]] = defaultdict(list)
        lettered = is_lettered(self.puzzle)
        for visit in self.visits:
            visit.path = visit.base = visit.parent.path if visit.parent else visit.base
            ran = frozenset(lines[visit].values())
            if not visit.cell:
                continue
            exists = on_grid(self.puzzle.tiles, *visit.cell) or visit.cell in visit.reads
            if visit.children or (exists and ran & exploring):
                visit.path = self.onward(visit.base, visit.cell)
            else:
                early[(ran, has_succeeded(visit)) if exploring and not lettered else visit].append(
                    visit
                )
        went_on = [self.puzzle.spell(visit.path) for visit in self.visits if visit.children]
        self.prunes = lettered and all(map(self.puzzle.first_from, went_on))
        fair = [self.onward(v.base, v.cell) for v in self.visits if v.cell in v.reads]
        self.fair = {self.puzzle.spell(path) for path in fair if path[-1] not in path[:-1]}
        # With no words to go by, visits that left by the same lines did so for the same reason.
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
        is_word = puzzle.is_word(text) or (not self.prunes and puzzle.is_word(text[::-1]))
        if cell in visit.path:
            return is_word and (has_succeeded(visit) or text in (found or set()) - self.fair)
        if not others_explore:
            return bool(puzzle.first_from(text) or not self.prunes) and visit.value is not False
        if is_lettered(puzzle):
            is_found = found is None or bool({text, text[::-1]} & found)
            return is_word and is_found and visit.value != 0
        return has_succeeded(visit)


def has_succeeded(visit: Visit) -> bool:
    return bool(visit.value.size if isinstance(visit.value, Kept) else visit.value)


def is_lettered(puzzle: Puzzle) -> bool:
    """Are there words, and is each tile a letter or a hole? A "?" may stand for anything."""
    initials = {tile[0] for row in puzzle.tiles for tile in row} - {HOLE}
    return bool(puzzle.words) and all(map(str.isalpha, initials))
