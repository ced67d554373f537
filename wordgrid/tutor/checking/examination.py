"""The steps of one check, from the first case to the verdict."""

import math
from collections.abc import Sequence
from dataclasses import replace

from wordgrid.tutor.checking import diagnosis, imitation
from wordgrid.tutor.checking.apart.copying import Copy
from wordgrid.tutor.checking.exercise import Case, Exercise
from wordgrid.tutor.checking.first_wrong_call import first_wrong_call
from wordgrid.tutor.checking.mending.mend import mend
from wordgrid.tutor.checking.plain_run import plain_run
from wordgrid.tutor.checking.recursion import is_recursive
from wordgrid.tutor.checking.report import Evidence, Reporter
from wordgrid.tutor.checking.shrinking import shrunk
from wordgrid.tutor.checking.trial import Judge, ProcessorTimer, Trial
from wordgrid.tutor.checking.verdict import Verdict
from wordgrid.tutor.tracer import Function, Timer

# Once a function has failed, more cases only sharpen the diagnosis.
EVIDENCE_STEPS = 500_000
EVIDENCE_SECONDS = 3.0


class Examination:
    def __init__(self, exercise: Exercise, function: Function, report: Reporter) -> None:
        self.function = function
        self.report = report
        self.cases = exercise._cases
        self.rules = exercise._rules
        self.judge = Judge(self.rules)
        self.copy = Copy(function)

    def verdict(self) -> Verdict:
        trials = self.trials_until_one_fails()
        if trials[-1].passed:
            long = self.traced(self.rules.long_cases, Timer(math.inf))
            trials += [trial for trial in long if not trial.stopped]
        if trials[-1].passed and self.rules.pruning_case:
            trials.append(self.judge.attempt(self.function, self.rules.pruning_case))
            if trials[-1].stopped == "steps":
                return self.report.failure(Evidence(trials[-1], "no_pruning"))
        if trials[-1].passed:
            if self.rules.is_recursive and not is_recursive(self.function, trials, self.rules):
                return self.report.not_recursive()
            return self.report.success(len(trials))

        self.judge.renew(Timer(EVIDENCE_SECONDS))
        trials += self.later_trials(trials)
        if trials[-1].met_a_gap:
            return self.report.not_attempted(trials[-1])
        return self.report.failure(self.evidence(trials))

    def trials_until_one_fails(self) -> list[Trial]:
        """Tracing is a quick first look. If it is stopped, or is slow, plain Python decides."""
        timer = ProcessorTimer(self.rules.time_limit)
        traced = self.traced(self.cases, timer)
        last = traced[-1]
        is_too_slow = last.passed and timer.left() < 0
        if not is_too_slow and last.stopped not in ("steps", "depth", "time"):
            return traced

        plain = plain_run(self.copy, self.cases, self.rules)
        if plain and is_faithful(plain, traced):
            return combined(traced, plain)
        if last.passed:
            traced += self.traced(self.cases[len(traced) :], Timer(math.inf))
        return traced

    def traced(self, cases: Sequence[Case], timer: Timer) -> list[Trial]:
        trials = []
        for case in cases:
            trials.append(self.judge.attempt(self.function, case))
            if not trials[-1].passed or timer.left() < 0:
                break
        return trials

    def later_trials(self, so_far: list[Trial]) -> list[Trial]:
        """The cases after the first failure, for as long as there is something to learn."""
        trials, last = [], so_far[-1]
        for case in self.cases[len(so_far) :]:
            is_over = last.met_a_gap or last.stopped or last.is_plain
            if is_over or self.judge.steps > EVIDENCE_STEPS or self.judge.is_spent():
                break
            last = self.judge.attempt(self.function, case)
            trials.append(last)
        return trials

    def evidence(self, trials: list[Trial]) -> Evidence:
        """Choose the failure to show, and find out what can be said about it."""
        judge, function = self.judge, self.function
        failures = [trial for trial in trials if not trial.passed]
        # A wrong answer tells more than a right one that changed its board.
        wrong = [trial for trial in failures if not trial.is_right and not trial.stopped]
        first = (wrong or failures)[0]
        if first.borrowed:
            return Evidence(first)

        # A function that remembers earlier calls cannot be shrunk, imitated or replayed.
        repeated = diagnosis.changed_answer(judge, function, trials)
        if repeated or diagnosis.remembers_everything(trials):
            return self.evidence_of_left_over_state(first, repeated, trials)

        # A wrong answer that a model can explain tells more than a crash that came before it.
        if imitated := imitation.imitated(judge, trials):
            first = next(trial for trial in wrong if trial.answered)
        failure = first if first.is_plain else shrunk(judge, function, first, failures)
        return self.evidence_of_one_failure(failure, imitated, trials)

    def evidence_of_one_failure(
        self, failure: Trial, imitated: str | None, trials: list[Trial]
    ) -> Evidence:
        function, rules = self.function, self.rules
        finding = first_wrong_call(function, failure, rules, self.cases)
        suspects = finding.lines if finding else frozenset()
        found = mend(self.copy, rules, self.cases, [failure, *trials], suspects)
        mistake = (
            diagnosis.symptom(failure, trials, rules)
            or imitated
            or diagnosis.cured(found, trials, rules)
        )
        if not mistake and not found:  # a mend may show that the flaw has another cause
            mistake = diagnosis.only_flaw(failure, rules)
        has_answered = all(trial.answered for trial in trials)
        lacks_recursion = rules.is_recursive and not is_recursive(function, trials, rules)
        return Evidence(failure, mistake, found, finding, lacks_recursion and has_answered)

    def evidence_of_left_over_state(
        self, first: Trial, repeated: tuple[Trial, Trial] | None, trials: list[Trial]
    ) -> Evidence:
        found = mend(self.copy, self.rules, self.cases, [first, *trials])
        if not first.answered:
            mistake = diagnosis.cured(found, trials, self.rules)
            return Evidence(first, mistake, found, is_repeatable=False)
        earlier, later = repeated or (first, None)
        return Evidence(earlier, "state_left_over", found, is_repeatable=False, later=later)


def combined(traced: list[Trial], plain: list[Trial]) -> list[Trial]:
    """The plain run's outcomes, with what only the tracer could see."""
    shared = min(len(traced), len(plain)) - 1  # these cases passed in both runs
    seen, decided = traced[shared], plain[shared]
    output = decided.output or seen.output  # a process that is ended sends nothing back
    decided = replace(decided, borrowed=seen.borrowed, recursed=seen.recursed, output=output)
    later = [] if decided.borrowed else plain[shared + 1 :]
    return [*traced[:shared], decided, *later]


def is_faithful(plain: list[Trial], traced: list[Trial]) -> bool:
    """A copy that gets a case wrong, which the function itself got right, proves nothing."""
    pairs = zip(plain, traced, strict=False)
    return all(ours.passed or ours.stopped or not theirs.passed for ours, theirs in pairs)
