"""Seeing which cell of the board the code reads, while it runs on its own plain values.

Each `x[i]` in the bytecode is paired with the expressions for `x` and `i`. When the tracer says
that it is about to run, those are worked out again, by steps that cannot change anything.
"""

import dis
import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from numbers import Number
from types import CodeType
from typing import Any

from wordgrid.grid import Cell, Tiles, on_grid
from wordgrid.inputs.letters import fold
from wordgrid.inputs.rows import HOLE
from wordgrid.tutor.watching.arguments import is_rows
from wordgrid.tutor.watching.snapshots import attributes

Expression = tuple[Any, ...]  # ("name", "r"), ("value", 1), ("[]", x, i), ("+", a, b) and so on
Layout = Callable[[Any], Cell]  # from an index into some copy of the board, to its cell

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
}
LOADS = ("LOAD_FAST", "LOAD_DEREF", "LOAD_GLOBAL")
UNKNOWN = ("unknown",)


def subscripts(code: CodeType) -> dict[int, Expression]:
    """Each `x[i]`, by its offset. Any instruction that is not understood clears the stack."""
    found: dict[int, Expression] = {}
    stack: list[Expression] = []
    for step in dis.get_instructions(code):
        name, value = step.opname, step.argval
        if step.is_jump_target or len(stack) < 2:
            stack = [UNKNOWN] * 2 + ([] if step.is_jump_target else stack)
        if name.startswith(LOADS):  # newer Pythons load two variables at once
            stack += [("name", x) for x in (value if isinstance(value, tuple) else [value])]
        elif name == "STORE_FAST_LOAD_FAST":
            stack = [("name", value[1])]
        elif name in ("LOAD_CONST", "LOAD_SMALL_INT"):
            stack.append(("value", value))
        elif name == "LOAD_ATTR":
            stack[-1] = (".", stack[-1], ("value", value))
        elif name in ("BINARY_OP", "BINARY_SUBSCR") or (name, value) == ("BUILD_TUPLE", 2):
            sign = {"BINARY_SUBSCR": "[]", "BUILD_TUPLE": ","}.get(name, step.argrepr)
            stack[-2:] = [(sign, *stack[-2:])]
            if sign == "[]":  # in `x[i][j]`, the whole stands for its first part
                found = {at: read for at, read in found.items() if read is not stack[-1][1]}
                found[step.offset] = stack[-1]
        elif name != "EXTENDED_ARG":
            stack = []
    return found


def evaluate(expression: Expression, names: Mapping[str, Any], others: Mapping[str, Any]) -> Any:
    """Raises LookupError for whatever could run the student's code, or change a value."""
    sign, first = expression[0], expression[1]
    if sign == "name":
        return names[first] if first in names else others[first]
    if sign == "value":
        return first
    left, right = evaluate(first, names, others), evaluate(expression[2], names, others)
    if sign == "[]" and (is_rows(left) or isinstance(left, str)):
        return left[right]
    if sign == "[]" and isinstance(left, dict) and isinstance(right, int | str | tuple | complex):
        return dict.get(left, right)  # which, unlike `[]`, adds nothing to a defaultdict
    if sign == ".":
        return getattr(left, right) if isinstance(left, tuple) else (attributes(left) or {})[right]
    if sign == ",":
        return left, right
    if isinstance(left, int | complex) and isinstance(right, int | complex):
        return ARITHMETIC[sign](left, right)
    raise LookupError


class Reader:
    """Knows the board by its contents, so any copy will do: nested, padded, flat or a dict."""

    def __init__(self, tiles: Tiles) -> None:
        self.tiles, self.letters = tiles, {tile for row in tiles for tile in row}
        rows, cols = len(tiles), len(tiles[0])
        self.sizes = {rows, rows + 2, cols, rows * cols}
        self.known: dict[int, tuple[Any, Layout | None]] = {}  # held, so that no id is used again

    def cell(self, read: Expression, names: Any, others: Any) -> tuple[Cell, Cell, str] | None:
        """The cell that this `x[i]` or `x[i][j]` reads, that cell as it was given, and its text."""
        _, holder, index = read
        if holder[0] == "[]":
            holder, index = holder[1], (",", holder[2], index)
        with suppress(LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            if layout := self.layout(evaluate(holder, names, others)):
                cell = layout(evaluate(index, names, others))
                inside = wrapped(cell, self.tiles) if layout is as_given else cell
                if on_grid(self.tiles, *inside):
                    return inside, cell, fold(text_of(evaluate(read, names, others)))
        return None

    def layout(self, holder: Any) -> Layout | None:
        if id(holder) not in self.known:
            is_plain = is_rows(holder) or isinstance(holder, str | dict)
            if not is_plain or len(holder) not in self.sizes:
                return None
            self.known[id(holder)] = holder, next(self.fitting(holder), None)
        return self.known[id(holder)][1]

    def fitting(self, holder: Any) -> Iterator[Layout]:
        """The layouts in which each cell holds its own tile, or a mark such as "#"."""
        rows, cols = len(self.tiles), len(self.tiles[0])
        layouts: list[Layout] = [
            as_given,
            lambda at: (at[1], at[0]),
            lambda at: (at[0] - 1, at[1] - 1),
            lambda at: (int(at.imag), int(at.real)) if type(at) is complex else divmod(at, cols),
            lambda at: (int(at.real), int(at.imag)),
        ]
        if isinstance(holder, dict):
            contents = holder
        elif all(is_rows(row) or isinstance(row, str) for row in holder) and len(holder[0]) > 1:
            contents = {(r, c): x for r, row in enumerate(holder) for c, x in enumerate(row)}
        else:  # one row or column could as well be a word, unless it is the board's own shape
            flat = dict(enumerate(holder)) if min(rows, cols) > 1 else {}
            is_column = cols == 1 and not isinstance(holder, str)
            contents = {(r, 0): row[0] for r, row in enumerate(holder)} if is_column else flat
        texts = {at: fold(text_of(x)) for at, x in contents.items()}
        for layout in layouts:
            with suppress(LookupError, TypeError, AttributeError):
                held = {layout(at): text for at, text in texts.items()}
                pairs = [(held[r, c], self.tiles[r][c]) for r in range(rows) for c in range(cols)]
                if {text == tile for text, tile in pairs if text in self.letters} == {True}:
                    yield layout


def as_given(index: Any) -> Cell:
    return operator.index(index[0]), operator.index(index[1])


def wrapped(cell: Cell, tiles: Tiles) -> Cell:
    """The cell that Python's indexing gives, in which -1 is the last."""
    return cell[0] + len(tiles) * (cell[0] < 0), cell[1] + len(tiles[0]) * (cell[1] < 0)


def text_of(value: Any) -> str:
    """What a cell shows. One that holds neither a text nor a number is blank."""
    return (str(value).strip() if isinstance(value, str | Number) else "") or HOLE
