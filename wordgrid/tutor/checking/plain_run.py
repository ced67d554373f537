"""Running the cases once more, untraced and in another process, for an answer that is slow or deep.

The tracer stops a call after so many lines, or 200 calls deep. That keeps the kernel safe, but it
proves nothing: a right Sudoku solver runs millions of lines in a tenth of a second. So the
verdict is left to plain Python, and to the exercise's `time_limit`.
"""

import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from typing import Any

from wordgrid.tutor.checking.apart.copying import Copy
from wordgrid.tutor.checking.apart.process import BEGUN, run_apart
from wordgrid.tutor.checking.exercise import Case, Rules
from wordgrid.tutor.checking.trial import Trial, try_case
from wordgrid.tutor.checking.values import UNREADABLE
from wordgrid.tutor.tracer import Limit, Outcome, Printout

SECONDS_TO_JUDGE = 0.5  # copying arguments and comparing answers are not the student's work
NO_CASE = Case((), None)


def plain_run(copy: Copy, cases: list[Case], rules: Rules) -> list[Trial] | None:
    """The trials, up to the first that fails. It is None if the function cannot be run apart."""
    if not copy.data:
        return None
    task = copy.pickled(copy.data, cases, rules)
    results, ending = run_apart(run_cases, task, rules.time_limit + SECONDS_TO_JUDGE)
    if ending == "broken":
        return None
    trials = [replace(trial, case=case) for trial, case in zip(results, cases, strict=False)]
    is_cut_short = len(trials) < len(cases) and all(trial.passed for trial in trials)
    if ending != "finished" and is_cut_short:
        trials.append(Trial(cases[len(trials)], stopped=ending, is_plain=True))
    return trials


def run_cases(copy: bytes, cases: list[Case], rules: Rules) -> Iterator[object]:
    """The job for the other process."""
    function, _variables = pickle.loads(copy)
    stopwatch = Stopwatch(rules.time_limit)
    yield BEGUN
    for case in cases:
        trial = try_case(function, case, rules, stopwatch.run)
        # Unpickling a student's class in the kernel would overwrite the real one, so send text.
        yield replace(trial, case=NO_CASE, answer=UNREADABLE, is_plain=True)
        if not trial.passed:
            break


class Stopwatch:
    """Makes calls with no tracing, and adds up their processor time."""

    def __init__(self, seconds: float) -> None:
        self.seconds_left = seconds

    def run(self, call: Callable[[], Any]) -> Outcome:
        result, error = None, None
        start = time.process_time()
        with redirect_stdout(Printout()) as printout:
            try:
                result = call()
            except BaseException as raised:
                error = raised
        self.seconds_left -= time.process_time() - start

        stopped: Limit | None = None
        if isinstance(error, RecursionError):
            stopped = "depth"
        elif self.seconds_left < 0:
            stopped = "time"
        return Outcome(result, error, stopped, 0, printout.getvalue())
