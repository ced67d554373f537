"""The backtracking exercises: counting paths, and the two Boggle solvers."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from wordgrid.boggle import solve_trie
from wordgrid.grid import ALL_STEPS, STRAIGHT_STEPS, Path, cells
from wordgrid.tutor.checking.exercise import Case, Focus, built_in
from wordgrid.tutor.checking.trial import Trial
from wordgrid.tutor.checking.values import items
from wordgrid.tutor.exercises.boards import Board, listed, random_board, random_word
from wordgrid.tutor.exercises.slips import Slips, mistakes, rules_of


def walk(slip: Slips, tiles: Board, words: list[str] | None = None) -> Iterator[tuple[str, Path]]:
    """Each path that a search with these mistakes stands on, and its letters. Words prune it."""
    rows, cols = len(tiles), len(tiles[0])
    steps = STRAIGHT_STEPS if slip["four_directions"] else ALL_STEPS
    # Only the words end a search that may use a cell again, as one that wraps around may do.
    reuses = bool(words) and "at most" in slip.values()
    unfound = set(words or [])

    def visit(path: Path, text: str) -> Iterator[tuple[str, Path]]:
        row, col = path[-1]
        text += tiles[row % rows][col % cols]
        if words is not None and not any(word.startswith(text) for word in words):
            return
        yield text, path
        if text in unfound and slip["stops_at_first_word"]:
            if slip["stops_at_first_word"] == "if new":
                unfound.remove(text)
            return
        for r, c in [(row + dr, col + dc) for dr, dc in steps + [(0, 0)] * reuses]:
            if slip["wraps_around"] == "negative":
                is_on_board = -rows <= r < rows and -cols <= c < cols
            else:
                is_on_board = bool(slip["wraps_around"]) or (0 <= r < rows and 0 <= c < cols)
            if is_on_board and (reuses or all((r - y) % rows or (c - x) % cols for y, x in path)):
                yield from visit((*path, (r, c)), text)

    for start in cells(tiles):
        yield from visit((start,), "")


def count_paths(slip: Slips, tiles: Board) -> int:
    paths = [path for _, path in walk(slip, tiles)]
    if slip["one_start"]:
        paths = [path for path in paths if path[0] == (0, 0)]
    if slip["short_paths_missed"]:
        unfinished = {path[:-1] for path in paths}
        paths = [path for path in paths if path not in unfinished]
    return sum(len(path) > 1 for path in paths) if slip["single_cells_missed"] else len(paths)


def solve(slip: Slips, tiles: Board, words: list[str]) -> list[str]:
    found = {
        text for text, _ in walk(slip, tiles, words) if text in words or slip["prefix_is_word"]
    }
    if slip["leaf_is_word"]:
        found -= {word[:n] for word in words for n in range(len(word))}
    return sorted(found)


def missed_word(trial: Trial, tiles: Board, words: list[str]) -> Focus | None:
    found = items(trial.answer) if trial.answered else None
    missed = [word for word in trial.case.answer if found is not None and word not in found]
    paths = walk(Slips(), tiles, missed)
    return next(((f"A path for {text!r}", path) for text, path in paths if text in missed), None)


def search_budget(tiles: Board, *words: object) -> int:
    """Enough for the slowest honest search, such as trying every order of the cells per word."""
    return 2_000_000 if len(cells(tiles)) in (5, 6) else 300_000


def solver_cases() -> Iterator[tuple[Board, list[str]]]:
    """At most six cells each, so that a naive search is quick."""
    yield from listed(
        """a a; a b aa aaaa aaaaa; at at ta; at ata att tat a; g/o og go goo gog; aa a aa aaa;
        cat ct tc cat tac at; c/a/t ct tc cat tac ac; cat ac at atat catc cata;
        abcd ac ca ad; a/b/c/d ac db da;
        tent ten tent; tent tents tent net ne; gp/do go pp no op;
        ab/cd ab ac ad; ab/cd dc db da cd cb ca bd bc ba ad ac ab;
        ab/cd abd acd adb dcba bcad; ab/cd abca abcb abcda dcbd d;
        axab ab ba; baxa ab ax; aaab aaab aab; baaa aab aaab; xa/ab xaab xaba;
        abaca bac cab acab abac; xab/ayz xaab; xa/ay/bz xaab; bax/zya xaab; bz/ay/xa xaab;
        sea/rnd end send sand dares snared; ab/cd/ef ae fb bdfeca fca"""
    )
    dice = Random(1)
    for shapes in [[(1, 4), (4, 1), (2, 2)]] * 10 + [[(2, 3), (3, 2)]] * 3:
        words_drawn = [random_word(dice, "abc", 4) for _ in range(5)]
        yield random_board(dice, "abc", shapes), list(dict.fromkeys(words_drawn))


SOLVER_RULES = rules_of(
    "board words",
    solve,
    mistakes(
        "four_directions leaf_is_word prefix_is_word",
        stops_at_first_word=["always", "if new"],
        reuses_cell=["at most"],
        wraps_around=["at most"],
    ),
    keeps="board",
    is_sorted=True,
    budget=search_budget,
    focus=missed_word,
)

# One word is as long as the board, so that a limit on length is no way around pruning.
[LARGE] = listed("inco/erpm/hens/elbi hen inch rein spring problems incomprehensible")

EXERCISES = [
    built_in(
        "count_paths",
        rules_of(
            "board",
            count_paths,
            mistakes(
                "four_directions one_start single_cells_missed short_paths_missed",
                wraps_around=["modulo", "negative"],
            ),
            keeps="board",
            budget=search_budget,
        ),
        [(tiles,) for tiles, _ in listed("a; ab; a/b; abc; a/a/a; abca; ab/cd; aba/dea; ab/cd/ef")],
    ),
    built_in("solve_naive", SOLVER_RULES, solver_cases()),
    built_in(
        "solve_trie",
        replace(SOLVER_RULES, pruning_case=Case(LARGE, solve_trie(*LARGE))),
        solver_cases(),
    ),
]
