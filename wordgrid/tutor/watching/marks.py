"""Finding the variable in which a search marks its cells, and what it holds besides the path."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from wordgrid.grid import Cell, Tiles, on_grid
from wordgrid.inputs.letters import fold
from wordgrid.tutor.watching.loops import Visit
from wordgrid.tutor.watching.snapshots import Kept
from wordgrid.tutor.watching.walks import SAMPLE, Tree, touch

MARKS_NAME = re.compile("vis|seen|used|mark|path", re.IGNORECASE)


class Marks(NamedTuple):
    name: str
    form: str  # "cells" lists them, "flags" is true at each, and "letters" has lost each one's tile
    is_swapped: bool  # is the column first?
    tiles: Tiles

    def tile(self, cell: Cell) -> str:
        return self.tiles[cell[0]][cell[1]] if on_grid(self.tiles, *cell) else ""

    def cells(self, values: dict[str, Any]) -> set[Cell] | None:
        """None if the variable does not have this form."""
        kept = values.get(self.name)
        if not isinstance(kept, Kept) or kept.copy is None or kept.owner:
            return None
        items = list(kept.copy)
        if all(type(item) is int for item in items):
            items = [divmod(item, len(self.tiles[0])) for item in items]
        if not all(type(item) in (list, tuple) for item in items):
            return None
        held = (((r, c), x) for r, row in enumerate(items) for c, x in enumerate(row))
        if self.form == "flags" and type(kept.copy) is list:
            flags = {cell: str(flag) for cell, flag in held if type(flag) in (bool, int) and flag}
            # A number that the board came with, such as a wall's 1, is no mark.
            cells = {at for at, flag in flags.items() if flag != self.tile(at)}
        elif self.form == "letters" and list(map(len, items)) == list(map(len, self.tiles)):
            texts = ((cell, fold(x or "")) for cell, x in held if x is None or type(x) is str)
            cells = {(r, c) for (r, c), text in texts if text != self.tiles[r][c]}
        elif self.form == "cells" and all(list(map(type, item)) == [int, int] for item in items):
            cells = set(map(tuple, items))
            if len(cells) < len(items):  # as a list of 0s and 1s would be
                return None
        else:
            return None
        cells = {(c, r) for r, c in cells} if self.is_swapped else cells
        return cells if all(on_grid(self.tiles, *cell) for cell in cells) else None


def extras(tree: Tree, sample: int) -> Iterator[tuple[Marks, dict[Visit, set[Cell]]]]:
    """Each variable that always holds the cells leading to a visit, with what else it holds."""
    visits = [visit for visit in tree.visits[:sample] if visit.cell]
    for name in visits[0].given:
        for is_swapped, form in product([False, True], ["cells", "flags", "letters"]):
            marks = Marks(name, form, is_swapped, tree.puzzle.tiles)
            others: dict[Visit, set[Cell]] = {}
            routes: dict[Visit | None, set[Cell | None]] = {}
            for visit in visits:
                held, route = marks.cells(visit.given), routes.get(visit.parent, set())
                if held is None or not route <= held:
                    break
                routes[visit] = route | {visit.cell}
                others[visit] = held - routes[visit]
            else:
                yield marks, others


def lead_in(tree: Tree) -> None:
    """If each outermost call begins with one neighbor marked, its caller took the first step."""
    roots = [visit for visit in tree.visits if not visit.parent]
    candidates = (
        list(extras(tree, SAMPLE // 10)) if tree.is_deep and tree.rows * tree.cols > 2 else []
    )
    exact = {marks.name for marks, others in candidates if not any(others.values())}
    for marks in [marks for marks, _ in candidates if marks.name not in exact]:
        firsts = [(marks.cells(root.given) or set()) - {root.cell} for root in roots]
        pairs = list(zip(roots, firsts, strict=True))
        if all(len(one) == 1 and root.cell and touch(min(one), root.cell) for root, one in pairs):
            for root, first in pairs:
                root.base = tuple(first)
            return


def lasting_marks(tree: Tree) -> Marks | None:
    """The variable that keeps the search off cells that it has left, if there is one."""
    for marks, others in extras(tree, SAMPLE):
        onward = [v for v in others if v.parent in others and v.path != v.parent.path]
        is_obeyed = not any(visit.cell in others[visit.parent] for visit in onward if visit.parent)
        lasts = any(cells.difference(visit.path) for visit, cells in others.items() if visit.path)
        may_be_a_log = marks.form == "cells" and next(iter(others)).given[marks.name].kind is list
        if lasts and is_obeyed and (MARKS_NAME.search(marks.name) or (onward and not may_be_a_log)):
            return marks
    return None
