"""One word on any board. No method suits every word, so three take turns until one is sure.

- Backtracking finds ordinary words, and very long ones. It has no recursion, so a path of
  thousands of cells needs no stack.
- A beam search (beam.py) finds words that need nearly every cell.
- Deduction (deduce.py) proves a word absent, by ruling cells out.

Each is a generator. It yields the effort just spent, in rough microseconds, and returns the
path's cells, or None when it has proved that there is no path. Counting effort, and not time,
makes the same word always get the same path.
"""

from collections import Counter
from collections.abc import Callable

from wordgrid.fast.beam import beam_search
from wordgrid.fast.board import Mask, MaskBoard, Search, cells_of
from wordgrid.fast.clock import Clock
from wordgrid.fast.deduce import deduce
from wordgrid.inputs.rows import HOLE

TURN = 200
# A mask for each letter, and the beam's mask for each cell, must fit in memory.
MOST_BITS = 1 << 28


def hunt(board: MaskBoard, word: str, clock: Clock) -> list[int] | None:
    """The cells of a path that spells the folded word, or None."""
    clock.check()
    if not Counter(word) <= board.letters or not (starts := first_cells(board, word, clock)):
        return None
    # The lower the price of a search's effort, the more turns it gets.
    searches = [(backtrack(board, word, starts), 40)]
    if len(board.tiles) ** 2 <= MOST_BITS:
        searches.append((for_each_tiling(beam_search, board, word), 1))
    if len(board.tiles) * len(word) <= MOST_BITS:
        searches.append((for_each_tiling(deduce, board, word), 5))
    spent = [-160.0 * len(word), 0.0, 0.0]  # backtracking settles most words, so it goes first
    allowed = 0
    try:
        while True:
            for number, (search, price) in enumerate(searches):
                while spent[number] < allowed:
                    spent[number] += price * next(search)
                    clock.check()
            allowed += TURN
    except StopIteration as finished:
        path: list[int] | None = finished.value
        return path


def first_cells(board: MaskBoard, word: str, clock: Clock) -> Mask:
    """Where the word could start if cells could be used twice, working back from its end."""
    starts = 0
    could_end = {len(word): -1}  # for a place in the word, where the tile before it could be
    while could_end:
        clock.check()
        end = max(could_end)
        allowed = could_end.pop(end)
        for size in board.tile_sizes:
            if size <= end and (cells := board.mask_of(word[end - size : end]) & allowed):
                if size == end:
                    starts |= cells
                else:
                    could_end[end - size] = could_end.get(end - size, 0) | board.spread(cells)
    return starts


def backtrack(board: MaskBoard, word: str, starts: Mask) -> Search:
    """Depth-first search, without recursion. It tries the most enclosed cell first.

    That tends to leave the free cells in one piece.
    """
    tiles, steps = board.tiles, board.steps
    path: dict[int, None] = {}  # a set that keeps its order
    choices, done = [cells_of(starts)], 0

    def free_around(cell: int) -> list[int]:
        return [n for step in steps if tiles[n := cell + step] != HOLE and n not in path]

    while choices:
        yield 4
        if (cell := next(choices[-1], None)) is None:
            choices.pop()
            done -= len(tiles[path.popitem()[0]]) if path else 0
            continue
        path[cell] = None
        done += len(tiles[cell])
        if done == len(word):
            return list(path)
        fitting = [n for n in free_around(cell) if word.startswith(tiles[n], done)]
        choices.append(iter(sorted(fitting, key=lambda n: len(free_around(n)))))
    return None


def for_each_tiling(
    search: Callable[[MaskBoard, list[Mask]], Search], board: MaskBoard, word: str
) -> Search:
    """Search each way to cut the word into tiles, given as the cells that each could be on."""
    masks: list[Mask] = []
    stack = [(0, 0, size) for size in board.tile_sizes]
    while stack:
        yield 1
        count, start, size = stack.pop()
        if start + size <= len(word) and (mask := board.mask_of(word[start : start + size])):
            masks[count:] = [mask]
            if start + size < len(word):
                stack += [(count + 1, start + size, following) for following in board.tile_sizes]
            elif path := (yield from search(board, masks.copy())):
                return path
    return None
