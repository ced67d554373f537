"""A call or a look that is refused is given the code's own reason, on the code's own line."""

import linecache

import pytest

from tests.tutor import styles
from wordgrid import record


def told(recording):
    """Each sentence, with the line that is lit beside it."""
    return {
        step.sentence: linecache.getline(__file__, step.line).strip() for step in recording.steps
    }


def exists(board, word):
    def go(r, c, i):
        if i == len(word):
            return True
        if (
            r >= len(board)
            or c >= len(board[0])  # a comment, so that these stay on lines of their own
            or board[r][c] != word[i]
        ):
            return False
        return go(r + 1, c, i + 1) or go(r, c + 1, i + 1) or go(r, c - 1, i + 1)

    return go(0, 0, 0)


def test_the_part_of_a_condition_that_decided_is_named_and_lit():
    lines = told(record(exists, ["ca", "ot"], "cob"))
    off_the_board = "(2, 0) is off the board. `r >= len(board)` is true, so it turns back."
    assert lines[off_the_board] == "r >= len(board)"
    (mismatch,) = [sentence for sentence in lines if sentence.startswith("Look at the A")][:1]
    assert mismatch.endswith("`board[r][c] != word[i]` is true, so it turns back.")
    assert lines[mismatch] == "or board[r][c] != word[i]"


def test_the_winning_call_is_not_told_as_a_dead_end():
    lines = told(record(exists, ["ca", "ax", "tx"], "ca"))
    assert lines["`i == len(word)` is true, so it returns True."] == "if i == len(word):"
    assert not any("No word" in sentence or "turns back" in sentence for sentence in lines)


def test_a_cell_that_is_read_by_a_negative_index_is_not_said_to_be_off_the_board():
    lines = told(record(exists, ["cxy", "xxx"], "ca"))
    assert not any("(0, -1) is off" in sentence for sentence in lines)
    assert any("the Y at (0, 2), which the code reads as (0, -1)" in text for text in lines)


def test_no_word_starts_with_is_not_said_where_the_code_tested_no_letters():
    def two_letters(board, words):
        def go(row, col, text, depth):
            text += board[row][col]
            if depth == 1:
                return
            for r, c in styles.neighbors(board, row, col):
                go(r, c, text, depth + 1)

        go(0, 0, "", 0)

    assert not any("No word" in text for text in told(record(two_letters, "gp/do", ["go"])))


@pytest.mark.parametrize(
    ("function", "sentence"),
    [
        (lambda x: 1 if not x in [1] else 2, "`x in [1]` is true."),  # noqa: E713
        (lambda x: 1 if x not in [1] else 2, "`x not in [1]` is false."),
        (lambda x: 1 if not x > 3 else 2, "`x > 3` is false."),
        (lambda x: 1 if x is None else 2, "`x` is not None."),
        (lambda x: 1 if x > 3 or x else 2, "`x` is true."),
        (lambda x: 1 if any(y > 3 for y in [x]) else 2, "`any(y > 3 for y in [x])` is false."),
    ],
)
def test_a_test_is_told_as_it_was_typed(function, sentence):
    assert sentence in told(record(function, 1))


def test_a_part_that_only_lets_the_next_part_decide_is_no_reason():
    def all_even(numbers):
        return not numbers or (numbers[0] > 0 and numbers[0] % 2 == 0 and all_even(numbers[1:]))

    def ends_on_zero(n):
        return ends_on_zero(n - 2) if n > 1 else (n >= 0 and n % 2 == 0)

    assert any(
        s.startswith("`numbers[0] > 0` is false, so") for s in told(record(all_even, [2, 0]))
    )
    assert not any(", so" in sentence for sentence in told(record(ends_on_zero, 3)))
