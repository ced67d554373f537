"""Checking an exercise, and giving hints for it."""

import inspect
import sys
from collections.abc import Mapping

from wordgrid.inputs.errors import InputError
from wordgrid.tutor.checking import diagnosis
from wordgrid.tutor.checking.exercise import Exercise
from wordgrid.tutor.checking.report import Reporter
from wordgrid.tutor.checking.trial import Trial, attempt, shrunk
from wordgrid.tutor.checking.verdict import Note, Verdict
from wordgrid.tutor.exercises import EXERCISES
from wordgrid.tutor.tracer import Function

EVIDENCE_STEPS = 1_000_000  # once a function has failed, more cases only sharpen the diagnosis


def check(exercise: str | Exercise, function: Function) -> Verdict:
    """Try your function on an exercise's cases. If it fails, show a small case and a likely cause.

    >>> check("swap", lambda letters, i, j: letters).passed
    False
    """
    exercise = look_up(exercise)
    if not callable(function):
        raise InputError(
            f"check needs the function itself, but got {type(function).__name__!r}. "
            f"Leave out the call's parentheses, as in check({exercise.name!r}, my_function)."
        )
    rules = exercise._rules
    report = Reporter(exercise, name_of(function, sys._getframe(1).f_globals))
    trials = survey(exercise, function)
    if isinstance(gap := trials[-1].outcome.error, NotImplementedError):
        return report.not_attempted(gap)
    if rules.pruning_case and all(trial.passed for trial in trials):
        trials.append(attempt(function, rules.pruning_case, rules))
        if trials[-1].outcome.stopped:
            return report.failure(trials[-1], "no_pruning")
    failures = [trial for trial in trials if not trial.passed]
    if not failures:
        return report.success(len(trials))

    # A function that remembers earlier calls cannot be shrunk, imitated or replayed.
    first = failures[0]
    if changed := diagnosis.changed_answer(function, trials, rules):
        if first.answered:
            return report.unrepeatable("state_left_over", *changed)
        return report.unrepeatable(diagnosis.diagnose(function, first, trials, rules), first)
    if diagnosis.remembers_everything(trials):
        return report.unrepeatable("state_left_over", first)

    # A wrong answer can tell more than a crash that came before it.
    for failure in [trial for trial in failures if trial.answered and not first.answered][:1]:
        failure = shrunk(function, failure, rules)
        if mistake := diagnosis.diagnose(function, failure, trials, rules):
            return report.failure(failure, mistake)
    failure = shrunk(function, first, rules)
    return report.failure(failure, diagnosis.diagnose(function, failure, trials, rules))


def hint(exercise: str | Exercise) -> Note:
    """The hints for an exercise: one more of them at each call."""
    exercise = look_up(exercise)
    hints = exercise._hints
    shown = exercise._hints_shown = min(exercise._hints_shown + 1, len(hints))
    lines = [f"{number}. {text}" for number, text in enumerate(hints[:shown], start=1)]
    if shown < len(hints):
        lines.append("Run this cell again for the next hint.")
    headline = f"Hint {shown} of {len(hints)}" if hints else "There are no hints"
    return Note("info", f"{headline} for {exercise.name}", lines)


def look_up(exercise: str | Exercise) -> Exercise:
    if isinstance(exercise, Exercise):
        return exercise
    if isinstance(exercise, str) and exercise in EXERCISES:
        return EXERCISES[exercise]
    problem = (
        f"There is no exercise called {exercise!r}."
        if isinstance(exercise, str)
        else "The exercise's name comes first, in quotes."
    )
    raise InputError(
        f"{problem} The exercises are: {', '.join(EXERCISES)}. "
        "For one of your own, pass the Exercise itself."
    )


def survey(exercise: Exercise, function: Function) -> list[Trial]:
    """Try the cases in order, for as long as there is something to learn."""
    trials, steps_since_failing = [], 0
    for case in exercise._cases:
        trials.append(trial := attempt(function, case, exercise._rules))
        if steps_since_failing or not trial.passed:
            steps_since_failing += trial.outcome.steps
        unwritten = isinstance(trial.outcome.error, NotImplementedError)
        if unwritten or trial.outcome.stopped or steps_since_failing > EVIDENCE_STEPS:
            break
    return trials


def name_of(function: object, namespace: Mapping[str, object]) -> str:
    """What the caller must type to mean this function."""
    own = getattr(function, "__name__", "")
    names = [name for name, value in namespace.items() if value is function and name[0] != "_"]
    if names:
        return own if own in names else names[0]
    if inspect.ismethod(function):
        owner = function.__self__
        known = any(value is owner for value in namespace.values())
        return f"{name_of(owner, namespace) if known else type(owner).__name__ + '()'}.{own}"
    return own if own.isidentifier() else "my_function"
