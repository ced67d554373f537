"""The judge format: a count of cases, and for each its words and its board."""

import re
from collections import deque
from typing import NamedTuple

from wordgrid.files.text import lines_of
from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters

FIELD = re.compile(r"""[^\s,;"]+""")
COUNT = re.compile(r"[0-9]{1,9}")

Unread = deque[tuple[int, list[str]]]  # each line's number and fields


class Case(NamedTuple):
    board: Grid
    words: list[str]


def parse_judge(text: str) -> list[Case]:
    """Every case, checked against its counts.

    >>> parse_judge("1\\n2\\ngo no\\n2 2\\ng p\\nd o\\n")
    [Case(board=Grid(['gp', 'do']), words=['go', 'no'])]
    """
    numbered = enumerate(map(FIELD.findall, lines_of(text)), 1)
    lines = deque((number, fields) for number, fields in numbered if fields)
    if not lines:
        raise InputError("The input is empty.")
    first, [total] = take_counts(lines, 1, "the number of cases")
    cases: list[Case] = []
    while len(cases) < total:
        try:
            if not lines:
                raise InputError(f"line {first} announces {total} cases, but the input ends here.")
            words = take_words(lines)
            cases.append(Case(take_board(lines), words))
        except InputError as error:
            cause = str(error)
            raise InputError(f"Case {len(cases) + 1}: {cause[0].lower()}{cause[1:]}") from None
    if lines:
        raise InputError(
            f"Line {lines[0][0]} begins case {total + 1}, but line {first} announces only {total}."
        )
    return cases


def take_counts(lines: Unread, how_many: int, meaning: str) -> tuple[int, list[int]]:
    number, fields = lines.popleft()
    if len(fields) != how_many or not all(map(COUNT.fullmatch, fields)):
        raise InputError(f"Line {number} should give {meaning}, not {' '.join(fields)[:40]!r}.")
    return number, [int(field) for field in fields]


def take_letters(lines: Unread) -> Unread:
    """The lines up to the next one that holds only counts."""
    taken: Unread = deque()
    while lines and not all(map(COUNT.fullmatch, lines[0][1])):
        taken.append(lines.popleft())
    return taken


def take_words(lines: Unread) -> list[str]:
    number, [count] = take_counts(lines, 1, "the number of words")
    listed = take_letters(lines)
    words = [word for _, fields in listed for word in fields]
    if len(words) != count:
        where = f" from line {listed[0][0]}" if listed else ""
        raise miscount(number, f"words as {count}", f"there are {len(words)}{where}")
    if not lines:
        raise InputError(f"The input ends after the words of line {number}, with no board.")
    return words


def take_board(lines: Unread) -> Grid:
    number, [height, width] = take_counts(lines, 2, "the numbers of rows and columns")
    rows = []
    for row_number, fields in take_letters(lines):
        is_tiles = len(fields) > 1 or (width == 1 and fields[0].lower() == "qu")
        rows.append(fields if is_tiles else split_letters(fields[0]))
        if len(rows[-1]) != width:
            raise miscount(number, f"columns as {width}", f"line {row_number} has {len(rows[-1])}")
    if len(rows) != height:
        raise miscount(number, f"rows as {height}", f"there are {len(rows)}")
    return Grid(rows)


def miscount(number: int, announced: str, found: str) -> InputError:
    return InputError(f"Line {number} gives the number of {announced}, but {found}.")
