"""Finding the tree in a search that does not recurse, from how its lists change.

Each list is tried in two roles. As a *to-do list*, what is added is a child of the item last taken:

    stack = [a]        a is waiting
    stack.pop()        the search is at a
    stack += [b, c]    b and c are children of a
    stack.pop()        the search is at c

As a *path list*, each item is a child of the one before it:

    path = [a]         the search is at a
    path.append(b)     it is at b, a child of a
    path.pop()         it is back at a

A list that changes in any other way, as a heap does, loses that role. One that is made anew for
each level of a search is never taken from, so it gives no tree. Whether the items stand for cells
is for walks.py to say.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from wordgrid.grid import Cell, Path
from wordgrid.tutor.watching.snapshots import MOST_KEPT, Kept, Values

Keep = Callable[[Any], Any]
Items = Sequence[Any]


@dataclass(slots=True, eq=False)
class Visit:
    """One place in a search's tree: a call, or an item of a list. It may stand for a cell."""

    parent: "Visit | None"
    given: Values  # a call's variables as it began; or the item, under the name "item"
    made: int  # the step at which it was called, or was put on a list
    value: Any = None  # what it returned
    children: list["Visit"] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)  # its helpers' too, but not its children's
    reads: list[Cell] = field(default_factory=list)
    read_before: Cell | None = None  # just before it was made
    cell: Cell | None = None
    base: Path = ()  # the path that leads to it
    path: Path = ()  # the same, if it only looks at its cell

    @property
    def has_stepped(self) -> bool:
        return self.path != self.base

    @property
    def has_succeeded(self) -> bool:
        return bool(self.value.size if isinstance(self.value, Kept) else self.value)


Turns = list[tuple[int, Visit | None]]  # from each of these steps on, the search is at this visit


class ToDoList:
    """A list, in the role of a stack or a queue."""

    def __init__(self) -> None:
        self.turns: Turns = []
        self.items: Items = ()
        self.waiting = deque[tuple[Any, Visit]]()  # each item, with its visit
        self.current: Visit | None = None
        self.starting_lines = set[int]()  # which add items that have no parent
        self.fits = True

    @property
    def is_used(self) -> bool:
        return any(visit for _, visit in self.turns)

    def note(self, items: Items, step: int, keep: Keep, line: int, has_stored: bool) -> None:
        """After each line. An item that the line removes but does not store is not taken up."""
        if not self.fits or (items is self.items and len(items) == len(self.waiting)):
            return
        if items is not self.items:
            if isinstance(items, tuple) or (items and isinstance(items[0], str)):
                return
            self.items = items
            self.waiting.clear()
            self.turn_to(None, step)
        added = len(items) - len(self.waiting)
        if added == -1 and has_stored:
            _, visit = self.waiting.pop() if self.is_alike_at(0) else self.waiting.popleft()
            self.turn_to(visit, step)
        elif added > 0:
            self.add(added, step, keep, line)
        if len(items) != len(self.waiting) or not all(map(self.is_alike_at, [0, -1])):
            self.fits = False
            self.turns.clear()

    def turn_to(self, visit: Visit | None, step: int) -> None:
        self.current = visit
        self.turns.append((step, visit))

    def is_alike_at(self, end: int) -> bool:
        return not self.items or not self.waiting or self.items[end] is self.waiting[end][0]

    def add(self, count: int, step: int, keep: Keep, line: int) -> None:
        if not self.current or line in self.starting_lines:
            self.starting_lines.add(line)
            self.turn_to(None, step)
        at_back = self.is_alike_at(0)
        outermost_first = list(islice(reversed(self.items) if at_back else self.items, count))
        put = self.waiting.append if at_back else self.waiting.appendleft
        for item in reversed(outermost_first):
            put((item, Visit(self.current, {"item": keep(item)}, step)))


class PathList:
    """A list, in the role of the path: each value is an earlier one, or that and one more item."""

    def __init__(self) -> None:
        self.turns: Turns = []
        self.items: Items = ()
        self.size = 0
        self.known: dict[object, Visit | None] = {(): None}  # by path; emptied if it is no path
        self.backtracks = False  # a list that only ever grows is a log

    def note(self, items: Items, step: int, keep: Keep) -> None:
        in_place = items is self.items
        if not self.known or (in_place and len(items) == self.size):
            return
        went_back = in_place and len(items) < self.size
        self.items = items
        self.size = len(items)
        key = tuple(map(numbers_at_the_start, islice(items, MOST_KEPT)))
        if key[:-1] not in self.known or not all(key) or len(items) > MOST_KEPT:
            self.known.clear()
            self.turns.clear()
            return
        self.backtracks |= went_back if in_place else len(items) > 1
        if items and not went_back:
            self.known[key] = Visit(self.known[key[:-1]], {"item": keep(items[-1])}, step)
        self.turns.append((step, self.known.get(key)))


def numbers_at_the_start(item: Any) -> tuple[int, ...]:
    start = item[:2] if type(item) in (list, tuple) else [item]
    return tuple(part for part in start if type(part) is int)
