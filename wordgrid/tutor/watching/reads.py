"""Seeing which cell of the board the code reads, while it runs on its own plain values.

Each `x[i]` in the bytecode is paired with the expressions for `x` and `i`:

    board[r + 1][c]    is    ("[]", ("[]", ("name", "board"), ("+", ("name", "r"), ("value", 1))),
                                    ("name", "c"))

When the tracer says that it is about to run, those are worked out again, by steps that cannot
change anything. If `board` holds the board's tiles, `r` is 0 and `c` is 1, the cell is (1, 1).
An index that needs a call, such as `board[f(r)][c]`, is not worked out, so that read goes unseen.
"""

import dis
import operator
from collections.abc import Callable
from contextlib import suppress
from numbers import Number
from types import CodeType, FrameType
from typing import Any

from wordgrid.grid import Cell, Tiles, cells, on_grid
from wordgrid.inputs.letters import fold
from wordgrid.inputs.rows import HOLE
from wordgrid.tutor.watching.conditions import CONSTANTS
from wordgrid.tutor.watching.snapshots import attributes, is_rows

Expression = tuple[Any, ...]
Layout = Callable[[Any], Cell]  # from an index into some copy of the board, to its cell

ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
}
LOADS = ("LOAD_FAST", "LOAD_DEREF", "LOAD_GLOBAL")
SIGNS = {"BINARY_SUBSCR": "[]", "CONTAINS_OP": "in", "BINARY_OP": "", "BUILD_TUPLE2": ","}
UNKNOWN: Expression = ("unknown",)
NOT_WORKED_OUT = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


def lookups_of(code: CodeType) -> dict[int, Expression]:
    """Each `x[i]` and `i in x`, by its offset. An unknown instruction clears the stack."""
    found: dict[int, Expression] = {}
    stack: list[Expression] = []
    for instruction in dis.get_instructions(code):
        if instruction.is_jump_target:
            stack = []
        stack = stack_after(instruction, stack)
        if instruction.opname != "EXTENDED_ARG" and stack[-1][0] in ("[]", "in"):
            found[instruction.offset] = stack[-1]
    # In `x[i][j]`, the whole stands for its first part.
    first_parts = {id(lookup[1]) for lookup in found.values() if lookup[0] == "[]"}
    return {offset: lookup for offset, lookup in found.items() if id(lookup) not in first_parts}


def stack_after(instruction: dis.Instruction, stack: list[Expression]) -> list[Expression]:
    """Do with expressions what the instruction does with values."""
    action, value = instruction.opname, instruction.argval
    *below, left, right = UNKNOWN, UNKNOWN, *stack
    sign = SIGNS.get(action, SIGNS.get(f"{action}{instruction.arg}"))
    if action.startswith(LOADS):  # newer Pythons load two variables at once
        names = value if type(value) is tuple else [value]
        return stack + [("name", name) for name in names]
    if action == "STORE_FAST_LOAD_FAST":
        return [("name", value[1])]
    if action in CONSTANTS:
        return [*stack, ("value", value)]
    if action == "LOAD_ATTR":
        return [*below, left, (".", right, ("value", value))]
    if sign is not None:
        return [*below, (sign or instruction.argrepr, left, right)]
    return stack if action == "EXTENDED_ARG" else [UNKNOWN]


def evaluate(expression: Expression, frame: FrameType, names: Any) -> Any:
    """Raises LookupError for whatever could run the student's code, or change a value."""
    sign, first = expression[0], expression[1]
    if sign == "name":
        return names[first] if first in names else frame.f_globals[first]
    if sign == "value":
        return first
    left = evaluate(first, frame, names)
    right = evaluate(expression[2], frame, names)
    if sign == ",":
        return left, right
    if sign == "[]":
        return item_of(left, right)
    if sign == ".":
        return getattr(left, right) if isinstance(left, tuple) else (attributes(left) or {})[right]
    if isinstance(left, int | complex) and isinstance(right, int | complex):
        return ARITHMETIC[sign](left, right)
    raise LookupError


def item_of(container: Any, index: Any) -> Any:
    if is_rows(container) or isinstance(container, str):
        return container[index]
    if isinstance(container, dict) and isinstance(index, int | str | tuple | complex):
        return dict.get(container, index)  # which, unlike `[]`, adds nothing to a defaultdict
    raise LookupError


