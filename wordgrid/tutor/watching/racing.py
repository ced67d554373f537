"""Comparing solvers by the paths that they walk."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError, SearchTooLong
from wordgrid.inputs.letters import Words, word_list
from wordgrid.inputs.rows import GridLike
from wordgrid.tutor.tracer import SECONDS, Function
from wordgrid.tutor.watching.arguments import Arguments
from wordgrid.tutor.watching.following import follow
from wordgrid.tutor.watching.observer import Move, Observer
from wordgrid.views.board import refuse_too_large
from wordgrid.views.canvas import counted
from wordgrid.views.heat import Heat, heat_maps

BUDGET = 1_000_000  # lines: enough for a wordy naive search of a 3x3 board


@dataclass(repr=False)
class Race:
    """For each solver in turn: the paths that it walked, and whether it was stopped first.

    A count is None where the solver failed, or its path could not be told.
    """

    counts: list[int | None]
    stopped: list[bool]
    _grid: Grid
    _heats: list[Heat]

    def __repr__(self) -> str:
        return "\n".join(f"{heat.name}: {heat.verdict}{heat.reason}" for heat in self._heats)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        bundle = {"image/png": heat_maps(self._grid, self._heats).png(), "text/plain": repr(self)}
        return bundle, {"image/png": {"alt": repr(self)}}


def race(board: GridLike, words: Words, *solvers: Function) -> Race:
    """Count the paths that each `solver(board, words)` walks, and map where they end.

    >>> from wordgrid import solve_naive, solve_trie
    >>> race("gp/do", "go pp no op", solve_naive, solve_trie)
    solve_naive: 64 paths
    solve_trie: 5 paths
    """
    if not solvers:
        raise InputError("Give the solvers to race, as in race(board, words, solve_naive).")
    grid, listed = Grid(board), word_list(words)
    refuse_too_large(grid)
    rows = board if isinstance(board, list | tuple) else [list(row) for row in grid]
    counts, stopped, heats = zip(*(run(solver, rows, listed) for solver in solvers), strict=True)
    return Race(list(counts), list(stopped), grid, list(heats))


def run(solver: Function, rows: GridLike, words: list[str]) -> tuple[int | None, bool, Heat]:
    seen = Observer(Arguments(solver, (rows, words), {}, racing=True), BUDGET, SECONDS)
    outcome, name = seen.observe(), seen.arguments.name
    stopped = bool(outcome.stopped)
    if isinstance(error := outcome.error, SearchTooLong):
        return None, False, Heat(name, "refused to search", reason=f". {error}")
    if error:
        return None, False, Heat(name, "failed", reason=f" with {type(error).__name__}: {error}")
    moves = follow(seen)
    # A search that was followed, and found nowhere to start, walked no paths.
    if not (moves or seen.never_began()) or is_unsure(moves):
        verdict = "stopped, paths unknown" if stopped else "its paths cannot be told"
        return None, stopped, Heat(name, verdict)
    ends = Counter(move.path[-1] for move in moves if move.path and move.kind in ("enter", "take"))
    count = ends.total()
    verdict = (
        f"more than {counted(round_below(count), 'path')}" if stopped else counted(count, "path")
    )
    return count, stopped, Heat(name, verdict, ends)


def is_unsure(moves: list[Move]) -> bool:
    """Was the path lost, or did a search begin again at a moment that cannot be told?"""
    return any(move.path is None for move in moves) or any(
        move.kind == "return" and before.path and move.path and move.path[:-1] == before.path
        for before, move in pairwise(moves)
    )


def round_below(count: int) -> int:
    """A round number under the count, as where a run stops varies with the version of Python."""
    digits = str(max(count - 1, 0))
    return int(digits[0].ljust(len(digits), "0"))
