"""Comparing answers, and writing them down."""

import re
import reprlib
from itertools import count
from typing import Any

LONGEST_TEXT = 400
MOST_PARTS = 100_000  # a few lines of wrong code can build a list of billions
TOO_LARGE = object()


class Brief(reprlib.Repr):
    """A short repr, with sets in sorted order."""

    repr_Position = reprlib.Repr.repr_tuple

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 24
        self.maxstring = self.maxother = 100
        self.maxlevel = 8


def frozen(value: Any, most_parts: int = MOST_PARTS) -> Any:
    """A copy in which lists, tuples and arrays are all alike, or else TOO_LARGE."""
    parts = count()

    def freeze(part: Any) -> Any:
        if next(parts) > most_parts:
            raise OverflowError
        if isinstance(part, list | tuple):
            return tuple(map(freeze, part))
        if isinstance(part, set | frozenset):
            return frozenset(map(freeze, part))
        if isinstance(part, dict):
            return {key: freeze(item) for key, item in part.items()}
        return freeze(part.tolist()) if hasattr(part, "tolist") else part

    try:
        return freeze(value)
    except (OverflowError, RecursionError):
        return TOO_LARGE


def agrees(answer: Any, expected: Any) -> bool:
    """Are these frozen values equal? Where a set is expected, a list in any order will do."""
    if answer is TOO_LARGE:
        return False
    if isinstance(answer, tuple) and isinstance(expected, frozenset):
        return len(answer) == len(expected) and items(answer) == expected
    if isinstance(answer, tuple) and isinstance(expected, tuple):
        return len(answer) == len(expected) and all(map(agrees, answer, expected))
    return bool(answer == expected)


def items(answer: Any) -> frozenset[Any] | None:
    """What a frozen collection holds, without order or repeats; None for anything else."""
    try:
        return frozenset(answer) if isinstance(answer, tuple | frozenset) else None
    except TypeError:
        return None


def written(value: Any) -> str:
    """A short repr that is the same on every run, with a line for each row of a grid."""
    if frozen(value) is TOO_LARGE:
        return "a value that is very large, or that contains itself"
    try:
        text = Brief().repr(value)
    except ValueError:
        return "a number too long to show"
    return clipped(text.replace("], [", "],\n [") if is_grid(value) else text)


def clipped(text: str) -> str:
    text = re.sub(r" at 0x[0-9a-fA-F]+", "", text)
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + " ..."


def is_grid(value: Any) -> bool:
    return (
        isinstance(value, list)
        and bool(value)
        and all(isinstance(row, list) and 0 < len(row) == len(value[0]) for row in value)
        and all(isinstance(tile, str) for row in value for tile in row)
    )
