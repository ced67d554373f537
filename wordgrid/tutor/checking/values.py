"""Comparing answers, and writing them down.

An answer can be anything: huge, endless, or an object whose own methods raise. So it is first
*frozen* into plain data, and the rest of the checker looks only at that:

    deque([[0, 1], Spot(2)])   is frozen as   ((0, 1), Foreign("Spot", "Spot(row=2)"))
"""

import re
import reprlib
from collections.abc import Callable, Collection, Mapping, Set
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from numbers import Number
from typing import Any

LONGEST_TEXT = 400
LONGEST_GRID_TEXT = 2_000
MOST_PARTS = 100_000  # a few lines of wrong code can build a list of billions
SIMPLE = str | int | float | bytes | Number | None


class Unreadable(Enum):
    """Stands for a value that is very large, that contains itself, or that raises when read."""

    VALUE = auto()


UNREADABLE = Unreadable.VALUE
UNREADABLE_TEXT = "a value that is very large, or that cannot be read"


@dataclass(frozen=True)
class Foreign:
    """An object of a class that the checker does not know."""

    class_name: str
    text: str

    def __repr__(self) -> str:
        return self.text


class Brief(reprlib.Repr):
    """A short repr, with sets in sorted order."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdeque = self.maxdict = 24
        self.maxstring = self.maxother = 100
        self.maxlevel = 8

    def repr1(self, x: Any, level: int) -> str:
        if isinstance(x, tuple):  # the lessons write a Position as a plain tuple
            return self.repr_tuple(x, level)
        return super().repr1(x, level)


def as_foreign(value: object) -> Foreign:
    return Foreign(type(value).__name__, clipped(Brief().repr_instance(value, 1)))


def frozen(
    value: Any, most_parts: int = MOST_PARTS, unknown: Callable[[Any], Any] = as_foreign
) -> Any:
    """A copy in which every ordered collection is a tuple. `unknown` takes any other object."""
    parts = count()

    def freeze(part: Any) -> Any:
        if next(parts) > most_parts:
            raise OverflowError
        if isinstance(part, list | tuple):
            return tuple(map(freeze, part))
        if isinstance(part, SIMPLE) and not hasattr(part, "tolist"):
            return part
        if hasattr(part, "tolist"):  # NumPy's arrays and numbers
            return freeze(part.tolist())
        if isinstance(part, Mapping):
            return {freeze(key): freeze(item) for key, item in part.items()}
        if isinstance(part, Set):
            return frozenset(map(freeze, part))
        if isinstance(part, Collection):
            return tuple(map(freeze, part))
        return unknown(part)

    try:
        return freeze(value)
    except Exception:
        return UNREADABLE


def holds_objects(value: Any) -> bool:
    """Is there anything in this value but plain data?"""
    objects: list[object] = []
    frozen(value, unknown=objects.append)
    return bool(objects)


def agrees(answer: Any, expected: Any) -> bool:
    """Are these frozen values equal? Where a set is expected, a list in any order will do."""
    if answer is UNREADABLE:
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


def in_order(collection: Collection[Any]) -> list[Any]:
    try:
        return sorted(collection)
    except TypeError:
        return sorted(collection, key=repr)


def written(value: Any) -> str:
    """A short repr that is the same on every run, with a line for each row of a grid."""
    if frozen(value) is UNREADABLE:
        return UNREADABLE_TEXT
    try:
        text = Brief().repr(value)
    except Exception:  # Python refuses to write a number of thousands of digits
        return UNREADABLE_TEXT
    if is_grid(value):
        return clipped(text.replace("], [", "],\n ["), LONGEST_GRID_TEXT)
    return clipped(text)


def clipped(text: str, longest: int = LONGEST_TEXT) -> str:
    text = re.sub(r" at 0x[0-9a-fA-F]+", "", text)
    return text if len(text) <= longest else text[:longest] + " ..."


def is_grid(value: Any) -> bool:
    """Is this a list of lists, all of one length, of letters or numbers?"""
    if not isinstance(value, list) or not value:
        return False
    if not all(isinstance(row, list) and 0 < len(row) == len(value[0]) for row in value):
        return False
    return all(isinstance(tile, SIMPLE) for row in value for tile in row)
