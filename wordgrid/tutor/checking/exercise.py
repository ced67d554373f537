"""What an exercise is: cases with their answers, hints, and the mistakes that it can name."""

import random
import tomllib
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, NamedTuple, TypeVar

from wordgrid.grid import Cell
from wordgrid.inputs.errors import InputError

Item = TypeVar("Item")
Arguments = tuple[Any, ...]
Focus = tuple[str, Sequence[Cell]]  # a path worth drawing, and what to call it
Way = tuple[str, str]  # a mistake's name, and one variant of it

WORDING = tomllib.loads(files(__package__).joinpath("wording.toml").read_text("utf-8"))


class Case(NamedTuple):
    arguments: Arguments
    answer: Any


class Slips(dict[str, str]):
    """The mistakes for a model to make, each with its variant. Any other mistake reads as ""."""

    seed = 0
    used_luck = False

    def __missing__(self, name: str) -> str:
        return ""

    def shuffled(self, items: list[Item]) -> list[Item]:
        """An order that a student is free to choose. The usual two come first."""
        self.used_luck = True
        if self.seed < 2:
            return items[::-1] if self.seed else items
        return random.Random(self.seed).sample(items, len(items))


def ways(plain: str = "", **variants: list[str]) -> list[Way]:
    """Mistakes that can be made in one way, then those whose variants behave differently."""
    listed = {name: ["plain"] for name in plain.split()} | variants
    return [(name, variant) for name in listed for variant in listed[name]]


@dataclass(frozen=True)
class Rules:
    """What a built-in exercise knows beyond its cases.

    `model(slips, *arguments)` gives the right answer or, with slips, the answer of someone who
    makes those mistakes. Homework has no model.
    """

    parameters: str = ""
    model: Callable[..., Any] | None = None
    mistakes: Sequence[Way] = ()
    loopholes: Sequence[Way] = ()  # mistakes that only add words, each in its widest variant
    backtracks: bool = False  # it is a search that marks cells
    is_sorted: bool = False  # the answer is a sorted list without repeats
    in_place: bool = False  # the answer is the first argument, as the call leaves it
    also_returns: bool = False  # ... paired with the value returned
    budget: Callable[..., int] = lambda *arguments: 100_000  # lines that one case may run
    pruning_case: Case | None = None  # too large for any search that does not prune
    focus: Callable[..., Focus | None] | None = None  # takes the failed trial, then its arguments


class Exercise:
    """An exercise of your own, for `check` and `hint`. Each case is (arguments, answer).

    >>> Exercise("repeat", cases=[(("a", 1), "a"), (("ab", 2), "abab")], hints=["Try *."])
    <Exercise 'repeat'>

    The arguments are a tuple; anything else is the only argument. Put the easiest case first.
    A set as the answer accepts its items in any order.
    """

    def __init__(
        self, name: str, cases: Iterable[tuple[Any, Any]], hints: str | Iterable[str] = ()
    ) -> None:
        if not isinstance(name, str):
            raise InputError(f"An exercise's name must be a string, not {name!r}.")
        self.name = name
        self._cases = list(map(as_case, cases)) if isinstance(cases, Iterable) else []
        if not self._cases:
            raise InputError("An exercise needs a list of cases, each a pair (arguments, answer).")
        self._hints = list(map(str, hints)) if is_collection(hints) else [str(hints)]
        self._hints_shown = 0
        self._rules = Rules(budget=lambda *arguments: 2_000_000)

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
        cases = [(arguments, model(Slips(), *arguments)) for arguments in cases]
    exercise = Exercise(name, cases, WORDING[name]["hints"])
    exercise._rules = rules
    return exercise
