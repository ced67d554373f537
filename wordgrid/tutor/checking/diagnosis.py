"""Naming a mistake, but only where the evidence singles it out.

A few mistakes can be seen in one answer. Any other is named only if an edit of its kind makes the
student's code right, or if the exercise's model, told to make it, gives the student's answer to
every case, or if it accounts for every extra word.
"""

import random
from collections.abc import Sequence

from wordgrid.tutor.checking.exercise import Rules
from wordgrid.tutor.checking.mending.search import Mend
from wordgrid.tutor.checking.trial import Judge, Trial
from wordgrid.tutor.checking.values import frozen, items
from wordgrid.tutor.tracer import Function

CASES_REPEATED = 12


def changed_answer(
    judge: Judge, function: Function, trials: Sequence[Trial]
) -> tuple[Trial, Trial] | None:
    """Two calls with equal arguments and different answers, unless chance could be the cause."""
    dice = random.getstate()
    for trial in [trial for trial in trials if trial.answered][:CASES_REPEATED]:
        if judge.is_spent():
            break
        again = judge.attempt(function, trial.case)
        if again.answered and again.text != trial.text and random.getstate() == dice:
            return trial, again
    return None


def remembers_everything(trials: Sequence[Trial]) -> bool:
    """Does the first answer hold all the others? A second check meets a set that is full."""
    first, *rest = trials
    others = frozenset().union(*(items(trial.case.expected) or () for trial in rest))
    return len(others) > 5 and others <= (items(first.answer) or frozenset()) and not first.passed


def symptom(failure: Trial, trials: Sequence[Trial], rules: Rules) -> str | None:
    """A mistake that shows in the failure itself."""
    answer, expected = failure.answer, failure.case.expected
    if not failure.answered:
        return "never_ends" if failure.outcome.stopped else None
    if rules.in_place and all(is_right_but_for_the_change(trial, rules) for trial in trials):
        return "not_in_place"
    if failure.outcome.result is None and (rules.also_returns or not rules.in_place):
        return None if rules.may_be_none else "no_return"
    is_a_set = rules.is_sorted or (isinstance(expected, frozenset) and not rules.accepts)
    if is_a_set and items(answer) == items(expected):
        return "duplicates" if len(answer) > len(expected) else "unsorted"
    return None


def is_right_but_for_the_change(trial: Trial, rules: Rules) -> bool:
    untouched = frozen(trial.case.arguments[0])
    return bool(
        trial.answer == ((untouched, trial.case.answer[1]) if rules.also_returns else untouched)
    )


def cured(mend: Mend | None, trials: Sequence[Trial], rules: Rules) -> str | None:
    """The mistake for which the mend's kind of edit is the cure."""
    kinds = {change.kind for change in mend.changes} if mend else set()
    if "early_exit" in kinds and "stops_at_first_word" in rules.mistakes:
        # Leaving early also skips the unmarking, so more may be lost than the model loses.
        always_stops = rules.mistakes["stops_at_first_word"][0]
        kept = [(items(t.answer), always_stops(*t.case.arguments)) for t in trials]
        if all(found is not None and found <= set(most) for found, most in kept):
            return "stops_at_first_word"
    if "lower_bound" in kinds:
        return next((x for x in ("negative_index", "wraps_around") if x in rules.mistakes), None)
    return "no_unmark" if "undo" in kinds else "state_left_over" if "left_over" in kinds else None
