"""Gathering the evidence of where a search went: its calls, its reads, and its variables."""

import gc
from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, replace
from inspect import CO_GENERATOR
from itertools import groupby, islice, product
from types import CodeType, FrameType
from typing import Any, Literal, NamedTuple

from wordgrid.grid import Cell, Path, cells
from wordgrid.inputs.letters import fold
from wordgrid.tutor.tracer import COMPREHENSIONS, Outcome, Tracer, calls_itself
from wordgrid.tutor.watching.arguments import Arguments, first_from
from wordgrid.tutor.watching.probes import Text, plain

LONGEST_TRAIL = 100
NEVER = 10**12  # the end of a call that has not ended


@dataclass(slots=True, eq=False)
class Call:
    code: CodeType
    caller: "Call | None"
    given: dict[str, int]  # the numbers among its arguments
    start: int  # a step
    first_read: int  # an index into the reads
    recursive: bool  # is it a recursive function, or called from one?
    end: int = NEVER
    last_read: int = NEVER
    last_line: int = 0
    succeeded: bool = False  # did it return True?
    handed: Cell | None = None  # a path of one cell among its arguments


class Trail(NamedTuple):
    """A value of a variable that may be holding the path."""

    step: int
    items: tuple[Any, ...]
    in_place: bool  # is it the same list as before, changed?
    call: Call
    words: dict[str, str]  # the variables that hold a listed word, as in a search for each word


class Move(NamedTuple):
    """From this step on, the search stands on `path`. None: where it stands cannot be told."""

    step: int
    kind: Literal[
        "enter",  # it steps to one more cell
        "leave",  # it steps back; `detail` says whether that cell was a dead end
        "take",  # it takes up a new path, from a stack or a queue
        "return",  # it goes back to an earlier path
        "look",  # it reads a neighbor, and stays
        "try",  # a call is made for the cell in `detail`, but does not stand on it
        "compare",  # in a maze; `detail` is the Attempt
        "read",  # all that is known is the cell read
        "lost",
        "stay",
    ]
    path: Path | None
    cell: Cell | None = None  # one that is being looked at, or was just left
    detail: Any = None


