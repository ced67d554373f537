"""Choosing the account of a search that its run bears out, if any does."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from wordgrid.grid import Path, cells
from wordgrid.inputs.letters import fold
from wordgrid.tutor.watching.loops import Turns, Visit
from wordgrid.tutor.watching.marks import lead_in
from wordgrid.tutor.watching.observer import Call, Code, Observer
from wordgrid.tutor.watching.rays import Attempt, attempts
from wordgrid.tutor.watching.walks import Tree, is_lettered


@dataclass
class Search:
    """What is proved of a run. With neither trees nor attempts, it never left the start."""

    trees: list[Tree] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    spells: bool = False  # does the code hold the letters of its path?
    prunes: bool = False  # does it go on only where a word does?
    seeks_words: bool = False

    @property
    def is_about_letters(self) -> bool:
        return self.spells or self.seeks_words

    def paths(self) -> Iterator[Path]:
        """Each path that was stepped onto, as often as it was."""
        for attempt in self.attempts:
            yield from (attempt.cells[: n + 1] for n in range(attempt.matched))
        for tree in self.trees:
            start: Path = ()
            for visit in tree.visits:
                if not visit.parent and visit.base != start:
                    yield (start := visit.base)
                if visit.path != visit.base:
                    yield visit.path


def words_found(result: Any) -> set[str] | None:
    """None, unless the result is a collection of words. A run that did not finish has none."""
    listed = isinstance(result, list | tuple | set | frozenset)
    if listed and all(isinstance(word, str) and word.isalpha() for word in result):
        return set(map(fold, result))
    return None


def follow(seen: Observer, result: Any) -> Search | None:
    puzzle, found = seen.puzzle, words_found(result)
    if not puzzle.grid or not seen.calls:
        return None
    trees = placed_trees(seen, found)
    accounts = (tested(seen, apart(trees[first:]), found) for first in range(len(trees)))
    search = next(filter(None, accounts), None)
    if not (search and search.seeks_words) and (tried := attempts(seen)):
        return Search(attempts=tried)
    if not search and never_began(seen):
        return Search(prunes=True, seeks_words=True)
    return search


def visits_of_calls(seen: Observer, code: Code) -> list[Visit | None]:
    """For each step, the innermost call of this function that is under way."""
    nearest: dict[Call | None, Visit | None] = {None: None}
    for call in dict.fromkeys(seen.calls):
        outer = nearest[call.caller]
        is_visit = call.code is code
        nearest[call] = Visit(outer, call.given, call.start, call.value) if is_visit else outer
    return [nearest[call] for call in seen.calls]


def visits_of_turns(seen: Observer, turns: Turns) -> list[Visit | None]:
    visit_at: list[Visit | None] = [None] * len(seen.calls) if any(v for _, v in turns) else []
    for (start, visit), (end, _) in zip(turns, [*turns[1:], (len(visit_at), None)], strict=False):
        if visit:
            end = min(end, seen.calls[start].end or end)
            visit_at[start:end] = [visit] * (end - start)
    return visit_at


def placed_trees(seen: Observer, found: set[str] | None) -> list[Tree]:
    """Each tree whose visits stand for cells, the best supported first."""
    walkers = [c for c in seen.codes.values() if c.is_recursive and c not in seen.skipped_codes]
    kinds = {
        "calls": (visits_of_calls(seen, code) for code in walkers),
        "to do": (visits_of_turns(seen, one.turns) for one in seen.to_do_lists.values()),
        "path": (visits_of_turns(seen, x.turns) for x in seen.path_lists.values() if x.backtracks),
    }
    ranks = {}
    for order, (kind, candidates) in enumerate(kinds.items()):
        for visit_at in filter(any, candidates):
            tree = Tree(seen, visit_at, kind)
            if merit := tree.place():
                lead_in(tree)
                tree.walk(found)
                ranks[tree] = not tree.has_reads, order, -merit
    return sorted(ranks, key=ranks.__getitem__)


def apart(trees: list[Tree]) -> list[Tree]:
    """Of two that run at once, such as functions that call each other, only one is the search."""
    chosen: list[Tree] = []
    for tree in [tree for tree in trees if tree.kind == trees[0].kind]:
        if not any(any(map(all, zip(tree.visit_at, c.visit_at, strict=True))) for c in chosen):
            chosen.append(tree)
    return chosen


def tested(seen: Observer, trees: list[Tree], found: set[str] | None) -> Search | None:
    """The paths must spell each word returned, and must not lack their first letters."""
    puzzle, search = seen.puzzle, Search(trees)
    visits = [visit for tree in trees for visit in tree.visits]
    spelled = set(map(puzzle.spell, search.paths()))
    went_on = {puzzle.spell(visit.path) for visit in visits if visit.children}
    deep = [visit for visit in visits if visit.base and visit.path != visit.base]
    held = [longest_held(seen, visit) for visit in deep]
    search.spells = all(held) and max(held, default=0) > 1
    if not is_lettered(puzzle):
        return search
    listed = set(filter(puzzle.is_word, found or ()))
    if any(word not in spelled and word[::-1] not in spelled for word in listed):
        return None
    search.prunes = all(tree.prunes for tree in trees)
    if not search.prunes and not search.spells:
        backward, headless = [w[::-1] for w in puzzle.words], [w[1:] for w in puzzle.words]
        if all_begin(went_on, headless) and not all_begin(went_on, backward):
            return None
    is_evident = (bool(deep) or found is not None) and all(map(puzzle.first_from, spelled))
    search.seeks_words = bool(listed) or search.spells or (search.prunes and is_evident)
    search.prunes &= search.seeks_words
    return search


def all_begin(texts: set[str], words: list[str]) -> bool:
    return all(any(word.startswith(text) for word in words) for text in texts)


def longest_held(seen: Observer, visit: Visit) -> int:
    """The length of the path's text, with or without its last cell, if the visit was given it."""
    texts = seen.puzzle.spell(visit.path), seen.puzzle.spell(visit.base)
    given = [fold(value) for value in visit.given.values() if type(value) is str]
    return max((len(text) for text in texts if text in given), default=0)


def never_began(seen: Observer) -> bool:
    """Did the code only scan the board, on which no word can start?"""
    puzzle, scan = seen.puzzle, cells(seen.puzzle.tiles)
    read = [cell for cell, _ in groupby(read.cell for read in seen.reads.values())]
    return (
        bool(read and puzzle.words and not seen.stopped)
        and read == scan * (len(read) // max(1, len(scan)))
        and not any(seen.calls[step].in_recursion for step in seen.reads)
        and not any(puzzle.first_from(tile) for row in puzzle.tiles for tile in row)
    )
