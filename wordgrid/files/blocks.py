"""Finding the *block*: the lines of a puzzle that are its grid.

    1  Farm
    2  c a t s       Lines 2 and 4 are mostly tiles, so the block is lines 2 to 4.
    3  o xe n        Line 3 is in it because it lies between them. Its wrong length is
    4  w r e n       then an error that names the line, and not a row that is lost.
    5  cow           Line 5 could be a row typed without spaces, but the grid holds it.

If no line has separated tiles, the grid is letters run together, and runs.py finds it.
Two grids are refused, unless the second stands under the words' heading or is an answer key.
"""

import re
from statistics import mode

from wordgrid.files.finder import MOST_TRIED, Finder, is_held, most
from wordgrid.files.lines import (
    Line,
    Lines,
    first_stands_apart,
    has_letters,
    is_tile,
    paragraphs,
    spacing,
)
from wordgrid.files.notes import note
from wordgrid.files.runs import run_block
from wordgrid.inputs.errors import InputError

CAPTION = re.compile(r"(?i)word(search|maze|list|bank|s)|puzzle|boggle|board|grid|maze")
BULLETED = re.compile(r"(?:\s*+[-*+•◦▪●○☐□]\s++\w++)++\s*+")  # `- cat`, or `☐ cat ☐ cow`


def find_block(lines: Lines) -> tuple[Lines, bool]:
    """The lines of the grid, and whether its tiles are separated."""
    # A caption goes, unless it is as long as the rows: `grid` may be one of them.
    row_length = mode([line.letter_count for line in lines] or [0])
    lines = [x for x in lines if x.letter_count == row_length or not CAPTION.fullmatch(x.letters)]
    for paragraph in paragraphs(lines):
        mark_bullets(paragraph)
    separated = separated_block(lines)
    block = separated or run_block(lines)
    if not any(has_letters(line.text) for line in block):
        hints = (f", with no bullet as on line {x.number}" for x in lines if x.is_bulleted)
        raise InputError(
            f"No grid was found: give each row of letters a line of its own{next(hints, '')}."
        )
    return block, bool(separated)


def mark_bullets(paragraph: Lines) -> None:
    """`- Ox` could be a hole and a tile. Beside `- Cow`, it is an item of a list."""
    bulleted = [line for line in paragraph if BULLETED.fullmatch(line.text)]
    is_list = not all(is_tile(field) for line in bulleted for field in line.fields)
    for line in bulleted:
        line.is_bulleted = is_list


def separated_block(lines: Lines) -> Lines:
    """Everything from the first row of separated tiles to the last, with any stubs next to them."""
    rows = sure_rows(lines) or unsure_rows(lines)
    if not rows:
        return []
    step = spacing(rows)
    first = lines.index(rows[0])
    while first > 0 and is_stub(lines[first - 1], lines[first], step):
        first -= 1
    last = lines.index(rows[-1])
    while last + 1 < len(lines) and is_stub(lines[last + 1], lines[last], step):
        last += 1
    block = lines[first : last + 1]
    if spaces_are_holes(rows, block, around=lines[max(0, first - 1) : last + 2]):
        return []
    refuse_second_grid(block)
    refuse_spaced_title(block)
    return block


def sure_rows(lines: Lines) -> Lines:
    """The lines of separated tiles. Once there are two, the words' heading ends them."""
    rows: Lines = []
    for line in lines:
        if line.heads_words and len(rows) > 1:
            break
        if line.is_separated():
            rows.append(line)
    return rows


def unsure_rows(lines: Lines) -> Lines:
    """Pairs such as `th er`, or lone tiles, are rows if they come first and touch no run."""
    unsure = [x for x in lines if x.has_short_fields() and (not x.is_solid or is_tile(x.letters))]
    places = {line.place for line in unsure}
    runs = [line.place for line in lines if line.is_run() and line.place not in places]
    come_first = len(runs) < 2 or runs[1] > min(places, default=0)  # one run may be a title
    touch_a_run = any({run - 1, run + 1} & places for run in runs)
    return unsure if come_first and not touch_a_run else []


