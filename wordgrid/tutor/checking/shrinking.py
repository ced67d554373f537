"""Making a failed case smaller, for as long as it still shows the mistake.

A solver that cannot move diagonally fails on "gp/do" with the words go, pp, no and op. It still
fails without three of the words, but not without a row, so "gp/do" and `go` are what is shown.
"""

from collections.abc import Iterator
from typing import Any

from wordgrid.tutor.checking.exercise import GRIDS, Case
from wordgrid.tutor.checking.trial import Judge, Trial, focus_of
from wordgrid.tutor.tracer import Function

SHRINKING_STEPS = 300_000
LONG_SIDE = 8


def shrunk(judge: Judge, function: Function, first: Trial, failures: list[Trial]) -> Trial:
    """Take rows, columns, words and letters away while the call fails in the same way."""

    def shows_it(trial: Trial) -> bool:
        title, path = focus_of(trial, judge.rules) or ("", ())
        is_a_dot = bool(title) and len(path) == 1  # a lost word of one letter shows no path
        return not trial.passed and trial.ending == first.ending and not is_a_dot

    failure = next(filter(shows_it, [first, *failures]), first)
    model, names = judge.rules.model, judge.rules.parameters.split()
    last_step = judge.steps + SHRINKING_STEPS
    while model and not failure.stopped:
        for named in smaller(dict(zip(names, failure.case.arguments, strict=True))):
            if judge.steps > last_step or judge.is_spent():
                return failure
            arguments = tuple(named.values())
            trial = judge.attempt(function, Case(arguments, model(*arguments)))
            if shows_it(trial):
                failure = trial
                break
        else:
            break
    return failure


def smaller(named: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The valid arguments that are one cut smaller than these."""
    for name, value in reversed(named.items()):
        if name in GRIDS:
            yield from cropped(named, name)
        elif name in ("words", "word", "prefix", "path", "positions"):
            yield from (named | {name: cut} for cut in cuts(value) if cut or name == "positions")
        if name == "words":
            for i, word in enumerate(value):
                fresh = [cut for cut in cuts(word) if cut not in value]
                yield from (named | {name: [*value[:i], cut, *value[i + 1 :]]} for cut in fresh)


def cuts(sequence: Any) -> list[Any]:
    if isinstance(sequence, str) and len(sequence) <= 2:
        return []  # a word of one letter has no path or direction to show
    return [sequence[:i] + sequence[i + 1 :] for i in reversed(range(len(sequence)))]


def cropped(named: dict[str, Any], name: str) -> Iterator[dict[str, Any]]:
    """The arguments with fewer rows or columns. Cells that they name move with their tiles."""
    grid = named[name]
    named_cells = [(named["row"], named["col"])] if "row" in named else named.get("path", [])
    for rows, cols in fewer_lines(grid):
        if not all(r in rows and c in cols for r, c in named_cells):
            continue
        less = named | {name: [[grid[r][c] for c in cols] for r in rows]}
        moved = [(rows.index(r), cols.index(c)) for r, c in named_cells]
        if "row" in named:
            less["row"], less["col"] = moved[0]
        if "path" in named:
            less["path"] = moved
        yield less
        yield from (less | cut for cut in shorter_words(named))


def fewer_lines(grid: list[list[str]]) -> list[tuple[list[int], list[int]]]:
    """The rows and the columns that are left, for each way to take some of either away."""
    rows = list(range(len(grid)))
    cols = list(range(len(grid[0])))
    fewer_rows = [(left, cols) for left in [*end_cuts(rows), *reversed(cuts(rows))] if left]
    fewer_cols = [(rows, left) for left in [*end_cuts(cols), *reversed(cuts(cols))] if left]
    return fewer_rows + fewer_cols


def end_cuts(lines: list[int]) -> Iterator[list[int]]:
    """A long side loses half of its lines at once, or a quarter, and so on, from either end."""
    count = len(lines) // 2 if len(lines) > LONG_SIDE else 0
    while count:
        yield lines[:-count]
        yield lines[count:]
        count //= 2


def shorter_words(named: dict[str, Any]) -> list[dict[str, Any]]:
    """A word that fills its board fails on a smaller one only if it loses a letter too."""
    if "word" in named:
        return [{"word": cut} for cut in cuts(named["word"])]
    columns = zip(*map(cuts, named.get("words", [])), strict=False)
    return [{"words": list(dict.fromkeys(words))} for words in columns]
