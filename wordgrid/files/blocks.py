"""Finding the block of rows among the titles and words of a puzzle."""

import re
from itertools import groupby, pairwise
from statistics import mean, mode

from wordgrid.files.cells import tiles_of_run, usual
from wordgrid.files.finder import SAMPLE, Finder, finder, is_held, most
from wordgrid.files.lines import WORDS_HEADING, Line, has_letters, is_tile, paragraphs, spacing
from wordgrid.files.notes import note
from wordgrid.inputs.errors import InputError

MOST_GROUPS = 6  # each is held against all the others
CAPTION = re.compile(r"(?i)word(search|maze|list|bank|s)|puzzle|boggle|board|grid|maze")
BULLETED = re.compile(r"(?:\s*+[-*+•◦▪●○☐□]\s++\w++)++\s*+")


def find_block(lines: list[Line]) -> tuple[list[Line], bool]:
    """The lines of the grid, and whether its tiles are parted or run together."""
    width = mode([len(line.letters) for line in lines] or [0])
    lines = [x for x in lines if len(x.letters) == width or not CAPTION.fullmatch(x.letters)]
    for part in paragraphs(lines):  # `- Ox` could be a hole and a tile, but not beside `- Cow`
        bulleted = [line for line in part if BULLETED.fullmatch(line.text)]
        is_list = not all(is_tile(field) for line in bulleted for field in line.fields)
        for line in bulleted:
            line.is_item = is_list
    parted = parted_block(lines)
    block = parted or run_block(lines)
    if not any(has_letters(line.text) for line in block):
        hint = next((f", with no bullet as on line {x.number}" for x in lines if x.is_item), "")
        raise InputError(f"No grid was found: give each row of letters a line of its own{hint}.")
    return block, bool(parted)


def parted_block(lines: list[Line]) -> list[Line]:
    """Everything from the first row of parted tiles to the last, with the stubs next to them."""
    rows = [line for line in lines if line.is_parted()]
    if rows[1:] and (heading := next((x for x in lines if x.heads_words and x > rows[1]), None)):
        rows = [row for row in rows if row < heading]
    if not (rows := rows or unsure_rows(lines)):
        return []
    first, last, step = lines.index(rows[0]), lines.index(rows[-1]), spacing(rows)
    while first > 0 and is_stub(lines[first - 1], lines[first], step):
        first -= 1
    while last + 1 < len(lines) and is_stub(lines[last + 1], lines[last], step):
        last += 1
    block = lines[first : last + 1]
    if is_hollow(rows, lines[max(0, first - 1) : last + 2], block):
        return []
    parts = paragraphs(block, spacing(block))
    grids = [part for part in parts if len(part) >= max(2, 0.75 * len(part[0].fields))]
    if len(grids) > 1:
        raise InputError(
            f"One grid begins on line {grids[0][0].number} and another on line "
            f"{grids[1][0].number}. Keep one to a file, or head the second 'Answer key'."
        )
    refuse_spaced_title(block)
    return block


def unsure_rows(lines: list[Line]) -> list[Line]:
    """Pairs such as `th er`, or lone tiles, are rows if they come first and touch no run."""
    unsure = [x for x in lines if x.is_short() and (x.fields[1:] or is_tile(x.letters))]
    places = {line.place for line in unsure}
    runs = [line.place for line in lines if line.is_run() and line.place not in places]
    is_first = len(runs) < 2 or runs[1] > min(places, default=0)  # one run may be a title
    return unsure if is_first and not any({run - 1, run + 1} & places for run in runs) else []


def is_hollow(rows: list[Line], around: list[Line], block: list[Line]) -> bool:
    """Are the spaces holes among letters that are run together, as in `abc`, `d e`, `fgh`?"""
    step, end = spacing(around), max(row.end for row in rows)
    near = [x for x in around if block[0].place - step <= x.place <= block[-1].place + step]
    places = {row.place for row in rows}
    runs = [x for x in near if x.is_run() and x.place not in places and not is_tile(x.letters)]
    wide_runs = [x for x in runs if len(x.text) >= end and x.case == rows[0].case]
    tiled = [x for x in rows if x.fields[1:] and all(map(is_tile, x.fields))]
    sure_rows = [x for x in tiled if x.fields[2:] or "  " not in x.text]
    return len(wide_runs) >= max(1, len(sure_rows)) and not any(x.is_delimited for x in rows)


def is_stub(line: Line, row: Line, step: int) -> bool:
    """Is this a faulty row, or the tip of a shape?"""
    is_tip = len(line.fields) == 1 and line.text != line.letters and (row.label or not line.label)
    is_like = len(line.fields) == len(row.fields) and most(map(is_tile, line.fields), or_half=True)
    has_tiles = line.is_short() and any(map(is_tile, line.fields))
    touches = bool(is_tip) or line.gap(row) <= step
    return touches and (has_tiles or (is_like and not line.is_text()))


def refuse_spaced_title(block: list[Line]) -> None:
    """`M Y   P E T S` over a plain rectangle would pass for a row."""
    top, *rest = [(line.indent, line.end, len(line.fields)) for line in block]
    if len(rest) < 2 or len(set(rest)) > 1 or "|" in block[0].text:
        return
    length, width = top[2], rest[0][2]
    is_apart = spacing(block[:2]) > spacing(block) and (top != rest[0] or len(rest) == width)
    sticks_out = length > width and "   " in block[0].text.strip()
    if min(length, width) > 1 and (is_apart or sticks_out):
        raise block[0].doubt()


