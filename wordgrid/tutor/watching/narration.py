"""A plain sentence for each move on the board. It says what the code did, and never why."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordgrid.grid import Cell, Path, on_grid
from wordgrid.maze import Heading
from wordgrid.tutor.tracer import DEEPEST
from wordgrid.tutor.watching.following import Search
from wordgrid.tutor.watching.loops import Visit
from wordgrid.tutor.watching.observer import Observer
from wordgrid.tutor.watching.rays import Attempt, ahead
from wordgrid.tutor.watching.snapshots import brief, shortened
from wordgrid.tutor.watching.walks import Tree, touch

LONGEST = 18  # letters of a path to spell out

STOPPED = {
    "steps": "Stopped here, as the recording is full. The search is long, or it never ends.",
    "depth": f"Stopped here, {DEEPEST} calls deep. The recursion may never end.",
    "time": "Stopped here, as the code was taking too long.",
    "memory": "Stopped here, as the code was using too much memory.",
}


class Move(NamedTuple):
    """From its step on, the search stands on `path`."""

    path: Path
    news: str = ""
    cell: Cell | None = None  # one that it looks at
    word: str = ""  # the listed word that it has just spelled
    direction: Heading | None = None
    is_minor: bool = False  # is it left out when stepping by move?


class Narrator:
    """Tells a search that was followed."""

    def __init__(self, seen: Observer, search: Search, found: set[str] | None) -> None:
        self.seen, self.puzzle, self.search, self.found = seen, seen.puzzle, search, found

    def moves(self) -> dict[int, Move]:
        moves: dict[int, Move] = {}
        for attempt in self.search.attempts:
            moves.update(self.comparisons(attempt))
        for tree in self.search.trees:
            moves.update(self.walk(tree))
        return moves if self.search.attempts else dict(self.looks(moves)) | moves

    def letters(self, path: Path) -> str:
        return shortened(self.puzzle.spell(path).upper(), LONGEST)

    def name(self, path: Path) -> str:
        """A path goes by its letters only if they matter to the code."""
        return self.letters(path) if self.search.is_about_letters else str(path[-1])

    def no_word(self, path: Path) -> str:
        is_hopeless = self.search.prunes and not self.puzzle.first_from(self.puzzle.spell(path))
        return f" No word starts with {self.letters(path)}." if is_hopeless else ""

    def walk(self, tree: Tree) -> Iterator[tuple[int, Move]]:
        last: Visit | None = None
        for step, visit in enumerate(tree.visit_at):
            if visit is last:
                continue
            earlier, ended = last.path if last else None, self.seen.calls[step - 1]
            has_returned = self.seen.kinds[step - 1] == "return"
            # In `go(a) + go(b)`, no line of the caller runs between the two calls.
            is_back = last and (visit in (None, last.parent) or ended.start == last.made)
            if last and is_back and step - 1 == last.steps[-1]:
                at = step - (has_returned and step - 1 > last.steps[0])
                yield at, (move := self.departure(last, at))
                earlier = move.path
            else:
                yield step, Move(visit.path if visit else ())
            if visit and step == visit.steps[0]:
                yield step, self.arrival(visit, visit.base if earlier is None else earlier)
            last = visit

    def arrival(self, visit: Visit, earlier: Path) -> Move:
        path, cell = visit.path, visit.cell
        if path == visit.base:
            if not cell:
                return Move(path)
            if not on_grid(self.puzzle.tiles, *cell):
                return Move(path, f"{cell} is off the board.", is_minor=True)
            if cell in path:
                return Move(path, f"{cell} is already on the path.", is_minor=True)
            reads = filter(None, map(self.seen.reads.get, visit.steps))
            return self.look(path, cell, next((x.text for x in reads if x.cell == cell), ""))
        place, text = place_of(self.letters(path[-1:]), path[-1]), self.puzzle.spell(path)
        making = f", making {self.letters(path)}" * self.search.is_about_letters
        if len(path) == 1:
            news = f"Start on {place}."
        elif visit.base == earlier:
            news = f"Step to {place}{making}."
        else:
            news = f"Go on from {self.name(visit.base)} to {place}{making}."
        if path[-1] in visit.base:
            news += " That cell is now used more than once."
        elif visit.base and not touch(*path[-2:]):
            news += f" That cell does not touch {path[-2]}."
        if self.search.seeks_words and self.puzzle.is_word(text):
            missing = self.found is not None and text not in self.found
            news += f" {self.letters(path)} is in the word list"
            return Move(path, f"{news}{', but missing from the result' * missing}.", word=text)
        is_naive = self.search.seeks_words and self.search.spells and visit.base
        if is_naive and not self.puzzle.first_from(self.puzzle.spell(visit.base)):
            news += f" No word starts with {self.letters(visit.base)}, but the search goes on."
        return Move(path, news)

    def departure(self, visit: Visit, step: int) -> Move:
        base = visit.base if visit.parent else ()
        if visit.path == visit.base or (not self.seen.calls[step].in_recursion and not base):
            return Move(base)
        news = f"Done with {self.name(visit.path)}."
        if visit.value is not None:
            news += f" Its call returns {shortened(brief(visit.value))}."
        return Move(base, f"{news} Go back to {self.name(base)}." if base else news)

    def look(self, path: Path, cell: Cell, text: str) -> Move:
        news = f"Look at {place_of(text, cell) if text else cell}.{self.no_word((*path, cell))}"
        return Move(path, news, cell)

    def looks(self, moves: dict[int, Move]) -> Iterator[tuple[int, Move]]:
        """Where a search reads a cell before it steps: the times that it reads and stays."""
        reads, starts, steps = self.seen.reads, sorted(moves), list(self.seen.reads)
        visits = [visit for tree in self.search.trees for visit in tree.visits]
        leading = {
            steps[bisect_left(steps, visit.made) - 1]
            for visit in visits
            if visit.cell and visit.read_before == visit.cell
        }
        deciding = {reads[step].site for step in leading}
        for step, read in reads.items():
            if step not in leading and (read.site in deciding or not visits):
                index = bisect_left(starts, step)
                path = moves[starts[index - 1]].path if index else ()
                is_near = read.cell not in path and (not path or touch(path[-1], read.cell))
                if is_near and (self.no_word((*path, read.cell)) or not self.search.prunes):
                    yield step, self.look(path, read.cell, read.text)

    def comparisons(self, attempt: Attempt) -> Iterator[tuple[int, Move]]:
        start, heading, word = attempt.cells[0], attempt.heading, attempt.word.upper()
        where = f"At {start}" if heading is None else f"From {start} toward {heading.name}"
        for count, (step, cell) in enumerate(zip(attempt.steps, attempt.cells, strict=True), 1):
            path = attempt.cells[: min(count, attempt.matched)]
            text, missed = self.puzzle.spell(path), cell if count > attempt.matched else None
            if missed:
                tile = self.seen.reads[step].text.upper().strip() or "a blank"
                news = f"{word} needs {attempt.word[len(text)].upper()}, but {cell} holds {tile}."
            elif text == attempt.word:
                news = f"all of {word} matches."
            else:
                news = f"{text.upper()} matches the start of {word}."
                if heading is not None and not on_grid(self.puzzle.tiles, *ahead(cell, heading)):
                    news += " The edge comes next."
            if not all(touch(*pair) for pair in pairwise(attempt.cells[:count])):
                news += " It has wrapped around the edge."
            whole = text if text == attempt.word else ""
            yield step, Move(path, f"{where}: {news}", missed, whole, heading)
        if end := self.seen.calls[attempt.steps[0]].end:
            yield end, Move(())


def place_of(text: str, cell: Cell) -> str:
    return f"the {text.upper().strip() or 'blank'} at {cell}"
