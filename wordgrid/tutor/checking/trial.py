"""Trying a function on one case, and keeping what was seen as plain data."""

import math
import time
import traceback
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgrid.tutor.checking.exercise import Arguments, Case, Focus, Rules
from wordgrid.tutor.checking.values import agrees, clipped, frozen, items, written
from wordgrid.tutor.tracer import (
    COMPREHENSIONS,
    KIT,
    LIBRARIES,
    MOST_MEMORY,
    Function,
    Limit,
    Outcome,
    Timer,
    Tracer,
    innermost,
)

# Work is counted in lines run, so that a slow computer finds what a fast one does.
MOST_STEPS = 4_000_000
STEPS_TO_START = 100  # what it costs to set up one call
STEPS_TO_FILL_MEMORY = 20_000

MOST_YIELDED = 100_000
SOLVERS = {"solve", "solve_naive", "solve_trie", "find_path", "get_positions", "locate", "trimmed"}
NOT_THE_STUDENTS = ("<frozen ", *LIBRARIES[1:])

Runner = Callable[[Callable[[], Any]], Outcome]  # makes a call, such as `Tracer.run`


class Place(NamedTuple):
    file: str
    line: int  # as Python counts
    function: str


class Crash(NamedTuple):
    """An error, and the last line of the student's own code that it passed through."""

    name: str
    text: str
    place: Place | None


@dataclass(frozen=True)
class Trial:
    """One call. Its answer is frozen and written down at once, since a later call may change it."""

    case: Case
    crash: Crash | None = None
    stopped: Limit | None = None
    steps: int = 0
    output: str = ""
    is_right: bool = False
    answer: Any = None
    text: str = ""
    returned_type: str = ""  # the name of the class, such as "list" or "NoneType"
    changed: str | None = None  # what became of an argument that had to stay as it was
    borrowed: str | None = None  # the kit's solver that it called, in homework
    recursed: bool = False
    is_plain: bool = False  # it was run untraced: see plain_run.py

    @property
    def answered(self) -> bool:
        return self.crash is None and not self.stopped

    @property
    def passed(self) -> bool:
        return self.is_right and not self.changed and not self.borrowed

    @property
    def met_a_gap(self) -> bool:
        return self.crash is not None and self.crash.name == "NotImplementedError"

    @property
    def ending(self) -> object:
        """What two failures must share to count as the same."""
        found, wanted = items(self.answer), items(self.case.expected)
        lacks = found is not None and wanted is not None and not wanted <= found
        error = self.crash and self.crash.name
        return error, bool(self.stopped), self.answer is None, self.is_right, lacks


class Spotter(Tracer):
    """Notices a recursion of the student's own, and any call of the kit's solvers."""

    def __init__(self, function: Function, rules: Rules, budget: int, seconds: float) -> None:
        super().__init__(function, budget, seconds)
        self.rules = rules
        self.code: CodeType | None = getattr(innermost(function), "__code__", None)
        self.waiting: list[int] = []  # the id of each running call's code
        self.recursed = False
        self.borrowed: str | None = None

    def watches(self, frame: FrameType) -> bool:
        code = frame.f_code
        if self.rules.is_homework and code.co_name in SOLVERS and code.co_filename.startswith(KIT):
            self.borrowed = self.borrowed or code.co_name
        return super().watches(frame)

    def entered(self, frame: FrameType) -> None:
        if not self.recursed and id(frame.f_code) in self.waiting:
            self.recursed = not self.is_our_answer(frame.f_code)
        self.waiting.append(id(frame.f_code))

    def left(self, frame: FrameType, value: object) -> None:
        self.waiting.pop()

    def is_our_answer(self, code: CodeType) -> bool:
        is_in_the_same_cell = self.code is not None and code.co_filename == self.code.co_filename
        return code.co_name == self.rules.our_answer and not is_in_the_same_cell


class ProcessorTimer(Timer):
    """Seconds of this process's own work, so that a busy computer gets as far as an idle one."""

    def __init__(self, seconds: float) -> None:
        self.clock = time.process_time
        self.end = self.clock() + seconds


