"""Trying edits until a sensible one passes every case. All of this runs in another process.

There are five rounds, and a later one is tried only if the earlier ones have nothing that passes:
the specific single edits; the vague ones; those that were stopped too soon; the same edit in two
places; and a second edit after each of the few single edits that came closest. In each round:

1. Every candidate is *screened* on the first few cases, with little patience. Most fail at once.
2. The rest are ranked: those in the lines of the first wrong call first, then by plainness.
3. In that order they are *confirmed*, by all the cases and all the rules of `check`.
4. The first to be confirmed is the mend, unless a *rival* mends the code in another line.
"""

import inspect
import math
import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from heapq import merge
from types import FrameType
from typing import Any, NamedTuple

from wordgrid.tutor.checking.exercise import Case, Rules
from wordgrid.tutor.checking.mending import choosing
from wordgrid.tutor.checking.mending.candidates import (
    Candidate,
    same_lines,
    second_edits,
    single_edits,
    twin_edits,
)
from wordgrid.tutor.checking.mending.kinds import SPECIFIC, VAGUE
from wordgrid.tutor.checking.mending.source import Source
from wordgrid.tutor.checking.recursion import is_recursive
from wordgrid.tutor.checking.trial import Judge, ProcessorTimer, Spotter, Trial, try_case
from wordgrid.tutor.tracer import Function, innermost

SECONDS = 7.0  # of processor time; the count of lines nearly always ends the search sooner
FEWEST_STEPS = 1_000  # what any edit may run on a case; most that run longer never end
SCREENING_STEPS = 15_000  # an edit that is still right after this many lines has been screened
SLOW_EDITS = 8  # how many of the edits that ran too long get another try ...
PATIENCE = 20  # ... and how many times longer they may run
FIRST_EDITS = 12  # how many of the edits that help most are given a second
MEMORY_PER_CASE = 10_000_000  # an edit that doubles a list must stop long before the process does
RIVALS_MARGIN = 2  # how much more clutter a rival may leave: as much as a `+ 1` adds
BYTES_PER_STEP = 20  # unpickling this many costs about as much as a line
EDITED_FILE = "<mend>"


class Request(NamedTuple):
    """All that the search is told."""

    copy: bytes  # the function and its variables, pickled before the first case ran
    text: str
    other_cells: str  # the helpers that it uses, in which no mend is shown
    root: str  # the name of the function in that text or, for a method, of its class
    outer_names: frozenset[str]
    rules: Rules
    cases: list[Case]
    failure: Case  # the case to cure
    usual_steps: dict[Case, int]  # the lines that the student's code ran
    crashes: frozenset[str]  # the names of the errors that it raised
    suspects: frozenset[int]  # the lines of the first wrong call, if that is known


class Failure(NamedTuple):
    """What is kept of a candidate's failed trial, whose values may be very large."""

    passed: int  # cases before this one
    case: Case
    behavior: str
    closeness: float


@dataclass
class Coverage:
    """The lines of the edited text that have run."""

    once: set[int] = field(default_factory=set)
    twice: set[int] = field(default_factory=set)  # within one call


class CoverageTracer(Spotter):
    def __init__(self, function: Function, rules: Rules, budget: int, coverage: Coverage) -> None:
        super().__init__(function, rules, budget, math.inf)
        self.coverage = coverage
        self.lines_of_call: defaultdict[FrameType, set[int]] = defaultdict(set)

    def reached(self, frame: FrameType) -> None:
        if frame.f_code.co_filename == EDITED_FILE:
            line, lines = frame.f_lineno, self.lines_of_call[frame]
            if line in lines:
                self.coverage.twice.add(line)
            lines.add(line)
            self.coverage.once.add(line)


class Rank(NamedTuple):
    """Lower is better."""

    is_elsewhere: bool  # outside the lines of the first wrong call
    clutter: int


