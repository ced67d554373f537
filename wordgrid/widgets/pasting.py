"""A paste is read as a file is, unless its letters have lost their rows on the way."""

from math import isqrt

from wordgrid.files.notes import note
from wordgrid.files.puzzles import Puzzle, parse_puzzle
from wordgrid.files.wordlists import parse_words
from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters


def read_paste(text: str, old: Grid) -> Puzzle:
    """Letters with no clear rows fill the old grid's tiles, or else make a square."""
    letters = tiles_in(text)
    are_apart = letters == runs_in(text)
    try:
        grid, words = parse_puzzle(text)
    except InputError:
        lines = text.splitlines()
        lone = [tiles[0] for tiles in map(tiles_in, lines) if len(tiles) == 1]
        rest = [line if len(tiles_in(line)) > 1 else "" for line in lines]
        if len(lone) > sum(map(bool, rest)) and (filled := arranged(lone, old)):
            return Puzzle(filled, parse_words("\n".join(rest)))  # a web page, with its list
        # Rows of uneven length, or a title, may add up to a square number by chance.
        if filled := arranged(letters, old, or_square=are_apart or "\n" not in text.strip()):
            return Puzzle(filled, [])
        raise
    if len(grid) > 1 and len(grid[0]) > 1:
        return Puzzle(grid, words)
    strip = [tile for row in grid for tile in row]
    filled = (arranged(letters, old) if are_apart else None) or arranged(strip, old)
    if not filled:
        note(f"The paste's {len(strip):,} letters neither fill the tiles nor make a square.")
    return Puzzle(filled or grid, words)


def runs_in(text: str) -> list[str]:
    return "".join(c if c[0].isalpha() else " " for c in split_letters(text)).split()


def tiles_in(text: str) -> list[str]:
    runs = runs_in(text)
    return [tile for run in runs for tile in ([run] if run.lower() == "qu" else split_letters(run))]


def arranged(tiles: list[str], old: Grid, or_square: bool = True) -> Grid | None:
    count, side = len(tiles), isqrt(len(tiles))
    if count == len(old) * len(old[0]):
        side = len(old[0])
    elif not (or_square and side > 1 and side * side == count):
        return None
    note(f"The paste had no clear rows. Its {count:,} letters were put in rows of {side}.")
    return Grid([tiles[start : start + side] for start in range(0, count, side)])
