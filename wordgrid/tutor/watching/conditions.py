"""Seeing which part of a condition decided it, and how that part came out.

    if r < 0 or (r, c) in seen:
        return

Python compiles this to two tests, each followed by a jump. The instruction before a jump knows
which piece of the source it came from, and the next instruction to run shows whether the jump was
taken. If the call returns after the second test, then "`(r, c) in seen` is true" is its reason.

Inside a loop, the reason for passing over a cell is the last test of that round of the loop.
"""

import ast
import dis
import linecache
import re
from contextlib import suppress
from dataclasses import dataclass
from types import CodeType
from typing import NamedTuple

from wordgrid.grid import Cell

# What the tested value was, if the jump is not taken and if it is.
ANSWERS = {
    "TRUE": ("false", "true"),
    "FALSE": ("true", "false"),
    "NONE": ("not None", "None"),
    "NOT_NONE": ("None", "not None"),
}
NOT_A_CHOICE = re.compile(r"\s*(while|except|with|case)\b")
CONSTANTS = ("LOAD_CONST", "LOAD_SMALL_INT")
PASSES_VALUE_ON = ("COPY", "TO_BOOL", "EXTENDED_ARG")


class Test(NamedTuple):
    """One part of a condition."""

    text: str  # as it was typed; "" if that is not known
    line: int
    offset: int  # of the instruction that gives the value, or the `x` of `x == 0`
    target: int  # the offset to which it may jump
    answers: tuple[str, str]


@dataclass(slots=True)
class Decision:
    """One run of a test."""

    test: Test
    step: int
    index: Cell | None  # the two numbers that it looks up, as in `seen[r][c]` or `(r, c) in seen`
    answer: str = ""  # known once the next instruction runs

    def __str__(self) -> str:
        return f"`{self.test.text}` is {self.answer}" if self.test.text and self.answer else ""


@dataclass(slots=True)
class Round:
    """What a call runs between one jump back to the top of a loop and the next."""

    offset: int = 0  # how far it has got
    decision: Decision | None = None  # its latest


def tests_of(code: CodeType) -> dict[int, Test]:
    """Each test, by the offset at which the tracer reports its jump."""
    tests = {}
    source = linecache.getlines(code.co_filename)
    instructions = list(dis.get_instructions(code))
    for index, jump in enumerate(instructions):
        if "_IF_" in jump.opname and (test := test_of(instructions[: index + 1], source)):
            tests[jump.offset] = test
            prefix = instructions[index - 1]
            if prefix.opname == "EXTENDED_ARG":  # where Python 3.11 reports a long jump
                tests[prefix.offset] = test
    return tests


def test_of(instructions: list[dis.Instruction], source: list[str]) -> Test | None:
    """The test whose jump is the last of these instructions."""
    jump = instructions.pop()
    between = [jump]
    while instructions[-1].opname in PASSES_VALUE_ON:
        between.append(instructions.pop())
    tested = instructions[-1]
    line = tested.positions and tested.positions.lineno
    if not line or NOT_A_CHOICE.match("".join(source[line - 1 : line])):
        return None
    if tested.opname == "FOR_ITER" or instructions[-2].opname == "LOAD_COMMON_CONSTANT":
        return None  # from Python 3.14, `any` and `all` are compiled to tests of their own

    # In `x = (a and b) or c`, the second jump may test `a` or `b`.
    is_shared = any(instruction.is_jump_target for instruction in between)
    is_plain = not is_shared or jump.positions == tested.positions
    text = text_of(tested, source) if is_plain else ""
    if_not_taken, if_taken = ANSWERS[jump.opname.partition("_IF_")[2].removesuffix("_OR_POP")]
    if is_turned_round(tested, text):
        if_not_taken, if_taken = if_taken, if_not_taken
    if any(instruction.opname.endswith(("COPY", "_OR_POP")) for instruction in between):
        if_not_taken = ""  # in `return a and b`, a true `a` settles nothing
    if tested.opname in ("COMPARE_OP", "IS_OP") and instructions[-2].opname in CONSTANTS:
        tested = instructions[-3]
    return Test(text, line, tested.offset, jump.argval, (if_not_taken, if_taken))


def text_of(instruction: dis.Instruction, source: list[str]) -> str:
    """The expression that an instruction works out, on one line; or "" if the source is lost."""
    if "LOAD_FAST" in instruction.opname:  # it may load two variables, and is placed at the first
        return instruction.argrepr.split()[-1]
    place = instruction.positions or dis.Positions()
    lines = [line.encode() for line in source[(place.lineno or 1) - 1 : place.end_lineno]]
    if not lines or place.col_offset is None:
        return ""
    lines[-1] = lines[-1][: place.end_col_offset]
    lines[0] = lines[0][place.col_offset :]
    return " ".join(b"".join(lines).decode(errors="replace").split())


def is_turned_round(instruction: dis.Instruction, text: str) -> bool:
    """Python compiles `not x in y` to `x not in y`, but gives `x in y` as its source."""
    if instruction.opname in ("CONTAINS_OP", "IS_OP"):
        with suppress(SyntaxError):
            if isinstance(typed := ast.parse(text, mode="eval").body, ast.Compare):
                return isinstance(typed.ops[-1], ast.NotIn | ast.IsNot) != instruction.arg
    return False
