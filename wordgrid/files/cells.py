"""Splitting a block of rows into cells, with the columns kept in line."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from statistics import multimode

from wordgrid.files.lines import DELIMITER, FIELD, Line, could_be_tile, has_letters
from wordgrid.files.notes import note
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters
from wordgrid.inputs.rows import HOLE

Rows = list[list[str]]  # "" is a cell that was left empty; "." is one that is surely a hole

MOST_CELLS = 4_000_000
HOLE_MARKS = frozenset(["", *".·•_-*#■□"])
RULE = re.compile(r"--|==|[\u2500-\u257f]{2}|\d\d")


def split_block(block: list[Line], is_parted: bool, width: int | None) -> Rows:
    """The rectangle of tiles that a block of lines makes. `width` is what a header announced."""
    check_size(sum(len(line.fields if is_parted else line.letters) for line in block))
    rows = parted_rows(block) if is_parted else run_rows(block)
    lengths = [len(row) for row in rows]
    expected = width if width in lengths else usual(lengths)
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


def usual(lengths: list[int]) -> int:
    """The commonest length; of two as common, the one that makes a square, or else the longer."""
    return max(multimode(lengths), key=lambda length: (length == len(lengths), length))


def parted_rows(block: list[Line]) -> Rows:
    """Rows such as `c,a,,s` or `c a   s`. A gap is a hole only if the columns stand in line."""
    tiles = [line.fields for line in block]
    if any(line.is_delimited for line in block):
        rows = [[cell.strip() for cell in DELIMITER.split(line.text)] for line in block]
        if [list(filter(None, row)) for row in rows] != tiles:
            return tiles  # some cells are parted in another way
        if len(set(map(len, rows))) == 1:
            return rows
        shape = shaped(tiles, [[col for col, cell in enumerate(row) if cell] for row in rows])
        has_tabs = any("\t" in line.text for line in block)  # an editor may take off the last ones
        return shape if has_tabs or shape == tiles else rows
    places = [[field.start() for field in FIELD.finditer(blanked(line))] for line in block]
    pitch = math.gcd(*{place - places[0][0] for row in places for place in row})
    if pitch <= max(map(len, set().union(*tiles))):
        return tiles
    return shaped(tiles, [[place // pitch for place in row] for row in places])


def run_rows(block: list[Line]) -> Rows:
    """Rows such as `ca s`, where a space is a hole."""
    spread = [tiles_of_run(line) for line in block]
    places = [[col for col, tile in enumerate(row) if tile != " "] for row in spread]
    is_dotted = all(len(row) > 4 and row[1::2] == ["."] * (len(row) // 2) for row in spread)
    if is_dotted or (block[0].fields[1:] and all(row == places[0] for row in places)):
        raise InputError(
            f"Are the {'dots' if is_dotted else 'spaces'} on line {block[0].number} holes? Give "
            "each row a line, with spaces between its cells and a dot for each hole."
        )
    rows = shaped([[tile for tile in row if tile != " "] for row in spread], places)
    left = min(line.indent for line in block)
    for line, typed, row in zip(block, spread, rows, strict=True):
        if line.indent == left and len(typed) < left + len(row):
            note(f"Read line {line.number} as a short row. If it is a word, put 'Words:' above it.")
            break
    return rows


def tiles_of_run(line: Line) -> list[str]:
    """Among capitals, `Qu` is one tile."""
    if "Qu" not in line.text or line.case != "upper":
        return split_letters(blanked(line))
    return [tile.replace("\0", "Qu") for tile in split_letters(blanked(line).replace("Qu", "\0"))]


def blanked(line: Line) -> str:
    return re.sub("[,;|]", " ", line.text).expandtabs()


def shaped(tiles: Rows, places: list[list[int]]) -> Rows:
    """Put each tile in its column. With no leading or inner gap, a short row stays short."""
    left, right = min(row[0] for row in places), max(row[-1] for row in places)
    has_gap = any(row[-1] - left >= len(row) for row in places)
    one_slipped = sorted(Counter(map(tuple, places)).values()) == [1, len(places) - 1]
    is_untidy_rectangle = one_slipped and len(places) > 2 and len(set(map(len, places))) == 1
    if not has_gap or is_untidy_rectangle:
        return tiles
    check_size(len(tiles) * (right - left + 1))
    rows = (dict(zip(*pair, strict=True)) for pair in zip(places, tiles, strict=True))
    return [[row.get(col, ".") for col in range(left, right + 1)] for row in rows]


def without_spare_columns(rows: Rows, number: int) -> Rows:
    """Drop borders, row numbers and a spreadsheet's empty columns. Other marks become holes."""
    columns = [set(column) for column in zip(*rows, strict=True)]
    used = [col for col, tiles in enumerate(columns) if tiles - HOLE_MARKS] or [0]
    if used[1:] and sum(map(str.isdigit, columns[used[-1]])) == len(rows) > 1:
        figures = used.pop()
        if not is_ruler(row[figures] for row in rows):
            note(f"Skipped the last column, from line {number} down, as it holds only numbers.")
    if any(columns[col] & HOLE_MARKS for col in used):  # inside a shape, every column counts
        used = list(range(used[0], used[-1] + 1))
    kept = sorted({*used, *(col for col, tiles in enumerate(columns) if tiles == {"."})})
    if len(kept) <= kept[-1] - kept[0]:
        note(f"Skipped an empty column, from line {number} down. If it is holes, write dots in it.")
    return [[HOLE if row[col] in HOLE_MARKS else row[col] for col in kept] for row in rows]


def with_blank_rows(rows: Rows, block: list[Line], every: list[Line]) -> Rows:
    """A line of full width with no letters is a row of holes inside a shape, and else is noted."""
    holes, shortest = [HOLE] * len(rows[0]), min(len(line.typed) for line in block)
    is_shape = any(HOLE in row for row in rows)
    row_at = {line.place: row for line, row in zip(block, rows, strict=True)}
    for line in every[max(0, block[0].place - 1) : block[-1].place + 2]:
        if line.place in row_at or has_letters(line.typed) or RULE.search(line.typed):
            continue
        is_full = len(DELIMITER.split(line.text)) >= len(holes) or len(line.typed) >= shortest
        is_inside = is_full and block[0].place < line.place < block[-1].place
        is_as_wide = len(line.letters) == len(holes) and not is_ruler(line.letters)
        if is_inside and is_shape:
            row_at[line.place] = holes
        elif is_as_wide or (is_inside and line.typed.strip(" ")):
            note(f"Skipped line {line.number}. If it is a row of holes, write a dot for each.")
    check_size(len(row_at) * len(holes))
    return [row_at[place] for place in sorted(row_at)]


def is_ruler(fields: Iterable[str]) -> bool:
    """Do these count up or down, as the numbers of rows and columns do?"""
    numbers = [int(field) for field in fields if re.fullmatch("[0-9]{1,6}", field)]
    return {b - a for a, b in pairwise(numbers)} in ({1}, {-1})
