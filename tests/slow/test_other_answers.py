"""Answers that no single edit makes: shortcuts must fail, and unusual right answers must pass."""

from collections import deque
from itertools import combinations, product
from string import ascii_lowercase

import numpy as np
import pytest

from tests.slow.solved import SOLVED
from wordgrid import check
from wordgrid.grid import cells
from wordgrid.tutor.checking.checker import look_up
from wordgrid.tutor.checking.trial import Judge

# exercise | a piece of its solved answer | what a hasty student writes in its place
SHORTCUTS = """
backward         | text[1:]            | text[1:20]
flips            | left - 1            | min(left - 1, 5)
neighbors        | (r, c) != (row, col) | r is not row or c is not col
neighbors        | len(board[0])       | len(board)
is_path          | path[i] in path[:i] | path[-1] in path[:-1] or path[0] in path[1:]
is_path          | path[i] in path[:i] | len({f"{r}{c}" for r, c in path}) < len(path)
count_paths      | not in path         | not in path and len(path) < 9
solve_naive      | if text in words    | if text in words and len(text) < 7
solve_trie       | if "end" in node    | if "end" in node and len(text) <= 16
count_word_paths | in used             | in used[:1] + used[-6:]
count_word_paths | in around           | in around[:7]
wildcard         | not in path         | not in path[-6:]
wildcard         | if "end" in node    | if "end" in node and sum(board, []).count("?") < 3
wildcard         | letter != "end"     | letter in "abcdefghiklmnopqrstuvwxyz" and letter != "end"
insert           | in word             | in word[:16]
has_prefix       | in prefix           | in prefix[:16]
complete         | in prefix           | in [prefix[0], *prefix[1:]]
get_positions    | if matches          | if (row, col, direction) not in positions and matches
get_positions    | return len          | del positions[:-6]; return len
locate           | range(len(maze))    | range(min(len(maze), 6))
trim_maze        | locate(maze, word)  | locate(maze, word)[:10]
locate_wrapped   | return positions    | return positions[:8]
locate_wrapped   | len(set(line)) == len(word) | len(word) <= max(rows, cols)
enough_letters   | in word)            | in word[0] + word[-1])
rarer_end        | in row]             | in row[:6]]
reachable        | sets[-1]            | holding(board, word[len(sets) - 1])
keep_best        | boards[i]:          | boards[scores.index(scores[i])]:
keep_best        | range(len(boards))  | range(min(len(boards), size + 20))
is_safe          | enumerate(queens)   | list(enumerate(queens))[-8:]
pay              | enumerate(coins)    | enumerate(coins[:2])
change           | in coins:           | in sorted(c for c in coins if c <= amount)[-3:]:
richest          | row == len(grid)    | row == min(len(grid), 20)
"""
ANY_ORDER = ["neighbors", "complete", "locate", "locate_wrapped", "pay", "change"]
IN_ORDER = ["solve_naive", "solve_trie", "wildcard", "reachable", "keep_best"]


def from_lesson(name, old="", new=""):
    """An exercise and its solved answer, in which `old` is replaced by `new`."""
    [solved] = [solved for solved in SOLVED if solved.name == f"my_{name}"]
    assert old in solved.text
    names = solved.namespace()
    exec(solved.text.replace(old, new), names)
    return look_up(eval(solved.exercise, names)), names[solved.name]


@pytest.mark.parametrize("line", SHORTCUTS.strip().splitlines())
def test_a_shortcut_fails(line):
    exercise, shortcut = from_lesson(*map(str.strip, line.split("|")))
    trials = (Judge(exercise._rules).attempt(shortcut, case) for case in exercise._cases)
    failures = (trial for trial in trials if not trial.passed)
    failure = next(failures, None)
    assert failure and not failure.stopped
    assert failure.case is not exercise._cases[0]  # or else the edit simply broke the code


@pytest.mark.parametrize("kind", [tuple, deque, iter, np.array])
@pytest.mark.parametrize("name", ANY_ORDER + IN_ORDER)
def test_any_collection_of_the_right_items_passes(name, kind):
    exercise, answer = from_lesson(name)

    def unusual(*arguments):
        found = answer(*arguments)
        if found is None:
            return None
        return kind(found[::-1] if name in ANY_ORDER else found)

    check(exercise, unusual).require()


@pytest.mark.parametrize("sign", [1, -1])
def test_boards_that_tie_may_come_in_either_order(sign):
    def keep_best(boards, scores, size):
        ranked = sorted(set(boards))[::sign]
        return sorted(ranked, key=lambda board: -scores[boards.index(board)])[:size]

    check("keep_best", keep_best).require()


def test_solving_the_board_for_each_filling_of_its_wildcards_passes():
    _, solve = from_lesson("solve_naive")

    def wildcard(board, words):
        wild = [(r, c) for r, c in cells(board) if board[r][c] == "?"]
        filled = [row.copy() for row in board]
        found = set()
        for letters in product(ascii_lowercase, repeat=len(wild)):
            for (r, c), letter in zip(wild, letters, strict=True):
                filled[r][c] = letter
            found.update(solve(filled, words))
        return sorted(found)

    check("wildcard", wildcard).require()


def test_trying_every_choice_of_coins_passes():
    def pay(coins, amount):
        choices = (some for count in range(len(coins) + 1) for some in combinations(coins, count))
        return next((some for some in choices if sum(some) == amount), None)

    exercise, _ = from_lesson("pay")
    check(exercise, pay).require()