class Mender:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.original = Source(request.text, request.outer_names)
        self.supplied = set(same_lines(request.text, request.rules.supplied))
        self.judge = Judge(request.rules)
        self.judge.seconds_per_case = math.inf  # the kernel watches this process's time
        self.judge.memory_per_case = MEMORY_PER_CASE
        self.judge.renew(ProcessorTimer(SECONDS))
        self.tried: set[tuple[str, int]] = set()
        self.failures: dict[Candidate, Failure] = {}

    def run(self) -> Candidate | None:
        if not self.copy_fails_as_the_original_did():
            return None
        for candidates in self.rounds():
            ranks = self.ranked(candidates)
            if best := next(filter(self.is_confirmed, ranks), None):
                is_in_doubt = self.has_a_rival(best, ranks) or self.can_mend_another_cell()
                return None if is_in_doubt else best
        return None

    # The copy, with no edit. Running all its cases is slow, so that is done only at need.

    def unedited_trials(self, coverage: Coverage) -> Iterator[Trial]:
        request = self.request
        if function := self.build(request.text):
            for case in dict.fromkeys([request.failure, *request.usual_steps]):
                yield self.cover(function, case, coverage, self.allowance(case))

    def copy_fails_as_the_original_did(self) -> bool:
        failures = (trial for trial in self.unedited_trials(Coverage()) if not trial.passed)
        first = next(failures, None)
        return first is not None and not self.has_a_new_crash(first)

    def has_a_new_crash(self, trial: Trial) -> bool:
        """A function that writes a file, say, is stopped here by the guard."""
        return trial.crash is not None and trial.crash.name not in self.request.crashes

    @cached_property
    def ran_before(self) -> set[int]:
        coverage = Coverage()
        list(self.unedited_trials(coverage))
        return coverage.once

    # The rounds. Each gives the candidates that get through the screening.

    def rounds(self) -> Iterator[Iterator[Candidate]]:
        text, outer_names = self.request.text, self.request.outer_names
        yield self.screened(single_edits(text, outer_names, SPECIFIC))
        yield self.screened(single_edits(text, outer_names, VAGUE))
        yield self.slow_edits()
        if any(map(self.has_a_new_crash, self.unedited_trials(Coverage()))):
            return  # a second edit would take out the right line that the guard refuses
        yield self.screened(twin_edits(text, outer_names))
        yield self.pairs_of_edits()

    def slow_edits(self) -> Iterator[Candidate]:
        slow = [x for x, failure in self.failures.items() if failure.behavior == "steps"]
        slow.sort(key=lambda candidate: -self.failures[candidate].passed)
        return self.screened(slow[:SLOW_EDITS], PATIENCE)

    def pairs_of_edits(self) -> Iterator[Candidate]:
        queues = [self.in_turns(rank, x) for rank, x in enumerate(self.most_helpful(), start=1)]
        return self.screened(pair for _, pair in merge(*queues, key=lambda entry: entry[0]))

    def in_turns(self, rank: int, first: Candidate) -> Iterator[tuple[int, Candidate]]:
        """Each pair with its turn: the more the first edit helps, the more second ones it gets."""
        pairs = second_edits(self.request.text, first, self.request.outer_names)
        for number, pair in enumerate(pairs, start=50):
            yield rank * number, pair

    def most_helpful(self) -> list[Candidate]:
        """The single edits that come closest to passing, and that fail in different ways."""
        alike: Counter[object] = Counter()
        scores = {}
        for candidate, (passed, _, behavior, closeness) in self.failures.items():
            way = passed, behavior if closeness >= 1 else closeness  # crashes count by their step
            alike[way] += 1
            if len(candidate.changes) == 1:
                scores[candidate] = alike[way] > 2, -passed, -closeness
        return sorted(scores, key=scores.__getitem__)[:FIRST_EDITS]

    def screened(self, candidates: Iterable[Candidate], patience: int = 1) -> Iterator[Candidate]:
        for candidate in candidates:
            if self.judge.is_spent():
                return
            if candidate.lines & self.supplied or (candidate.draft, patience) in self.tried:
                continue
            self.tried.add((candidate.draft, patience))
            if self.passes_the_first_cases(candidate, patience):
                yield candidate

    def passes_the_first_cases(self, candidate: Candidate, patience: int) -> bool:
        function = self.build(candidate.runnable)
        if function is None:
            return False
        earned = 0  # an edit that passes the easier cases may run longer on the harder ones
        for passed, case in enumerate(dict.fromkeys([self.request.failure, *self.request.cases])):
            most_steps = (self.allowance(case) + 50 * earned) * patience
            trial = self.judge.attempt(function, case, most_steps)
            if not trial.passed:
                self.failures[candidate] = failure_of(trial, passed)
                return False
            earned += trial.steps
            if earned > SCREENING_STEPS:
                break
        return True

    def allowance(self, case: Case) -> int:
        return FEWEST_STEPS + 4 * self.request.usual_steps.get(case, 0)

    def ranked(self, candidates: Iterable[Candidate]) -> dict[Candidate, Rank]:
        """The sensible ones, best first."""
        ranks = {}
        for candidate in candidates:
            edited = Source(candidate.runnable, self.request.outer_names)
            if choosing.is_sensible(self.original, edited, self.request.rules):
                is_elsewhere = candidate.lines.isdisjoint(self.request.suspects)
                ranks[candidate] = Rank(is_elsewhere, choosing.clutter(edited))
        return dict(sorted(ranks.items(), key=lambda entry: entry[1]))

    def is_confirmed(self, candidate: Candidate) -> bool:
        """Would `check` pass it, with `True` and `False` where they belong, and does it all run?"""
        rules, function = self.request.rules, self.build(candidate.runnable)
        assert function
        trials: list[Trial] = []
        ran_after = Coverage()
        for case in [*self.request.cases, *rules.long_cases]:
            trial = self.cover(function, case, ran_after, rules.budget(*case.arguments))
            if trial.stopped and case in rules.long_cases:
                continue
            is_same_type = isinstance(trial.answer, bool) == isinstance(case.expected, bool)
            if not trial.passed or not (is_same_type or rules.accepts):
                self.failures[candidate] = failure_of(trial, len(trials))
                return False
            trials.append(trial)
        if rules.is_recursive and not is_recursive(function, trials, rules):
            return False
        edited = Source(candidate.runnable)
        if choosing.has_a_loop_of_one_round(edited, ran_after.twice):
            return False
        if not any(choosing.idle_statements(edited, ran_after.once)):
            return True
        before, after = self.ran_before, ran_after.once
        return not choosing.leaves_idle_lines(self.original, before, edited, after)

    def has_a_rival(self, best: Candidate, ranks: dict[Candidate, Rank]) -> bool:
        """Does an edit that is nearly as good pass too, and put the fault in another line?"""
        text = self.request.text
        is_elsewhere, clutter = ranks[best]
        worst = is_elsewhere, clutter + RIVALS_MARGIN
        for other, rank in ranks.items():
            is_close = ranks[best] <= rank <= worst
            if is_close and choosing.disagree(text, best, other) and self.is_confirmed(other):
                return True
        return False

    def can_mend_another_cell(self) -> bool:
        """If so, the mend that was found may only make up for a helper's fault."""
        request = self.request
        if not request.other_cells:
            return False
        last_line = request.text.count("\n")
        edits = single_edits(request.text + request.other_cells, request.outer_names)
        of_helpers = (edit for edit in edits if min(edit.lines) > last_line)
        self.judge.steps = 0
        return any(map(self.is_confirmed, self.screened(of_helpers)))

    def cover(self, function: Function, case: Case, coverage: Coverage, most_steps: int) -> Trial:
        """Try a case, and add the lines that it runs to the coverage."""
        tracer = CoverageTracer(function, self.request.rules, most_steps, coverage)
        return try_case(function, case, self.request.rules, tracer)

    def build(self, text: str) -> Function | None:
        """The function as this text defines it, among fresh copies of all that it uses."""
        self.judge.steps += len(text.strip()) + len(self.request.copy) // BYTES_PER_STEP
        try:
            code = compile(text, EDITED_FILE, "exec")
            original, variables = pickle.loads(self.request.copy)
            scope = innermost(original).__globals__
            scope.update(variables)
            exec(code, scope)
            built: Any = scope[self.request.root]
            if inspect.ismethod(original):
                original.__self__.__class__ = built
                built = getattr(original.__self__, original.__name__)
        except Exception:
            return None
        return built  # type: ignore[no-any-return]


def failure_of(trial: Trial, passed: int) -> Failure:
    """A wrong answer is closer than a late crash, and that is closer than an early one."""
    if trial.stopped:
        return Failure(passed, trial.case, trial.stopped, 0)
    if trial.crash:
        return Failure(passed, trial.case, trial.crash.text, 1 - 1 / (1 + trial.steps))
    likeness = SequenceMatcher(None, trial.text, trial.case.text).ratio()
    return Failure(passed, trial.case, trial.text, 1 + likeness)
