"""Beam search: good at finding a word that needs nearly every cell."""

import math
from operator import itemgetter
from typing import Any

from wordgrid.fast.board import Mask, MaskBoard, Search, cells_of, union

# Links between free cells that the path has cut, free cells, cells it can go to, and its trail.
Candidate = tuple[int, Mask, Mask, Any]

WIDE = 40  # narrower beams are over too soon for a count of dead ends to help
MOST_BITS = 1 << 20  # in the free cells of a whole beam


def beam_search(board: MaskBoard, masks: list[Mask]) -> Search:
    """Grow many paths side by side, keeping those that leave the free cells best connected.

    On failure, try from the other end with twice as many. If none was dropped, there is no path.
    """

    def damage(candidate: Candidate) -> int:
        cut, free, options, _ = candidate
        dead_ends = free & ~(options | board.spread_twice(free))
        return cut + 3 * dead_ends.bit_count()

    room = union(masks)
    around = {1 << cell: board.spread(1 << cell) for cell in cells_of(room)}
    width, backward = 6, False
    while width * len(board.tiles) <= MOST_BITS:
        order = masks[::-1] if backward else masks.copy()
        for place in reversed(range(len(order) - 1)):
            order[place] &= board.spread(order[place + 1])
        beam: list[Candidate] = [(0, room, room, None)]
        dropped = False
        for mask, following in zip(order, [*order[1:], None], strict=True):
            longer = {}
            for cut, free, options, trail in beam:
                options &= mask
                while options:
                    bit = options & -options
                    options ^= bit
                    if following is None:
                        return unwind((bit, trail))[:: 1 if backward else -1]
                    left = free ^ bit
                    if (onward := around[bit] & left) & following:
                        longer[left, bit] = (cut + onward.bit_count(), left, onward, (bit, trail))
            yield 1 + len(longer) * (board.effort + (width >= WIDE))
            dropped |= len(longer) > width
            beam = sorted(longer.values(), key=itemgetter(0) if width < WIDE else damage)[:width]
        if not dropped:
            return None
        width, backward = 2 * width, not backward
    while True:
        yield math.inf  # leave the word to the other searches


def unwind(trail: Any) -> list[int]:
    """The cells of a linked list of bits, last first."""
    cells = []
    while trail:
        bit, trail = trail
        cells.append(bit.bit_length() - 1)
    return cells
