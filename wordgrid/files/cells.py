"""Splitting a block of lines into cells, with the columns kept in line.

    a b c      Every tile begins at an even place, so the columns are two characters apart.
    d   f      `d` is in column 0 and `f` in column 2, which leaves a hole between them.

    a b c      No row has a gap before or inside it, so nothing says that this is a shape.
    d e        The short row is an error that names its line.
    f g h

Borders, a spreadsheet's empty columns and a last column of numbers are then dropped. One column
of pairs, such as `th` over `er`, cannot be told from two columns of letters, and reads as those.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from statistics import multimode

from wordgrid.files.lines import DELIMITER, FIELD, Line, Lines, could_be_tile, has_letters
from wordgrid.files.notes import note
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters
from wordgrid.inputs.rows import HOLE

Rows = list[list[str]]  # "" is a cell that was left empty; "." is one that is surely a hole

MOST_CELLS = 4_000_000
HOLE_MARKS = frozenset(["", *".·•_-*#■□"])
RULE = re.compile(r"--|==|[\u2500-\u257f]{2}|\d\d")  # a drawn line, or the columns' numbers


def split_block(block: Lines, is_separated: bool, width: int | None) -> Rows:
    """The rectangle of tiles that a block of lines makes. `width` is what a header announced."""
    check_size(sum(line.field_count if is_separated else line.letter_count for line in block))
    if not is_separated:
        rows = run_rows(block)
    elif any(line.is_delimited for line in block):
        rows = delimited_rows(block)
    else:
        rows = spaced_rows(block)
    lengths = list(map(len, rows))
    expected = width if width in lengths else usual_length(lengths)
    for line, row in zip(block, rows, strict=True):
        for tile in dict.fromkeys(row):
            if not (tile in HOLE_MARKS or (could_be_tile(tile) and tile[0].isalnum())):
                raise InputError(
                    f"The row on line {line.number} holds {tile[:20]!r}, but a tile is one or two "
                    "letters. Put titles and words above or below the grid."
                )
        if len(row) != expected:
            raise InputError(
                f"The row on line {line.number} has length {len(row)}, where {expected} is "
                "expected. If it is not a row, begin it with 'Title:' or 'Words:'."
            )
    return without_spare_columns(rows, block[0].number)


def check_size(cells: int) -> None:
    if cells > MOST_CELLS:
        raise InputError(f"The grid has more than the limit of {MOST_CELLS:,} cells.")


def usual_length(lengths: list[int]) -> int:
    """The commonest length; of two as common, the one that makes a square, or else the longer."""
    return max(multimode(lengths), key=lambda length: (length == len(lengths), length))


def delimited_rows(block: Lines) -> Rows:
    """Rows such as `c,a,,s`, where an empty cell is a hole."""
    tiles = [line.fields for line in block]
    rows = [list(map(str.strip, DELIMITER.split(line.text))) for line in block]
    if [list(filter(None, row)) for row in rows] != tiles:
        return tiles  # some cells are separated in another way
    if len(set(map(len, rows))) == 1:
        return rows
    shape = shaped(tiles, [filled_columns(row, "") for row in rows])
    has_tabs = any("\t" in line.text for line in block)  # an editor may take off the last ones
    return shape if has_tabs or shape == tiles else rows


def spaced_rows(block: Lines) -> Rows:
    """Rows such as `c a   s`. A gap is a hole only if the columns stand in line."""
    tiles = [line.fields for line in block]
    starts = [[field.start() for field in FIELD.finditer(with_spaces(line))] for line in block]
    column_width = math.gcd(*{start - starts[0][0] for row in starts for start in row})
    if column_width <= max(map(len, set().union(*tiles))):
        return tiles
    return shaped(tiles, [[start // column_width for start in row] for row in starts])


def run_rows(block: Lines) -> Rows:
    """Rows such as `ca s`, where a space is a hole."""
    typed_rows = list(map(tiles_of_run, block))
    columns = [filled_columns(row, " ") for row in typed_rows]
    is_dotted = all(len(row) > 4 and set(row[1::2]) == {"."} for row in typed_rows)  # C.A.T
    is_striped = not block[0].is_solid and columns.count(columns[0]) == len(block)  # cats oxen
    if is_dotted or is_striped:
        raise InputError(
            f"Are the {'dots' if is_dotted else 'spaces'} on line {block[0].number} holes? Give "
            "each row a line, with spaces between its cells and a dot for each hole."
        )
    rows = shaped([[tile for tile in row if tile != " "] for row in typed_rows], columns)
    left = min(line.indent for line in block)
    for line, typed, row in zip(block, typed_rows, rows, strict=True):
        if line.indent == left and len(typed) < left + len(row):
            note(f"Read line {line.number} as a short row. If it is a word, put 'Words:' above it.")
            break
    return rows


def tiles_of_run(line: Line) -> list[str]:
    """The line's tiles and spaces. Among capitals, `Qu` is one tile."""
    text = with_spaces(line)
    if "Qu" not in text or line.case != "upper":
        return split_letters(text)
    return [tile.replace("\0", "Qu") for tile in split_letters(text.replace("Qu", "\0"))]


