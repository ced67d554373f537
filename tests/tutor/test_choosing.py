"""An edit that passes every case is shown only if a teacher would make it."""

import pytest

from tests.tutor.attempts import define
from tests.tutor.slips import OWN
from wordgrid import Exercise, check
from wordgrid.tutor.checking.exercise import Rules
from wordgrid.tutor.checking.mending.candidates import Candidate, Change, second_edits
from wordgrid.tutor.checking.mending.choosing import clutter, is_sensible
from wordgrid.tutor.checking.mending.source import Source

BACKWARD = 'def mine(text):\n    if text == "":\n        return ""\n    {}\n'
ADDED = Change("base_case", 2, "return x")
WRONG_ORDER = BACKWARD.format("return text[0] + mine(text[1:])")


@pytest.mark.parametrize(
    ("line", "is_shown"),
    [
        ("return mine(text[1:]) + text[0]", True),
        ("return text[::-1]", False),
        ("mine(text[1:]); return text[::-1]", False),
        ("rest = mine(text[1:]); return text[::-1]", False),
        ("return mine(text[1:])[0:] + text[0]", False),
        ("return text == text and mine(text[1:]) + text[0]", False),
        ("len(text); return mine(text[1:]) + text[0]", False),
    ],
)
def test_an_edit_keeps_the_students_recursion_and_adds_nothing_pointless(line, is_shown):
    before, after = Source(WRONG_ORDER), Source(BACKWARD.format(line))
    assert is_sensible(before, after, Rules(is_recursive=True)) == is_shown


def test_code_that_keeps_a_statement_with_no_effect_is_less_plain():
    kept = Source("def f(x):\n    sorted(x)\n    return x")
    assert clutter(Source("def f(x):\n    x = sorted(x + x)\n    return x")) < clutter(kept)


def test_the_students_method_is_mended_and_not_replaced():
    fix = check("backward", define(WRONG_ORDER)).fix
    assert fix == BACKWARD.format("return mine(text[1:]) + text[0]")


def test_a_wrong_base_case_gets_no_second_one_above_it():
    source = "def mine(n):\n    if n == 0:\n        return 1\n    return n + mine(n - 1)\n"
    assert check("sum_to", define(source)).fix == source.replace("return 1", "return 0")


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (
            "    if not x or x[0] < 0:\n        return not x\n    mine(x[1:])\n    return True\n",
            "    if not x or x[0] < 0:\n        return not x\n    return mine(x[1:])\n",
        ),
        (
            "    ok = True\n    for n in x:\n        if n < 0:\n            ok = False\n"
            "        else:\n            ok = True\n    return ok\n",
            "    ok = True\n    for n in x:\n        if n < 0:\n            ok = False\n"
            "    return ok\n",
        ),
    ],
)
def test_a_line_that_is_in_the_way_is_removed_and_not_disarmed(wrong, right):
    cases = [([], True), ([1], True), ([-1], False), ([-1, 1], False), ([2, 1, -1, 3], False)]
    verdict = check(Exercise("none below 0", cases), define("def mine(x):\n" + wrong))
    assert verdict.fix == "def mine(x):\n" + right


def test_a_second_edit_leaves_the_lines_that_the_first_one_added():
    text = "def mine(x):\n    return x\n"
    first = Candidate(text.replace(":\n", ":\n    if len(x) == 0:\n        return 0\n"), (ADDED,))
    drafts = [pair.draft for pair in second_edits(text, first, ())]
    assert drafts
    assert not any("sum(x)" in draft for draft in drafts)


def test_a_needless_loop_is_removed_and_not_left_at_once():
    source = """
def mine(numbers):
    total = 0
    for _ in range(2):
        total += sum(numbers)
    return total
"""
    verdict = check(OWN["total"], define(source))
    assert verdict.line == 4
    assert "for " not in verdict.fix


def test_no_line_is_given_when_a_helper_or_its_caller_could_be_at_fault():
    source = "def is_odd(n):\n    return n % 2 == 1\ndef mine(n):\n    return not is_odd(n)"
    odd = Exercise("odd", [(1, True), (2, False), (7, True), (10, False)])
    assert check(odd, define(source)).line is None


def test_an_added_line_is_not_said_to_be_at_the_marked_one():
    verdict = check("sum_to", define("def mine(n):\n    return n + mine(n - 1)"))
    assert "A small change at or near line 2" in " ".join(repr(verdict).split())
