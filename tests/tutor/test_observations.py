"""With no mend, a verdict still says each thing that can be seen."""

import pytest

from tests.tutor.attempts import define
from tests.tutor.sudoku import PUZZLE, SOLVED
from wordgrid import Exercise, check
from wordgrid.grid import neighbors

pytestmark = pytest.mark.usefixtures("no_search")


def said(exercise, function):
    return " ".join(repr(check(exercise, function)).split())


def test_two_things_that_are_wrong_are_both_said():
    def block(board, row, col):
        return [(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1)]

    text = said("neighbors", block)
    assert "a row or a column of -1" in text
    assert "counted as its own neighbor" in text


def test_items_of_the_wrong_type_are_named():
    def letters(board, row, col):
        return [board[r][c] for r, c in neighbors(board, row, col)]

    assert "should be a tuple of 2 values, but yours has a string" in said("neighbors", letters)


def test_an_expected_none_is_said():
    find = Exercise("find", [(1, 0), (2, None)])
    assert "the right answer is `None`" in said(find, lambda n: n - 1)


def test_the_verdict_ends_by_offering_a_hint_if_there_is_one():
    assert said("points", lambda word: -1).endswith('For a hint, run `hint("points")`.')
    assert "hint" not in said(Exercise("same", [(1, 1)]), lambda n: 0)


def test_a_nine_by_nine_grid_is_shown_as_a_grid_with_its_first_difference():
    sudoku = Exercise("sudoku", [(PUZZLE, SOLVED)], in_place=True)
    verdict = check(sudoku, define("def mine(grid):\n    grid[0][1] = 2"))
    lines = [line.strip(" [],") for line in repr(verdict).splitlines()]
    assert all(", ".join(map(str, row)) in lines for row in SOLVED[1:])
    assert "row 0, column 1, which has `2` and not `1`" in " ".join(repr(verdict).split())
