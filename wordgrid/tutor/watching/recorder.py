"""Recording any function's search, step by step."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from types import CodeType, FrameType
from typing import Any, NamedTuple

from wordgrid.grid import Cell, Grid, Path
from wordgrid.inputs.letters import fold
from wordgrid.maze import Heading
from wordgrid.tutor.tracer import Function, Limit, Outcome
from wordgrid.tutor.watching.arguments import Arguments
from wordgrid.tutor.watching.following import follow
from wordgrid.tutor.watching.marks import leaking_variable, marked
from wordgrid.tutor.watching.narration import STOPPED, Narrator, still_marked
from wordgrid.tutor.watching.observer import Move, Observer
from wordgrid.tutor.watching.snapshots import Frame, brief, keep, source_of
from wordgrid.tutor.watching.walks import touch

MOST_STEPS = 50_000
SECONDS = 10.0
# Building a large trie would fill the recording, so most such lines are run but not kept.
MOST_SETUP_STEPS = 3_000
LINES_PER_STEP = 20  # how many of those cost as much as one step that is kept

Changes = dict[Cell, str]


class Step(NamedTuple):
    """A line that ran, or a call that ended."""

    frame: Frame
    path: Path  # the cells that the search stands on; empty if none, or if that cannot be told
    cell: Cell | None  # a cell that it read and did not step to
    direction: Heading | None  # in a maze
    changes: Changes  # the cells that the code has overwritten
    stale: frozenset[Cell]  # the cells that it has left marked, off the path
    news: str  # what happened here, if anything did
    is_move: bool  # does stepping by move stop here?

    @property
    def line(self) -> int:
        return self.frame.line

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
    followed: bool  # could its path be told?
    _summary: str  # with no count of steps, which differs between versions of Python
    _grid: Grid | None
    _words: list[str]
    _met: list[tuple[int, str]]  # each step at which the path spells a word
    _sources: dict[CodeType, dict[int, str]]

    def __repr__(self) -> str:
        return self._summary


def record(function: Function, /, *args: Any, **kwargs: Any) -> Recording:
    """Run the function on copies of the arguments, and keep each step that it takes.

    >>> from wordgrid import solve_trie
    >>> recording = record(solve_trie, "gp/do", "go")
    >>> recording.result, max(step.path for step in recording.steps)
    (['go'], ((0, 0), (1, 1)))
    """
    recorder = Recorder(Arguments(function, args, kwargs))
    return recorder.recording(recorder.observe())


def ending_of(outcome: Outcome) -> str:
    if outcome.stopped:
        return STOPPED[outcome.stopped]
    if error := outcome.error:
        return f"It failed with {type(error).__name__}: {error!s:.250}".removesuffix(": ")
    return f"It finished, and returned {brief(outcome.result):.300}."


def words_found(result: Any) -> set[str] | None:
    """None, unless the result is a collection of words. A run that did not finish has none."""
    listed = isinstance(result, list | tuple | set | frozenset)
    if listed and all(isinstance(word, str) and word.isalpha() for word in result):
        return set(map(fold, result))
    return None


class Recorder(Observer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments, MOST_STEPS * LINES_PER_STEP, SECONDS)
        self.frames: list[Frame] = []  # one for each step
        self.open: list[Frame | None] = [None]  # one for each call under way
        self.by_call: dict[int, list[Frame]] = {}
        self.returns: set[int] = set()
        self.changes: dict[int, Changes] = {}
        self.rows = [row[:] for row in arguments.board or () if isinstance(row, list)]
        self.failure: tuple[BaseException, int, Frame] | None = None

    def snapshot(self, frame: FrameType) -> Frame:
        last = self.open[-1]
        if last and self.stack[-1].code is not frame.f_code:  # a comprehension is part of its line
            same_file = last.code.co_filename == frame.f_code.co_filename
            return last._replace(line=frame.f_lineno) if same_file else last
        kept = keep(frame.f_locals)
        return Frame(
            frame.f_code, frame.f_lineno, kept, last.given if last else kept, self.open[-2]
        )

    def is_setup(self) -> bool:
        return (
            len(self.frames) > MOST_SETUP_STEPS
            and not self.probe.reads
            and len(self.stack) > 1
            and not self.stack[-1].recursive
        )

    def entered(self, frame: FrameType) -> None:
        super().entered(frame)
        self.open.append(self.open[-1] if self.stack[-1].code is not frame.f_code else None)

    def reached(self, frame: FrameType) -> None:
        if not self.is_setup():
            self.add_step(frame)
            super().reached(frame)  # last, as reading f_locals again would undo its changes

    def left(self, frame: FrameType, value: object) -> None:
        if self.stack[-1].code is frame.f_code and not self.is_setup():
            self.returns.add(len(self.frames))
            self.add_step(frame)
        super().left(frame, value)
        self.probe.step = len(self.frames) - 1
        self.open.pop()

    def raised(self, frame: FrameType, error: BaseException) -> None:
        if not self.failure or self.failure[0] is not error:
            self.failure = error, len(self.frames), self.snapshot(frame)

    def add_step(self, frame: FrameType) -> None:
        self.steps += LINES_PER_STEP - 1
        self.open[-1] = snapshot = self.snapshot(frame)
        self.frames.append(snapshot)
        if self.stack[-1].recursive:
            self.by_call.setdefault(self.stack[-1].start, []).append(snapshot)
        if self.rows and self.arguments.board != self.rows:
            self.note_changes()

    def note_changes(self) -> None:
        board, grid = self.arguments.board, self.arguments.grid or ()
        self.rows = [row[:] if isinstance(row, list) else row for row in board]
        self.changes[len(self.frames) - 1] = {
            (r, c): f"{tile or ' '!s:.3}"
            for r, (row, tiles) in enumerate(zip(self.rows, grid, strict=False))
            if isinstance(row, list | str)
            for c, (tile, given) in enumerate(zip(row, tiles, strict=False))
            if str(tile) != given
        }

    def recording(self, outcome: Outcome) -> Recording:
        frames, given = self.frames, self.arguments
        if self.failure and self.failure[0] is outcome.error:
            frames = [*frames[: self.failure[1]], self.failure[2]]
        narrator = Narrator(self.probe.tiles, given.words, words_found(self.result), self.by_call)
        moves = follow(self)
        followed = bool(moves) or self.never_began()
        if followed:
            moves = [*self.looks(moves, narrator), *moves]
        else:
            moves = [Move(step, "read", None, cell) for step, cell in self.probe.reads]
        at = {move.step: move for move in moves if move.step < len(frames) - 1}
        steps = list(self.narrated(frames, at, narrator))
        ending = ending_of(outcome)
        if steps:
            steps[0] = steps[0]._replace(news=steps[0].news or self.opening(followed), is_move=True)
            steps[-1] = steps[-1]._replace(news=ending, is_move=True)
            if not (outcome.error or outcome.stopped):
                steps[-1] = steps[-1]._replace(path=(), cell=None, direction=None)
        return Recording(
            steps,
            outcome.result,
            outcome.error,
            outcome.stopped,
            outcome.output,
            followed,
            _summary=f"A recording of {given.name}. {ending}",
            _grid=given.grid,
            _words=given.words,
            _met=[(step, word) for step in sorted(at) if (word := narrator.word_met(at[step]))],
            _sources={code: source_of(code) for code in {frame.code for frame in frames}},
        )

    def narrated(
        self, frames: list[Frame], at: dict[int, Move], narrator: Narrator
    ) -> Iterator[Step]:
        """Join each line with the move that was made on it, if one was."""
        path: Path = ()
        cell, direction, changes = None, None, Changes()
        entries = [(frames[i], at[i].path or ()) for i in sorted(at) if at[i].kind == "enter"]
        leak = leaking_variable(entries, self.probe.tiles)
        stale = told = frozenset[Cell]()
        for index, frame in enumerate(frames):
            news, is_move, earlier = "", False, changes
            changes = self.changes.get(index, changes)
            if move := at.get(index):
                path, news = move.path or (), narrator.sentence(move)
                cell = None if move.kind == "leave" else move.cell
                direction = move.detail.heading if move.kind == "compare" else None
                is_move = bool(news) and move.kind != "try"
                frame = self.reader(index) if move.kind in ("look", "compare", "read") else frame
            elif changes is not earlier and (news := narrator.blanking(earlier, changes)):
                is_move = True
            if leak and (marks := marked(frames[index], leak, self.probe.tiles)) is not None:
                stale = frozenset(marks.difference(path))
                if move and move.kind == "enter" and stale != told:
                    news, told = f"{news} {still_marked(stale, leak)}".strip(), stale
            if not news and index in self.returns:
                news = f"Leave {frame.name}."
            yield Step(frame, path, cell, direction, changes, stale, news, is_move)

    def reader(self, step: int) -> Frame:
        """The call that read the board at this step: once a call has returned, its caller."""
        frame = self.frames[step]
        return frame.caller if step in self.returns and frame.caller else frame

    def opening(self, followed: bool) -> str:
        call = f"Call {self.arguments.name}."
        if self.arguments.grid is None:
            return f"{call} No board can be followed in it, so only its lines are shown."
        shown = "the cell last read is shown" if self.probe.reads else "none is shown"
        return call if followed else f"{call} Its path cannot be told, so {shown}."

    def looks(self, moves: list[Move], narrator: Narrator) -> Iterator[Move]:
        """Where a search reads a letter before it steps: the times that it reads and stays."""
        looks, deciding = [], set()  # the lines whose reads have led to a step
        reads, done = self.probe.reads, 0
        path: Path = ()
        for move in [*moves, Move(len(self.frames), "stay", ())]:
            start, done = done, bisect_left(reads, (move.step,))
            firsts = [next(same) for _, same in groupby(reads[start:done], key=itemgetter(1))]
            if firsts and move.kind == "enter" and move.path == (*path, firsts[-1].cell):
                deciding.add(self.reader(firsts.pop().step)[:2])
            for step, cell in firsts:
                if cell not in path and (not path or touch(path[-1], cell)):
                    looks.append((self.reader(step)[:2], Move(step, "look", path, cell)))
            path = move.path or ()
        for line, look in looks:
            if line in deciding and narrator.is_hopeless((*(look.path or ()), look.cell or (0, 0))):
                yield look
