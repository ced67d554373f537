"""Listing the numbers, among a visit's values, that might be its row and its column.

A call is given `depth=2` and `path=[(0, 0), (0, 1)]`. Its numbers have these *addresses*:

    ("depth",)    ("path", 0, 0)    ("path", 0, 1)    ("path", -1, 0)    ("path", -1, 1)    ...

Any two that lie side by side might be its coordinates, either way round, with or without a border
around the board. So might one alone, if it counts cell by cell. walks.py finds which are right.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import permutations
from numbers import Integral
from typing import Any, NamedTuple

from wordgrid.grid import Cell
from wordgrid.tutor.watching.arguments import BOARD_NAME
from wordgrid.tutor.watching.loops import Visit
from wordgrid.tutor.watching.snapshots import Kept, Values, attributes

Address = tuple[Any, ...]
LAST = -1


class Coordinates(NamedTuple):
    """Where the row and the column are. With no `col`, `row` counts cell by cell."""

    row: Address
    col: Address = ()
    border: int = 0  # around a padded copy of the board

    def cell(self, visit: Visit, cols: int) -> Cell | None:
        row = number_at(visit.given, self.row)
        if row is None:
            return None
        if not self.col:
            return divmod(row, cols)
        col = number_at(visit.given, self.col)
        return None if col is None else (row - self.border, col - self.border)


def parts(value: Any) -> dict[Any, Any]:
    """The parts of a value that may say which cell it stands for."""
    value = value.copy if isinstance(value, Kept) else value
    if isinstance(value, tuple | list | deque):
        if not value:
            return {}
        is_record = isinstance(value, tuple) and not isinstance(value[0], tuple)
        first = range(6 if is_record else 2)  # a record's first fields, or a path's first cells
        return dict(zip(first, value, strict=False)) | {LAST: value[-1]}
    if isinstance(value, complex):
        return {"imag": int(value.imag), "real": int(value.real)}
    named = value if isinstance(value, dict) else attributes(value) or {}
    if not isinstance(next(iter(named), ""), str):  # a path, kept as the keys of a dict
        return {LAST: next(reversed(named))}
    return {name: part for name, part in named.items() if not isinstance(part, dict)}


def addresses(values: dict[Any, Any], depth: int = 4) -> Iterator[Address]:
    for key, value in values.items():
        if isinstance(value, Integral) and not isinstance(value, bool):
            yield (key,)
        elif depth > 1:
            yield from ((key, *rest) for rest in addresses(parts(value), depth - 1))


def number_at(given: Values, address: Address) -> int | None:
    value = given.get(address[0])
    for key in address[1:]:
        value = parts(value).get(key)
    return int(value) if isinstance(value, int | Integral) else None


def possible_coordinates(visits: list[Visit]) -> Iterator[Coordinates]:
    """From the first few visits, and the first few that have a parent."""
    inner = [visit for visit in visits if visit.parent]
    side_by_side = defaultdict[Address, dict[Address, None]](dict)
    for visit in visits[:3] + inner[:3]:
        for address in addresses(visit.given):
            if not BOARD_NAME.fullmatch(address[0]):
                side_by_side[address[:-1]][address] = None
    for group in side_by_side.values():
        for row, col in permutations(group, 2):
            if LAST not in (row[-1], col[-1]):
                yield Coordinates(row, col)
                yield Coordinates(row, col, border=1)
        yield from map(Coordinates, group)