def is_stub(line: Line, row: Line, step: int) -> bool:
    """Does this line, next to a row, belong to the grid as a faulty row or a shape's tip?"""
    is_padded_tile = line.is_solid and line.text != line.letters
    is_tip = is_padded_tile and (row.row_label or not line.row_label)
    if not is_tip and line.gap(row) > step:
        return False
    if line.has_short_fields() and any(map(is_tile, line.fields)):
        return True
    is_half_tiles = most(map(is_tile, line.fields), or_half=True)
    return line.field_count == row.field_count and is_half_tiles and not line.is_text()


def spaces_are_holes(rows: Lines, block: Lines, around: Lines) -> bool:
    """In `abc`, `d e`, `fgh`, the middle line only looks separated: full runs outnumber it."""
    step = spacing(around)
    end = max(row.end for row in rows)
    places = {row.place for row in rows}
    full_runs = 0
    for line in around:
        is_near = block[0].place - step <= line.place <= block[-1].place + step
        is_run = line.is_run() and line.place not in places and not is_tile(line.letters)
        if is_near and is_run and len(line.text) >= end and line.case == rows[0].case:
            full_runs += 1
    plain_rows = sum(map(is_plainly_separated, rows))
    return full_runs >= max(1, plain_rows) and not any(row.is_delimited for row in rows)


def is_plainly_separated(row: Line) -> bool:
    """`d e f` and `d e` are. `d   f` is more likely the two sides of a hollow shape."""
    is_tiles = not row.is_solid and all(map(is_tile, row.fields))
    return is_tiles and (row.field_count > 2 or "  " not in row.text)


def refuse_second_grid(block: Lines) -> None:
    """A paragraph is a grid of its own if it is nearly as tall as it is wide."""
    starts = [
        paragraph[0].number
        for paragraph in paragraphs(block, spacing(block))
        if len(paragraph) >= max(2, 0.75 * paragraph[0].field_count)
    ]
    if len(starts) > 1:
        raise InputError(
            f"One grid begins on line {starts[0]} and another on line "
            f"{starts[1]}. Keep one to a file, or head the second 'Answer key'."
        )


def refuse_spaced_title(block: Lines) -> None:
    """`M Y   P E T S` over a plain rectangle would pass for a row."""
    top, *rest = block
    if len(rest) < 2 or len({line.outline for line in rest}) > 1 or "|" in top.text:
        return
    width = rest[0].field_count
    is_extra = top.outline != rest[0].outline or len(rest) == width
    sticks_out = top.field_count > width and "   " in top.text.strip()
    if min(top.field_count, width) > 1 and (sticks_out or (is_extra and first_stands_apart(block))):
        raise top.doubt()


def check_neighbor(
    side: Lines, block: Lines, width: int, is_separated: bool, holds: Finder
) -> None:
    """Refuse, or note, a line next to the grid that could be one of its rows.

    `side` is the lines above or below the block, the nearest first. The nearest is a word if the
    grid holds it. If the grid holds only other lines of that side, it is a word with a note.
    """
    line = side[0]
    if not line.letters.isalpha() or CAPTION.search(line.letters) or holds(line.letters):
        return
    if not could_be_row(line, block, width, is_separated):
        return
    if not any(is_held(other, holds) for other in side[1:MOST_TRIED]):
        raise line.doubt()
    note(f"Did not read line {line.number} as a row. If it is one, write it as the others are.")


def could_be_row(line: Line, block: Lines, width: int, is_separated: bool) -> bool:
    """Is this line about as long as a row, and placed and written like one?"""
    edge = min(block[0], block[-1], key=line.gap)
    touches = line.gap(edge) <= spacing(block)
    is_same_case = line.case == edge.case
    may_lack_a_row = len(block) != width
    slack = 1 if touches and line.is_solid and may_lack_a_row else 0
    fits = abs(line.letter_count - width) <= slack
    if is_separated:
        is_title = line < edge and line.case == "upper" and len(block) > 1
        has_tiles = line.has_short_fields() or any(map(is_tile, line.fields))
        fits |= has_tiles and line.field_count == width
        return all([fits, touches, is_same_case, not is_title])
    is_title = (line.case, edge.case) == ("title", "upper")
    is_next = line.gap(edge) == 1 and not is_title
    return fits and (is_next or (is_same_case and may_lack_a_row))