def with_spaces(line: Line) -> str:
    """The line with spaces in place of its delimiters."""
    return re.sub("[,;|]", " ", line.text).expandtabs()


def filled_columns(row: list[str], empty: str) -> list[int]:
    return [col for col, cell in enumerate(row) if cell != empty]


def shaped(tiles: Rows, columns: list[list[int]]) -> Rows:
    """Put each tile in its column. With no leading or inner gap, a short row stays short."""
    left = min(row[0] for row in columns)
    right = max(row[-1] for row in columns)
    has_gap = any(row[-1] - left >= len(row) for row in columns)
    one_slipped = sorted(Counter(map(tuple, columns)).values()) == [1, len(columns) - 1]
    is_untidy_rectangle = one_slipped and len(columns) > 2 and len(set(map(len, columns))) == 1
    if not has_gap or is_untidy_rectangle:
        return tiles
    check_size(len(tiles) * (right - left + 1))
    rows = []
    for row_columns, row_tiles in zip(columns, tiles, strict=True):
        tile_at = dict(zip(row_columns, row_tiles, strict=True))
        rows.append([tile_at.get(col, ".") for col in range(left, right + 1)])
    return rows


def without_spare_columns(rows: Rows, first_line: int) -> Rows:
    """Drop borders, row numbers and a spreadsheet's empty columns. Other marks become holes."""
    columns = list(map(set, zip(*rows, strict=True)))
    used = [col for col, tiles in enumerate(columns) if tiles - HOLE_MARKS] or [0]
    if len(used) > 1 and sum(map(str.isdigit, columns[used[-1]])) == len(rows) > 1:
        last = used.pop()
        if not is_ruler(row[last] for row in rows):
            note(f"Skipped the last column, from line {first_line} down, as it holds only numbers.")
    if any(columns[col] & HOLE_MARKS for col in used):  # inside a shape, every column counts
        used = list(range(used[0], used[-1] + 1))
    dotted = [col for col, tiles in enumerate(columns) if tiles == {"."}]
    kept = sorted({*used, *dotted})
    if len(kept) <= kept[-1] - kept[0]:
        note(
            f"Skipped an empty column, from line {first_line} down. "
            "If it is holes, write dots in it."
        )
    return [tiles_at(kept, row) for row in rows]


def tiles_at(columns: list[int], row: list[str]) -> list[str]:
    return [HOLE if row[col] in HOLE_MARKS else row[col] for col in columns]


def with_blank_rows(rows: Rows, block: Lines, all_lines: Lines) -> Rows:
    """A line of full width with no letters is a row of holes inside a shape. Others are noted."""
    width = len(rows[0])
    shortest = min(len(line.typed) for line in block)
    is_shape = any(HOLE in row for row in rows)
    row_at = {line.place: row for line, row in zip(block, rows, strict=True)}
    for line in all_lines[max(0, block[0].place - 1) : block[-1].place + 2]:
        if has_letters(line.typed) or RULE.search(line.typed) or line.place in row_at:
            continue
        is_full = len(DELIMITER.split(line.text)) >= width or len(line.typed) >= shortest
        is_inside = is_full and block[0] < line < block[-1]
        if is_inside and is_shape:
            row_at[line.place] = [HOLE] * width
        elif could_be_holes(line, width, is_inside):
            note(f"Skipped line {line.number}. If it is a row of holes, write a dot for each.")
    check_size(len(row_at) * width)
    return [row_at[place] for place in sorted(row_at)]


def could_be_holes(line: Line, width: int, is_inside: bool) -> bool:
    """Is this line a mark for each column, as `- - -` is, or empty cells between two rows?"""
    is_as_wide = line.letter_count == width and not is_ruler(line.letters)
    return is_as_wide or (is_inside and line.typed.strip(" ") != "")


def is_ruler(fields: Iterable[str]) -> bool:
    """Do these count up or down, as the numbers of rows and columns do?"""
    numbers = [int(field) for field in fields if re.fullmatch("[0-9]{1,6}", field)]
    return {b - a for a, b in pairwise(numbers)} in ({1}, {-1})
