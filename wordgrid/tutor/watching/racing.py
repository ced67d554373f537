"""Comparing solvers by the paths that they walk, and by what they find."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError, SearchTooLong
from wordgrid.inputs.letters import Words, word_list
from wordgrid.inputs.rows import GridLike
from wordgrid.tutor.tracer import Function
from wordgrid.tutor.watching.arguments import Arguments, words_in
from wordgrid.tutor.watching.following import follow, words_found
from wordgrid.tutor.watching.observer import Observer, collector_paused
from wordgrid.tutor.watching.snapshots import brief, listed
from wordgrid.views.board import refuse_too_large
from wordgrid.views.canvas import counted
from wordgrid.views.heat import Heat, heat_maps
from wordgrid.views.scrolling import SCROLL_INTO_VIEW

BUDGET = 1_000_000  # lines: enough for a wordy naive search of a 3x3 board


class Lap(NamedTuple):
    """One solver's run."""

    heat: Heat
    stopped: bool = False
    found: set[str] | None = None


@dataclass(repr=False)
class Race:
    """For each solver in turn: the paths that it walked, and whether it was stopped first.

    A count is None where the solver failed, or its path was not proved.
    """

    counts: list[int | None]
    stopped: list[bool]
    _grid: Grid
    _heats: list[Heat]
    _difference: str

    def __repr__(self) -> str:
        return "\n".join([*map(str, self._heats), self._difference]).strip()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        picture = heat_maps(self._grid, self._heats, self._difference)
        bundle = {"image/png": picture.png(), "text/plain": repr(self)}
        return bundle, {"image/png": {"alt": repr(self)}}

    def _ipython_display_(self) -> None:
        from IPython.display import display

        bundle, metadata = self._repr_mimebundle_()
        display(bundle, raw=True, metadata=metadata)
        display({"text/html": SCROLL_INTO_VIEW, "text/plain": ""}, raw=True)


def race(board: GridLike, words: Words, *solvers: Function) -> Race:
    """Count the paths that each `solver(board, words)` walks, and map where they end.

    >>> from wordgrid import solve_naive, solve_trie
    >>> race("gp/do", "go pp no op", solve_naive, solve_trie)
    solve_naive: 64 paths, found 2 words
    solve_trie: 5 paths, found 2 words
    """
    if not solvers:
        raise InputError("Give the solvers to race, as in race(board, words, solve_naive).")
    grid, given = Grid(board), word_list(words)
    refuse_too_large(grid)
    rows = board if isinstance(board, list | tuple) else [list(row) for row in grid]
    laps = [run(solver, rows, given) for solver in solvers]
    heats = [lap.heat for lap in laps]
    counts = [None if heat.ends is None else sum(heat.ends.values()) for heat in heats]
    return Race(counts, [lap.stopped for lap in laps], grid, heats, difference(laps))


@collector_paused()
def run(solver: Function, rows: GridLike, words: list[str]) -> Lap:
    arguments = Arguments(solver, (rows, words), {})
    arguments.puzzle.take_board(arguments.values[0])  # whatever the solver calls them
    arguments.puzzle.words = words_in(words)
    seen = Observer(arguments, BUDGET)
    outcome, name = seen.observe(), arguments.name
    if isinstance(error := outcome.error, SearchTooLong):
        return Lap(Heat(name, "refused to search", str(error)))
    if error:
        return Lap(Heat(name, "failed", f"{type(error).__name__}: {error}"))
    stopped, found = bool(outcome.stopped), words_found(outcome.result)
    answer = (
        "stopped before it finished"
        if stopped
        else f"returned {brief(seen.keeper.keep(outcome.result)):.60}"
    )
    answer = answer if found is None else f"found {counted(len(found), 'word')}"
    if not (search := follow(seen, outcome.result)):
        return Lap(Heat(name, "paths unknown", answer), stopped, found)
    ends = Counter(path[-1] for path in search.paths() if path)
    paths = counted(round_below(ends.total()) if stopped else ends.total(), "path")
    return Lap(Heat(name, "more than " * stopped + paths, answer, ends), stopped, found)


def difference(laps: list[Lap]) -> str:
    """Which words each solver lacks that another found."""
    answers = [(lap.heat.name, lap.found) for lap in laps if lap.found is not None]
    every = set[str]().union(*(found for _, found in answers))
    lacks = [
        f"{name} did not find {listed(sorted(every - found), 5)}.".replace("….", "…")
        for name, found in answers
        if found != every
    ]
    return " ".join(["The answers differ.", *lacks]) if lacks else ""


def round_below(count: int) -> int:
    """A round number under the count, as where a run stops varies with the version of Python."""
    digits = str(max(count - 1, 0))
    return int(digits[0].ljust(len(digits), "0"))