def container_and_index(lookup: Expression) -> tuple[Expression, Expression]:
    """`x[i][j]` counts as `x[i, j]`."""
    sign, left, right = lookup
    if sign == "in":
        return right, left
    return (left[1], (",", left[2], right)) if left[0] == "[]" else (left, right)


def pair_looked_up(lookup: Expression | None, frame: FrameType) -> Cell | None:
    """The two numbers in `seen[r][c]` or `(r, c) in seen`."""
    if lookup:
        with suppress(*NOT_WORKED_OUT):
            index = evaluate(container_and_index(lookup)[1], frame, frame.f_locals)
            if isinstance(index, tuple) and len(index) == 2:
                return as_given(index)
    return None


class CellFinder:
    """Knows the board by its contents, so any copy will do: nested, padded, flat or a dict."""

    def __init__(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self.rows, self.cols = len(tiles), len(tiles[0])
        self.letters = set[str]().union(*tiles)
        self.sizes = {self.rows, self.rows + 2, self.cols, self.rows * self.cols}
        self.known: dict[int, tuple[Any, Layout | None]] = {}  # held, so that no id is used again

    def cell(self, lookup: Expression, frame: FrameType) -> tuple[Cell, Cell, str] | None:
        """The cell that this `x[i]` or `x[i][j]` reads, that cell as it was given, and its text."""
        container, index = container_and_index(lookup)
        names = frame.f_locals
        with suppress(*NOT_WORKED_OUT):
            if layout := self.layout(evaluate(container, frame, names)):
                given = layout(evaluate(index, frame, names))
                cell = wrapped(given, self.tiles) if layout is as_given else given
                if on_grid(self.tiles, *cell):
                    return cell, given, fold(text_of(evaluate(lookup, frame, names)))
        return None

    def layout(self, container: Any) -> Layout | None:
        if id(container) not in self.known:
            is_plain = is_rows(container) or isinstance(container, str | dict)
            if not is_plain or len(container) not in self.sizes:
                return None
            contents = self.contents(container)
            fitting = (layout for layout in layouts(self.cols) if self.fits(contents, layout))
            self.known[id(container)] = container, next(fitting, None)
        return self.known[id(container)][1]

    def contents(self, container: Any) -> dict[Any, Any]:
        if isinstance(container, dict):
            return container
        if all(is_rows(row) or isinstance(row, str) for row in container):
            is_column = self.cols == 1 and not isinstance(container, str)
            if is_column or len(container[0]) > 1:
                return by_index(container)
        # One row or column could as well be a word, unless it is the board's own shape.
        return dict(enumerate(container)) if min(self.rows, self.cols) > 1 else {}

    def fits(self, contents: dict[Any, Any], layout: Layout) -> bool:
        """Does each cell hold its own tile, or a mark such as "#"?"""
        with suppress(*NOT_WORKED_OUT):
            placed = {layout(index): fold(text_of(item)) for index, item in contents.items()}
            pairs = [(placed[row, col], self.tiles[row][col]) for row, col in cells(self.tiles)]
            return {text == tile for text, tile in pairs if text in self.letters} == {True}
        return False


def by_index(rows: Any) -> dict[Cell, Any]:
    return {(r, c): item for r, row in enumerate(rows) for c, item in enumerate(row)}


def layouts(cols: int) -> list[Layout]:
    return [
        as_given,
        lambda at: as_given(at)[::-1],  # the column first
        lambda at: (at[0] - 1, at[1] - 1),  # inside a border
        lambda at: (int(at.imag), int(at.real)) if type(at) is complex else divmod(at, cols),
        lambda at: (int(at.real), int(at.imag)),
    ]


def as_given(index: Any) -> Cell:
    return operator.index(index[0]), operator.index(index[1])


def wrapped(cell: Cell, tiles: Tiles) -> Cell:
    """The cell that Python's indexing gives, in which -1 is the last."""
    row, col = cell
    return row + len(tiles) if row < 0 else row, col + len(tiles[0]) if col < 0 else col


def text_of(value: Any) -> str:
    """What a cell shows. One that holds no text, number or None is blank."""
    return (str(value).strip() if isinstance(value, str | Number | None) else "") or HOLE
