"""Many words on many cells: every path takes its next step at the same time, in NumPy."""

import numpy as np

from wordgrid.fast.array_trie import NOWHERE, ROOT, ArrayTrie, Numbers, array_trie, letter_bits
from wordgrid.fast.board import Board
from wordgrid.fast.clock import Clock
from wordgrid.fast.lexicon import Lexicon
from wordgrid.inputs.rows import HOLE

STARTS_AT_ONCE = 4096
PATHS_AT_ONCE = 16_384
MOST_VISITS = 2 * STARTS_AT_ONCE


class Layout:
    """Boards end to end, as arrays with an entry for each cell."""

    def __init__(self, boards: list[Board], trie: ArrayTrie, clock: Clock) -> None:
        clock.check()
        tiles = [tile for board in boards for tile in board.tiles]
        # Each tile's letters are in `spelled`, from its offset up to a 0.
        spelled, offset_of = [0, 0], dict.fromkeys(tiles, 0)
        for tile in offset_of:
            if tile != HOLE and all(letter in trie.codes for letter in tile):
                offset_of[tile] = len(spelled)
                spelled += [*map(trie.codes.__getitem__, tile), 0]
        self.spelled = np.array(spelled, np.int32)
        self.offset = np.fromiter(map(offset_of.__getitem__, tiles), np.intp, len(tiles))
        self.head, self.has_tail = self.spelled[self.offset], self.spelled[self.offset + 1] > 0
        clock.check()
        self.owner = np.repeat(np.arange(len(boards)), [len(board.tiles) for board in boards])
        steps = np.array([board.steps for board in boards], np.int32)
        self.neighbors = steps[self.owner] + np.arange(len(tiles), dtype=np.int32)[:, None]
        self.heads_around = self.head.take(self.neighbors, mode="clip")
        bits_around = letter_bits(self.head).take(self.neighbors.T, mode="clip")
        self.letters_around = np.bitwise_or.reduce(bits_around)

    def follow_tails(self, trie: ArrayTrie, cells: Numbers, nodes: Numbers) -> None:
        """Move each node on past the rest of its cell's tile."""
        paths = np.flatnonzero(self.has_tail.take(cells))
        offsets = self.offset[cells[paths]] + 1
        while len(paths):
            nodes[paths] = trie.follow(nodes[paths], self.spelled[offsets])
            more = self.spelled[offsets + 1] > 0
            paths, offsets = paths[more], offsets[more] + 1

    def extend(self, trie: ArrayTrie, trails: Numbers, nodes: Numbers) -> tuple[Numbers, Numbers]:
        """Every way to make these paths one cell longer. Each column of `trails` is a path."""
        children = trie.follow(nodes[:, None], self.heads_around.take(trails[-1], axis=0)).ravel()
        moves = np.flatnonzero(children != NOWHERE)
        cells = self.neighbors.take(trails[-1], axis=0).take(moves)
        before = trails.take(moves // self.neighbors.shape[1], axis=1)
        fresh = (before[:-1] != cells).all(axis=0)
        return np.vstack([before, cells]), children.take(moves) * fresh  # a revisit leads NOWHERE


def distinct(arrays: list[Numbers]) -> Numbers:
    merged = np.sort(np.concatenate(arrays))  # np.unique is several times slower
    return merged.compress(np.diff(merged, prepend=-1) != 0)


def sweep(
    boards: list[Board],
    lexicon: Lexicon,
    clock: Clock,
    first_paths: dict[int, list[int]] | None = None,
) -> tuple[Numbers, Numbers, list[set[range]]]:
    """Each find's board and place in the list, and what each board left unsettled, as in `walk`.

    If `first_paths` is given, it gets the cells of one path for each place.
    """
    trie = array_trie(lexicon, clock)
    layout, count = Layout(boards, trie, clock), len(trie.edges)
    visits = np.zeros(count, np.int32)
    visits[trie.too_deep] = MOST_VISITS + 1
    found, crowded = [np.zeros(0, int)], [np.zeros(0, int)]  # as board * count + node
    starts = np.flatnonzero(layout.head).astype(np.int32)
    for first in range(0, len(starts), STARTS_AT_ONCE):
        cells = starts[first : first + STARTS_AT_ONCE]
        stack = [(cells[None], trie.follow(np.array(ROOT), layout.head[cells]))]
        while stack:
            clock.check()
            trails, nodes = stack.pop()
            layout.follow_tails(trie, trails[-1], nodes)
            ends = np.flatnonzero(trie.is_word.take(nodes))
            found.append(layout.owner.take(trails[0].take(ends)) * count + nodes.take(ends))
            if first_paths is not None:
                places, firsts = np.unique(trie.start[nodes[ends]], return_index=True)
                for place, trail in zip(places.tolist(), trails.T[ends[firsts]], strict=True):
                    if place not in first_paths:
                        first_paths[place] = trail.tolist()
            going = trie.next_letters.take(nodes) & layout.letters_around.take(trails[-1]) != 0
            paths = np.flatnonzero(going)
            nodes = nodes.take(paths)
            np.add.at(visits, nodes, np.int32(1))
            if (stuck := visits.take(nodes) > MOST_VISITS).any():
                crowded.append(layout.owner[trails[0, paths[stuck]]] * count + nodes[stuck])
                paths, nodes = paths[~stuck], nodes[~stuck]
            for part in range(0, len(paths), PATHS_AT_ONCE):
                some = slice(part, part + PATHS_AT_ONCE)
                stack.append(layout.extend(trie, trails.take(paths[some], axis=1), nodes[some]))
            if len(found) > 100 or not stack:
                found, crowded = [distinct(found)], [distinct(crowded)]
        visits *= visits > MOST_VISITS  # a crowded node stays closed

    unsettled: list[set[range]] = [set() for _ in boards]
    for owner, node in zip(*np.divmod(crowded[0], count), strict=True):
        unsettled[owner].add(range(trie.start[node], trie.stop[node]))
    owners, nodes = np.divmod(found[0], count)
    return owners, trie.start[nodes], unsettled
