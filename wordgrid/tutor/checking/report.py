"""Putting what a check found into words and a picture."""

import textwrap
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import unified_diff
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.tutor.checking.exercise import GRIDS, WORDING, Exercise
from wordgrid.tutor.checking.mending.sandbox import blank_lines_above, cell_of
from wordgrid.tutor.checking.mending.search import Mend
from wordgrid.tutor.checking.trial import Trial, focus_of, written_answer
from wordgrid.tutor.checking.values import clipped, is_grid, items, written
from wordgrid.tutor.checking.verdict import Fact, Line, Note, Verdict
from wordgrid.tutor.tracer import COMPREHENSIONS, LIBRARIES

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_PRINTED_LINES = 5
LINES_AROUND = 2
LARGEST_PICTURE = 12
NOT_THE_STUDENTS = ("<frozen ", *LIBRARIES[1:])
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

    def not_recursive(self) -> Verdict:
        name = self.function_name
        text = f"The answers are right, but `{name}` never calls itself. Solve it with recursion."
        return Verdict(False, True, None, Note("error", f"Not yet: {self.exercise.name}", [text]))

    def not_attempted(self, gap: NotImplementedError) -> Verdict:
        text = "Replace each `raise NotImplementedError` with your own code, then check again."
        if place := student_line(gap):
            text += f" There is one at line {place.line}, in `{place.function}`."
        note = Note("info", f"Not attempted: {self.exercise.name}", [text])
        return Verdict(False, False, None, note)

    def failure(self, trial: Trial, mistake: str | None, mend: Mend | None) -> Verdict:
        name, arguments = self.function_name, ", ".join(map(repr, trial.case.arguments))
        replay = "To try it yourself, run:", f"{name}({arguments})"
        if trial.outcome.stopped or any(map(is_grid, trial.case.arguments)):
            replay = "To watch it happen, run:", f"watch({name}, {arguments})"
        elif self.judged():
            first, *rest = map(repr, trial.case.arguments)
            kept = self.judged().removeprefix("first ")
            replay = replay[0], f"{kept} = {first}\n{name}({', '.join([kept, *rest])})\n{kept}"
        facts = [*self.expected(trial), *self.response(trial), *self.differences(trial)]
        return self.verdict(trial, mistake, mend, facts, replay)

    def unrepeatable(
        self, calls: Sequence[Trial], mistake: str | None, mend: Mend | None
    ) -> Verdict:
        """A failure that no single call is sure to bring back, so none is offered."""
        facts = [*self.expected(calls[0]), *self.response(calls[0])]
        facts += [("Same call, later", again.text) for again in calls[1:]]
        return self.verdict(calls[0], mistake, mend, facts, None)

    def verdict(
        self,
        trial: Trial,
        mistake: str | None,
        mend: Mend | None,
        facts: list[Fact],
        replay: Fact | None,
    ) -> Verdict:
        statement, question = self.explain(trial, mistake)
        paragraphs, lines = [f"{statement} {question}".strip()], []
        if mend:
            paragraphs = [statement, pointer(mend)]
            lines = listing(mend.before, sorted({change.line for change in mend.changes}))
        elif (error := trial.outcome.error) and (place := student_line(error)):
            lines = listing(place.cell, [place.line])
        headline, change = f"Not yet: {self.exercise.name}", difference(mend) if mend else ""
        note = Note(
            "error", headline, paragraphs, lines, self.arguments(trial), facts, replay, change
        )
        paint = (lambda ax: self.paint(ax, trial)) if self.subject(trial) else None
        line, fix = (mend.changes[0].line, mend.fix) if mend else (None, None)
        return Verdict(False, True, mistake, note, paint, line, fix)

    def explain(self, trial: Trial, mistake: str | None) -> Sequence[str]:
        """What was seen, and a question about it."""
        rules, error = self.exercise._rules, trial.outcome.error
        if mistake == "never_ends":
            return list(WORDING["stopped"][trial.outcome.stopped])
        if mistake:
            own = WORDING[self.exercise.name] if rules.parameters else {}
            return list((WORDING["shared"] | own)[mistake])
        if trial.borrowed:
            return f"Your function calls the kit's `{trial.borrowed}`.", "Write your own search."
        if trial.is_right:
            return (
                f"Your answer is right, but your function changes `{rules.keeps}`.",
                "Leave it as it was.",
            )
        if error is None:
            wanted, got = (KINDS.get(type(x)) for x in (trial.case.answer, trial.outcome.result))
            if wanted and got and wanted != got and not self.judged():
                return f"Your function returned {got}, but the exercise asks for {wanted}.", ""
            return "Your answer is wrong on this case.", "Solve it by hand, then follow your code."
        if place := student_line(error):
            return f"Your code raised an error at line {place.line}, in `{place.function}`.", ""
        if isinstance(error, TypeError):
            parameters = rules.parameters.replace(" ", ", ") or "..."
            return f"The check could not call `{self.function_name}({parameters})`.", ""
        return "Your code raised an error on this case.", ""

    def arguments(self, trial: Trial) -> list[Fact]:
        names, values = self.exercise._rules.parameters.split(), trial.case.arguments
        return [
            (name, "\n".join(map(" ".join, value)) if name in GRIDS else written(value))
            for name, value in zip(names, values, strict=False)
        ] or [("Arguments", ", ".join(map(written, values)))]

    def expected(self, trial: Trial) -> Iterator[Fact]:
        rules, expected = self.exercise._rules, trial.case.answer
        if rules.accepts:
            yield from [("One right answer", written(expected))] * (expected is not None)
        elif isinstance(expected, set | frozenset):
            yield "Expected, in any order", written(in_order(expected))
        else:
            yield f"Expected {self.judged()}".strip(), written_answer(expected, rules)

    def judged(self) -> str:
        """The argument that is compared, for an exercise that works in place."""
        rules = self.exercise._rules
        return [*rules.parameters.split(), "first argument"][0] if rules.in_place else ""

    def response(self, trial: Trial) -> Iterator[Fact]:
        outcome = trial.outcome
        if outcome.error is not None:
            yield "Error", clipped(f"{type(outcome.error).__name__}: {outcome.error}".rstrip(": "))
        elif not outcome.stopped:
            yield f"Your {self.judged() or 'answer'}", trial.text
        if trial.changed:
            yield f"{self.exercise._rules.keeps} afterward", trial.changed
        if lines := outcome.output.splitlines():
            more = ["..."] if lines[MOST_PRINTED_LINES:] else []
            yield "Printed", clipped("\n".join(lines[:MOST_PRINTED_LINES] + more))

    def differences(self, trial: Trial) -> Iterator[Fact]:
        rules, expected, answer = self.exercise._rules, trial.case.expected, items(trial.answer)
        if answer and (rules.is_sorted or isinstance(expected, frozenset)) and not rules.accepts:
            wanted = frozenset(expected)
            for label, odd in ("Missing", wanted - answer), ("Extra", answer - wanted):
                if odd and wanted & answer:
                    yield label, written(in_order(odd))
        if (focus := focus_of(trial, rules)) and focus[0]:
            yield focus[0], " -> ".join(map(str, focus[1]))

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
            title, path = focus_of(trial, self.exercise._rules) or ("", ())
            paint_path(ax, subject, path, title)
        else:
            paint_trie(ax, subject)
            ax.set_title("The trie expected" if self.judged() else "The trie given")


