"""Working out which path a recorded search was on at each step.

A run may have several trees: the calls of each recursive function, and each list that is used as a
stack, a queue or a path (loops.py). Those whose visits stand for cells (walks.py) are ranked, and
the best one that the rest of the run bears out is kept. Take this solver:

    def visit(row, col, text):
        text += board[row][col]
        ...

On the board `gp/do` it returns `["go"]`. With `(row, col)` as the cell, one path spells `go`, and
each call's `text` spells the path that leads to it. So it is followed, and it seeks words.

Words and the trie are shown only if the code holds its path's letters, keeps to the words, or
returns some of them.

A search is not followed if a word that it returns is on none of its paths, or if its paths seem to
lack their first cell or to have one too many. If no tree seeks words, a maze's straight lines are
tried (rays.py). A search that had no cell to start from counts as followed, with no path.

To learn why a solver is not followed, call `follow` under a debugger, and ask in turn:

1. Does `trees_of` give nothing? Then nothing recursed, and no list had a role (loops.py).
2. Does `placed_trees` give nothing? Then `VisitTree.place` found no cells for the visits.
3. Otherwise `borne_out` refused them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from wordgrid.grid import Path, cells
from wordgrid.inputs.letters import fold
from wordgrid.tutor.watching.arguments import Puzzle
from wordgrid.tutor.watching.bytecode import Code
from wordgrid.tutor.watching.holders import marks_of
from wordgrid.tutor.watching.loops import Turns, Visit
from wordgrid.tutor.watching.observer import Call, Observer
from wordgrid.tutor.watching.rays import Ray, rays_of
from wordgrid.tutor.watching.snapshots import Kept
from wordgrid.tutor.watching.walks import Found, Source, VisitAt, VisitTree, touch


@dataclass
class FollowedSearch:
    """What is proved of a run. With neither trees nor rays, it never left the start."""

    trees: list[VisitTree] = field(default_factory=list)
    rays: list[Ray] = field(default_factory=list)
    spells: bool = False  # does the code hold the letters of its path?
    prunes: bool = False  # does it go on only where a word does?
    seeks_words: bool = False  # it spells, or keeps to the words, or returns some of them

    @property
    def is_about_letters(self) -> bool:
        return self.spells or self.seeks_words

    def visits(self) -> list[Visit]:
        return [visit for tree in self.trees for visit in tree.visits]

    def paths(self) -> Iterator[Path]:
        """Each path that was stepped onto, as often as it was."""
        for ray in self.rays:
            yield from (ray.cells[: n + 1] for n in range(ray.matched))
        start: Path = ()
        for visit in self.visits():
            if not visit.parent and visit.base != start:  # the caller took a new first step
                start = visit.base
                yield start
            if visit.has_stepped:
                yield visit.path


def words_found(result: Any) -> Found:
    is_collection = isinstance(result, list | tuple | set | frozenset)
    if is_collection and all(isinstance(word, str) and word.isalpha() for word in result):
        return set(map(fold, result))
    return None


def follow(run: Observer, result: Any) -> FollowedSearch | None:
    if not run.puzzle.grid or not run.calls:
        return None
    found = words_found(result)
    trees = placed_trees(run, found)
    search = None
    while trees and not search:
        search = borne_out(FollowedSearch(taking_turns(trees)), run.puzzle, found)
        del trees[0]
    if not (search and search.seeks_words) and (rays := rays_of(run)):
        return FollowedSearch(rays=rays)
    if not search and never_began(run):
        return FollowedSearch(prunes=True, seeks_words=True)
    return search


def visits_of_calls(run: Observer, code: Code) -> VisitAt:
    """For each step, the innermost call of this function that is under way."""
    nearest: dict[Call | None, Visit | None] = {None: None}
    for call in dict.fromkeys(run.calls):
        nearest[call] = outer = nearest[call.caller]
        if call.code is code and not call.is_cached:
            nearest[call] = Visit(outer, call.given, call.start, call.value)
    return [nearest[call] for call in run.calls]


def visits_of_turns(run: Observer, turns: Turns) -> VisitAt:
    """Each visit lasts until the next turn, or until its call ends."""
    visit_at: VisitAt = [None] * len(run.calls)
    ends = [start for start, _ in turns[1:]] + [len(visit_at)]
    for (start, visit), end in zip(turns, ends, strict=True):
        end = min(end, run.calls[start].end or end)
        visit_at[start:end] = [visit] * (end - start)
    return visit_at


def trees_of(run: Observer) -> Iterator[tuple[Source, VisitAt]]:
    for code in run.codes.values():
        if code.is_recursive and code not in run.skipped_codes:
            yield Source.CALLS, visits_of_calls(run, code)
    for variable, to_do in run.to_do_lists.items():
        if to_do.is_used:
            yield Source.TO_DO, visits_of_turns(run, to_do.turns)
        path = run.path_lists[variable]
        if path.backtracks and path.turns:
            source = Source.PATH_OR_TO_DO if to_do.is_used else Source.PATH
            yield source, visits_of_turns(run, path.turns)


def placed_trees(run: Observer, found: Found) -> list[VisitTree]:
    """Each tree whose visits stand for cells, the best supported first."""
    ranks = {}
    for source, visit_at in trees_of(run):
        if any(visit_at) and (tree := VisitTree(run, visit_at, source)).place():
            tree.give_paths(found)
            if give_first_steps(tree):
                tree.give_paths(found)
            ranks[tree] = not tree.has_reads, source, -tree.support
    return sorted(ranks, key=ranks.__getitem__)


def give_first_steps(tree: VisitTree) -> bool:
    """If each outermost call begins with one neighbor marked, its caller took the first step."""
    tiles = tree.puzzle.tiles
    if len(cells(tiles)) < 3:  # a forgotten unmark would look the same
        return False
    roots = [visit for visit in tree.visits if not visit.parent]
    for marks in marks_of(tree.visits, tiles):
        firsts = {}
        for root in roots:
            others = set(marks.held(root.given.get(marks.name)) or ()) - {root.cell}
            if len(others) != 1 or not root.cell or not touch(min(others), root.cell):
                break
            firsts[root] = tuple(others)
        else:
            for root in roots:
                root.base = firsts[root]
            return True
    return False


def taking_turns(trees: list[VisitTree]) -> list[VisitTree]:
    """The first tree, and others like it. Of two that run at once, only one is the search."""
    chosen: list[VisitTree] = []
    taken = set[int]()
    for tree in trees:
        steps = {step for step, visit in enumerate(tree.visit_at) if visit}
        if tree.source == trees[0].source and not steps & taken:
            chosen.append(tree)
            taken |= steps
    return chosen


def borne_out(search: FollowedSearch, puzzle: Puzzle, found: Found) -> FollowedSearch | None:
    """Hold the paths against the letters and words in the run, and note what the search does."""
    deep = [visit for visit in search.visits() if visit.base and visit.has_stepped]
    search.spells = code_spells(deep, puzzle)
    spelled = set(map(puzzle.spell, search.paths()))
    listed = set(filter(puzzle.is_word, found or ()))
    is_confirmed = search.spells or max(map(len, listed), default=0) > 1
    if search.trees[0].source == Source.PATH_OR_TO_DO and not is_confirmed:
        return None
    if not puzzle.is_word_puzzle():
        return search
    if any(spelled.isdisjoint([word, word[::-1]]) for word in listed):
        return None

    search.prunes = all(tree.prunes for tree in search.trees)
    if is_one_cell_out(search, deep, puzzle, is_confirmed):
        return None
    has_searched = bool(deep) or found is not None
    keeps_to_words = search.prunes and has_searched and all(map(puzzle.first_from, spelled))
    search.seeks_words = any([listed, search.spells, keeps_to_words])
    search.prunes &= search.seeks_words
    return search


def code_spells(deep: list[Visit], puzzle: Puzzle) -> bool:
    """Was each of these visits given its path's letters? One letter alone may be only a tile."""
    if any(visit.base[1:] for visit in deep):
        return all(
            was_given(visit, visit.path, puzzle) or was_given(visit, visit.base, puzzle)
            for visit in deep
        )
    return bool(deep) and all(was_given(visit, visit.path, puzzle) for visit in deep)