class Observer(Tracer):
    """Runs a function on stand-ins, and keeps what may show its path."""

    def __init__(self, arguments: Arguments, budget: int, seconds: float) -> None:
        super().__init__(arguments.function, budget, seconds)
        self.arguments, self.probe = arguments, arguments.probe
        self.calls: list[Call] = []
        self.stack: list[Call] = []
        self.generators: dict[FrameType, Call] = {}
        self.recursive: set[CodeType] = set()
        self.trails: dict[tuple[CodeType, str, bool], list[Trail]] = defaultdict(list)
        self.examined: dict[tuple[CodeType, str], Any] = {}
        self.not_words: set[str] = set()  # the variables that have held any other text
        self.result: Any = None

    def observe(self) -> Outcome:
        collecting = gc.isenabled()
        gc.disable()  # it would go over the growing evidence again and again
        try:
            outcome = self.run(self.arguments.call)
        finally:
            if collecting:
                gc.enable()
            self.probe.finish()
        self.result = plain(outcome.result)
        return replace(outcome, result=self.result)

    def search_of(self, trail: Trail) -> tuple[object, ...]:
        """Which search a trail belongs to: its call, and the word that it is after, if any."""
        return trail.call, *(w for name, w in trail.words.items() if name not in self.not_words)

    def never_began(self) -> bool:
        """Did the code end at once because no word starts with any tile? Then it had no path."""
        read = [cell for cell, _ in groupby(read.cell for read in self.probe.reads)]
        scan = cells(self.probe.tiles)
        return (
            not self.stopped
            and bool(read and self.arguments.words)
            and not any(0 < call.first_read < len(self.probe.reads) for call in self.calls)
            and read == scan * (len(read) // max(1, len(scan)))
            and not any(first_from(self.arguments.words, tile) for tile in self.probe.flat)
        )

    def entered(self, frame: FrameType) -> None:
        code, caller = frame.f_code, self.stack[-1] if self.stack else None
        self.probe.frame = frame
        call = caller if code.co_name in COMPREHENSIONS else self.generators.get(frame)
        if call is None:
            if code not in self.recursive and (
                calls_itself(code) or any(outer.code is code for outer in self.stack)
            ):
                self.recursive.add(code)
            recursive = code in self.recursive or bool(caller and caller.recursive)
            call = Call(code, caller, {}, self.probe.step + 1, len(self.probe.reads), recursive)
            self.note_arguments(call, frame)
            self.calls.append(call)
            if code.co_flags & CO_GENERATOR:
                self.generators[frame] = call
        call.end = call.last_read = NEVER
        self.stack.append(call)

    def reached(self, frame: FrameType) -> None:
        self.probe.step += 1
        if not self.stack[-1].recursive:
            self.examine(frame)

    def left(self, frame: FrameType, value: object) -> None:
        call = self.stack.pop()
        self.probe.frame = frame.f_back
        if call.code is frame.f_code:
            self.probe.step += 1
            self.steps += 1  # or a deep `yield from` would be free
            call.end, call.last_read = self.probe.step, len(self.probe.reads)
            call.last_line, call.succeeded = frame.f_lineno, value is True

    def note_arguments(self, call: Call, frame: FrameType) -> None:
        shared = call.code.co_freevars
        for name, value in frame.f_locals.items():
            if isinstance(value, int):
                if name not in shared and type(value) is not bool:
                    call.given[name] = value
            elif name not in shared or type(value) in (list, deque):
                call.given.update(numbers_in(name, value))
                if isinstance(value, Text | list | set | frozenset | tuple) and len(value) == 1:
                    (only,) = value.origins if isinstance(value, Text) else value
                    call.handed = only if is_pair(only) else call.handed

    def examine(self, frame: FrameType) -> None:
        """Adopt copies of the board or a word, and note the variables that may hold a path."""
        probe, call, variables = self.probe, self.stack[-1], frame.f_locals
        if call.code is not frame.f_code or self.arguments.board is None:
            return
        for name, value in list(variables.items()):
            if type(value) is str:
                if self.examined.get(key := (call.code, name)) is not value:
                    if (text := self.stand_in(value, key not in self.examined)) is not value:
                        variables[name] = text
                    self.examined[key] = value
            elif type(value) is Text:
                if self.examined.get(key := (call.code, name)) is not value:
                    self.examined[key] = value
                    self.note_trail(name, value.cells, True, variables)
            elif isinstance(value, list | tuple):
                if (board := probe.adopt(value)) is not value:
                    variables[name] = board
                self.note_list(name, value, variables)
                for field in getattr(value, "_fields", ()):
                    self.note_list(f"{name}.{field}", getattr(value, field), variables)
            elif name == "self":
                for attribute, held in getattr(value, "__dict__", {}).items():
                    if type(held) is list:
                        self.note_list(f"self.{attribute}", probe.adopt(held), variables)

    def stand_in(self, text: str, is_first: bool) -> str:
        probe = self.probe
        if probe.words and fold(text) in probe.words:
            return probe.word(text)
        if is_first and len(text) == len(probe.flat) > 1 and fold(text) == probe.joined:
            return probe.spread(text, product(range(len(probe.tiles)), range(len(probe.tiles[0]))))
        return text

    def note_list(self, name: str, items: Any, variables: dict[str, Any]) -> None:
        key = self.stack[-1].code, name
        in_place, self.examined[key] = self.examined.get(key) is items, items
        if type(items) not in (list, tuple) or len(items) > LONGEST_TRAIL:
            return
        frozen = tuple(tuple(item[:3]) if type(item) is list else item for item in items)
        if not items or is_pair(frozen[0]) or type(items[0]) is int:
            self.note_trail(name, frozen, False, variables, in_place)
        if all(type(item) is Text and len(item.cells) == 1 for item in items):
            self.note_trail(name, tuple(item.cells[0] for item in items), True, variables, in_place)

    def note_trail(
        self, name: str, items: Any, spelled: bool, variables: Any, in_place: bool = False
    ) -> None:
        call = self.stack[-1]
        trails = self.trails[call.code, name, spelled]
        if not (trails and in_place and trails[-1].items == items and trails[-1].call is call):
            trails.append(Trail(self.probe.step, items, in_place, call, self.in_hand(variables)))

    def in_hand(self, variables: Mapping[str, Any]) -> dict[str, str]:
        """The listed words that these variables hold."""
        words = {}
        for name, value in variables.items():
            if isinstance(value, str) and name not in self.not_words:
                text = fold(str(value))
                is_listed = text and first_from(self.arguments.words, text) == text
                if not is_listed or (isinstance(value, Text) and value.cells):
                    self.not_words.add(name)
                words[name] = text
        return words


def is_pair(value: Any) -> bool:
    return (
        isinstance(value, tuple)
        and len(value) == 2
        and type(value[0]) is int
        and type(value[1]) is int
    )


def numbers_in(name: str, value: Any, depth: int = 3) -> dict[str, int]:
    """The numbers in an argument that may say which cell it stands for."""
    if isinstance(value, int):
        return {} if isinstance(value, bool) else {name: value}
    if type(value) is complex:
        return {f"{name}.imag": int(value.imag), f"{name}.real": int(value.real)}
    if isinstance(value, str | set) or not depth:
        return {}
    if isinstance(value, dict | deque):
        parts = [("last", item) for item in islice(reversed(value), 1)]
    elif not isinstance(value, list | tuple):
        parts = list(getattr(value, "__dict__", {}).items())[:8]
    elif 1 < len(value) < 6 and isinstance(value[0], int):
        parts = [("0", value[0]), ("1", value[1]), ("last", value[-1])]
    else:
        parts = [("last", value[-1]), ("first", value[0])] if value else []
    numbers: dict[str, int] = {}
    for part, item in parts:
        numbers |= numbers_in(f"{name}.{part}", item, depth - 1)
    return numbers
