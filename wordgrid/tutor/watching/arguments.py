"""Telling which of a function's arguments is the board, and which are the words."""

import copy
import inspect
import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from types import CodeType
from typing import Any

from wordgrid.fast.lexicon import Lexicon
from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import WORD_BREAK, fold, word_list
from wordgrid.trie import END, Trie, prefixes
from wordgrid.tutor.tracer import Function, innermost
from wordgrid.tutor.watching.probes import Probe

BOARD_NAME = re.compile("board|grid|maze|tiles", re.IGNORECASE)
WORDS_NAME = re.compile("word|dic|lex|vocab|trie", re.IGNORECASE)
OTHER_NAME = re.compile("prefix|text|so_far|current|found", re.IGNORECASE)
FEW_WORDS = 30  # a maze is searched for no more; stand-ins for a long list would slow the run


class Arguments:
    """Copies of one call's arguments, with stand-ins for the board and for a maze's words."""

    def __init__(
        self,
        function: Function,
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
        racing: bool = False,
    ) -> None:
        if not callable(function):
            raise InputError(
                f"Expected a function, but got {function!r:.60}. "
                "Give its name alone, with no parentheses after it."
            )
        self.function = function
        self.name = getattr(innermost(function), "__name__", "the function")
        self.values: dict[int | str, Any] = dict(enumerate(map(copied, args)))
        self.values |= {name: copied(value) for name, value in kwargs.items()}
        names = {key: str(key) for key in self.values}
        with suppress(TypeError, ValueError):
            parameters = inspect.signature(function).parameters
            names |= dict(zip(range(len(args)), parameters, strict=False))

        board = 0 if racing else self.find_board(names)
        self.grid = None if board is None else Grid(self.values[board])
        given, listed = self.find_words({key: names[key] for key in names if key != board})
        self.words = sorted(set(map(fold, listed)))
        self.one_word = isinstance(given, str)

        phrases = [*self.words, fold(given)] if self.one_word else self.words
        sought = [] if racing or len(phrases) > FEW_WORDS else [*phrases, *map(unbroken, phrases)]
        self.probe = Probe(self.grid or Grid([" "]), sought)
        self.board: Any = None  # the stand-in; without one, only the calls can show a path
        if board is not None and self.grid and not is_array(self.values[board]):
            if not isinstance(self.values[board], list | tuple):
                self.values[board] = [list(row) for row in self.grid]
            if not checks_types(innermost(function)):
                self.board = self.values[board] = self.probe.board(self.values[board])
                if sought and type(given) is list:
                    given[:] = map(self.probe.word, given)

    def find_board(self, names: dict[int | str, str]) -> int | str | None:
        likeness = {key: board_likeness(name, self.values[key]) for key, name in names.items()}
        return max(likeness, key=likeness.__getitem__) if any(likeness.values()) else None

    def find_words(self, names: dict[int | str, str]) -> tuple[Any, list[str]]:
        """The argument that holds the words, and those words."""
        for key in sorted(names, key=lambda key: not WORDS_NAME.search(names[key])):
            if not OTHER_NAME.search(names[key]) and (listed := words_in(self.values[key])):
                return self.values[key], listed
        return None, []

    def call(self) -> Any:
        """Call the function. A generator is run to its end, and gives a list."""
        args = [value for key, value in self.values.items() if isinstance(key, int)]
        kwargs = {key: value for key, value in self.values.items() if isinstance(key, str)}
        result = self.function(*args, **kwargs)
        return list(result) if inspect.isgenerator(result) else result


def first_from(words: Sequence[str], prefix: str) -> str:
    """The first of these sorted words that starts with the prefix, or else ""."""
    index = bisect_left(words, prefix)
    return words[index] if index < len(words) and words[index].startswith(prefix) else ""


def unbroken(word: str) -> str:
    return WORD_BREAK.sub("", word)


def checks_types(function: Function) -> bool:
    """Might it or its helpers tell a stand-in from the real thing, as `type(tile) is str` does?"""
    names: set[str] = set()
    codes = [getattr(function, "__code__", None)]
    for code in codes:
        if isinstance(code, CodeType):
            helpers = [function.__globals__.get(name) for name in set(code.co_names) - names]
            codes += code.co_consts
            codes += [
                helper.__code__
                for helper in helpers
                if inspect.isfunction(helper) and helper.__globals__ is function.__globals__
            ]
            names.update(code.co_names)
    return bool(names & {"type", "intern"})


def is_array(value: Any) -> bool:
    """Is this a NumPy array with rows and columns of text?"""
    return getattr(value, "ndim", 0) == 2 and "U" in str(getattr(value, "dtype", ""))


def copied(value: Any) -> Any:
    if isinstance(value, Iterator):
        return list(value)
    if not isinstance(value, Lexicon):  # which is large, and never changes
        with suppress(TypeError, copy.Error):
            return copy.deepcopy(value)
    return value


def board_likeness(name: str, value: Any) -> int:
    """0 if this is not the board. Equally long words look like one, so the name counts too."""
    if is_array(value) or (BOARD_NAME.search(name) and isinstance(value, str | list | tuple)):
        return 3
    if WORDS_NAME.search(name) or not isinstance(value, str | list | tuple):
        return 0
    try:
        grid = Grid(value)
    except InputError:
        return 0
    if isinstance(value, str):
        return 2 if len(grid) > 1 else 0
    return 1 if isinstance(value[0], str) else 2


def words_in(value: Any) -> list[str]:
    if isinstance(value, dict) and all(isinstance(child, dict) for child in value.values()):
        try:
            return [prefix for prefix, node in prefixes(value) if END in node]
        except TypeError:
            return []
    if isinstance(value, Collection | Trie):
        with suppress(InputError):
            return word_list(value)
    return []
