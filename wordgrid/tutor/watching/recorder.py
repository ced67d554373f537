"""Recording any function's run, step by step."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from types import FrameType
from typing import Any, NamedTuple

from wordgrid.grid import Cell, Grid, Path
from wordgrid.maze import Heading
from wordgrid.tutor.tracer import Function, Limit, Outcome
from wordgrid.tutor.watching.arguments import Arguments
from wordgrid.tutor.watching.calls import Node, call_sentence, call_tree
from wordgrid.tutor.watching.following import Search, follow, words_found
from wordgrid.tutor.watching.marks import lasting_marks
from wordgrid.tutor.watching.narration import STOPPED, Move, Narrator, place_of
from wordgrid.tutor.watching.observer import Call, Kind, Observer, collector_paused
from wordgrid.tutor.watching.reads import text_of
from wordgrid.tutor.watching.snapshots import brief, has_changed, shortened

MOST_STEPS = 50_000
MOST_LINES = 1_000_000  # those of a comprehension are run, but are not steps

Changes = dict[Cell, str]
NO_CELLS = frozenset[Cell]()


class Frame(NamedTuple):
    """A call as it was at one step."""

    call: Call
    line: int
    kept: dict[str, Any]
    caller: "Frame | None"

    @property
    def name(self) -> str:
        return self.call.code.code.co_name

    @property
    def values(self) -> dict[str, str]:
        """Each variable, as Python would show it."""
        return {name: brief(x) for name, x in self.kept.items() if not isinstance(x, type)}


class Step(NamedTuple):
    """A call that began or ended, or a line that ran."""

    frame: Frame
    path: Path  # the cells that the search stands on; empty if none, or if that is not proved
    cell: Cell | None  # a cell that it read and did not step to
    word: str  # the listed word that the path spells
    direction: Heading | None  # in a maze
    changes: Changes  # the cells that the code has overwritten
    stale: frozenset[Cell]  # the cells that it has left marked, off the path
    printed: int  # characters so far
    news: str  # what happened here, if anything did
    is_move: bool  # does stepping by move stop here?

    @property
    def line(self) -> int:
        """As the editor numbers it."""
        return self.frame.line + self.frame.call.code.lines_above

    @property
    def stack(self) -> list[Frame]:
        """The calls under way, outermost first."""
        frames = [self.frame]
        while caller := frames[-1].caller:
            frames.append(caller)
        return frames[::-1]

    @property
    def sentence(self) -> str:
        return self.news or f"Run line {self.line}, in {self.frame.name}."

    def __repr__(self) -> str:
        return f"Step(line={self.line}, path={self.path}, sentence={self.sentence!r})"


@dataclass(repr=False)
class Recording:
    """What a function did. It ended with `.result`, or raised `.error`, or was `.stopped`."""

    steps: list[Step]
    result: Any
    error: BaseException | None
    stopped: Limit | None
    output: str  # what it printed
    followed: bool  # was its path proved?
    _summary: str  # with no count of steps, which differs between versions of Python
    _grid: Grid | None
    _words: list[str]  # none, unless it is a word search
    _marks: str  # the variable that holds the stale cells
    _nodes: dict[Call, Node]  # every call, in order

    def __repr__(self) -> str:
        return self._summary


@collector_paused()
def record(function: Function, /, *args: Any, **kwargs: Any) -> Recording:
    """Run the function on copies of the arguments, and keep each step that it takes.

    >>> from wordgrid import solve_trie
    >>> recording = record(solve_trie, "gp/do", "go")
    >>> recording.result, max(step.path for step in recording.steps)
    (['go'], ((0, 0), (1, 1)))
    """
    recorder = Recorder(Arguments(function, args, kwargs))
    return recorder.recording(recorder.observe())


class Recorder(Observer):
    """An observer that also keeps the variables, the board and the printout at each step."""

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments, MOST_LINES)
        self.frames: list[Frame] = []
        self.latest: dict[Call | None, Frame] = {}
        self.printed: list[int] = []
        self.yielded: dict[int, Any] = {}
        self.changes: dict[int, Changes] = {}
        self.rows: Any = None
        self.marks_name = ""
        self.failure: tuple[BaseException, int] | None = None

    def add_step(self, kind: Kind, call: Call, frame: FrameType | None) -> None:
        super().add_step(kind, call, frame)
        if kind == "call" or not frame:
            kept = call.given
        elif frame.f_code is call.code.code:
            kept = self.keeper.keep_all(self.visible(call.code, frame))
        else:  # a comprehension is part of its line
            kept, self.lines[-1] = self.latest[call].kept, self.latest[call].line
        if kind == "yield":
            self.yielded[len(self.frames)] = call.value
        self.latest[call] = Frame(call, self.lines[-1], kept, self.latest.get(call.caller))
        self.frames.append(self.latest[call])
        self.printed.append(self.printout.tell())
        if type(self.puzzle.board) is list and has_changed(self.puzzle.board, self.rows or []):
            self.note_changes(len(self.frames) - 1)
        if len(self.frames) >= MOST_STEPS:
            self.stopped = "steps"

    def entered(self, frame: FrameType) -> None:
        if not self.codes:
            self.printout = sys.stdout
        super().entered(frame)

    def raised(self, frame: FrameType, error: BaseException) -> None:
        super().raised(frame, error)
        if not self.failure or self.failure[0] is not error:
            code, call = self.stack[-1]
            if not self.frames:  # the kit's own solver has refused its input
                call = Call(code, None, {}, False)
                self.begin(call, None)
            if call and call.start >= 0:
                self.add_step("line", call, frame)
            self.failure = error, len(self.frames)

    def note_changes(self, step: int) -> None:
        self.rows = [row[:] if type(row) is list else row for row in self.puzzle.board]
        self.changes[step] = {
            (r, c): text_of(tile)[:3]
            for r, (row, tiles) in enumerate(zip(self.rows, self.puzzle.grid or (), strict=False))
            if type(row) is list
            for c, (tile, given) in enumerate(zip(row, tiles, strict=False))
            if text_of(tile) != given
        }

    def recording(self, outcome: Outcome) -> Recording:
        search = follow(self, outcome.result)
        if self.failure and self.failure[0] is outcome.error:
            del self.frames[self.failure[1] :]
        if type(self.puzzle.board) is list:
            self.note_changes(len(self.frames) - 1)
        nodes = call_tree(self, search, len(self.frames))
        steps = list(self.narrated(search, nodes, outcome))
        if search:
            steps = self.with_marks(steps, search)
        ending = self.ending(outcome)
        if steps:
            steps[0] = steps[0]._replace(is_move=True)
            steps[-1] = steps[-1]._replace(news=ending, is_move=True)
            if not (outcome.error or outcome.stopped):
                steps[-1] = steps[-1]._replace(path=(), cell=None, direction=None, word="")
        grid = self.puzzle.grid
        is_used = search or self.reads or any(self.changes.values())
        return Recording(
            steps,
            outcome.result,
            outcome.error,
            outcome.stopped,
            outcome.output,
            followed=bool(search),
            _summary=f"A recording of {self.arguments.name}. {ending}",
            _grid=grid if is_used or self.arguments.names_board else None,
            _words=self.puzzle.words if search and search.seeks_words else [],
            _marks=self.marks_name,
            _nodes=nodes,
        )

    def ending(self, outcome: Outcome) -> str:
        if outcome.stopped:
            return STOPPED[outcome.stopped]
        if error := outcome.error:
            return f"It failed with {type(error).__name__}: {error!s:.250}".removesuffix(": ")
        return f"It finished, and returned {brief(self.keeper.keep(outcome.result)):.300}."

    def narrated(
        self, search: Search | None, nodes: dict[Call, Node], end: Outcome
    ) -> Iterator[Step]:
        """Join each step with the move that was made on it, or else with what the call did."""
        if search:
            moves = Narrator(self, search, words_found(end.result)).moves()
        else:
            moves = {
                step: Move((), f"The code reads {place_of(read.text, read.cell)}.", read.cell)
                for step, read in self.reads.items()
            }
        now, changes = Move(()), Changes()
        printed = [*self.printed[1:], len(end.output)]  # a line shows with what it prints
        for index, frame in enumerate(self.frames):
            kind, call, news, is_move = self.kinds[index], frame.call, "", False
            if kind not in ("line", "read"):
                news = call_sentence(kind, call, self.yielded.get(index, call.value), nodes)
                is_answer = kind == "return" and call.value is not None
                stays = nodes[(call.caller or call) if is_answer else call].label
                is_move = bool(stays) and not search
            if move := moves.get(index):
                now = move
                news, is_move = move.news or news, bool(move.news) and not move.is_minor
            if (after := self.changes.get(index, changes)) != changes:
                written = [cell for cell in after | changes if after.get(cell) != changes.get(cell)]
                if not news and not (search and search.seeks_words):  # which only marks its path
                    which = written[0] if len(written) == 1 else f"{len(written)} cells"
                    news, is_move = f"The code has changed {which} on the board.", True
                changes = after
            if text := end.output[self.printed[index] : printed[index]].strip():
                if kind in ("return", "yield"):  # the rest of the caller's line has printed it
                    news = f"{news} Then this is printed: {shortened(text, 80)}"
                else:
                    news = f"{nodes[call].text} prints: {shortened(text, 80)}"
                is_move = True
            place = now.path, now.cell, now.word, now.direction
            yield Step(frame, *place, changes, NO_CELLS, printed[index], news, is_move)

    def with_marks(self, steps: list[Step], search: Search) -> list[Step]:
        """Shade the cells that stay marked when the search has left them."""
        marks = next(filter(None, map(lasting_marks, search.trees)), None)
        if not marks:
            return steps
        self.marks_name = marks.name
        stale = told = NO_CELLS
        for index, step in enumerate(steps):
            news = step.news
            if step.is_move and (cells := marks.cells(step.frame.kept)) is not None:
                stale = frozenset(cells.difference(step.path))
                is_arrival = self.kinds[index] == "call" and step.path and not step.cell
                if is_arrival and stale and stale != told and search.is_about_letters:
                    which = f"{len(stale)} cells are" if len(stale) > 1 else f"{min(stale)} is"
                    news += f" Off the path, {which} still marked in `{marks.name}`."
                    told = stale
            if stale:
                steps[index] = step._replace(stale=stale.difference(step.path), news=news)
        return steps
