"""A paste is read as a file is, unless its letters have lost their rows on the way."""

from math import isqrt

from wordgrid.files.notes import note
from wordgrid.files.puzzles import Puzzle, parse_puzzle
from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters


def read_paste(text: str, old: Grid) -> Puzzle:
    """Letters with no clear rows fill the old grid's tiles, or else make a square."""
    runs = "".join(c if c[0].isalpha() else " " for c in split_letters(text)).split()
    letters = [t for run in runs for t in ([run] if run.lower() == "qu" else split_letters(run))]
    are_apart = letters == runs
    try:
        grid, words = parse_puzzle(text)
    except InputError:
        # Rows of uneven length, or a title, may add up to a square number by chance.
        if filled := arranged(letters, old, or_square=are_apart or "\n" not in text.strip()):
            return Puzzle(filled, [])
        raise
    if len(grid) > 1 and len(grid[0]) > 1:
        return Puzzle(grid, words)
    if are_apart and (filled := arranged(letters, old)):
        return Puzzle(filled, [])
    return Puzzle(arranged([tile for row in grid for tile in row], old) or grid, words)


def arranged(tiles: list[str], old: Grid, or_square: bool = True) -> Grid | None:
    count, side = len(tiles), isqrt(len(tiles))
    if count == len(old) * len(old[0]):
        side = len(old[0])
    elif not (or_square and side > 1 and side * side == count):
        return None
    note(f"The paste had no clear rows. Its {count:,} letters were put in rows of {side}.")
    return Grid([tiles[start : start + side] for start in range(0, count, side)])
