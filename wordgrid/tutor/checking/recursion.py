"""What a function's code says about recursion, for when a run cannot show it.

A function with a cache or a memo may answer every case from memory, and so make no inner call.
Only then is its code taken as the evidence that it is recursive.
"""

import dis
import inspect
from collections.abc import Iterator, Sequence
from types import CodeType
from typing import Any

from wordgrid.tutor.checking.exercise import Rules
from wordgrid.tutor.checking.trial import NOT_THE_STUDENTS, Trial
from wordgrid.tutor.tracer import Function, calls_itself, innermost


def is_recursive(function: Function, trials: Sequence[Trial], rules: Rules) -> bool:
    if any(trial.recursed for trial in trials):
        return True
    if not may_remember(function):
        return False
    own_code = [innermost(function).__code__]
    for value in reached_from(function):
        if is_students(value) and value.__name__ != rules.our_answer:
            own_code.append(value.__code__)
    return any(calls_itself(inner) for code in own_code for inner in with_inner_code(code))


def may_remember(function: Function) -> bool:
    """Does it, or a helper, have a cache or a dict with something in it?"""
    if not inspect.isfunction(innermost(function)):
        return False
    return any(
        hasattr(type(value), "cache_info") or (isinstance(value, dict) and value)
        for value in reached_from(function)
    )


def reached_from(function: Function) -> list[Any]:
    """The function, the outer values that it uses, those that its helpers use, and so on."""
    reached = {id(function): function}
    waiting = [function]
    while waiting:
        for value in used_by(waiting.pop()):
            if id(value) not in reached:
                reached[id(value)] = value
                waiting.append(value)
    return list(reached.values())


def used_by(value: Any) -> list[Any]:
    if inspect.ismethod(value):
        return [value.__func__, *getattr(value.__self__, "__dict__", {}).values()]
    if hasattr(type(value), "cache_info"):
        return [value.__wrapped__] if is_students(value.__wrapped__) else []
    if not is_students(value):
        return []
    outer = {**value.__globals__, **closure_of(value)}
    names = global_names(value.__code__) | set(value.__code__.co_freevars)
    used = [outer[name] for name in names if name in outer]
    return [*used, *(value.__defaults__ or ()), *vars(value).values()]


def is_students(value: Any) -> bool:
    return inspect.isfunction(value) and not value.__code__.co_filename.startswith(NOT_THE_STUDENTS)


def closure_of(function: Any) -> dict[str, Any]:
    """The variables of the functions around this one, as far as they have values yet."""
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        try:
            values[name] = cell.cell_contents
        except ValueError:
            continue
    return values


def global_names(code: CodeType) -> set[str]:
    instructions = [x for inner in with_inner_code(code) for x in dis.get_instructions(inner)]
    return {x.argval for x in instructions if x.opname in ("LOAD_GLOBAL", "LOAD_NAME")}


def with_inner_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_inner_code(constant)
