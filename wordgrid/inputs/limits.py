"""Refusing the searches that the textbook solvers could never finish."""

import math
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from wordgrid.inputs.errors import SearchTooLong

Place = TypeVar("Place")

MOST_PATHS = 20_000_000
ALWAYS_SMALL_ENOUGH = 10  # ten cells cannot be put in MOST_PATHS orders
ESTIMATE_STEPS = 20_000


def estimate_paths(starts: list[Place], neighbors: Callable[[Place], list[Place]]) -> int:
    """About how many paths there are, by Knuth's method.

    Follow one path at random, and suppose that every choice not taken leads to as many others.
    With 4 starts, then 3 choices, then 2, that gives 4 + 4*3 + 4*3*2 paths. Average many tries.
    """
    dice = random.Random(0)
    neighbors = cache(neighbors)
    total = tries = steps = 0
    while steps < ESTIMATE_STEPS:
        choices = starts
        paths_this_long = 1
        visited: set[Place] = set()
        while choices and len(visited) < sys.getrecursionlimit():
            paths_this_long *= len(choices)
            total += paths_this_long
            visited.add(cell := dice.choice(choices))
            choices = [c for c in neighbors(cell) if c not in visited]
        tries += 1
        steps += len(visited) + 1
    return total // tries


def refuse_too_many_paths(starts: list[Place], neighbors: Callable[[Place], list[Place]]) -> None:
    if len(starts) <= ALWAYS_SMALL_ENOUGH:
        return
    paths = estimate_paths(starts, neighbors)
    if paths > MOST_PATHS:
        digits = int(math.log10(paths))
        size = f"{round(paths, -digits):,}" if digits < 13 else f"10^{digits}"
        raise SearchTooLong(
            f"The naive search would walk roughly {size} paths on this board, and its limit is "
            f"{MOST_PATHS:,}.",
            "Use solve_trie, which follows only the paths that begin a word.",
        )


@contextmanager
def within_the_stack() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise SearchTooLong(
            f"A path is too deep for Python's stack of {sys.getrecursionlimit():,} calls.",
            "Use solve, which has no such limit.",
        ) from None
