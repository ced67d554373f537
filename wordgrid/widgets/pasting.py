"""A paste is read as a file is, unless its letters have lost their rows on the way.

A grid that is copied from a web page often arrives with one letter on each line, and its word
list straight after them. Here ⏎ is a line end:

    c⏎a⏎t⏎o⏎x⏎e⏎w⏎e⏎n⏎cow⏎sea lion

Nine letters fill the old grid's tiles if it has nine, and otherwise make a square. So this is the
grid cat/oxe/wen with the words `cow` and `sea lion`, and a note says how the rows were made.
"""

import re
from math import isqrt

from wordgrid.files.notes import collecting_notes, note
from wordgrid.files.puzzles import Puzzle, parse_puzzle
from wordgrid.files.wordlists import parse_words
from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters

# Nine lines on end that each hold one tile at the margin. Fewer could be the stem of a shape.
COLUMN_OF_TILES = re.compile(r"(?im)(?:^(?:qu|[^\W\d_])(?:[ \t\r]*+(?:\n|\Z))++){9}")


def read_paste(text: str, old: Grid) -> Puzzle:
    """The pasted puzzle. Letters with no clear rows fill the old grid's tiles, or make a square."""
    letters = tiles_in(text)
    are_apart = letters == runs_in(text)
    try:
        with collecting_notes() as notes:
            grid, words = parse_puzzle(text)
    except InputError:
        if puzzle := as_web_page(text, old):
            return puzzle
        # Rows of uneven length, or a title, may add up to a square number by chance.
        if filled := arranged(letters, old, or_square=are_apart or "\n" not in text.strip()):
            return Puzzle(filled, [])
        raise

    has_rows = len(grid) > 1 and len(grid[0]) > 1
    # To the file reader, lone letters over a list can look like one tall shape.
    if has_rows and COLUMN_OF_TILES.search(text) and (puzzle := as_web_page(text, old)):
        return puzzle
    for message in notes:
        note(message)
    if has_rows:
        return Puzzle(grid, words)

    strip = [tile for row in grid for tile in row]
    filled = (arranged(letters, old) if are_apart else None) or arranged(strip, old)
    if not filled:
        note(f"The paste's {len(strip):,} letters neither fill the tiles nor make a square.")
    return Puzzle(filled or grid, words)


def as_web_page(text: str, old: Grid) -> Puzzle | None:
    """The puzzle whose tiles stand one on a line, with the other lines as its word list."""
    lines = text.splitlines()
    lone = [tiles[0] for tiles in map(tiles_in, lines) if len(tiles) == 1]
    # A tile's line is left blank, so that the notes name the right lines.
    rest = [line if len(tiles_in(line)) > 1 else "" for line in lines]
    is_mostly_tiles = len(lone) > sum(map(bool, rest))
    if (is_mostly_tiles or COLUMN_OF_TILES.search(text)) and (filled := arranged(lone, old)):
        return Puzzle(filled, parse_words("\n".join(rest)))
    return None


def runs_in(text: str) -> list[str]:
    """The stretches of letters, without whatever is between them."""
    return "".join(c if c[0].isalpha() else " " for c in split_letters(text)).split()


def tiles_in(text: str) -> list[str]:
    """Every letter as a tile. A `Qu` that stands alone is one tile."""
    runs = runs_in(text)
    return [tile for run in runs for tile in ([run] if run.lower() == "qu" else split_letters(run))]


def arranged(tiles: list[str], old: Grid, or_square: bool = True) -> Grid | None:
    """The tiles in rows, if they fill the old grid or make a square."""
    count = len(tiles)
    side = isqrt(count)
    if count == len(old) * len(old[0]):
        side = len(old[0])
    elif not (or_square and side > 1 and side * side == count):
        return None
    note(f"The paste had no clear rows. Its {count:,} letters were put in rows of {side}.")
    return Grid([tiles[start : start + side] for start in range(0, count, side)])
