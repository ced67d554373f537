"""Boards for cases, written out or made by seeded dice, and the ways to go wrong on one."""

from collections.abc import Callable
from random import Random

from wordgrid.grid import ALL_STEPS

Rows = list[list[str]]  # a board or a maze, as a student's function gets it
Steps = list[tuple[int, int]]
EdgeTest = Callable[[Rows, int, int], bool]  # `on_grid`, or one of the two wrong tests below

STEPS_OR_STAY = [*ALL_STEPS, (0, 0)]
LONG_WORD = "pneumonoultramicroscopicsilicovolcanoconiosis"


def is_index(tiles: Rows, row: int, col: int) -> bool:
    """The test of code that waits for an IndexError: Python counts -1 from the end."""
    return -len(tiles) <= row < len(tiles) and -len(tiles[0]) <= col < len(tiles[0])


def anywhere(tiles: Rows, row: int, col: int) -> bool:
    """The test of code that wraps every index around with %."""
    return True


def board(text: str) -> Rows:
    return [list(row) for row in text.split("/")]


def listed(text: str) -> list[tuple[Rows, list[str]]]:
    """Read "gp/do go op; a a" as boards, each with its words."""
    return [(board(rows), words) for rows, *words in map(str.split, text.split(";"))]


def long_and_tall(rows: Rows) -> list[Rows]:
    """The board as it is, and again with its rows as columns."""
    return [rows, list(map(list, zip(*rows, strict=True)))]


def random_word(dice: Random, letters: str, longest: int) -> str:
    return "".join(dice.choices(letters, k=dice.randint(1, longest)))


def random_board(dice: Random, letters: str, shapes: list[tuple[int, int]]) -> Rows:
    rows, cols = dice.choice(shapes)
    return [dice.choices(letters, k=cols) for _ in range(rows)]


def boards_with_words(seed: int, count: int, letters: str, longest: int) -> list[tuple[Rows, str]]:
    dice = Random(seed)
    shapes = [(1, 4), (4, 1), (2, 3), (3, 2), (3, 3), (3, 5), (5, 4)]
    return [
        (random_board(dice, letters, shapes), random_word(dice, letters, longest))
        for _ in range(count)
    ]
