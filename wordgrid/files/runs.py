"""Finding a grid whose letters are run together, among titles and words that look just like rows.

    1  Pets      The lines are cut into groups: at blank lines, then where the case changes
    2  CATS      (after line 1), then where a rectangle hides the lines that touch it (after
    3  OXEN      line 4). That gives `Pets`, `CATS OXEN WREN` and `COW CAT`.
    4  WREN
    5  COW       The second group hides the words of the third, so it is the grid.
    6  CAT

No rule can see a title or a word that is in the rows' case and as long as they are, or that
touches a shaped grid: it reads as a row. `Title:` or `Words:` before it settles that.
"""

from itertools import groupby, pairwise
from statistics import mean, mode

from wordgrid.files.cells import tiles_of_run, usual_length
from wordgrid.files.finder import MOST_TRIED, finder, is_held, most
from wordgrid.files.lines import WORDS_HEADING, Line, Lines, paragraphs
from wordgrid.files.notes import note
from wordgrid.inputs.errors import InputError

MOST_GROUPS = 6  # each is searched for the words of all the others


def run_block(lines: Lines) -> Lines:
    """Of the groups of runs, the one that is the grid and not a title or a list."""
    groups = sorted(run_groups(lines), key=len, reverse=True)[:MOST_GROUPS]
    under_heading = {
        below.place
        for above, below in pairwise(lines)
        if WORDS_HEADING.fullmatch(above.typed.strip(" ,;"))
    }

    def reasons(group: Lines) -> tuple[float, ...]:
        """The reasons to take this group for the grid, strongest first."""
        share = share_held(group, groups)
        lengths = [line.letter_count for line in group]
        is_even = 2 * lengths.count(usual_length(lengths)) >= len(group) > 1
        is_shape = len({line.indent for line in group}) > 1
        is_square = share > 0 and set(lengths) == {len(group)}
        return share, group[0].place not in under_heading, is_even or is_shape, is_square

    ranks = list(map(reasons, groups))
    best = sorted(group for group, rank in zip(groups, ranks, strict=True) if rank == max(ranks))
    if len(best) > 1:
        raise InputError(
            f"The grid could begin on line {best[0][0].number} or on line {best[1][0].number}. "
            "Put spaces between its letters, or the line 'Words:' above the words."
        )
    return best[0] if best else []


def run_groups(lines: Lines) -> list[Lines]:
    """The groups that could each be a grid."""
    wholes: list[Lines] = []
    for is_run, stretch in groupby(lines, Line.is_run):
        if not is_run:
            continue
        for are_lone, alike in groupby(paragraphs(list(stretch)), lambda x: len(x) == 1):
            found = list(alike)
            # Lone lines with only blanks between them may be a grid that is double-spaced.
            wholes += [[line for [line] in found]] if are_lone else found
    pieces = [piece for whole in wholes for piece in cut_by_look(whole)]
    return [group for piece in pieces for group in cut_by_content(piece)]


def cut_by_look(group: Lines) -> list[Lines]:
    """Cut off the lines at either end that look unlike the rest."""
    looks = looks_of(group)
    common = mode(looks)
    if looks.count(common) in (1, len(group)):
        return [group]
    start = looks.index(common)
    stop = len(group) - looks[::-1].index(common)
    pieces = [group[start:stop]]
    for end in filter(None, (group[:start], group[stop:])):
        pieces += cut_by_look(end)
    return pieces


def looks_of(group: Lines) -> list[tuple[str, bool]]:
    """Each line's case, and whether it has spaces although the solid lines make a rectangle."""
    solid = [line for line in group if line.is_solid]
    spaced_ends = {end for x in group if not x.is_solid for end in (x.end, len(x.text))}
    is_flush = len(solid) > 1 and len({line.indent for line in solid}) == 1
    is_rectangle = is_flush and usual_length([line.end for line in solid]) not in spaced_ends
    cases = [line.case for line in group if line.case]  # a row of dots has none
    usual_case = mode([*cases, ""])
    return [(line.case or usual_case, is_rectangle and not line.is_solid) for line in group]


def cut_by_content(group: Lines) -> list[Lines]:
    """Cut a rectangle, at the top or the bottom, from the words that touch it."""
    is_padded = len({len(line.typed) for line in group}) == 1
    if is_padded and any(" " in line.typed for line in group):
        return [group]  # a shape
    for lines in (group, group[::-1]):
        changes = (index for index, line in enumerate(lines) if line.outline != lines[0].outline)
        even_height = next(changes, len(lines))
        square_height = min(lines[0].letter_count, even_height)
        for height in sorted({square_height, even_height}):  # a word may be as long as a row
            rows = sorted(lines[:height])
            rest = lines[height:]
            if hides(rows, rest[:MOST_TRIED], fewest=2 if height < even_height else 1):
                if square_height < even_height:
                    edge = lines[height - 1].number
                    note(f"Ended the grid at line {edge}. If that is wrong, add a blank line.")
                return [rows, sorted(rest)]
    return [group]


def hides(rows: Lines, rest: Lines, fewest: int) -> bool:
    """Are these three or more different solid rows, which hide at least half of the other lines?"""
    if len({row.letters for row in rows if row.is_solid}) < max(3, len(rows)) or not rest:
        return False
    holds = finder(list(map(tiles_of_run, rows)), straight=True)
    # Words of two letters are found by chance, so they prove nothing.
    held = [x.letter_count > 2 * x.field_count and is_held(x, holds) for x in rest]
    next_is_row = len(rest[0].typed) == len(rows[0].typed) and not held[0]
    return most(held, or_half=True) and sum(held) >= fewest and not next_is_row


def share_held(group: Lines, groups: list[Lines]) -> float:
    """How much of another group is hidden in this one, or 0 if that much could be chance."""
    others = [other[:MOST_TRIED] for other in groups if other is not group]
    if not others:
        return 0
    holds = finder(list(map(tiles_of_run, group)))
    share = max(mean(is_held(line, holds) for line in other) for other in others)
    share_needed = 0.5 if len(group) > 1 else 1
    return share if share >= share_needed else 0
