"""A plain sentence for each move of a search that was followed.

    Start on the G at (0, 0).
    Look at the P at (0, 1). No word starts with GP.
    Step to the O at (1, 1), making GO. GO is in the word list.
    Look at the D at (1, 0). `(r, c) in seen` is true, so it turns back.
    Done with GO. Go back to G.

A *look* is a cell that the search considers and does not step to: a call that turns back at once,
or a round of a loop that reads a cell, or finds it marked, and makes no call. Its reason is the
code's own last test (conditions.py). "No word starts with" is said only if that test used letters.
A read that no test follows is not told as a look.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordgrid.grid import Cell, Path, on_grid
from wordgrid.maze import Heading
from wordgrid.tutor.watching.conditions import Decision
from wordgrid.tutor.watching.following import FollowedSearch
from wordgrid.tutor.watching.holders import Holder
from wordgrid.tutor.watching.loops import Visit
from wordgrid.tutor.watching.rays import Ray, ahead
from wordgrid.tutor.watching.recorder import Recorder
from wordgrid.tutor.watching.snapshots import brief, shortened
from wordgrid.tutor.watching.walks import Found, Source, VisitTree, touch

LONGEST = 18  # letters of a path to spell out


class Move(NamedTuple):
    """From its step on, the search stands on `path`."""

    path: Path
    news: str = ""
    cell: Cell | None = None  # one that it looks at
    word: str = ""  # the listed word that it has just spelled
    direction: Heading | None = None
    is_minor: bool = False  # is it left out when stepping by move?


class Narrator:
    """Fills in `moves`, by step."""

    def __init__(
        self, run: Recorder, search: FollowedSearch, found: Found, marks: list[Holder]
    ) -> None:
        self.run = run
        self.puzzle = run.puzzle
        self.search = search
        self.found = found
        self.marks = marks
        self.moves: dict[int, Move] = {}
        for ray in search.rays:
            self.tell_ray(ray)
        for tree in search.trees:
            self.tell_tree(tree)
        if not search.rays:
            self.starts = sorted(self.moves)
            self.moves = dict(self.marked_cells()) | dict(self.cells_read()) | self.moves

    def letters(self, path: Path) -> str:
        return shortened(self.puzzle.spell(path).upper(), LONGEST)

    def name(self, path: Path) -> str:
        """A path goes by its letters only if they matter to the code."""
        return self.letters(path) if self.search.is_about_letters else str(path[-1])

    # Steps

    def tell_tree(self, tree: VisitTree) -> None:
        run = self.run
        last: Visit | None = None
        for step, visit in enumerate(tree.visit_at):
            if visit is last:
                continue
            earlier = last.path if last else None
            if last and self.is_done(last, visit, step):
                at = step - 1 if run.kinds[step - 1] == "return" else step
                self.moves[at] = self.departure(last, visit, at)
                earlier = self.moves[at].path
            else:
                self.moves[step] = Move(visit.path if visit else ())
            if visit and step == visit.steps[0]:
                if visit.has_stepped:
                    self.moves[step] = self.arrival(visit, earlier in (None, visit.base))
                else:
                    self.moves[step] = Move(visit.path)
                    self.tell_look(visit, visit.steps[-1 if tree.source == Source.CALLS else 0])
            last = visit

    def is_done(self, visit: Visit, next_visit: Visit | None, step: int) -> bool:
        """Does the search go back from a visit for good, as it turns to the next at this step?"""
        # In `go(a) + go(b)`, no line of the caller runs between the two calls.
        has_returned = self.run.calls[step - 1].start == visit.made
        is_back = has_returned or next_visit in (None, visit.parent)
        return is_back and step - 1 == visit.steps[-1]

    def arrival(self, visit: Visit, is_from_base: bool) -> Move:
        path, base, text = visit.path, visit.base, self.puzzle.spell(visit.path)
        place = place_of(self.letters(path[-1:]), path[-1])
        if base and self.search.is_about_letters:
            place += f", making {self.letters(path)}"
        if not base:
            news = f"Start on {place}."
        elif is_from_base:
            news = f"Step to {place}."
        else:
            news = f"Go on from {self.name(base)} to {place}."

        if path[-1] in base:
            news += " That cell is now used more than once."
        elif base and not touch(base[-1], path[-1]):
            news += f" That cell does not touch {base[-1]}."

        if self.search.seeks_words and self.puzzle.is_word(text):
            news += f" {self.letters(path)} is in the word list"
            if self.found is not None and text not in self.found:
                news += ", but missing from the result"
            return Move(path, f"{news}.", word=text)
        if self.search.seeks_words and self.search.spells and self.is_hopeless(base):
            news += f" No word starts with {self.letters(base)}, but the search goes on."
        return Move(path, news)

    def departure(self, visit: Visit, next_visit: Visit | None, step: int) -> Move:
        base = visit.base if visit.parent and next_visit else ()
        if not visit.has_stepped or not (base or self.run.calls[step].in_recursion):
            return Move(base)
        news = f"Done with {self.name(visit.path)}."
        if visit.value is not None:
            news += f" It returns {shortened(brief(visit.value))}."
        return Move(base, f"{news} Go back to {self.name(base)}." if base else news)

    # Looks

    def is_hopeless(self, path: Path) -> bool:
        return not self.puzzle.first_from(self.puzzle.spell(path))

    def decision_after(self, first: int, step: int) -> Decision | None:
        """The last test in the round of `step`, unless it came before the step `first`."""
        decision = self.run.rounds[step].decision
        return decision if decision and decision.step >= first else None

    def tell_look(self, visit: Visit, deciding_step: int) -> None:
        """Tell a visit that did not step to its cell, on the line of the test that decided."""
        path, cell = visit.path, visit.cell
        if not cell:
            return
        decision = self.decision_after(visit.steps[0], deciding_step)
        reads = filter(None, map(self.run.reads.get, visit.steps))
        read = next((read for read in reads if read.given == cell), None)
        if visit.has_succeeded:
            move = Move(path, because(decision, f"it returns {shortened(brief(visit.value))}"))
        elif read and read.cell != cell:
            news = f"Look at {place_of(read.text, read.cell)}, which the code reads as {cell}."
            move = Move(path, f"{news} {because(decision)}".strip(), read.cell)
        elif cell in path or not on_grid(self.puzzle.tiles, *cell):
            where = "already on the path" if cell in path else "off the board"
            move = Move(path, f"{cell} is {where}. {because(decision)}".strip(), is_minor=True)
        else:
            was_read = bool(read) or visit.read_before == cell
            move = self.look(path, cell, read.text if read else None, decision, was_read)
        self.moves[decision.step if decision else visit.steps[0]] = move

    def look(
        self, path: Path, cell: Cell, text: str | None, decision: Decision | None, was_read: bool
    ) -> Move:
        """`text` is what the code found there, which may be a mark."""
        tile = self.puzzle.spell((cell,))
        reason = because(decision)
        has_tile = was_read and text in (None, tile)
        is_pruned = has_tile and self.search.prunes and self.is_hopeless((*path, cell))
        if is_pruned and decision and self.uses_letters(decision):
            if decision.test.text.isidentifier():  # "`child` is false" would add nothing
                reason = ""
            reason = f"No word starts with {self.letters((*path, cell))}. {reason}"
        return Move(path, f"Look at {place_of(text or tile, cell)}. {reason}".strip(), cell)

    def uses_letters(self, decision: Decision) -> bool:
        """A test does not if it looks up a cell, or if its variables are only numbers and marks."""
        values = self.run.frames[decision.step].kept
        names = values.keys() & re.findall(r"\w+", decision.test.text)
        others = names - {marks.name for marks in self.marks}
        is_arithmetic = names and all(type(values[name]) is int for name in others)
        return not decision.index and not is_arithmetic

    def path_beside(self, step: int, cell: Cell) -> Path | None:
        """The path at this step, if the cell is one to which it could go next."""
        index = bisect_right(self.starts, step)
        path = self.moves[self.starts[index - 1]].path if index else ()
        is_beside = cell not in path and (not path or touch(path[-1], cell))
        return path if is_beside else None

    def cells_read(self) -> Iterator[tuple[int, Move]]:
        """Where a search reads a cell before it steps: the times that it reads and stays."""
        reads, read_steps, visits = self.run.reads, list(self.run.reads), self.search.visits()
        sites = set()  # where it reads a cell that it then steps to, and whether from another
        accepting = set()  # how the rounds of those reads end
        for visit in visits:
            if visit.cell and visit.read_before == visit.cell:
                step = read_steps[bisect_left(read_steps, visit.made) - 1]
                sites.add((reads[step].site, bool(visit.base)))
                if decision := self.decision_after(step, step):
                    accepting.add((decision.test, decision.answer))
        for step, read in reads.items():
            path = self.path_beside(step, read.cell)
            if path is None or (visits and (read.site, bool(path)) not in sites):
                continue
            decision = self.decision_after(step, step)
            if decision and (decision.test, decision.answer) not in accepting:
                yield decision.step, self.look(path, read.cell, read.text, decision, was_read=True)

    def marked_cells(self) -> Iterator[tuple[int, Move]]:
        """The times that a search passes over a cell that is marked, though it is off the path."""
        made = {visit.made: visit.cell for visit in self.search.visits()}
        made[len(self.run.kinds)] = None
        made_steps = sorted(made)
        for marks in self.marks:
            for step, decision in self.run.decisions.items():
                if not decision.index or marks.name not in decision.test.text:
                    continue
                cell = marks.layout(decision.index)
                path = self.path_beside(step, cell)
                if path is None or made[made_steps[bisect_right(made_steps, step)]] == cell:
                    continue
                if cell in (marks.held(self.run.frames[step].kept.get(marks.name)) or ()):
                    yield step, self.look(path, cell, None, decision, was_read=False)

    # Straight lines

    def tell_ray(self, ray: Ray) -> None:
        start, heading, word = ray.cells[0], ray.heading, ray.word.upper()
        where = f"At {start}" if heading is None else f"From {start} toward {heading.name}"
        for count, (step, cell) in enumerate(zip(ray.steps, ray.cells, strict=True), 1):
            path = ray.cells[: min(count, ray.matched)]
            text = self.puzzle.spell(path)
            move = Move(path, direction=heading)
            if count > ray.matched:
                tile = self.run.reads[step].text.upper().strip() or "a blank"
                news = f"{word} needs {ray.word[len(text)].upper()}, but {cell} holds {tile}."
                move = move._replace(cell=cell)
            elif text == ray.word:
                news = f"all of {word} matches."
                move = move._replace(word=text)
            else:
                news = f"{text.upper()} matches the start of {word}."
                if heading is not None and not on_grid(self.puzzle.tiles, *ahead(cell, heading)):
                    news += " The edge comes next."
            if not all(touch(*pair) for pair in pairwise(ray.cells[:count])):
                news += " It has wrapped around the edge."
            self.moves[step] = move._replace(news=f"{where}: {news}")
        if end := self.run.calls[ray.steps[0]].end:
            self.moves[end] = Move(())


def because(decision: Decision | None, result: str = "it turns back") -> str:
    """The code's own reason, or "" if none was seen."""
    return f"{decision}, so {result}." if str(decision or "") else ""


def place_of(text: str, cell: Cell) -> str:
    return f"the {text.upper().strip() or 'blank'} at {cell}"
