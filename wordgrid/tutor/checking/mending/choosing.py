"""Deciding which of the edits that pass every case, if any, a teacher would make.

Passing is weak evidence. Each of three last lines would make this function pass:

    def my_backward(text):
        if text == "":
            return ""
        return text[0] + my_backward(text[1:])

    return text[::-1]                              drops the student's recursive call
    return my_backward(text[1:])[0:] + text[0]     has a part that does nothing
    return my_backward(text[1:]) + text[0]         is shown

An edit is *sensible* if it keeps the student's method: see `is_sensible` and `leaves_idle_lines`.
Of the sensible edits, the one that leaves the plainest code is shown, unless another of them puts
the fault in another line: see `Mender.has_a_rival`.
"""

import ast
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

from wordgrid.tutor.checking.exercise import Rules
from wordgrid.tutor.checking.mending.candidates import Candidate, same_lines
from wordgrid.tutor.checking.mending.patterns import Rule
from wordgrid.tutor.checking.mending.source import Source, below, is_stored

# What nobody would write, since a shorter form means the same.
ROUNDABOUT = Rule(
    "0 + A | A + 0 | A - 0 | 1 * A | A * 1 | A + -1 | A - -1 | A + 1 - 1 | A - 1 + 1 | A[0:]"
    " | len([A]) | [A][B] | not not A | CONSTANT[A] | CONSTANT + CONSTANT | CONSTANT - CONSTANT"
    " | A[::-1] = B"
)
COST_OF_A_POINTLESS_PART = 10
NEVER_TRACED = ast.Global | ast.Nonlocal


def is_sensible(before: Source, after: Source, rules: Rules) -> bool:
    """Are the student's calls still made and used, and is nothing put in a roundabout way?"""
    if calls_of_own_functions(before) - calls_of_own_functions(after):
        return False
    if count_pointless(after) > count_pointless(before):
        return False
    ignored = ignored_recursions(after)
    if rules.is_recursive or rules.contract:  # every call is meant to return its answer
        return not ignored
    return ignored <= ignored_recursions(before)


def clutter(source: Source) -> int:
    """The fewer statements and expressions, the plainer the code. A pointless one counts extra."""
    return len(source.nodes) + COST_OF_A_POINTLESS_PART * count_pointless(source)


def disagree(before: str, best: Candidate, other: Candidate) -> bool:
    """Does the other edit leave the best one's line alone, and not just put its new line nearby?"""
    line = best.changes[0].line
    if line in other.lines or line not in same_lines(before, other.text):
        return False
    return sorted(best.text.split("\n")) != sorted(other.text.split("\n"))


def called_name(node: Any) -> str:
    """`visit` for the call `visit(...)` or `self.visit(...)`, and "" for anything else."""
    match node:
        case ast.Call(ast.Name(name)) | ast.Call(ast.Attribute(ast.Name("self"), name)):
            return name
    return ""


def calls_of_own_functions(source: Source) -> Counter[str]:
    defined = [node.name for node in source.nodes if isinstance(node, ast.FunctionDef)]
    own = {*defined, *source.outer_names}
    return Counter(name for name in map(called_name, source.nodes) if name in own)


def ignored_recursions(source: Source) -> int:
    """How many recursive calls have a value that is dropped, or put in a variable and not read."""
    read = {node.id for node in source.nodes if isinstance(node, ast.Name) and not is_stored(node)}
    count = 0
    for node in source.nodes:
        called = [x for x in source.functions_around(node) if x.name == called_name(node)]
        if any(map(returns_a_value, called)):
            match source.statement_of(node):
                case ast.Expr(value) if not isinstance(value, ast.YieldFrom):
                    count += value is node
                case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)):
                    count += name not in read
    return count


def returns_a_value(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Return) and node.value for node in below(function))


def count_pointless(source: Source) -> int:
    return sum(bool(ROUNDABOUT.ways(source, x)) or does_nothing(source, x) for x in source.nodes)


def does_nothing(source: Source, node: Any) -> bool:
    """Is this `x < x` or `x = x`, or a statement that only works out a value, as `n + 1` is?"""
    match node:
        case ast.Assign([target], value):
            return source.of(target) == source.of(value)
        case ast.Compare(left, _, others):
            return len(set(map(source.of, [left, *others]))) <= len(others)
        case ast.Expr(ast.Call(ast.Name(name) as called)):
            return name != "print" and not source.is_own_name(called)
        case ast.Expr(value):
            return not isinstance(value, ast.Call | ast.Yield | ast.YieldFrom)
    return False


def leaves_idle_lines(
    before: Source, ran_before: Collection[int], after: Source, ran_after: Collection[int]
) -> bool:
    """Is there a line that no case runs, once the edit is made?

    The student's own guard against an input that never comes is excused, unless the edit changes
    it, or adds a test that may have taken over its work.
    """
    excused: set[str] = set()
    if count_tests(after) <= count_tests(before):
        excused = {guard_of(before, statement) for statement in idle_statements(before, ran_before)}
    guards = {guard_of(after, statement) for statement in idle_statements(after, ran_after)}
    return "" in guards or not guards <= excused


def guard_of(source: Source, statement: Any) -> str:
    """The line of the `if` or `except` that a statement is under, or "" if there is none."""
    parent = source.parent[statement]
    is_guarded = isinstance(parent, ast.If | ast.ExceptHandler)
    return source.lines[parent.lineno - 1].strip() if is_guarded else ""


def has_a_loop_of_one_round(source: Source, ran_twice: Collection[int]) -> bool:
    """An edit can hide a needless loop by leaving it at once. No teacher would."""
    for loop in source.nodes:
        if isinstance(loop, ast.For | ast.While):
            can_go_on = any(isinstance(node, ast.Continue) for node in below(loop))
            ends_in_an_exit = isinstance(loop.body[-1], ast.Return | ast.Break)
            if loop.body[0].lineno not in ran_twice or (ends_in_an_exit and not can_go_on):
                return True
    return False


def count_tests(source: Source) -> int:
    return sum(isinstance(node, ast.If) for node in source.nodes)


def idle_statements(source: Source, lines_run: Collection[int]) -> Iterator[Any]:
    """A `raise` is not among them, since a right run is not meant to reach it."""
    for node in source.nodes:
        if not isinstance(node, ast.stmt) or isinstance(node, NEVER_TRACED | ast.Raise):
            continue
        lines = {part.lineno for part in [node, *below(node)]}
        if source.functions_around(node) and lines.isdisjoint(lines_run):
            yield node
