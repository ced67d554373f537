"""Copying a call's arguments, and telling which values are the board and the words."""

import copy
import inspect
import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from wordgrid.fast.lexicon import Lexicon
from wordgrid.grid import Grid, Path
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import fold, word_list
from wordgrid.trie import END, Trie, prefixes
from wordgrid.tutor.tracer import Function, innermost

BOARD_NAME = re.compile("board|grid|maze|tiles", re.IGNORECASE)
WORDS_NAME = re.compile("word|dic|lex|vocab|trie", re.IGNORECASE)
OTHER_NAME = re.compile("prefix|text|so_far|current|found", re.IGNORECASE)


class Puzzle:
    """The board and the words of a run, as far as they have been met."""

    def __init__(self) -> None:
        self.grid: Grid | None = None
        self.board: Any = None  # the code's own object, which it may write on
        self.tiles: list[list[str]] = []  # folded
        self.words: list[str] = []  # folded and sorted

    def take_board(self, board: Any) -> None:
        self.grid, self.board = grid_of(board), board
        self.tiles = [[fold(tile) for tile in row] for row in self.grid]

    def look_among(self, values: Mapping[str, Any]) -> None:
        """Globals and attributes are many, so here a value needs a fitting name."""
        for name, value in values.items():
            if BOARD_NAME.search(name) and not self.grid and not isinstance(value, str):
                with suppress(InputError):
                    self.take_board(value)
            elif WORDS_NAME.search(name) and not (self.words or OTHER_NAME.search(name)):
                self.words = words_in(value)

    def spell(self, path: Path) -> str:
        return "".join([self.tiles[row][col] for row, col in path])

    def first_from(self, prefix: str) -> str:
        """The first word that starts with the prefix, or else ""."""
        index = bisect_left(self.words, prefix)
        word = self.words[index] if index < len(self.words) else ""
        return word if word.startswith(prefix) else ""

    def is_word(self, text: str) -> bool:
        return bool(text) and self.first_from(text) == text


class Arguments:
    """Copies of one call's arguments."""

    def __init__(self, function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        if not callable(function):
            raise InputError(
                f"Expected a function, but got {function!r:.60}. "
                "Give its name alone, with no parentheses after it."
            )
        self.function = function
        self.name = getattr(innermost(function), "__name__", "the function")
        copies: dict[int, Any] = {}  # shared, so that what was one list is still one list
        given: dict[Any, Any] = dict(enumerate(args)) | dict(kwargs)
        self.values = {key: copied(value, copies) for key, value in given.items()}
        names = {key: str(key) for key in given}
        with suppress(TypeError, ValueError):
            parameters = inspect.signature(function).parameters
            names |= dict(zip(range(len(args)), parameters, strict=False))

        self.puzzle = Puzzle()
        likeness = {key: board_likeness(names[key], value) for key, value in given.items()}
        self.names_board = False
        if any(likeness.values()):
            key = max(likeness, key=likeness.__getitem__)
            if isinstance(given[key], str):
                self.values[key] = [list(row) for row in Grid(given[key])]
            self.puzzle.take_board(self.values[key])
            self.names_board = likeness[key] == 3 and len(self.puzzle.tiles[0]) > 1
            del names[key]
        for key in sorted(names, key=lambda key: not WORDS_NAME.search(names[key])):
            if not (self.puzzle.words or OTHER_NAME.search(names[key])):
                self.puzzle.words = words_in(given[key])

    def call(self) -> Any:
        """Call the function. A generator is run to its end, and gives a list."""
        args = [value for key, value in self.values.items() if isinstance(key, int)]
        kwargs = {key: value for key, value in self.values.items() if isinstance(key, str)}
        result = self.function(*args, **kwargs)
        return list(result) if inspect.isgenerator(result) else result


def copied(value: Any, copies: dict[int, Any]) -> Any:
    if not isinstance(value, Lexicon):  # which is large, and never changes
        with suppress(TypeError, copy.Error, RecursionError):
            return copy.deepcopy(value, copies)
    return value


def is_rows(value: Any) -> bool:
    return isinstance(value, list | tuple) or getattr(type(value), "__name__", "") == "ndarray"


def grid_of(board: Any) -> Grid:
    """Like `Grid`, but a cell may hold a number."""
    if isinstance(board, str):
        return Grid(board)
    if not is_rows(board) or not all(isinstance(row, str) or is_rows(row) for row in board):
        raise InputError("A board must be a list of rows.")
    return Grid([row if isinstance(row, str) else list(map(str, row)) for row in board])


def board_likeness(name: str, value: Any) -> int:
    """0 if this is not the board. Equally long words look like one, so the name counts too."""
    try:
        grid = grid_of(value)
    except InputError:
        is_text = isinstance(value, str) or (is_rows(value) and {*map(type, value)} == {str})
        if is_text and BOARD_NAME.search(name):
            raise
        return 0
    if BOARD_NAME.search(name):
        return 3
    if WORDS_NAME.search(name) or (len(grid[0]) < 2 and isinstance(value[0], str)):
        return 0
    if isinstance(value, str):
        return 2 * (len(grid) > 1 and "".join(map("".join, grid)).isalpha())
    return 1 if isinstance(value[0], str | tuple) else 2


def words_in(value: Any) -> list[str]:
    listed: list[str] = []
    with suppress(InputError, TypeError):
        if isinstance(value, dict) and all(isinstance(child, dict) for child in value.values()):
            listed = [prefix for prefix, node in prefixes(value) if END in node]
        elif isinstance(value, Lexicon | Trie | str | list | tuple | set | frozenset | dict):
            listed = word_list(value)
    return sorted(map(fold, dict.fromkeys(listed)))
