"""The lessons' exercises, by name.

Each has its cases, and most have a model: a function that gives the right answer by default, and
a student's mistake when an option is changed. checking/imitation.py says how that names a mistake.

Small cases come first, so that a failure is shown on one. The last few are long, tall and large,
so that code with a hidden limit fails. Keep those few and cheap, since every mend must run them.
tests/slow/test_mutants.py tests that the cases are strong enough.
"""

from wordgrid.tutor.checking.exercise import Exercise
from wordgrid.tutor.exercises import cells, homework, mazes, searches, tactics, tries, warm_up

EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise
    for module in (warm_up, cells, searches, tries, mazes, tactics, homework)
    for exercise in module.EXERCISES
}
