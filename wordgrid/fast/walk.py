"""Many words on a small board: the textbook trie search, tuned."""

import math
from collections.abc import Iterable
from functools import lru_cache

from wordgrid.fast.board import Board
from wordgrid.fast.clock import Clock
from wordgrid.fast.lexicon import Lexicon, Prefix, letter_bit
from wordgrid.inputs.rows import HOLE

FEW_PATHS = 100_000  # visits are not counted until the paths could be this many
DEEPEST = 40  # longer paths are left to the hunt, which needs no recursion
MOST_VISITS = 500


class Square:
    """A cell: its tile's first letter ("" while it is on the path), the rest, and its neighbors."""

    __slots__ = ("around", "head", "letters_around", "tail")

    def __init__(self, tile: str) -> None:
        self.head, self.tail = "" if tile == HOLE else tile[0], tile[1:] or None
        self.around: list[Square] = []
        self.letters_around = 0


@lru_cache(maxsize=16)
def neighbor_lists(size: int, stride: int, steps: tuple[int, ...]) -> dict[int, list[int]]:
    """Each cell's neighbors, border aside. Boards of one shape share them."""
    inside = {cell for cell in range(stride + 1, size - stride - 1) if cell % stride}
    return {cell: [cell + step for step in steps if cell + step in inside] for cell in inside}


def squares_of(board: Board) -> Iterable[Square]:
    neighbors = neighbor_lists(len(board.tiles), board.stride, board.steps)
    squares = {cell: Square(board.tiles[cell]) for cell in neighbors}
    for cell, square in squares.items():
        bit = letter_bit(board.tiles[cell][0])
        for other in neighbors[cell]:
            neighbor = squares[other]
            neighbor.letters_around |= bit
            neighbor.around.append(square)
    return squares.values()


def walk(board: Board, lexicon: Lexicon, clock: Clock) -> tuple[set[str], set[range]]:
    """The words found, and the stretches of the list that were left unsettled.

    A trie is slow on a prefix that can be spelled in very many ways, so its words are left.
    """
    words, found, unsettled = lexicon.folded, set(), set()
    visits: dict[Prefix, int] = {}
    uncounted = 1 + int(math.log(FEW_PATHS / board.area, 7))  # a step has at most seven choices

    def is_crowded(node: Prefix) -> bool:
        clock.check()
        visits[node] = count = visits.get(node, 0) + 1
        if crowded := count > MOST_VISITS or node.depth > DEEPEST:
            unsettled.add(range(node.start, node.stop))
        return crowded

    def visit(node: Prefix, options: Iterable[Square]) -> None:
        if node.depth > uncounted and is_crowded(node):
            return
        children = node.grow(words) if node.children is None else node.children
        for square in options:
            if square.head in children:
                head = square.head
                child = children[head]
                if square.tail is not None:  # `is` is quicker than a test of truth
                    child = child.follow(square.tail, words)
                if child.word is not None:
                    found.add(child.word)
                if child.next_letters & square.letters_around:
                    square.head = ""
                    visit(child, square.around)
                    square.head = head

    visit(lexicon.root, squares_of(board))
    return found, unsettled
