"""Finding the tree in a search that does not recurse, from how its lists change."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from wordgrid.grid import Cell, Path
from wordgrid.tutor.watching.snapshots import MOST_KEPT

Keep = Callable[[Any], Any]


@dataclass(slots=True, eq=False)
class Visit:
    """A node of a search's tree: a call, or a turn of a loop. It may stand for a cell."""

    parent: "Visit | None"
    given: dict[str, Any]
    made: int  # the step at which it was called, or was put on a list
    value: Any = None  # what it returned
    children: list["Visit"] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)  # its helpers' too, but not its children's
    reads: list[Cell] = field(default_factory=list)
    read_before: Cell | None = None  # just before it was made
    cell: Cell | None = None
    base: Path = ()  # the path that leads to it
    path: Path = ()  # the same, if it only looks at its cell


Turns = list[tuple[int, Visit | None]]  # from each of these steps on, the search is at this visit


class ToDoList:
    """Takes a list for a stack or a queue. What is added is a child of the item last taken."""

    def __init__(self) -> None:
        self.turns: Turns = []
        self.items: Sequence[Any] = ()
        self.waiting: deque[tuple[Any, Visit]] = deque()
        self.current: Visit | None = None
        self.starting_lines: set[int] = set()  # which add items that have no parent
        self.fits = True

    def note(self, items: Sequence[Any], step: int, keep: Keep, line: int, stores: bool) -> None:
        """After each line. An item that it removes but does not store is not taken up."""
        if not self.fits or (items is self.items and len(items) == len(self.waiting)):
            return
        if items is not self.items:
            if isinstance(items, tuple) or any(isinstance(item, str) for item in islice(items, 1)):
                return
            self.items, self.waiting, self.current = items, deque(), None
            self.turns.append((step, None))
        waiting, added = self.waiting, len(items) - len(self.waiting)
        at_front = bool(items and waiting and items[0] is not waiting[0][0])
        if added == -1 and stores:
            self.current = (waiting.popleft() if at_front else waiting.pop())[1]
            self.turns.append((step, self.current))
        elif added > 0:
            if not self.current or line in self.starting_lines:
                self.current = None
                self.starting_lines.add(line)
                self.turns.append((step, None))
            new = list(islice(items if at_front else reversed(items), added))[::-1]
            entries = [(item, Visit(self.current, {"item": keep(item)}, step)) for item in new]
            (waiting.extendleft if at_front else waiting.extend)(entries)
        ends = [0, -1] if items else []
        if len(items) != len(waiting) or any(items[i] is not waiting[i][0] for i in ends):
            self.fits, self.turns = False, []


class PathList:
    """Takes a list for the path: each value is an earlier one, or that and one more item."""

    def __init__(self) -> None:
        self.turns: Turns = []
        self.items: Sequence[Any] = ()
        self.size = 0
        self.known: dict[tuple[Any, ...], Visit | None] = {(): None}
        self.backtracks = False  # a list that only ever grows is a log

    def note(self, items: Sequence[Any], step: int, keep: Keep) -> None:
        in_place, shrank = items is self.items, len(items) < self.size
        if not self.known or (in_place and len(items) == self.size):
            return
        self.items, self.size = items, len(items)
        key = tuple(map(numbers_at_the_start, islice(items, MOST_KEPT)))
        if key[:-1] not in self.known or not all(key) or len(items) > MOST_KEPT:
            self.known, self.turns = {}, []
            return
        self.backtracks |= shrank if in_place else len(items) > 1
        if items and not (in_place and shrank):
            self.known[key] = Visit(self.known[key[:-1]], {"item": keep(items[-1])}, step)
        self.turns.append((step, self.known.get(key)))


def numbers_at_the_start(item: Any) -> tuple[int, ...]:
    return tuple(x for x in (item[:2] if type(item) in (list, tuple) else [item]) if type(x) is int)
