import pytest

from tests.tutor.attempts import define
from wordgrid import Exercise, check

pytestmark = pytest.mark.usefixtures("no_search")

BACKWARD = """
def mine(text):
    if len(text) <= 1:
        return {base}
    return {step}
"""
COUNT_PATHS = """
def mine(board):
    def count(path):
        total = 1
        for cell in around(board, *path[-1]):
            if cell not in path:
                total = count(path + [cell])
        return total
    return sum(count([cell]) for cell in all_cells(board))
"""


def said(exercise, source):
    return " ".join(repr(check(exercise, define(source))).split())


def test_the_call_that_spoils_a_right_answer_is_named_and_marked_in_a_tree():
    source = BACKWARD.format(base="text", step="mine(text[1:]) + text[-1]")
    assert (
        "`mine('t')` rightly returned `'t'`. "
        "But `mine('at')`, which called it, returned `'tt'` and not `'ta'`."
    ) in said("backward", source)
    assert (
        "> wrong  mine('at') returned 'tt', not 'ta'\n  right  └ mine('t') returned 't'"
    ) in repr(check("backward", define(source)))


def test_a_wrong_call_that_made_no_call_is_asked_about_its_base_case():
    text = said("backward", BACKWARD.format(base='""', step="mine(text[1:]) + text[0]"))
    assert "`mine('a')` made no smaller call, and returned `''` and not `'a'`" in text
    assert "Is it a base case?" in text


def test_an_endless_recursion_shows_the_call_that_repeats():
    text = said("backward", BACKWARD.format(base="text", step="mine(text) + text[0]"))
    assert "`mine('at')` called `mine('at')`, although a call with the same arguments" in text


def test_an_endless_recursion_shows_the_call_that_steps_past_the_base_case():
    text = said("sum_to", "def mine(n):\n    return n + mine(n - 1)")
    assert "`mine(0)` should return `0`. It called `mine(-1)`" in text


def test_the_inner_function_of_count_paths_is_judged():
    assert "rightly returned `1`. But `count([(0, 0)])`" in said("count_paths", COUNT_PATHS)


def test_an_instructors_cases_judge_the_inner_calls_that_they_include():
    source = "def mine(n):\n    return 1 if n < 2 else n + mine(n - 1)"
    known = Exercise("factorial", [(1, 1), (2, 2), (3, 6)])
    assert "`mine(1)` rightly returned `1`. But `mine(2)`" in said(known, source)
    assert "rightly" not in said(Exercise("factorial", [(4, 24)]), source)


@pytest.mark.parametrize(
    "source",
    [
        "def mine(n, total=0):\n    return mine(n - 1, total + n + 1) if n else total",
        "def mine(n):\n    def add(k):\n        return k and 2 * k + add(k - 1)\n    return add(n)",
    ],
    ids=["an extra parameter", "a helper of the student's own"],
)
def test_a_call_that_the_exercise_says_nothing_about_is_not_judged(source):
    text = said("sum_to", source)
    assert "Not yet" in text
    assert "rightly" not in text
    assert "smaller call" not in text
