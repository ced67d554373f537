"""Puzzles, as people save and paste them. `parse_puzzle` takes the steps in order."""

import re
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from wordgrid.files import blocks, cells, sections
from wordgrid.files.cells import Rows
from wordgrid.files.finder import SAMPLE, finder
from wordgrid.files.lines import FIELD, SIZE, Line, could_be_tile, has_letters, spacing
from wordgrid.files.literals import unfold
from wordgrid.files.notes import note
from wordgrid.files.tables import split_off_list
from wordgrid.files.text import FilePath, lines_of, read_file
from wordgrid.files.wordlists import note_skipped
from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.rows import HOLE


class Puzzle(NamedTuple):
    """A grid, and the words that its file lists."""

    grid: Grid
    words: list[str]


def read_puzzle(path: FilePath) -> Puzzle:
    """The grid in a file, and the words listed above or below it."""
    return read_file(path, parse_puzzle)


def parse_puzzle(text: str) -> Puzzle:
    """The same for text that was typed or pasted.

    >>> parse_puzzle("Title: Week 1\\n\\ng,p\\nd,o\\n\\nWords: go, dog")
    Puzzle(grid=Grid(['gp', 'do']), words=['go', 'dog'])
    """
    typed = lines_of(text)
    only = "\n".join(typed).strip()
    if not only:
        raise InputError("The puzzle is empty.")
    if "/" in only and not re.search("""[\n"'[{]""", only):  # gp/do
        cells.check_size(sum(map(str.isalpha, only)))
        return Puzzle(Grid(only), [])
    if grid := as_printed(text):
        return Puzzle(grid, [])
    numbered, columns = split_off_list(unfold(typed))
    every = [Line(place, *line) for place, line in enumerate(numbered)]
    beside = [Line(place, *line) for place, line in enumerate(columns)]
    lettered = [line for line in every if has_letters(line.text) or set(line.letters) == {"."}]
    lines = sections.without_key(lettered)
    block, is_parted = blocks.find_block(lines)
    block, rows = read_block(block, is_parted, every)
    above = [line for line in lines if line.place < block[0].place]
    below = [line for line in lines if line.place > block[-1].place]
    others = [x for x in lettered if not block[0].place <= x.place <= block[-1].place] + beside
    holds = finder(rows if others else [])
    for side in filter(None, (above[::-1], below)):
        blocks.check_neighbor(side, block, len(rows[0]), is_parted, holds)
    words = sections.listed_words(above, holds, is_above=True)
    words += sections.listed_words(beside, holds)
    words += sections.listed_words(below, holds, follows_list=bool(words))
    if len(rows) == 1 and words[1:] and not any(map(holds, words[:SAMPLE])):
        raise block[0].doubt()  # it may be a title that is spaced out, and the words be the rows
    note_skipped([(x.number, x.typed) for x in others if sections.could_list(x)], words, holds)
    return Puzzle(Grid(rows), list(dict.fromkeys(words)))


def as_printed(text: str) -> Grid | None:
    """The grid that prints as just this text, with dots for holes, unless an edge may be labels."""
    if len(text) > cells.MOST_CELLS or " " not in text or not has_letters(text):
        return None
    rows = [line.split() for line in text.strip("\n").split("\n")]
    is_bare = all(could_be_tile(tile) and tile.isalnum() for tile in set().union(*rows) - {"."})
    if not is_bare or len(set(map(len, rows))) > 1 or (rows[0][2:] and is_alphabet(rows[0])):
        return None
    edges = [rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]]
    has_labels = any(all(re.search(r"\d", tile) for tile in edge) for edge in edges)
    if has_labels or str(Grid(rows)) != text.strip("\n"):
        return None
    return Grid([[HOLE if tile == "." else tile for tile in row] for row in rows])


def read_block(block: list[Line], is_parted: bool, every: list[Line]) -> tuple[list[Line], Rows]:
    """The lines that the grid takes up, and its rows, checked against any header."""
    numbers = numbers_above(block[0], every)
    is_ruler = numbers[:2] in ([0, 1], [1, 2])
    height, width = numbers if len(numbers) == 2 and not is_ruler else (None, None)
    if height and not is_parted and len(block[height:]) > 1:
        block = block[:height]  # the words follow at once
    bare = without_labels(block, len(numbers) if is_ruler else 0, height)
    rows = cells.with_blank_rows(cells.split_block(bare, is_parted, width), bare, every)
    if numbers == [len(rows[0])] and len(rows) > 1:
        height = width = numbers[0]  # the order of a square maze
    if width is not None and (height, width) != (len(rows), len(rows[0])):
        raise InputError(
            f"The header gives the size as {height} by {width}, but the grid from line "
            f"{block[0].number} to line {block[-1].number} is {len(rows)} by {len(rows[0])}."
        )
    return block, rows


def numbers_above(line: Line, every: list[Line]) -> list[int]:
    """The size, or the numbers of the columns, that stand just above a line."""
    numbers: list[int] = []
    for above in reversed(every[max(0, line.place - 4) : line.place]):
        if has_letters(above.text) or len(numbers) > 1:
            break
        if SIZE.fullmatch(above.typed) or len(above.fields) > 2:
            numbers[:0] = map(int, re.findall("[0-9]{1,6}", above.typed))
    return numbers


def without_labels(block: list[Line], columns: int, height: int | None) -> list[Line]:
    """The rows without the letters that label them, as on a chessboard, over so many `columns`."""
    if any(line.label for line in block):
        block = [line for line in block if line.label or not is_alphabet(line.fields)]
        for above, line in pairwise(block):
            if not follows(above, line):
                raise InputError(f"The rows' numbers do not run in order at line {line.number}.")
        return block
    top, *rest = block
    may_be_labels = rest and is_alphabet(top.fields) and height != len(block)
    if may_be_labels and not is_alphabet([*top.fields, rest[0].fields[0]]):
        has_corner = top.indent > rest[0].indent and is_alphabet([x.fields[0] for x in rest])
        is_apart = top.case != rest[0].case or spacing(block[:2]) > spacing(block)
        width = len(top.fields)
        if has_corner or (is_apart and width > 2):
            block, columns = rest, width
            note(f"Skipped line {top.number}, which seems to name the columns.")
        elif width > 3:
            raise InputError(
                f"Does line {top.number} name the columns? If so, remove it. "
                f"If it is a row, put the size, '{len(block)} {width}', on a line above it."
            )
    has_spare_column = columns > 0 and all(len(line.fields) == columns + 1 for line in block)
    if has_spare_column and is_alphabet([x.fields[0] for x in block]):
        return [Line(x.place, x.number, FIELD.sub(" ", x.text, 1)) for x in block]
    return block


def follows(above: Line, line: Line) -> bool:
    if above.label.isdigit() and line.label.isdigit():
        return abs(int(line.label) - int(above.label)) in (1, line.gap(above))
    return above.label.isalpha() and line.label.isalpha()


def is_alphabet(fields: list[str]) -> bool:
    start = [field.lower() for field in fields[:26]]
    return len(start) > 1 and start == list(ascii_lowercase[: len(start)])
