"""Telling which cell each visit of a tree stands for, and whether it steps there or only looks.

A solver calls `go(x, y, text)`, and its run on the board `gp/do` begins like this:

    go(0, 0, "")      reads the cell (0, 0), runs its loop
      go(1, 0, "g")   reads the cell (0, 1), returns at once
      go(1, 1, "g")   reads the cell (1, 1), runs its loop

`place` tries each pair of numbers as the coordinates. `(x, y)` and `(y, x)` both take each step to
a neighbor, but only `(y, x)` is the cell that the code read, so it is chosen. If two choices are
equally well supported and disagree, there is no path. Where no read is seen at all, the steps must
go to and fro, or keep to the words.

`give_paths` then sees that the third call ran the lines that lead to further calls, so it stepped
onto its cell. The second did not, so it only looked. A look is not counted as a path, which gives
equal pruning an equal count, whether its test stands before the call or inside it.
"""

from bisect import bisect_left
from collections import defaultdict
from enum import IntEnum
from typing import NamedTuple

from wordgrid.grid import Cell, Path, on_grid
from wordgrid.tutor.watching.coordinates import Coordinates, possible_coordinates
from wordgrid.tutor.watching.loops import Visit
from wordgrid.tutor.watching.observer import Observer
from wordgrid.tutor.watching.reads import wrapped

SAMPLE = 300  # visits, to choose the coordinates by
BY_CHANCE = 3  # so few reads may agree with the wrong coordinates
ROW_NAMES = {"r", "row"}

VisitAt = list[Visit | None]  # for each step
Placing = dict[Visit, Cell | None]  # each visit's cell
Lines = dict[Visit, dict[int, int]]  # by step, the lines that each visit ran
Found = set[str] | None  # the words that a run returned, if it returned words


class Source(IntEnum):
    """Where a tree's visits come from, the most trusted first."""

    CALLS = 0
    TO_DO = 1
    PATH = 2
    PATH_OR_TO_DO = 3  # a path list that fits the other role too


class Merit(NamedTuple):
    """The evidence for some coordinates, the weightiest first."""

    agreeing_reads: int  # 0 if they are so few that it may be chance
    keeps_to_words: bool
    has_no_border: bool
    has_two_numbers: bool
    is_named: bool


