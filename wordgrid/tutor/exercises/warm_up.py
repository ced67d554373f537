"""The warm-up's exercises on recursion.

Each has a contract, so that every inner call of a student's recursion can be judged too.
"""

from itertools import product
from typing import Any

from wordgrid.tutor.checking.exercise import Arguments, BuiltIn, Contract, Exercise, Rules

MOST_FLIPS = 12  # an endless recursion may ask about far more than can be listed


def sum_to(_case: Arguments, n: Any) -> int | None:
    return n * (n + 1) // 2 if isinstance(n, int) and n >= 0 else None


def backward(_case: Arguments, text: Any) -> str | None:
    return text[::-1] if isinstance(text, str) else None


def flips(_case: Arguments, so_far: Any, left: Any) -> set[str] | None:
    if not isinstance(so_far, str) or not isinstance(left, int) or not 0 <= left <= MOST_FLIPS:
        return None
    return {so_far + "".join(rest) for rest in product("HT", repeat=left)}


def warm_up(name: str, parameters: str, contract: Contract, cases: list[Arguments]) -> Exercise:
    rules = Rules(parameters, is_recursive=True, our_answer=name, contract=contract)
    return BuiltIn(name, rules, [(case, contract.answer(case, *case)) for case in cases])


NUMBERS = [0, 1, 2, 3, 4, 10, 50, 151]
TEXTS = [
    "",
    "a",
    "at",
    "cat",
    "noon",
    "trees",
    "recursion",
    "A long text, with 2 of:\tAa, b b! " * 4,
]
FLIPS = [(so_far, left) for left, so_far in product(range(5), ["", "T", "TH"])]

EXERCISES = [
    warm_up("sum_to", "n", Contract(sum_to), [(n,) for n in NUMBERS]),
    warm_up("backward", "text", Contract(backward), [(text,) for text in TEXTS]),
    warm_up("flips", "so_far left", Contract(flips), [*FLIPS, ("", 8), ("HHT" * 5, 6)]),
]
