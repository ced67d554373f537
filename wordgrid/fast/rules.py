"""Rules that take cells out of a word's masks, or show that the masks cannot be met."""

from collections.abc import Generator, Iterator

from wordgrid.fast.board import Mask, MaskBoard, cells_of, union

Rule = Generator[float, None, list[int]]  # it returns the places to blame, if it fails

MOST_REGIONS = 500


def narrow(board: MaskBoard, masks: list[Mask]) -> Rule:
    """Keep the cells that touch a choice on both sides, and that no other place has taken."""
    before = None
    while masks != before:
        before = masks.copy()
        taken = union(mask for mask in masks if mask.bit_count() == 1)
        for places in (range(len(masks)), reversed(range(len(masks)))):
            yield len(masks) * board.effort / 3
            touching = -1
            for place in places:
                mask = masks[place]
                masks[place] = mask = touching & (mask & ~taken or mask)
                if not mask:
                    return [place]
                touching = board.spread(mask)
    return []


def match_cells(board: MaskBoard, masks: list[Mask]) -> Rule:
    """Can every place have a cell to itself? This is bipartite matching, by augmenting paths."""
    holder: dict[int, int] = {}  # from a cell to the place that has it
    used = 0
    for newcomer in sorted(range(len(masks)), key=lambda place: masks[place].bit_count()):
        # Look for a chain of places that can each take the next one's cell, ending at a free cell.
        queue: list[tuple[int, dict[int, int]]] = [(newcomer, {})]
        seen = 0
        for place, moves in queue:
            if free := masks[place] & ~used:
                cell = free.bit_length() - 1
                holder |= moves | {cell: place}
                used |= 1 << cell
                break
            if new := masks[place] & ~seen:
                queue += [(holder[cell], moves | {cell: place}) for cell in cells_of(new)]
                seen |= new
        else:
            return [place for place, _ in queue]
        yield len(queue) * board.effort
    return []


def rule_out_dead_ends(board: MaskBoard, masks: list[Mask]) -> Iterator[float]:
    """Inside the word, the way into a cell cannot also be the way out."""
    for place in range(1, len(masks) - 1):
        masks[place] &= board.spread_twice(masks[place - 1] | masks[place + 1])
        yield board.effort


def rule_out_pockets(board: MaskBoard, masks: list[Mask], stretch: list[int]) -> Iterator[float]:
    """A stretch of the word stays in one region, and can go through a one-cell door only once."""
    room, length = union(masks[place] for place in stretch), len(stretch)
    doors = list(cells_of(room)) if room.bit_count() < 2 * length else []  # only if space is tight
    for door in [None, *doors]:
        if not masks[stretch[0]]:
            return
        found = yield from regions(board, room if door is None else room & ~(1 << door))
        second, largest = sorted([0, 0, *(region.bit_count() for region in found)])[-2:]
        for region in found:
            if (size := region.bit_count()) >= length:
                continue
            beyond = second if size == largest else largest
            holds_an_end = door is not None and size + 1 + beyond >= length
            for place in stretch[size : length - size] if holds_an_end else stretch:
                masks[place] &= ~region
            yield length * board.effort / 16


def regions(board: MaskBoard, room: Mask) -> Generator[float, None, list[Mask]]:
    """The connected parts of a set of cells, or none if they are too many to keep."""
    found: list[Mask] = []
    while room:
        if len(found) > MOST_REGIONS:
            return []
        region = edge = room & -room
        while edge:
            edge = board.spread(edge) & room & ~region
            region |= edge
            yield board.effort / 2
        found.append(region)
        room ^= region
    return found
