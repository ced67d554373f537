"""Search by ruling cells out: good at proving that a word is not there.

For each place in the word, a mask holds the cells that its tile could still be on. Take "aba" on
the board "abxa". The `b` has one cell, so both `a`s must touch that cell. Only one `a` does, and
two places cannot share a cell, so there is no path. rules.py has the rules that take cells out.
"""

from collections.abc import Generator, Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from wordgrid.fast.board import Mask, MaskBoard, Search, cells_of, union
from wordgrid.fast.rules import match_cells, narrow, rule_out_dead_ends, rule_out_pockets


class Guess(NamedTuple):
    place: int
    cell: int
    is_there: bool  # False once the guess has failed: the place is not on the cell


def deduce(board: MaskBoard, given: list[Mask]) -> Search:
    """Guess that a place is on a cell, and apply the rules. If that fails, rule the cell out.

    Places that often fail are guessed sooner. Now and then the search restarts with those.
    """
    tile_at = given.__getitem__
    by_tile = sorted(range(len(given)), key=tile_at)
    alike = [list(group) for _, group in groupby(by_tile, tile_at)]
    yield from apply_slow_rules(board, given)

    masks = given.copy()
    blame = [1] * len(given)
    guesses: list[Guess] = []
    failures, patience = 0, 10.0
    while True:
        culprits = (yield from narrow(board, masks)) or (yield from match_cells(board, masks))
        if not culprits:
            if all(mask.bit_count() == 1 for mask in masks):
                return [mask.bit_length() - 1 for mask in masks]
            place, cell = yield from next_guess(board, masks, alike, blame)
            guesses.append(Guess(place, cell, True))
            masks[place] = 1 << cell
            continue
        for place in culprits:
            blame[place] += 1
        while guesses and not guesses[-1].is_there:
            guesses.pop()
        if not guesses:
            return None
        guesses[-1] = guesses[-1]._replace(is_there=False)
        failures += 1
        if failures > patience:
            failures, patience = 0, patience * 1.5
            guesses = list(takewhile(lambda guess: not guess.is_there, guesses))  # these are proved
        masks = with_guesses(given, guesses)  # starting again saves keeping a copy for every guess


def apply_slow_rules(board: MaskBoard, masks: list[Mask]) -> Iterator[float]:
    """The rules that cost too much to repeat after every guess."""
    places = list(range(len(masks)))
    runs = [list(run) for _, run in groupby(places, masks.__getitem__)]  # of the same tile
    yield from narrow(board, masks)
    for stretch in [places, *(run for run in runs if 2 < len(run) < len(masks))]:
        yield from rule_out_pockets(board, masks, stretch)
    yield from rule_out_dead_ends(board, masks)


def with_guesses(given: list[Mask], guesses: list[Guess]) -> list[Mask]:
    masks = given.copy()
    for place, cell, is_there in guesses:
        masks[place] &= 1 << cell if is_there else ~(1 << cell)
    return masks


def next_guess(
    board: MaskBoard, masks: list[Mask], alike: list[list[int]], blame: list[int]
) -> Generator[float, None, tuple[int, int]]:
    """The place with the fewest cells or, if a tile is scarce, the cell with the fewest places."""
    options = [
        (count / blame[place], place, mask.bit_length() - 1)
        for place, mask in enumerate(masks)
        if (count := mask.bit_count()) > 1
    ]
    for group in alike:
        room = union(masks[place] for place in group)
        if room.bit_count() > len(group) + 1:
            continue
        for cell in cells_of(room):
            takers = [place for place in group if masks[place] >> cell & 1]
            if masks[place := max(takers, key=blame.__getitem__)] != 1 << cell:
                options.append(((len(takers) - 1) / (2 * blame[place]), place, cell))
            yield (1 + len(group) / 16) * board.effort
    return min(options)[1:]