class Judge:
    """Tries cases, and keeps count of the lines that they run."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.seconds_per_case = rules.time_limit
        self.memory_per_case = MOST_MEMORY
        self.renew(Timer(math.inf))

    def renew(self, timer: Timer) -> None:
        """Begin a new budget. The timer is for lines that are slow in themselves."""
        self.steps = 0
        self.timer = timer

    def is_spent(self) -> bool:
        return self.steps > MOST_STEPS or self.timer.left() <= 0

    def attempt(self, function: Function, case: Case, most_steps: int = MOST_STEPS) -> Trial:
        budget = min(most_steps, self.rules.budget(*case.arguments))
        spotter = Spotter(function, self.rules, budget, self.seconds_per_case)
        spotter.most_memory = self.memory_per_case
        trial = try_case(function, case, self.rules, spotter)
        self.steps += STEPS_TO_START + trial.steps
        if trial.stopped == "memory":
            self.steps += STEPS_TO_FILL_MEMORY
        return trial


def try_case(function: Function, case: Case, rules: Rules, tracer: Spotter | Runner) -> Trial:
    """Call the function on a copy of the case's arguments, and judge what comes of it."""
    arguments = deepcopy(case.arguments)

    def call() -> Any:
        result = function(*arguments)
        return list(islice(result, MOST_YIELDED)) if isinstance(result, Iterator) else result

    seen: dict[str, Any] = {}
    if isinstance(tracer, Spotter):
        outcome = tracer.run(call)
        seen.update(recursed=tracer.recursed, borrowed=tracer.borrowed)
    else:
        outcome = tracer(call)
    seen.update(steps=outcome.steps, output=outcome.output)
    if outcome.stopped:
        return Trial(case, stopped=outcome.stopped, **seen)
    if outcome.error is not None:
        return Trial(case, crash=crash_of(outcome.error), **seen)

    answer = arguments[0] if rules.in_place else outcome.result
    if rules.also_returns:
        answer = answer, outcome.result
    return Trial(
        case,
        answer=frozen(answer, case.most_parts),
        text=written_answer(answer, rules),
        returned_type=type(outcome.result).__name__,
        changed=change_to_kept_argument(arguments, case, rules),
        is_right=is_right(answer, case, rules),
        **seen,
    )


def is_right(answer: Any, case: Case, rules: Rules) -> bool:
    """An answer on which the comparison, or the instructor's own test, breaks down is wrong."""
    if accepts := rules.accepts:
        tracer = Tracer(accepts, MOST_STEPS)
        outcome = tracer.run(lambda: bool(accepts(deepcopy(case.arguments), answer)))
        return bool(outcome.result)
    if not case.expects_objects:
        return agrees(frozen(answer, case.most_parts), case.expected)
    # Only the instructor's objects know when they are equal, so they are left as they are.
    ours, theirs = (frozen(x, case.most_parts, lambda part: part) for x in (case.answer, answer))
    try:
        return agrees(theirs, ours)
    except Exception:
        return False


def change_to_kept_argument(arguments: Arguments, case: Case, rules: Rules) -> str | None:
    if not rules.keeps:
        return None
    place = rules.parameters.split().index(rules.keeps)
    is_as_it_was = frozen(arguments[place]) == frozen(case.arguments[place])
    return None if is_as_it_was else written(arguments[place])


def crash_of(error: BaseException) -> Crash:
    name = "NotImplementedError" if isinstance(error, NotImplementedError) else type(error).__name__
    try:
        text = clipped(f"{name}: {error}".removesuffix(": "))
    except Exception:  # the student's own `__str__` may raise
        text = name
    place = None
    for frame, line in traceback.walk_tb(error.__traceback__):
        code = frame.f_code
        if not code.co_filename.startswith(NOT_THE_STUDENTS):
            function = place.function if place and code.co_name in COMPREHENSIONS else code.co_name
            place = Place(code.co_filename, line, function)
    return Crash(name, text, place)


def focus_of(trial: Trial, rules: Rules) -> Focus | None:
    return rules.focus(trial, *trial.case.arguments) if rules.focus else None


def written_answer(answer: Any, rules: Rules) -> str:
    if rules.also_returns:
        return "\nwith the return value ".join(map(written, answer))
    return written(answer)
