"""What the observer needs to know about a function, worked out once from its instructions.

    1  def go(row, col):
    2      if (row, col) in SEEN:      has a test, so line 2 is traced instruction by instruction
    3          return                  an exit: a call that ends elsewhere was ended by an exception
    4      letter = BOARD[row][col]    has an `x[i]`, which may read the board, and stores a value

`SEEN` and `BOARD` are its globals, so they are kept with its variables.
"""

import dis
import re
from collections import Counter
from inspect import getargs
from types import CodeType
from typing import Any

from wordgrid.tutor.editor import lines_above
from wordgrid.tutor.tracer import COMPREHENSIONS, TEXTBOOK_SOLVERS, calls_itself, jumps_on_the_spot
from wordgrid.tutor.watching.conditions import tests_of
from wordgrid.tutor.watching.reads import lookups_of

BARE_SEARCHES = ("naive_search", "trie_search", "match", "scan_ray", "scan_maze")
TRIES = 50  # after which an `x[i]` that has never read the board is no longer watched
CHANGES = re.compile("CALL|DELETE|STORE_(SUBSCR|SLICE|ATTR)|BINARY_OP .*=")
EXITS = {
    "RETURN_VALUE": "return",
    "RETURN_CONST": "return",
    "YIELD_VALUE": "yield",
    "RESUME": "yield",
}


class Code:
    """One function or comprehension. Offsets are those of its instructions."""

    def __init__(self, compiled: CodeType, namespace: dict[str, Any]) -> None:
        self.compiled = compiled
        self.name = compiled.co_name
        self.lines_above = lines_above(compiled.co_filename)
        plain, starred, keywords = getargs(compiled)
        self.parameters = dict.fromkeys(plain, "")  # each with its stars
        for name, stars in (starred, "*"), (keywords, "**"):
            if name:
                self.parameters[name] = stars

        self.is_recursive = calls_itself(compiled)  # or is seen to, later
        self.is_stuck = bool(jumps_on_the_spot(compiled))  # then the tracer needs every opcode
        self.is_comprehension = self.name in COMPREHENSIONS
        is_the_kits = namespace.get("__name__") in TEXTBOOK_SOLVERS
        self.is_tidying = is_the_kits and compiled.co_qualname.split(".")[0] not in BARE_SEARCHES

        self.tests = tests_of(compiled)
        self.testing_lines = {test.line for test in self.tests.values()}
        self.lookups = lookups_of(compiled)
        self.tries_left: dict[int, int] = {}  # for each `x[i]`
        self.watched_lines = Counter[int | None]()  # how many instructions on each are watched
        self.storing_lines = set[int | None]()
        self.changing_lines = set[int | None]()  # which may change a collection
        self.globals: dict[str, None] = {}  # the names of those that hold data
        self.exits: dict[int, str] = {}
        self.inlined = set[int]()  # from Python 3.12, a comprehension is part of its function
        self.read_instructions(namespace)

    def read_instructions(self, namespace: dict[str, Any]) -> None:
        instructions = list(dis.get_instructions(self.compiled))
        actions = [instruction.opname for instruction in instructions]
        for index, instruction in enumerate(instructions):
            action, offset, value = instruction.opname, instruction.offset, instruction.argval
            line = instruction.positions and instruction.positions.lineno
            if CHANGES.search(f"{action} {instruction.argrepr}"):
                self.changing_lines.add(line)
            if offset in self.lookups and action != "CONTAINS_OP":
                self.tries_left[offset] = TRIES
                self.watched_lines[line] += 1
            elif "STORE" in action:
                self.storing_lines.add(line)
            elif action == "LOAD_GLOBAL" and not callable(namespace.get(value, print)):
                self.globals[value] = None
            elif action in EXITS:
                self.exits[offset] = EXITS[action]
            elif action == "FOR_ITER" and "SWAP" in actions[index - 2 : index]:
                # A comprehension's loop swaps its empty result under its iterator. No other does.
                self.inlined.update(range(offset, value + 1))