class Place(NamedTuple):
    cell: str
    line: int
    function: str


def student_line(error: BaseException) -> Place | None:
    """The last line of the student's own code that the error passed through, if there is one."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(NOT_THE_STUDENTS)]
    if not own:
        return None
    names = [frame.name for frame in own if frame.name not in COMPREHENSIONS]
    blank = blank_lines_above(cell := cell_of(own[-1].filename))
    return Place("\n" * blank + cell, blank + (own[-1].lineno or 0), (names or ["?"])[-1])


def pointer(mend: Mend) -> str:
    """What the mend proves, and the question for its kind of edit."""
    first, last = mend.changes[0], mend.changes[-1]
    question = WORDING["edits"][first.kind].format(first.subject)
    if first.line == last.line:
        return f"A small change at line {first.line} makes every case pass. {question}"
    lines = f"lines {first.line} and {last.line}"
    return f"Small changes at {lines} make every case pass. Line {first.line}: {question}"


def listing(cell: str, marked: list[int]) -> list[Line]:
    """The marked lines and those near them, each with its number."""
    near = LINES_AROUND // len(marked)
    numbers = [n for n in range(1, cell.count("\n") + 2) if min(abs(n - x) for x in marked) <= near]
    texts = textwrap.dedent("\n".join(cell.split("\n")[n - 1] for n in numbers)).split("\n")
    return [
        (number in marked, f"{'>' if number in marked else ' '}{number:3}  {text}".rstrip())
        for number, text in zip(numbers, texts, strict=False)  # no numbers if the text is lost
        if text.strip()
    ]


def difference(mend: Mend) -> str:
    lines = unified_diff(mend.before.split("\n"), mend.after.split("\n"), n=1, lineterm="")
    shown = ["..." if line.startswith("@@") else line for line in list(lines)[3:]]
    return "\n".join(line for line in shown if line.strip())


def in_order(collection: Any) -> list[Any]:
    try:
        return sorted(collection)
    except TypeError:
        return sorted(collection, key=repr)