def run_block(lines: list[Line]) -> list[Line]:
    """Of the groups of letters run together, the one that is the grid and not a title or a list."""
    groups = sorted(run_groups(lines), key=len, reverse=True)[:MOST_GROUPS]
    lists = {b.place for a, b in pairwise(lines) if WORDS_HEADING.fullmatch(a.typed.strip(" ,;"))}

    def claim(group: list[Line]) -> tuple[float, ...]:
        """The reasons to take this group for the grid, strongest first."""
        share = share_held(group, groups)
        lengths = [len(line.letters) for line in group]
        is_even = 2 * lengths.count(usual(lengths)) >= len(group) > 1
        is_shape = len({line.indent for line in group}) > 1
        is_square = share > 0 and set(lengths) == {len(group)}
        return share, group[0].place not in lists, is_even or is_shape, is_square

    claims = list(map(claim, groups))
    best = sorted(group for group, own in zip(groups, claims, strict=True) if own == max(claims))
    if len(best) > 1:
        raise InputError(
            f"The grid could begin on line {best[0][0].number} or on line {best[1][0].number}. "
            "Put spaces between its letters, or the line 'Words:' above the words."
        )
    return best[0] if best else []


def run_groups(lines: list[Line]) -> list[list[Line]]:
    """The paragraphs of runs. Lone lines count as one paragraph while only blanks part them."""
    parts: list[list[Line]] = []
    for runs in (list(stretch) for is_run, stretch in groupby(lines, Line.is_run) if is_run):
        for is_lone, alike in groupby(paragraphs(runs), lambda part: len(part) == 1):
            found = list(alike)
            parts += [[line for [line] in found]] if is_lone else found
    return [group for part in parts for whole in by_look(part) for group in by_content(whole)]


def by_content(group: list[Line]) -> list[list[Line]]:
    """Cut a rectangle from the words that touch it, if it hides half of them or more."""
    if len({len(line.typed) for line in group}) == 1 and any(" " in x.typed for x in group):
        return [group]  # a shape
    for lines in (group, group[::-1]):
        shapes = [(line.indent, line.end, len(line.fields)) for line in lines]
        even = next((n for n, shape in enumerate(shapes) if shape != shapes[0]), len(lines))
        square = min(len(lines[0].letters), even)
        for height in sorted({square, even}):  # a word may be as long as a row
            rows, rest = sorted(lines[:height]), lines[height:][:SAMPLE]
            if len({x.letters for x in rows if len(x.fields) == 1}) < max(3, height) or not rest:
                continue
            holds = finder(list(map(tiles_of_run, rows)), straight=True)
            held = [len(x.letters) > 2 * len(x.fields) and is_held(x, holds) for x in rest]
            is_row = len(rest[0].typed) == len(rows[0].typed) and not held[0]
            if most(held, or_half=True) and sum(held) > (height < even) and not is_row:
                if square < even:
                    edge = lines[height - 1].number
                    note(f"Ended the grid at line {edge}. If that is wrong, add a blank line.")
                return [rows, sorted(lines[height:])]
    return [group]


def by_look(part: list[Line]) -> list[list[Line]]:
    """Cut off the lines at either end that differ from the rest in case, or in having spaces."""
    solid = [line for line in part if len(line.fields) == 1]
    ends = {end for line in part if line.fields[1:] for end in (line.end, len(line.text))}
    is_flush = len(solid) > 1 and len({line.indent for line in solid}) == 1
    is_rectangle = is_flush and usual([line.end for line in solid]) not in ends
    case = mode([line.case for line in part if line.case] or [""])  # a row of dots has none
    looks = [(line.case or case, is_rectangle and len(line.fields) > 1) for line in part]
    common = mode(looks)
    if looks.count(common) in (1, len(part)):
        return [part]
    start, stop = looks.index(common), len(part) - looks[::-1].index(common)
    cut = [group for end in (part[:start], part[stop:]) if end for group in by_look(end)]
    return [part[start:stop], *cut]


def share_held(group: list[Line], groups: list[list[Line]]) -> float:
    """How much of another group is hidden in this one, if that is too much to be chance."""
    others = [other[:SAMPLE] for other in groups if other is not group]
    holds = finder([tiles_of_run(line) for line in group] if others else [])
    share = max((mean(is_held(line, holds) for line in other) for other in others), default=0)
    return share if share >= (0.5 if group[1:] else 1) else 0


def check_neighbor(
    side: list[Line], block: list[Line], width: int, is_parted: bool, holds: Finder
) -> None:
    """A line that could be a row is a word only if the grid holds it, or one of its fellows."""
    line = side[0]
    if not line.letters.isalpha() or CAPTION.search(line.letters) or holds(line.letters):
        return
    edge = min(block[0], block[-1], key=line.gap)
    touches, is_alike = line.gap(edge) <= spacing(block), line.case == edge.case
    is_square = len(block) == width  # so no row seems to be missing
    slack = 1 if touches and len(line.fields) == 1 and not is_square else 0
    fits = abs(len(line.letters) - width) <= slack
    if is_parted:
        is_title = line.place < edge.place and line.case == "upper" and len(block) > 1
        has_tiles = line.is_short() or any(map(is_tile, line.fields))
        fits |= has_tiles and len(line.fields) == width
        could_be_row = fits and touches and is_alike and not is_title
    else:
        is_next = line.gap(edge) == 1 and (line.case, edge.case) != ("title", "upper")
        could_be_row = fits and (is_next or (is_alike and not is_square))
    if could_be_row and not any(is_held(fellow, holds) for fellow in side[1:SAMPLE]):
        raise line.doubt()
    if could_be_row:
        note(f"Did not read line {line.number} as a row. If it is one, write it as the others are.")
