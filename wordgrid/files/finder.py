"""A quick test of what a grid seems to hide. It settles whether a line is a word or a title.

The grid's rows, columns and diagonals are joined into one string, and a word is looked for in it,
forward and backward. On a board as small as Boggle's a word may turn, so there it is enough that
each pair of neighboring letters is found. That can say yes wrongly, so it is only evidence.

>>> holds = finder([list("cat"), list("oxe"), list("wen")])
>>> holds("cow"), holds("cox"), holds("farm")
(True, True, False)
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise

from wordgrid.files.cells import MOST_CELLS, Rows
from wordgrid.files.lines import Line
from wordgrid.inputs.letters import WORD_BREAK, fold

Finder = Callable[[str], bool]

MOST_TRIED = 20  # a search of a large grid is slow, so only this many words or lines are tried
BOGGLE_CELLS = 42  # a 6x6 board, counting the end of each row
WORD = re.compile(r"[^\W\d_]+")
TERM = re.compile(
    r"""\W*+ (\w[\w ]*?) [ ]?
        (?: [:(] | [-–][ ]     # cat: a pet     cat (a pet)     cat - a pet
          | [,;\t] .* [ ]\w    # cat,a pet
        )
    """,
    re.VERBOSE,
)


def finder(rows: Rows, straight: bool = False) -> Finder:
    """The test for one grid. With `straight`, a word may not turn, however small the grid is."""
    width = 1 + max(map(len, rows), default=0)
    if not 0 < width * len(rows) <= 2 * MOST_CELLS:
        return holds_nothing
    flat = [tile for row in rows for tile in row + ["\n"] * (width - len(row))]
    steps = (1, width - 1, width, width + 1)  # across, down-left, down and down-right
    rays = fold("\n".join("".join(flat[start::step]) for step in steps for start in range(step)))
    may_turn = len(flat) <= BOGGLE_CELLS and not straight

    @cache
    def holds(word: str) -> bool:
        letters = WORD_BREAK.sub("", fold(word))
        pieces = map("".join, pairwise(letters)) if may_turn and " " not in word else [letters]
        return len(letters) > 1 and all(piece in rays or piece[::-1] in rays for piece in pieces)

    return holds


def holds_nothing(word: str) -> bool:
    """The test for a word list that has no grid beside it."""
    return False


def is_held(line: Line, holds: Finder) -> bool:
    """Does the grid hold this line, or most of its words, or the word that it defines?"""
    words = WORD.findall(line.typed.split(":")[-1])[:MOST_TRIED]
    term = TERM.match(line.text)
    is_list = line.is_delimited or "  " in line.text
    holds_most = most(map(holds, words), or_half=is_list)
    return holds("".join(words)) or holds_most or bool(term and holds(term[1]))


def most(truths: Iterable[object], or_half: bool = False) -> bool:
    """Are more than half of these true? With `or_half`, just half will do."""
    votes = list(map(bool, truths))
    if or_half:
        return 2 * sum(votes) >= len(votes) > 0
    return 2 * sum(votes) > len(votes)
