"""Finding the variable in which a search marks its cells, and what it holds besides the path."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from wordgrid.grid import Cell
from wordgrid.tutor.watching.loops import Visit
from wordgrid.tutor.watching.snapshots import Kept
from wordgrid.tutor.watching.walks import SAMPLE, Tree, touch

MARKS_NAME = re.compile("visit|seen|used|mark", re.IGNORECASE)


class Marks(NamedTuple):
    name: str
    is_matrix: bool
    is_swapped: bool  # is the column first?
    cols: int

    def cells(self, values: dict[str, Any]) -> set[Cell] | None:
        """Those that the variable lists, or that are true in it. None if it is not of that kind."""
        kept = values.get(self.name)
        if not isinstance(kept, Kept) or kept.copy is None or kept.owner:
            return None
        items = list(kept.copy)
        if isinstance(kept.copy, dict):
            items = [key for key, flag in kept.copy.items() if flag is not False]
        if all(type(item) is int for item in items):
            return {divmod(item, self.cols) for item in items}
        if not all(type(item) in (list, tuple) for item in items):
            return None
        if self.is_matrix:
            flags = {(r, c): x for r, row in enumerate(items) for c, x in enumerate(row)}
            cells = {cell for cell, flag in flags.items() if isinstance(flag, int) and flag}
        elif all(list(map(type, item)) == [int, int] for item in items):
            cells = set(map(tuple, items))
        else:
            return None
        return {(c, r) for r, c in cells} if self.is_swapped else cells


def extras(tree: Tree) -> Iterator[tuple[Marks, dict[Visit, set[Cell]]]]:
    """Each variable that always holds the cells leading to a visit, with what else it holds."""
    visits = [visit for visit in tree.visits[:SAMPLE] if visit.cell]
    for name in visits[0].given:
        for is_matrix, is_swapped in product([False, True], repeat=2):
            marks = Marks(name, is_matrix, is_swapped, tree.cols)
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
    for marks, _ in extras(tree):
        firsts = [(marks.cells(root.given) or set()) - {root.cell} for root in roots]
        if all(
            len(first) == 1
            and root.cell
            and touch(min(first), root.cell)
            and tree.was_read(root, min(first))
            for root, first in zip(roots, firsts, strict=True)
        ):
            for root, first in zip(roots, firsts, strict=True):
                root.base = tuple(first)
            return


def lasting_marks(tree: Tree) -> Marks | None:
    """The variable that keeps the search off cells that it has left, if there is one."""
    for marks, others in extras(tree):
        onward = [v for v in others if v.parent in others and v.path != v.parent.path]
        is_obeyed = not any(visit.cell in others[visit.parent] for visit in onward if visit.parent)
        lasts = any(cells.difference(visit.path) for visit, cells in others.items() if visit.path)
        if lasts and is_obeyed and (onward or MARKS_NAME.search(marks.name)):
            return marks
    return None
