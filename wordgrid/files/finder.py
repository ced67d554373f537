"""A quick test of what a grid seems to hide. It settles whether a line is a word or a title."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise

from wordgrid.files.cells import MOST_CELLS, Rows
from wordgrid.files.lines import Line
from wordgrid.inputs.letters import WORD_BREAK, fold

Finder = Callable[[str], bool]

SAMPLE = 20  # a search of a large grid is slow, so only this many words or lines are tried
WORD = re.compile(r"[^\W\d_]+")


def finder(rows: Rows, straight: bool = False) -> Finder:
    """A quick test of whether a grid seems to hold a word. It tells a list from other text."""
    width = 1 + max(map(len, rows), default=0)
    if not 0 < width * len(rows) <= 2 * MOST_CELLS:
        return holds_nothing
    flat = [tile for row in rows for tile in row + ["\n"] * (width - len(row))]
    steps = (1, width - 1, width, width + 1)
    rays = fold("\n".join("".join(flat[start::step]) for step in steps for start in range(step)))
    is_boggle = len(flat) <= 42 and not straight  # a word may then turn at every letter

    @cache
    def holds(word: str) -> bool:
        letters = WORD_BREAK.sub("", fold(word))
        pieces = map("".join, pairwise(letters)) if is_boggle and " " not in word else [letters]
        return len(letters) > 1 and all(piece in rays or piece[::-1] in rays for piece in pieces)

    return holds


def is_held(line: Line, holds: Finder) -> bool:
    """Does the grid hold this line, or half of its words, or the word that it defines?"""
    words = WORD.findall(line.typed.split(":")[-1])[:SAMPLE]
    term = re.match(r"\W*+(\w[\w ]*?) ?(?:[:(]|[-–] |[,;\t].* \w)", line.text)
    is_half = most(map(holds, words), or_half=line.is_delimited or "  " in line.text)
    return holds("".join(words)) or is_half or bool(term and holds(term[1]))


def holds_nothing(word: str) -> bool:
    return False


def holds_some(text: str, holds: Finder) -> bool:
    return any(map(holds, WORD.findall(text)[:SAMPLE]))


def most(truths: Iterable[object], or_half: bool = False) -> bool:
    votes = [bool(truth) for truth in truths]
    return any(votes) and 2 * sum(votes) + or_half > len(votes)
