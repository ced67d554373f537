"""Running a function once, and keeping what it did: its calls, lines, reads and lists."""

import dis
import gc
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import CO_GENERATOR, getargs
from types import CodeType, FrameType
from typing import Any, Literal, NamedTuple

from wordgrid.grid import Cell
from wordgrid.tutor.editor import lines_above
from wordgrid.tutor.tracer import (
    COMPREHENSIONS,
    TEXTBOOK_SOLVERS,
    Function,
    Outcome,
    Tracer,
    calls_itself,
    jumps_on_the_spot,
)
from wordgrid.tutor.watching.arguments import Arguments
from wordgrid.tutor.watching.loops import PathList, ToDoList
from wordgrid.tutor.watching.reads import Reader, subscripts
from wordgrid.tutor.watching.snapshots import Keeper, attributes

BARE_SEARCHES = ("naive_search", "trie_search", "match", "scan_ray", "scan_maze")
MANY_WORDS = 100  # preparing a longer list is set-up, which is run but not kept
SETUP_STEPS = 500  # with no read of the board, after which lines that repeat are skipped
SETUP_LINES_PER_WORD = 150
TRIES = 50  # after which an `x[i]` that has never read the board is no longer watched

Kind = Literal["call", "resume", "line", "read", "return", "yield", "raise"]
EXITS: dict[str, Kind] = {"RETURN_VALUE": "return", "RETURN_CONST": "return"}
EXITS |= {"YIELD_VALUE": "yield", "RESUME": "yield"}


@contextmanager
def collector_paused() -> Iterator[None]:
    """The garbage collector would go over the growing evidence again and again."""
    resume = gc.enable if gc.isenabled() else gc.disable
    gc.disable()
    try:
        yield
    finally:
        resume()


class Code:
    """What the bytecode of one function says."""

    def __init__(self, frame: FrameType) -> None:
        code = self.code = frame.f_code
        self.lines_above = lines_above(code.co_filename)
        steps = list(dis.get_instructions(code))
        self.reads = subscripts(code)
        lines = [(step, step.positions and step.positions.lineno) for step in steps]
        self.reading_lines = Counter(line for step, line in lines if step.offset in self.reads)
        self.tries_left = dict.fromkeys(self.reads, TRIES)
        self.storing_lines = {line for step, line in lines if "STORE" in step.opname}
        names = {step.argval for step in steps if step.opname.endswith("_GLOBAL")}
        self.globals = sorted(x for x in names if not callable(frame.f_globals.get(x, print)))
        self.exits = {step.offset: EXITS[step.opname] for step in steps if step.opname in EXITS}
        plain, starred, keywords = getargs(code)
        stars = {name: prefix for name, prefix in [(starred, "*"), (keywords, "**")] if name}
        self.parameters = dict.fromkeys(plain, "") | stars
        self.is_recursive = calls_itself(code)
        self.is_stuck = bool(jumps_on_the_spot(code))  # then the tracer needs every opcode
        self.is_comprehension = code.co_name in COMPREHENSIONS
        self.is_tidying = frame.f_globals.get("__name__") in TEXTBOOK_SOLVERS and (
            code.co_qualname.partition(".")[0] not in BARE_SEARCHES
        )


@dataclass(slots=True, eq=False)
class Call:
    code: Code
    caller: "Call | None"
    given: dict[str, Any]  # all that it could see as it began
    in_recursion: bool
    start: int = -1  # a step; -1 if it was skipped as set-up
    end: int | None = None
    line: int = 0  # the last that it ran
    value: Any = None  # what it returned
    is_closing: bool = False  # has an exception been thrown into it where it yields?


class Read(NamedTuple):
    cell: Cell
    given: Cell  # as the code gave it, which may be negative
    text: str  # what was there, which may be a mark
    site: tuple[CodeType, int]  # the code, which may be a comprehension's, and the line
    comprehension: FrameType | None  # which run of it


