"""Every exercise of the lessons, by name."""

from wordgrid.tutor.checking.exercise import Exercise
from wordgrid.tutor.exercises import cells, homework, mazes, searches, tactics, tries, warm_up

EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise
    for module in (warm_up, cells, searches, tries, mazes, tactics, homework)
    for exercise in module.EXERCISES
}
