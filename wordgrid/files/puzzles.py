"""Puzzles, as people save and paste them. `parse_puzzle` takes the steps in order.

    1  Farm            Above the grid, and not hidden in it: skipped, with a note.
    2  c,a,t,,cow      tables.py takes the column of words away from the rows.
    3  o,x,e,,ten      blocks.py finds that lines 2 to 4 are the grid,
    4  w,e,n           and cells.py splits them into tiles.
    5  Words: axe      sections.py reads the words on each side.

That is the grid cat/oxe/wen, with the words `cow`, `ten` and `axe`.
"""

import re
from typing import NamedTuple

from wordgrid.files import sections
from wordgrid.files.blocks import check_neighbor, find_block
from wordgrid.files.cells import MOST_CELLS, Rows, check_size
from wordgrid.files.finder import MOST_TRIED, finder
from wordgrid.files.headers import is_alphabet, read_block
from wordgrid.files.lines import Line, Lines, could_be_tile, has_letters
from wordgrid.files.literals import unfold
from wordgrid.files.skipped import note_skipped
from wordgrid.files.tables import split_off_list
from wordgrid.files.text import FilePath, Numbered, lines_of, read_file
from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.rows import HOLE


class Puzzle(NamedTuple):
    """A grid, and the words that its file lists."""

    grid: Grid
    words: list[str]


def read_puzzle(path: FilePath) -> Puzzle:
    """The grid in a file, and the words listed above, below or beside it."""
    return read_file(path, parse_puzzle)


def parse_puzzle(text: str) -> Puzzle:
    """The same for text that was typed or pasted.

    >>> parse_puzzle("Title: Week 1\\n\\ng,p\\nd,o\\n\\nWords: go, dog")
    Puzzle(grid=Grid(['gp', 'do']), words=['go', 'dog'])
    """
    typed = lines_of(text)
    if grid := as_one_line(typed) or as_printed(text):
        return Puzzle(grid, [])

    all_lines, beside = map(as_lines, split_off_list(unfold(typed)))
    lettered = [x for x in all_lines if has_letters(x.text) or set(x.letters) == {"."}]
    lines = sections.without_key(lettered)
    block, is_separated = find_block(lines)
    block, rows = read_block(block, is_separated, all_lines)

    above, below = sides_of(block, lines)
    around = [x for x in lettered if not block[0] <= x <= block[-1]] + beside  # and any answer key
    holds = finder(rows if around else [])
    for side in filter(None, (above[::-1], below)):
        check_neighbor(side, block, len(rows[0]), is_separated, holds)

    words = sections.words_above(above, holds)
    words += sections.words_below(beside, holds, follows_list=False)
    words += sections.words_below(below, holds, follows_list=bool(words))
    if len(rows) == 1 and len(words) > 1 and not any(map(holds, words[:MOST_TRIED])):
        raise block[0].doubt()  # it may be a title that is spaced out, and the words be the rows
    note_skipped(
        [(x.number, x.typed) for x in filter(sections.is_worth_a_note, around)], words, holds
    )
    return Puzzle(Grid(rows), list(dict.fromkeys(words)))


def as_one_line(typed: list[str]) -> Grid | None:
    """The grid, if the whole text is one line such as `gp/do`."""
    text = "\n".join(typed).strip()
    if not text:
        raise InputError("The puzzle is empty.")
    if "/" not in text or re.search("""[\n"'[{]""", text):
        return None
    check_size(sum(map(str.isalpha, text)))
    return Grid(text)


def as_printed(text: str) -> Grid | None:
    """The grid that prints as just this text, with dots for holes, unless an edge may be labels."""
    if len(text) > MOST_CELLS or " " not in text or not has_letters(text):
        return None
    text = text.strip("\n")
    rows = list(map(str.split, text.split("\n")))
    tiles = set().union(*rows) - {"."}
    is_bare = all(could_be_tile(tile) and tile.isalnum() for tile in tiles)
    is_rectangle = len(set(map(len, rows))) == 1
    if is_bare and is_rectangle and not may_have_labels(rows) and str(Grid(rows)) == text:
        return Grid([[HOLE if tile == "." else tile for tile in row] for row in rows])
    return None


def may_have_labels(rows: Rows) -> bool:
    """Is the top row `a b c`, or has each tile on some edge a digit in it?"""
    if len(rows[0]) > 2 and is_alphabet(rows[0]):
        return True
    edges = [rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]]
    return any(all(re.search(r"\d", tile) for tile in edge) for edge in edges)


def as_lines(numbered: list[Numbered]) -> Lines:
    return [Line(place, *line) for place, line in enumerate(numbered)]


def sides_of(block: Lines, lines: Lines) -> tuple[Lines, Lines]:
    """The lines above the block, and those below it."""
    return [x for x in lines if x < block[0]], [x for x in lines if x > block[-1]]