def was_given(visit: Visit, path: Path, puzzle: Puzzle) -> bool:
    """Is one of the visit's values the letters of this path?"""
    values = list(visit.given.values())
    item = visit.given.get("item")
    if isinstance(item, Kept) and type(item.copy) is tuple:  # often a cell and its text
        values += item.copy
    return puzzle.spell(path) in [fold(value) for value in values if type(value) is str]


def is_one_cell_out(
    search: FollowedSearch, deep: list[Visit], puzzle: Puzzle, is_confirmed: bool
) -> bool:
    """Do the paths seem to have an extra cell at their start, or to lack their first?"""
    if search.spells:
        return False
    if (
        deep
        and not is_confirmed
        and all(was_given(visit, visit.path[1:], puzzle) for visit in deep)
    ):
        return True
    went_on = {puzzle.spell(visit.path) for visit in search.visits() if visit.children}

    def all_begin(part: slice) -> bool:
        return all(any(word[part].startswith(text) for word in puzzle.words) for text in went_on)

    # A search that starts from the end of each word would look the same.
    return not search.prunes and all_begin(slice(1, None)) and not all_begin(slice(None, None, -1))


def never_began(run: Observer) -> bool:
    """Did the code only scan the board, on which no word can start?"""
    puzzle, scan = run.puzzle, cells(run.puzzle.tiles)
    read = [cell for cell, _ in groupby(read.cell for read in run.reads.values())]
    return (
        bool(read and puzzle.words and not run.stopped)
        and read == scan * (len(read) // len(scan))
        and not any(run.calls[step].in_recursion for step in run.reads)
        and not any(puzzle.first_from(puzzle.spell((cell,))) for cell in scan)
    )
