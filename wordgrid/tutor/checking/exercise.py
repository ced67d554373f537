"""What an exercise is: cases with their answers, hints, and the mistakes that it can name."""

import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from typing import Any

from wordgrid.grid import Cell
from wordgrid.inputs.errors import InputError
from wordgrid.tutor.checking.values import MOST_PARTS, TOO_LARGE, frozen, written

Arguments = tuple[Any, ...]
Focus = tuple[str, Sequence[Cell]]  # a path worth drawing, and what to call it

GRIDS = ("board", "maze")
WORDING = tomllib.loads(files(__package__).joinpath("wording.toml").read_text("utf-8"))


@dataclass(frozen=True, eq=False)
class Case:
    arguments: Arguments
    answer: Any

    @cached_property
    def most_parts(self) -> int:
        """How large an answer is worth comparing."""
        return MOST_PARTS * (100 if frozen(self.answer) is TOO_LARGE else 1)

    @cached_property
    def expected(self) -> Any:
        return frozen(self.answer, self.most_parts)

    @cached_property
    def text(self) -> str:
        return written(self.answer)


@dataclass(frozen=True)
class Rules:
    """What an exercise knows beyond its cases.

    `model(*arguments)` gives the right answer. `mistakes` gives the wrong models that make each
    named mistake: see imitation.py.
    """

    parameters: str = ""
    model: Callable[..., Any] | None = None
    mistakes: Mapping[str, Sequence[Callable[..., Any]]] = field(default_factory=dict)
    is_homework: bool = False  # the kit's solvers may not be called
    is_recursive: bool = False  # the function, or a helper in its cell, must call itself
    may_be_none: bool = False  # None is the right answer to some case
    is_sorted: bool = False  # the answer is a sorted list without repeats
    in_place: bool = False  # the answer is the first argument, as the call leaves it
    also_returns: bool = False  # ... paired with the value returned
    keeps: str = ""  # the parameter that a call must leave as it found it
    accepts: Callable[[Arguments, Any], object] | None = None
    budget: Callable[..., int] = lambda *arguments: 100_000  # lines that one case may run
    pruning_case: Case | None = None  # too large for any search that does not prune
    focus: Callable[..., Focus | None] | None = None  # takes the failed trial, then its arguments


class Exercise:
    """An exercise of your own, for `check` and `hint`. Each case is (arguments, answer).

    >>> Exercise("repeat", cases=[(("a", 1), "a"), (("ab", 2), "abab")], hints=["Try *."])
    <Exercise 'repeat'>

    The arguments are a tuple; anything else is the only argument. Put the easiest case first.
    A set as the answer accepts its items in any order. With `in_place`, the answer is the first
    argument, as the call leaves it. Where many answers are right, `accepts(arguments, answer)`
    decides, and a case's own answer is only an example.
    """

    def __init__(
        self,
        name: str,
        cases: Iterable[tuple[Any, Any]],
        hints: str | Iterable[str] = (),
        *,
        in_place: bool = False,
        accepts: Callable[[Arguments, Any], object] | None = None,
    ) -> None:
        if not isinstance(name, str):
            raise InputError(f"An exercise's name must be a string, not {name!r}.")
        self.name = name
        self._cases = list(map(as_case, cases)) if isinstance(cases, Iterable) else []
        if not self._cases:
            raise InputError("An exercise needs a list of cases, each a pair (arguments, answer).")
        if accepts is not None and not callable(accepts):
            raise InputError(f"accepts must be a function of (arguments, answer), not {accepts!r}.")
        for arguments in [case.arguments for case in self._cases if in_place]:
            if not arguments or isinstance(arguments[0], str | int | float | tuple | None):
                raise InputError(
                    "With in_place, the first argument must be something that a call can change, "
                    f"such as a list. One case has the arguments {arguments!r}."
                )
        self._hints = list(map(str, hints)) if is_collection(hints) else [str(hints)]
        self._hints_shown = 0
        self._rules = Rules(
            may_be_none=any(case.answer is None for case in self._cases),
            in_place=in_place,
            accepts=accepts,
            budget=lambda *arguments: 2_000_000,
        )

    def __repr__(self) -> str:
        return f"<Exercise {self.name!r}>"


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def as_case(pair: object) -> Case:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise InputError(
            f"Each case must be a pair (arguments, answer), such as ((2, 3), 5), not {pair!r}."
        )
    try:
        arguments, answer = deepcopy(pair)
    except TypeError as error:
        raise InputError(f"Each call gets a copy of its case, but Python {error}.") from None
    return Case(arguments if isinstance(arguments, tuple) else (arguments,), answer)


def built_in(name: str, rules: Rules, cases: Iterable[Any]) -> Exercise:
    """One of the lessons' exercises. With a model, the cases need only their arguments."""
    if model := rules.model:
        cases = [(arguments, model(*arguments)) for arguments in cases]
    exercise = Exercise(name, cases, WORDING[name]["hints"])
    exercise._rules = rules
    return exercise
