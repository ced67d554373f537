"""Checking an exercise, and giving hints for it."""

import inspect
import sys
from collections.abc import Mapping

from wordgrid.inputs.errors import InputError
from wordgrid.tutor.checking import diagnosis, imitation
from wordgrid.tutor.checking.exercise import Case, Exercise
from wordgrid.tutor.checking.mending.search import mend
from wordgrid.tutor.checking.report import Reporter
from wordgrid.tutor.checking.shrinking import shrunk
from wordgrid.tutor.checking.trial import Judge, Trial, recurses
from wordgrid.tutor.checking.verdict import Note, Verdict
from wordgrid.tutor.exercises import EXERCISES
from wordgrid.tutor.tracer import Function

EVIDENCE_STEPS = 500_000  # once a function has failed, more cases only sharpen the diagnosis


def check(exercise: str | Exercise, function: Function) -> Verdict:
    """Try your function on an exercise's cases. If it fails, show a small case and where to look.

    >>> check("swap", lambda letters, i, j: letters).passed
    False
    """
    exercise = look_up(exercise)
    if not callable(function):
        raise InputError(
            f"check needs the function itself, but got {type(function).__name__!r}. "
            f"Leave out the call's parentheses, as in check({exercise.name!r}, my_function)."
        )
    rules, judge = exercise._rules, Judge(exercise._rules)
    report = Reporter(exercise, name_of(function, sys._getframe(1).f_globals))
    cases = exercise._cases + ([rules.pruning_case] if rules.pruning_case else [])
    trials = survey(judge, function, cases)
    if isinstance(gap := trials[-1].outcome.error, NotImplementedError):
        return report.not_attempted(gap)
    failures = [trial for trial in trials if not trial.passed]
    if not failures and rules.is_recursive and not recurses(function, cases[-1]):
        return report.not_recursive()
    if not failures:
        return report.success(len(trials))
    first = min(failures, key=lambda trial: trial.is_right)  # a wrong answer, if there is one
    if first.case is rules.pruning_case and first.outcome.stopped:
        return report.failure(first, "no_pruning", None)
    if first.borrowed:
        return report.failure(first, None, None)

    # A function that remembers earlier calls cannot be shrunk, imitated or replayed.
    repeated = diagnosis.changed_answer(judge, function, trials)
    if repeated or diagnosis.remembers_everything(trials):
        found = mend(judge, function, [first, *trials], cases)
        if first.answered:
            return report.unrepeatable(repeated or [first], "state_left_over", found)
        return report.unrepeatable([first], diagnosis.cured(found, trials, rules), found)

    # A wrong answer that the model can explain tells more than a crash that came before it.
    if imitated := imitation.imitated(judge, trials):
        first = next(trial for trial in failures if trial.answered)
    failure = shrunk(judge, function, first, failures)
    found = mend(judge, function, [failure, *trials], cases)
    seen = None if failure.is_right else diagnosis.symptom(failure, trials, rules)
    return report.failure(failure, seen or imitated or diagnosis.cured(found, trials, rules), found)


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


def survey(judge: Judge, function: Function, cases: list[Case]) -> list[Trial]:
    """Try the cases in order, for as long as there is something to learn."""
    trials, has_failed = [], False
    for case in cases:
        if not has_failed:
            judge.renew()  # a function that is right so far is never hurried
        elif case is judge.rules.pruning_case or judge.steps > EVIDENCE_STEPS or judge.is_spent():
            break
        trials.append(trial := judge.attempt(function, case))
        has_failed = has_failed or not trial.passed
        if isinstance(trial.outcome.error, NotImplementedError) or trial.outcome.stopped:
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
