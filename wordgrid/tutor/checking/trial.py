"""Trying a function on one case at a time, within the one budget that a check has."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from traceback import walk_stack
from types import FrameType
from typing import Any

from wordgrid.tutor.checking.exercise import Case, Focus, Rules
from wordgrid.tutor.checking.values import agrees, frozen, items, written
from wordgrid.tutor.tracer import KIT, Function, Outcome, Timer, Tracer

# What a check may spend once a case has failed. Work is counted in lines run, so that a slow
# computer finds what a fast one does. The clock is for lines that are slow in themselves.
MOST_STEPS = 3_000_000
SECONDS = 8.0
STEPS_TO_START = 100  # what it costs to set up one call
STEPS_TO_FILL_MEMORY = 200_000

MOST_YIELDED = 100_000
SOLVERS = {"solve", "solve_naive", "solve_trie", "find_path", "get_positions", "locate", "trimmed"}


@dataclass(frozen=True)
class Trial:
    """One call. Its answer is frozen and written down at once, since a later call may change it."""

    case: Case
    outcome: Outcome
    answer: Any
    text: str
    is_right: bool
    changed: str | None = None  # what became of an argument that had to stay as it was
    borrowed: str | None = None  # the kit's solver that it called, in homework

    @property
    def answered(self) -> bool:
        return self.outcome.error is None and not self.outcome.stopped

    @property
    def passed(self) -> bool:
        return self.is_right and not self.changed and not self.borrowed

    @property
    def ending(self) -> object:
        """What two failures must share to count as the same."""
        found, wanted = items(self.answer), items(self.case.expected)
        lacks = found is not None and wanted is not None and not wanted <= found
        kind = type(self.outcome.error), bool(self.outcome.stopped), self.answer is None
        return kind, self.is_right, lacks


class SolverSpotter(Tracer):
    solver: str | None = None

    def watches(self, frame: FrameType) -> bool:
        if frame.f_code.co_name in SOLVERS and frame.f_code.co_filename.startswith(KIT):
            self.solver = self.solver or frame.f_code.co_name
        return super().watches(frame)


class RecursionSpotter(Tracer):
    cell = ""
    seen = False

    def entered(self, frame: FrameType) -> None:
        self.cell = self.cell or frame.f_code.co_filename
        waiting = (caller.f_code for caller, _ in walk_stack(frame.f_back))
        self.seen |= frame.f_code.co_filename == self.cell and frame.f_code in waiting


def recurses(function: Function, case: Case) -> bool:
    spotter = RecursionSpotter(function, MOST_STEPS)
    spotter.run(lambda: function(*deepcopy(case.arguments)))
    return spotter.seen


class Judge:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.renew()

    def renew(self) -> None:
        self.steps, self.timer = 0, Timer(SECONDS)

    def is_spent(self) -> bool:
        return self.steps > MOST_STEPS or self.timer.left() <= 0

    def attempt(self, function: Function, case: Case, most_steps: int = MOST_STEPS) -> Trial:
        def call() -> Any:
            result = function(*arguments)
            return list(islice(result, MOST_YIELDED)) if isinstance(result, Iterator) else result

        rules, arguments = self.rules, deepcopy(case.arguments)
        most_steps = min(most_steps, rules.budget(*arguments))
        tracer = (SolverSpotter if rules.is_homework else Tracer)(
            function, most_steps, self.timer.left()
        )
        outcome = tracer.run(call)
        self.steps += STEPS_TO_START + outcome.steps
        self.steps += STEPS_TO_FILL_MEMORY * (outcome.stopped == "memory")
        if outcome.error is not None or outcome.stopped:
            return Trial(case, outcome, None, "", False)
        answer = arguments[0] if rules.in_place else outcome.result
        if rules.also_returns:
            answer = answer, outcome.result
        kept = rules.parameters.split().index(rules.keeps) if rules.keeps else None
        changed = None
        if kept is not None and frozen(arguments[kept]) != frozen(case.arguments[kept]):
            changed = written(arguments[kept])
        borrowed = tracer.solver if isinstance(tracer, SolverSpotter) else None
        copy, text = frozen(answer, case.most_parts), written_answer(answer, rules)
        is_right = self.accepts(case, answer) if rules.accepts else agrees(copy, case.expected)
        return Trial(case, outcome, copy, text, is_right, changed, borrowed)

    def accepts(self, case: Case, answer: Any) -> bool:
        """An answer on which the instructor's own test crashes, or never ends, is wrong."""
        test = self.rules.accepts
        assert test
        tracer = Tracer(test, MOST_STEPS, self.timer.left())
        outcome = tracer.run(lambda: bool(test(deepcopy(case.arguments), answer)))
        self.steps += outcome.steps
        return bool(outcome.result)


def focus_of(trial: Trial, rules: Rules) -> Focus | None:
    return rules.focus(trial, *trial.case.arguments) if rules.focus else None


def written_answer(answer: Any, rules: Rules) -> str:
    return "\nand returned: ".join(map(written, answer if rules.also_returns else [answer]))
