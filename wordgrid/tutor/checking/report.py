"""Putting what a check found into words and a picture."""

import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.tutor.checking.exercise import WORDING, Exercise, Focus
from wordgrid.tutor.checking.trial import (
    GRIDS,
    Trial,
    clipped,
    frozen,
    is_grid,
    items,
    written,
    written_answer,
)
from wordgrid.tutor.checking.verdict import Note, Verdict
from wordgrid.tutor.tracer import LIBRARIES

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Fact = tuple[str, str]

MOST_PRINTED_LINES = 5
LARGEST_PICTURE = 12
KINDS = {str: "a string", int: "a number", list: "a list", dict: "a dict"}


@dataclass
class Reporter:
    exercise: Exercise
    function_name: str

    def success(self, count: int) -> Verdict:
        cases = f"all {count} cases" if count > 1 else "the one case"
        prunes = ", and it prunes" if self.exercise._rules.pruning_case else ""
        text = f"Your function is right on {cases}{prunes}."
        return Verdict(True, True, None, Note("success", f"Passed: {self.exercise.name}", [text]))

    def not_attempted(self, gap: NotImplementedError) -> Verdict:
        text = "Replace each `raise NotImplementedError` with your own code, then check again."
        where = [
            f"The check met one at {place[0].lower()}{place[1:]}." for place, _ in student_line(gap)
        ]
        note = Note("info", f"Not attempted: {self.exercise.name}", [" ".join([text, *where])])
        return Verdict(False, False, None, note)

    def failure(self, trial: Trial, mistake: str | None) -> Verdict:
        name, arguments = self.function_name, ", ".join(map(repr, trial.case.arguments))
        replay = "To try it yourself, run:", f"{name}({arguments})"
        if any(map(is_grid, trial.case.arguments)):
            replay = "To watch it happen, run:", f"watch({name}, {arguments})"
        elif kept := self.judged():
            first, *rest = map(repr, trial.case.arguments)
            replay = replay[0], f"{kept} = {first}\n{name}({', '.join([kept, *rest])})\n{kept}"
        facts = [*self.question(trial), *self.response(trial), *self.differences(trial)]
        return self.verdict(trial, mistake, facts, replay)

    def unrepeatable(self, mistake: str | None, trial: Trial, *later: Trial) -> Verdict:
        """A failure that no single call is sure to bring back, so none is offered."""
        facts = [*self.question(trial), *self.response(trial)]
        facts += [("Same call, later", again.text) for again in later]
        return self.verdict(trial, mistake, facts, None)

    def verdict(
        self, trial: Trial, mistake: str | None, facts: list[Fact], replay: Fact | None
    ) -> Verdict:
        paragraphs = [self.explain(trial, mistake)]
        note = Note("error", f"Not yet: {self.exercise.name}", paragraphs, facts, replay)
        paint = (lambda ax: self.paint(ax, trial)) if self.subject(trial) else None
        return Verdict(False, True, mistake, note, paint)

    def explain(self, trial: Trial, mistake: str | None) -> str:
        own = WORDING[self.exercise.name] if self.exercise._rules.parameters else {}
        if mistake:
            key = "never_ends_recursing" if trial.outcome.stopped == "depth" else mistake
            return str((WORDING["shared"] | own)[key])
        error = trial.outcome.error
        wanted, got = (KINDS.get(type(x)) for x in (trial.case.answer, trial.outcome.result))
        if error is None and wanted and got and wanted != got and not self.judged():
            return f"Your function returned {got}, but the exercise asks for {wanted}."
        if error is None:
            advice = own.get("otherwise", "Work it by hand, then follow your code on it.")
            return f"Your answer differs on this case, and the check cannot tell why. {advice}"
        if isinstance(error, TypeError) and not student_line(error):
            parameters = self.exercise._rules.parameters.replace(" ", ", ") or "..."
            return f"The check could not call `{self.function_name}({parameters})`."
        said = f"{type(error).__name__}: {error}"
        nudges = [nudge for sign, nudge in WORDING["errors"].items() if sign in said]
        return " ".join(["Your code raised an error on this case.", *nudges[:1]])

    def question(self, trial: Trial) -> Iterator[Fact]:
        rules, expected = self.exercise._rules, trial.case.answer
        if not rules.parameters:
            yield "Arguments", ", ".join(map(written, trial.case.arguments))
        for name, value in zip(rules.parameters.split(), trial.case.arguments, strict=False):
            yield name, "\n".join(map(" ".join, value)) if name in GRIDS else written(value)
        if isinstance(expected, set | frozenset):
            yield "Expected, in any order", written(in_order(expected))
        else:
            yield f"Expected {self.judged()}".strip(), written_answer(expected, rules)

    def judged(self) -> str:
        """The argument that is compared, for an exercise that works in place."""
        rules = self.exercise._rules
        return rules.parameters.split()[0] if rules.in_place else ""

    def response(self, trial: Trial) -> Iterator[Fact]:
        outcome = trial.outcome
        if outcome.error is not None:
            yield "Error", clipped(f"{type(outcome.error).__name__}: {outcome.error}".rstrip(": "))
            yield from student_line(outcome.error)
        elif outcome.stopped == "steps":
            yield "Stopped", f"after running {outcome.steps:,} lines"
        elif not outcome.stopped:
            yield f"Your {self.judged() or 'answer'}", trial.text
        if lines := outcome.output.splitlines():
            more = ["..."] if lines[MOST_PRINTED_LINES:] else []
            yield "Printed", clipped("\n".join(lines[:MOST_PRINTED_LINES] + more))

    def differences(self, trial: Trial) -> Iterator[Fact]:
        expected, answer = frozen(trial.case.answer), items(trial.answer)
        if answer and (self.exercise._rules.is_sorted or isinstance(expected, frozenset)):
            wanted = frozenset(expected)
            for label, odd in ("Missing", wanted - answer), ("Extra", answer - wanted):
                if odd and wanted & answer:
                    yield label, written(in_order(odd))
        if (focus := self.focus(trial)) and focus[0]:
            yield focus[0], " -> ".join(map(str, focus[1]))

    def focus(self, trial: Trial) -> Focus | None:
        focus = self.exercise._rules.focus
        return focus(trial, *trial.case.arguments) if focus else None

    def subject(self, trial: Trial) -> Any:
        """The grid or the trie to draw, if the case has one."""
        rules = self.exercise._rules
        if rules.parameters.startswith("trie"):
            return trial.case.answer if rules.in_place else trial.case.arguments[0]
        try:
            grid = Grid(next(filter(is_grid, trial.case.arguments), []))
        except InputError:
            return None
        return grid if max(len(grid), len(grid[0])) <= LARGEST_PICTURE else None

    def paint(self, ax: "Axes", trial: Trial) -> None:
        from wordgrid.views.boggle import paint_path
        from wordgrid.views.trees import paint_trie

        subject = self.subject(trial)
        if isinstance(subject, Grid):
            title, path = self.focus(trial) or ("", ())
            paint_path(ax, subject, path, title)
        else:
            paint_trie(ax, subject)
            ax.set_title("The trie expected" if self.judged() else "The trie given")


def student_line(error: BaseException) -> list[Fact]:
    """The last line of the student's own code that the error passed through, if there is one."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(LIBRARIES[1:])]
    return [(f"Line {frame.lineno}, in {frame.name}", frame.line or "") for frame in own[-1:]]


def in_order(collection: Any) -> list[Any]:
    try:
        return sorted(collection)
    except TypeError:
        return sorted(collection, key=repr)
