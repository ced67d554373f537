"""Turning what someone typed into rows of tiles, or saying why that cannot be done."""

import re
from collections.abc import Iterable, Mapping, Set
from typing import TypeVar

from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import is_mark, split_letters

GridLike = str | Iterable[Iterable[str]]
Item = TypeVar("Item")

HOLE = " "
PUNCTUATION = re.compile(r"""[\t,;|/\\\[\](){}"']""")


def tidy_rows(grid: GridLike) -> list[list[str]]:
    """The grid as equally long rows of tiles."""
    rows = rows_of_text(grid) if isinstance(grid, str) else rows_of_list(grid)
    if not any(rows):
        raise InputError("The grid is empty: give at least one letter.")
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise InputError(
                f"The rows must be equally long, but row 0 has length {len(rows[0])} "
                f"and row {number} has length {len(row)}."
            )
    return [[tidy_tile(tile, r, c) for c, tile in enumerate(row)] for r, row in enumerate(rows)]


def rows_of_text(text: str) -> list[list[str]]:
    """Read "gp/do" or "Qu i\\nt s"."""
    rows: list[list[str]] = []
    for line in text.replace("/", "\n").splitlines():
        cells = re.split(r"\s*,\s*|\s+", line.strip())
        if stray := PUNCTUATION.search("".join(cells)) or re.search(r"\.", line):
            raise InputError(
                f"Row {len(rows)} holds {stray[0]!r}, which is not a letter. "
                'Write a grid as "gp/do", or open a file with read_puzzle.'
            )
        if line.strip():
            rows.append(cells if len(cells) > 1 else split_letters(cells[0]))
    refuse_likely_slips(rows)
    return rows


def refuse_likely_slips(rows: list[list[str]]) -> None:
    """A first row of numbers may be a size, and "cats oxen" may be two rows."""
    if len(rows) > 1 and "".join(rows[0]).isdigit() and "".join(rows[-1]).isalpha():
        raise InputError("Row 0 holds only numbers. Leave out a header, or use read_puzzle.")
    tiles = [tile for row in rows for tile in row if tile and tile.lower() != "qu"]
    long_tiles = [tile for tile in tiles if len(split_letters(tile)) > 1]
    if 2 * len(long_tiles) > len(tiles):
        raise InputError(
            f'Is {long_tiles[0]!r} a row or one tile? Put "/" between rows, as in "gp/do", '
            'or give each tile in a list, as in [["th", "er"]].'
        )


def rows_of_list(grid: Iterable[Iterable[str]]) -> list[list[str]]:
    """Read ["gp", "do"] or [["qu", "i"], ["t", "s"]]."""
    given = in_order(grid, "A grid")
    rows = []
    for number, row in enumerate(given):
        if not isinstance(row, str):
            rows.append(in_order(row, f"Row {number}"))
        elif stray := PUNCTUATION.search(row):
            raise InputError(
                f"Row {number} holds {stray[0]!r}, which is not a letter. "
                'In a list of strings each character is a cell, as in ["gp", "do"].'
            )
        else:
            rows.append(split_letters(row.rstrip("\r\n")))
    if given and all(isinstance(row, str) and is_spaced_out(row) for row in given):
        raise InputError(
            f"Are the spaces in {given[0]!r} holes? If not, leave them out. "
            'If so, give each row as a list, as in ["g", " ", "p"].'
        )
    return rows


def in_order(items: Iterable[Item], name: str) -> list[Item]:
    if not isinstance(items, Iterable) or isinstance(items, Set | Mapping | bytes):
        raise InputError(f"{name} must be a list or a string, not {type(items).__name__}.")
    return list(items)


def is_spaced_out(row: str) -> bool:
    """Is this "g p": single tiles, with one space between each and the next?"""
    tiles = row.rstrip().split(" ")
    return len(tiles) > 1 and all(len(split_letters(t)) == 1 or t.lower() == "qu" for t in tiles)


def tidy_tile(tile: object, row: int, col: int) -> str:
    if not isinstance(tile, str):
        raise InputError(f"Cell ({row}, {col}) must be a string, not {tile!r}.")
    letters = str(tile).strip() or HOLE
    if letters.isalnum() or letters == HOLE:
        return letters
    if not letters.isprintable() or HOLE in letters or is_mark(letters[0]):
        raise InputError(f"Cell ({row}, {col}) holds {tile!r}, which is not a tile of letters.")
    return letters
