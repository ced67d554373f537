"""Reading a block together with what describes it: a size above it, and labels on its edges.

    2 3            The size, which the rows must agree with.
      a b c        Letters in order, over rows that have labels: they name the columns.
    1 C A T        The rows' numbers must run in order, so that a missing row is seen.
    2 O X E

That is the grid CAT/OXE. An edge of numbers is always taken for labels. A top row `a b c` may be,
unless a size counts it as a row.
"""

import re
from itertools import pairwise
from string import ascii_lowercase

from wordgrid.files.cells import Rows, split_block, with_blank_rows
from wordgrid.files.lines import FIELD, SIZE, Line, Lines, first_stands_apart, has_letters
from wordgrid.files.notes import note
from wordgrid.inputs.errors import InputError


def read_block(block: Lines, is_separated: bool, all_lines: Lines) -> tuple[Lines, Rows]:
    """The lines that the grid takes up, and its rows, checked against any size above them."""
    numbers = numbers_above(block[0], all_lines)
    numbered_columns = 0
    height = width = None
    if numbers[:2] in ([0, 1], [1, 2]):
        numbered_columns = len(numbers)
    elif len(numbers) == 2:
        height, width = numbers
    if height and not is_separated and len(block) > height + 1:
        block = block[:height]  # the words follow at once
    bare = without_edge_labels(block, numbered_columns, height)
    rows = with_blank_rows(split_block(bare, is_separated, width), bare, all_lines)
    if numbers == [len(rows[0])] and len(rows) > 1:
        height = width = numbers[0]  # one number is the side of a square
    if width is not None and (height, width) != (len(rows), len(rows[0])):
        raise InputError(
            f"The header gives the size as {height} by {width}, but the grid from line "
            f"{block[0].number} to line {block[-1].number} is {len(rows)} by {len(rows[0])}."
        )
    return block, rows


def numbers_above(line: Line, all_lines: Lines) -> list[int]:
    """The size, or the numbers of the columns, that stand just above a line."""
    numbers: list[int] = []
    for above in reversed(all_lines[max(0, line.place - 4) : line.place]):
        if has_letters(above.text) or len(numbers) > 1:
            break
        if SIZE.fullmatch(above.typed) or above.field_count > 2:
            numbers[:0] = map(int, re.findall("[0-9]{1,6}", above.typed))
    return numbers


def without_edge_labels(block: Lines, numbered_columns: int, height: int | None) -> Lines:
    """The block without the letters that name its rows and columns, as on a chessboard."""
    if any(line.row_label for line in block):
        block = [line for line in block if line.row_label or not is_alphabet(line.fields)]
        check_row_labels(block)
        return block
    columns = numbered_columns
    if height != len(block) and top_names_columns(block):
        note(f"Skipped line {block[0].number}, which seems to name the columns.")
        columns = block[0].field_count
        block = block[1:]
    has_spare_column = all(line.field_count == columns + 1 > 1 for line in block)
    if has_spare_column and rows_begin_alphabet(block):
        return [Line(x.place, x.number, FIELD.sub(" ", x.text, count=1)) for x in block]
    return block


def top_names_columns(block: Lines) -> bool:
    """Is the top line `a b c` a row of labels? If it is long and nothing tells, refuse."""
    top, *rest = block
    if not rest or not is_alphabet(top.fields):
        return False
    if is_alphabet([*top.fields, rest[0].fields[0]]):
        return False  # the alphabet goes on in the next row
    has_corner = top.indent > rest[0].indent and rows_begin_alphabet(rest)
    is_apart = top.case != rest[0].case or first_stands_apart(block)
    if has_corner or (is_apart and top.field_count > 2):
        return True
    if top.field_count > 3:
        raise InputError(
            f"Does line {top.number} name the columns? If so, remove it. "
            f"If it is a row, put the size, '{len(block)} {top.field_count}', on a line above it."
        )
    return False


def check_row_labels(block: Lines) -> None:
    """The labels must be all letters, or numbers that count the rows or the lines."""
    for above, line in pairwise(block):
        if above.row_label.isdigit() and line.row_label.isdigit():
            follows = abs(int(line.row_label) - int(above.row_label)) in (1, line.gap(above))
        else:  # two rows with no label pass, so that the line named is next to a label
            neither = not (above.row_label or line.row_label)
            follows = neither or (above.row_label.isalpha() and line.row_label.isalpha())
        if not follows:
            raise InputError(f"The rows' numbers do not run in order at line {line.number}.")


def rows_begin_alphabet(block: Lines) -> bool:
    return is_alphabet([line.fields[0] for line in block])


def is_alphabet(fields: list[str]) -> bool:
    """Are these two or more letters, in order from A?"""
    start = list(map(str.lower, fields[:26]))
    return len(start) > 1 and start == list(ascii_lowercase[: len(start)])
