import pytest

from wordgrid import Exercise, check


def recursive(n):
    return n and n + recursive(n - 1)


def with_a_helper(n):
    def add(total, left):
        return add(total + left, left - 1) if left else total

    return add(0, n)


def with_a_loop(n):
    return sum(number for number in range(n + 1))


@pytest.mark.parametrize("function", [recursive, with_a_helper])
def test_any_recursion_of_ones_own_passes(function):
    assert check("sum_to", function).passed


def test_right_answers_without_recursion_do_not_pass():
    verdict = check("sum_to", with_a_loop)
    assert not verdict.passed and "`with_a_loop` never calls itself" in repr(verdict)


def test_calling_the_lessons_answer_from_another_cell_does_not_pass():
    names = {}
    exec(compile("def sum_to(n): return n and n + sum_to(n - 1)", "answer.py", "exec"), names)
    exec(compile("def mine(n): return n and n + sum_to(n - 1)", "cell.py", "exec"), names)
    assert "never calls itself" in repr(check("sum_to", names["mine"]))


@pytest.mark.parametrize(("other_answer", "mistake"), [(None, None), (0, "no_return")])
def test_none_is_not_called_a_missing_return_where_it_can_be_right(other_answer, mistake):
    assert check(Exercise("find", [(1, 1), (2, other_answer)]), lambda n: None).mistake == mistake