class Observer(Tracer):
    def __init__(self, arguments: Arguments, budget: int) -> None:
        super().__init__(arguments.function, budget)
        self.arguments, self.puzzle = arguments, arguments.puzzle
        self.kinds: list[Kind] = []  # these three have an item for each step
        self.calls: list[Call] = []
        self.lines: list[int] = []
        self.reads: dict[int, Read] = {}  # by step
        self.to_do_lists: dict[tuple[Code, str], ToDoList] = defaultdict(ToDoList)
        self.path_lists: dict[tuple[Code, str], PathList] = defaultdict(PathList)
        self.codes: dict[CodeType, Code] = {}
        self.stack: list[tuple[Code, Call | None]] = []
        self.generators: dict[FrameType, Call] = {}
        self.keeper = Keeper()
        self.is_tidying = False
        self.reader: Reader | None = None
        self.quiet_steps, self.quiet_lines = 0, set[tuple[Code, int]]()  # since the last read
        self.skipped_lines, self.skipped_codes = 0, set[Code]()

    def observe(self) -> Outcome:
        sys._getframe().f_trace_opcodes = True  # or Python 3.12 would report none
        return self.run(self.arguments.call)

    def visible(self, code: Code, frame: FrameType) -> dict[str, Any]:
        """A call's variables, with the globals that it names and the attributes of its `self`."""
        values = dict(frame.f_locals)
        for name in code.globals:
            values[name] = frame.f_globals.get(name)
        if "self" in values:
            values |= {f"self.{k}": v for k, v in (attributes(values["self"]) or {}).items()}
        return values

    def on_call(self, frame: FrameType, event: str, value: object) -> Function | None:
        # The kit's own tidying ends by itself, and makes several calls for each word.
        if self.is_tidying and frame.f_code.co_name not in BARE_SEARCHES:
            return None
        return super().on_call(frame, event, value)

    def entered(self, frame: FrameType) -> None:
        if not (code := self.codes.get(frame.f_code)):
            code = self.codes[frame.f_code] = Code(frame)
            self.meet(code, frame)
        caller = self.stack[-1][1] if self.stack else None
        self.is_tidying = code.is_tidying
        if code.is_comprehension or code.is_tidying:  # neither is shown as a call of its own
            self.stack.append((code, caller))
        elif call := self.generators.get(frame):
            self.stack.append((code, call))
            call.end = None
            if call.start >= 0:
                self.add_step("resume", call, frame)
        else:
            code.is_recursive = code.is_recursive or any(c is code for c, _ in self.stack)
            in_recursion = code.is_recursive or bool(caller and caller.in_recursion)
            call = Call(code, caller, self.visible(code, frame), in_recursion)
            self.stack.append((code, call))
            if frame.f_code.co_flags & CO_GENERATOR:
                self.generators[frame] = call
            if not self.is_setup(code, frame.f_lineno):
                self.begin(call, frame)

    def meet(self, code: Code, frame: FrameType) -> None:
        """Look for the board and the words in a function that has not run before."""
        values = self.visible(code, frame)
        for name in code.parameters:
            values |= attributes(values.get(name)) or {}
        self.puzzle.look_among(values)
        if self.puzzle.grid and not self.reader:
            self.reader = Reader(self.puzzle.tiles)

    def begin(self, call: Call, frame: FrameType | None) -> None:
        if call.caller and call.caller.start < 0:
            self.begin(call.caller, None)
        call.start, call.given = len(self.kinds), self.keeper.keep_all(call.given)
        self.add_step("call", call, frame)

    def is_setup(self, code: Code, line: int) -> bool:
        """Is this one more round of a long task that does not read the board?"""
        if len(self.puzzle.words) < MANY_WORDS or not self.reader:
            return False
        if (code, line) not in self.quiet_lines:
            self.quiet_lines.add((code, line))
            self.quiet_steps = 0
        self.quiet_steps += 1
        return self.quiet_steps > SETUP_STEPS

    def reached(self, frame: FrameType) -> None:
        (code, call), line = self.stack[-1], frame.f_lineno
        skipped = self.is_setup(code, line)
        if not code.is_stuck:
            frame.f_trace_opcodes = not skipped and code.reading_lines.get(line, 0) > 0
        if skipped or code.is_tidying:
            self.skipped_lines += 1
            self.budget += self.skipped_lines < SETUP_LINES_PER_WORD * len(self.puzzle.words)
        elif call and call.code is code:
            if call.start < 0:
                self.begin(call, None)
            self.add_step("line", call, frame)
            if self.reader and not call.in_recursion:
                self.note_lists(call, frame)
            call.line = line

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        if event != "opcode" or self.stopped or self.stack[-1][0].is_stuck:
            return Tracer.on_event(self, frame, event, value)
        code, call = self.stack[-1]
        read = code.reads.get(frame.f_lasti)
        if read and call and call.start >= 0 and self.reader and not code.is_tidying:
            if found := self.reader.cell(read, frame.f_locals, frame.f_globals):
                site, run = (frame.f_code, frame.f_lineno), frame if code.is_comprehension else None
                self.note_read(Read(*found, site, run), call, frame)
                code.tries_left[frame.f_lasti] = 0
            else:
                code.tries_left[frame.f_lasti] -= 1
                code.reading_lines[frame.f_lineno] -= code.tries_left[frame.f_lasti] == 0

    def note_read(self, read: Read, call: Call, frame: FrameType) -> None:
        self.quiet_lines.clear()
        if self.calls[-1] is not call or self.reads.get(len(self.kinds) - 1, read) != read:
            self.add_step("read", call, frame)  # each read has a step of its own
        self.reads[len(self.kinds) - 1] = read

    def note_lists(self, call: Call, frame: FrameType) -> None:
        """A search that does not recurse keeps its place in a list."""
        step, keep, line = len(self.kinds) - 1, self.keeper.keep, call.line
        stores = line in call.code.storing_lines
        for name, value in self.visible(call.code, frame).items():
            if type(value) in (list, deque, tuple):
                self.to_do_lists[call.code, name].note(value, step, keep, line, stores)
                self.path_lists[call.code, name].note(value, step, keep)

    def raised(self, frame: FrameType, error: BaseException) -> None:
        code, call = self.stack[-1]
        if call and call.code is code:
            call.is_closing = code.exits.get(frame.f_lasti) == "yield"

    def left(self, frame: FrameType, value: object) -> None:
        code, call = self.stack.pop()
        self.is_tidying = bool(self.stack) and self.stack[-1][0].is_tidying
        if call and call.code is code:
            if call.start < 0:
                self.skipped_codes.add(code)
                return
            kind = code.exits.get(frame.f_lasti, "raise")
            call.end, call.value = len(self.kinds), self.keeper.keep(value)
            self.add_step("raise" if kind == "yield" and call.is_closing else kind, call, frame)
            self.steps += 1  # or a deep `yield from` would be free
        if (caller := frame.f_back) and caller.f_trace_opcodes:
            caller.f_trace_opcodes = True  # from Python 3.13, a recursive call can turn them off

    def add_step(self, kind: Kind, call: Call, frame: FrameType | None) -> None:
        self.kinds.append(kind)
        self.calls.append(call)
        self.lines.append(frame.f_lineno if frame else call.code.code.co_firstlineno)