def touch(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


class VisitTree:
    """The visits of one function or list, in the order in which they began."""

    def __init__(self, run: Observer, visit_at: VisitAt, source: Source) -> None:
        self.run = run
        self.puzzle = run.puzzle
        self.visit_at = visit_at
        self.source = source
        self.visits = list(filter(None, dict.fromkeys(visit_at)))
        self.support = 0  # the reads that agree with its cells
        self.prunes = False  # does it go on only where a word does?
        self.fair = set[str]()  # the texts that it spells with no cell used twice
        for step, visit in enumerate(visit_at):
            if visit:
                visit.steps.append(step)
        for visit in self.visits:
            if visit.parent:
                visit.parent.children.append(visit)
        self.share_out_reads()
        span = range(self.visits[0].steps[0], self.visits[-1].steps[-1])
        reads_first = all(visit.read_before for visit in self.visits)
        self.has_reads = reads_first or any(step in span for step in run.reads)
        self.is_deep = any(visit.parent for visit in self.visits)

    def share_out_reads(self) -> None:
        reads, read_steps = self.run.reads, list(self.run.reads)
        for step, read in reads.items():
            visit = self.visit_at[step]
            if visit and visit.reads[-1:] != [read.given]:
                visit.reads.append(read.given)
        for visit in self.visits:
            if count := bisect_left(read_steps, visit.made):
                last = read_steps[count - 1]
                if self.visit_at[last] is visit.parent:
                    visit.read_before = reads[last].given

    def onward(self, path: Path, cell: Cell | None) -> Path:
        return (*path, wrapped(cell, self.puzzle.tiles)) if cell else path

    def was_read(self, visit: Visit, cell: Cell) -> bool:
        """The first cell may come from a loop over the rows, in which no read is seen."""
        if self.has_reads and visit.parent:
            return cell in visit.reads or cell in visit.parent.reads
        return cell in visit.reads or on_grid(self.puzzle.tiles, *cell)

    # Which cell does each visit stand for?

    def place(self) -> bool:
        """Give each visit its cell, by the one best choice of coordinates, if there is one."""
        sample, tiles = self.visits[:SAMPLE], self.puzzle.tiles
        is_wide = min(len(tiles), len(tiles[0])) > 1  # along one row, any count looks like a cell
        choices = []
        for coordinates in possible_coordinates(sample):
            if (coordinates.col or is_wide) and (placing := self.placing(coordinates, sample)):
                choices.append((self.merit(coordinates, placing), coordinates, placing))
        if not choices:
            return False
        merit, coordinates, best = max(choices, key=lambda choice: choice[0])
        has_evidence = self.agreeing_reads(best) or merit.keeps_to_words or merit.is_named
        has_rival = any(other == merit and placing != best for other, _, placing in choices)
        if has_rival or (self.has_reads and not has_evidence):
            return False
        placing = self.placing(coordinates, self.visits)
        for visit, cell in placing.items():
            visit.cell = cell
        self.support = merit.agreeing_reads
        return bool(placing)

    def placing(self, coordinates: Coordinates, visits: list[Visit]) -> Placing:
        """Each visit's cell; or nothing, if the run does not bear these coordinates out."""
        placing: Placing = {}
        moves = set[Cell]()  # as (down, across)
        for visit in visits:
            cell = placing[visit] = coordinates.cell(visit, len(self.puzzle.tiles[0]))
            start = placing.get(visit.parent) if visit.parent else None
            if not self.may_stand_for(visit, cell, start):
                return {}
            if start and cell and cell != start and self.was_read(visit, cell):
                moves.add((cell[0] - start[0], cell[1] - start[1]))
        return placing if self.is_a_search(coordinates, placing, moves) else {}

    def may_stand_for(self, visit: Visit, cell: Cell | None, start: Cell | None) -> bool:
        """`start` is the cell of its parent."""
        if not cell:  # an outermost call may come before the first cell
            return not visit.parent and bool(visit.children)
        if visit.parent and cell == start:  # one of the "neighbors" may be the cell itself
            return not visit.children and (self.has_reads or len(visit.parent.children) > 1)
        is_neighbor = not start or touch(start, cell)
        return is_neighbor and (not visit.children or self.was_read(visit, cell))

    def is_a_search(self, coordinates: Coordinates, placing: Placing, moves: set[Cell]) -> bool:
        """A counter also goes up by one at each call. These moves must be more than that."""
        if not self.has_reads:
            goes_to_and_fro = any((-down, -across) in moves for down, across in moves)
            is_plain = bool(coordinates.col and not coordinates.border and moves)
            return is_plain and (goes_to_and_fro or self.keeps_to_words(placing))
        if not self.is_deep:
            return self.agreeing_reads(placing) > (0 if self.is_named(coordinates) else BY_CHANCE)
        # A count of the depth is the same for all the children of a call.
        forks = [set(map(placing.get, visit.children)) for visit in placing if visit.children[1:]]
        return bool(moves) and max(map(len, forks), default=2) > 1

    def merit(self, coordinates: Coordinates, placing: Placing) -> Merit:
        agreeing = self.agreeing_reads(placing)
        return Merit(
            agreeing if agreeing > BY_CHANCE else 0,
            self.keeps_to_words(placing),
            not coordinates.border,
            bool(coordinates.col),
            self.is_named(coordinates),
        )

    def agreeing_reads(self, placing: Placing) -> int:
        """Code reads a visit's cell at one of three times. Count the most that always agree."""
        just_before, first, after_its_base = [], [], []
        depths: dict[Visit | None, int] = {}
        for visit, cell in placing.items():
            depth = depths[visit] = depths.get(visit.parent, -1) + bool(cell)
            if cell:
                just_before += [cell == visit.read_before] if visit.read_before else []
                first += [cell == read for read in visit.reads[:1]]
                after_its_base += [cell == read for read in visit.reads[depth : depth + 1]]
        return max(map(len, filter(all, [just_before, first, after_its_base])), default=0)

    def keeps_to_words(self, placing: Placing) -> bool:
        """Does it go on only from paths that begin a word?"""
        paths: dict[Visit | None, Path] = {None: ()}
        for visit, cell in placing.items():
            if visit.children:
                paths[visit] = self.onward(paths.get(visit.parent, ()), cell)
        texts = map(self.puzzle.spell, paths.values())
        return self.puzzle.is_word_puzzle() and all(map(self.puzzle.first_from, texts))

    def is_named(self, coordinates: Coordinates) -> bool:
        """With nothing else to tell a row from a column, the code's own names may."""
        code = self.run.calls[self.visits[0].steps[0]].code.compiled
        names = {*code.co_varnames, *code.co_cellvars}
        key = coordinates.row[-1]
        is_first_of_a_pair = key == 0 and names & ROW_NAMES and not {"x", "y"} <= names
        return bool(coordinates.col and (is_first_of_a_pair or key in ROW_NAMES))

    # Does it step there, or only look?

    def give_paths(self, found: Found) -> None:
        lines = {visit: self.own_lines(visit) for visit in self.visits}
        exploring = self.exploring_lines(lines) if self.source < Source.PATH else set()
        self.step_where_it_explores(lines, exploring)

        went_on = [self.puzzle.spell(visit.path) for visit in self.visits if visit.children]
        self.prunes = self.puzzle.is_word_puzzle() and all(map(self.puzzle.first_from, went_on))
        self.step_where_it_ends(lines, bool(exploring), found)

    def step_where_it_ends(self, lines: Lines, others_explore: bool, found: Found) -> None:
        # With no words to go by, visits that left by the same lines did so for the same reason.
        goes_by_lines = others_explore and not self.puzzle.is_word_puzzle()
        leaves = defaultdict[object, list[Visit]](list)
        for visit in self.visits:
            if visit.cell in visit.reads and visit.cell not in visit.base:
                self.fair.add(self.puzzle.spell(self.onward(visit.base, visit.cell)))
            if not visit.has_stepped:
                way_out = frozenset(lines[visit].values()), visit.has_succeeded
                leaves[way_out if goes_by_lines else visit].append(visit)
        for alike in leaves.values():
            if all(self.is_last_step(visit, found, others_explore) for visit in alike):
                for visit in alike:
                    visit.path = self.onward(visit.base, visit.cell)

    def own_lines(self, visit: Visit) -> dict[int, int]:
        """By step, the lines that it ran itself, and not in a helper."""
        calls, lines = self.run.calls, self.run.lines
        own = calls[visit.steps[0]]
        return {step: lines[step] for step in visit.steps if calls[step] is own}

    def exploring_lines(self, lines: Lines) -> set[int]:
        """Those that make a child, or run both before one and after one, as a loop's head does."""
        making, before, after = set[int](), set[int](), set[int]()
        for visit, ran in lines.items():
            if made := [child.made for child in visit.children]:
                first, last = min(made), max(made)
                earlier = [line for step, line in ran.items() if step < last]
                making.update(earlier[-1:])
                before.update(earlier)
                after.update(line for step, line in ran.items() if step >= first)
        return making | (before & after)

    def step_where_it_explores(self, lines: Lines, exploring: set[int]) -> None:
        for visit in self.visits:
            if visit.parent:
                visit.base = visit.parent.path
            cell = visit.cell
            exists = cell and (on_grid(self.puzzle.tiles, *cell) or cell in visit.reads)
            explores = visit.children or (exists and exploring.intersection(lines[visit].values()))
            visit.path = self.onward(visit.base, cell) if explores else visit.base

    def is_last_step(self, visit: Visit, found: Found, others_explore: bool) -> bool:
        """Did a visit that went no further take its cell, as the last of a word or of a route?"""
        cell, puzzle = visit.cell, self.puzzle
        if not cell or not self.was_read(visit, cell):
            return False
        text = puzzle.spell(self.onward(visit.base, cell))
        is_word = puzzle.is_word(text) or (not self.prunes and puzzle.is_word(text[::-1]))
        if cell in visit.path:  # a cell that is used twice, which only a wrong answer can show
            return is_word and (visit.has_succeeded or text in (found or set()) - self.fair)
        if not others_explore:
            return bool(puzzle.first_from(text) or not self.prunes) and visit.value is not False
        if not puzzle.is_word_puzzle():
            return visit.has_succeeded
        is_found = found is None or not found.isdisjoint([text, text[::-1]])
        return all([is_word, is_found, visit.value != 0])
