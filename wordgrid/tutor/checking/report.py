"""Putting what a check found into words and a picture."""

import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import unified_diff
from typing import TYPE_CHECKING, Any, NamedTuple

from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.tutor import tracer
from wordgrid.tutor.checking import call_report
from wordgrid.tutor.checking.apart import process
from wordgrid.tutor.checking.exercise import GRIDS, WORDING, Exercise
from wordgrid.tutor.checking.first_wrong_call import Finding
from wordgrid.tutor.checking.mending.mend import Mend
from wordgrid.tutor.checking.observations import flaws, has_no_repeats, observations
from wordgrid.tutor.checking.trial import Place, Trial, focus_of, is_right, written_answer
from wordgrid.tutor.checking.values import clipped, in_order, is_grid, items, written
from wordgrid.tutor.checking.verdict import Fact, Line, Note, Verdict
from wordgrid.tutor.editor import cell_text, lines_above

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_PRINTED_LINES = 5
LINES_AROUND = 2
LARGEST_PICTURE = 12
SAID_BY_THE_MISTAKE = ("no_return", "duplicates", "unsorted", "not_in_place", "state_left_over")


class Evidence(NamedTuple):
    """All that is known about a failure."""

    trial: Trial
    mistake: str | None = None
    mend: Mend | None = None
    finding: Finding | None = None
    lacks_recursion: bool = False
    is_repeatable: bool = True  # would the same call fail in the same way again?
    later: Trial | None = None  # the same call, with another answer


class Explanation(NamedTuple):
    statement: str = ""
    question: str = ""


@dataclass
class Reporter:
    exercise: Exercise
    function_name: str
    hint_call: str

    def __post_init__(self) -> None:
        self.rules = self.exercise._rules
        own = WORDING[self.exercise.name] if self.rules.parameters else {}
        self.wording = WORDING["shared"] | own

    def success(self, count: int) -> Verdict:
        cases = f"all {count} cases" if count > 1 else "the one case"
        prunes = ", and it prunes" if self.rules.pruning_case else ""
        text = f"Your function is right on {cases}{prunes}."
        return Verdict(True, True, None, Note("success", f"Passed: {self.exercise.name}", [text]))

    def not_recursive(self) -> Verdict:
        name = self.function_name
        text = f"The answers are right, but `{name}` never calls itself. Solve it with recursion."
        note = Note("error", f"Not yet: {self.exercise.name}", [text], closing=self.offer_a_hint())
        return Verdict(False, True, None, note)

    def not_attempted(self, trial: Trial) -> Verdict:
        text = "Replace each `raise NotImplementedError` with your own code, then check again."
        if trial.crash and trial.crash.place:
            text += f" There is one at {described(trial.crash.place)}."
        note = Note("info", f"Not attempted: {self.exercise.name}", [text])
        return Verdict(False, False, None, note)

    def failure(self, evidence: Evidence) -> Verdict:
        trial, mend = evidence.trial, evidence.mend
        note = Note(
            "error",
            f"Not yet: {self.exercise.name}",
            paragraphs=self.paragraphs(evidence),
            listing=marked_code(trial, mend),
            calls=call_report.tree(evidence.finding) if evidence.finding else [],
            arguments=self.arguments(trial),
            facts=list(self.facts(evidence)),
            replay=self.replay(trial) if evidence.is_repeatable else None,
            change=difference(mend) if mend else "",
            closing="" if mend else self.offer_a_hint(),
        )
        paint = (lambda ax: self.paint(ax, trial)) if self.subject(trial) else None
        if mend:
            return Verdict(False, True, evidence.mistake, note, paint, mend.line, mend.fix)
        return Verdict(False, True, evidence.mistake, note, paint)

    def offer_a_hint(self) -> str:
        return f"For a hint, run `{self.hint_call}`." if self.hint_call else ""

    # The words

    def paragraphs(self, evidence: Evidence) -> list[str]:
        """What was seen, then the mend if there is one, and last a single question."""
        main = self.main_explanation(evidence)
        of_the_call = Explanation()
        if evidence.finding:
            of_the_call = Explanation(*call_report.explanation(evidence.finding))
        statements = [main.statement, *self.other_statements(evidence), of_the_call.statement]
        seen = " ".join(filter(None, dict.fromkeys(statements)))
        question = of_the_call.question or main.question
        if not seen:
            seen = "Your answer is wrong on this case."
            question = "Solve it by hand, then follow your code."
        if evidence.mend:
            # A question about one of the exercise's own mistakes says more than an edit's can.
            is_its_own = evidence.mistake in self.rules.mistakes
            return [seen, pointer(evidence.mend, main.question if is_its_own else "")]
        return [f"{seen} {question}".strip()]

    def main_explanation(self, evidence: Evidence) -> Explanation:
        trial = evidence.trial
        if evidence.mistake == "never_ends":
            table = WORDING["stopped_in_plain_python" if trial.is_plain else "stopped"]
            return self.with_limits(table[trial.stopped], trial)
        if evidence.mistake == "no_pruning":
            return self.with_limits(self.wording["no_pruning"], trial)
        if evidence.mistake:
            return Explanation(*self.wording[evidence.mistake])
        if trial.borrowed:
            statement = f"Your function calls the kit's `{trial.borrowed}`."
            return Explanation(statement, "Write your own search.")
        if trial.is_right:
            statement = f"Your answer is right, but your function changes `{self.rules.keeps}`."
            return Explanation(statement, "Leave it as it was.")
        if trial.crash is None:
            return Explanation()
        if trial.crash.place:
            return Explanation(f"Your code raised an error at {described(trial.crash.place)}.")
        if trial.crash.name == "TypeError":
            parameters = self.rules.parameters.replace(" ", ", ") or "..."
            return Explanation(f"The check could not call `{self.function_name}({parameters})`.")
        return Explanation("Your code raised an error on this case.")

    def with_limits(self, wording: list[str], trial: Trial) -> Explanation:
        statement, question = wording
        seconds = self.rules.time_limit
        memory = process.MOST_MEMORY if trial.is_plain else tracer.MOST_MEMORY
        statement = statement.format(
            steps=trial.steps,
            seconds="1 second" if seconds == 1 else f"{seconds:g} seconds",
            depth=sys.getrecursionlimit() if trial.is_plain else tracer.DEEPEST,
            megabytes=memory // 1_000_000,
        )
        return Explanation(statement, question)

    def other_statements(self, evidence: Evidence) -> Iterator[str]:
        for flaw in flaws(evidence.trial, self.rules):
            yield Explanation(*self.wording[flaw]).statement
        if evidence.mistake not in SAID_BY_THE_MISTAKE:
            yield from observations(evidence.trial, self.rules, self.exercise._cases)
        if evidence.lacks_recursion:
            yield f"`{self.function_name}` never called itself, but the exercise needs recursion."

    # The case

    def arguments(self, trial: Trial) -> list[Fact]:
        names, values = self.rules.parameters.split(), trial.case.arguments
        if names:
            return [
                (name, "\n".join(map(" ".join, value)) if name in GRIDS else written(value))
                for name, value in zip(names, values, strict=True)
            ]
        if len(values) > 1 and any(map(is_grid, values)):
            return [(f"Argument {n}", written(value)) for n, value in enumerate(values, start=1)]
        return [("Arguments", ", ".join(map(written, values)))]

    def facts(self, evidence: Evidence) -> Iterator[Fact]:
        yield from self.expected(evidence.trial)
        if evidence.later:
            yield "Your answer, at first", evidence.trial.text
            yield "Same call, later", evidence.later.text
        else:
            yield from self.response(evidence.trial)
        if evidence.is_repeatable:
            yield from self.differences(evidence.trial)

    def expected(self, trial: Trial) -> Iterator[Fact]:
        expected = trial.case.answer
        if self.rules.accepts:
            if expected is not None or is_right(None, trial.case, self.rules):  # not a placeholder
                yield "One right answer", written(expected)
        elif isinstance(expected, set | frozenset):
            yield "Expected, in any order", written(in_order(expected))
        else:
            yield f"Expected {self.judged()}".strip(), written_answer(expected, self.rules)

    def judged(self) -> str:
        """The argument that is compared, for an exercise that works in place."""
        names = self.rules.parameters.split() or ["first argument"]
        return names[0] if self.rules.in_place else ""

    def response(self, trial: Trial) -> Iterator[Fact]:
        if trial.crash:
            yield "Error", trial.crash.text
        elif not trial.stopped:
            yield f"Your {self.judged() or 'answer'}", trial.text
        if trial.changed:
            yield f"{self.rules.keeps} afterward", trial.changed
        if lines := trial.output.rstrip().splitlines():
            more = ["..."] if lines[MOST_PRINTED_LINES:] else []
            yield "Printed", clipped("\n".join(lines[:MOST_PRINTED_LINES] + more))

    def differences(self, trial: Trial) -> Iterator[Fact]:
        found, wanted = items(trial.answer), items(trial.case.expected)
        if found and wanted and found & wanted and has_no_repeats(trial, self.rules):
            for label, odd in ("Missing", wanted - found), ("Extra", found - wanted):
                if odd:
                    yield label, written(in_order(odd))
        title, path = focus_of(trial, self.rules) or ("", ())
        if title:
            yield title, " -> ".join(map(str, path))

    def replay(self, trial: Trial) -> Fact:
        """An invitation, and the code that brings the failure back."""
        name, arguments = self.function_name, list(map(repr, trial.case.arguments))
        if trial.stopped or any(map(is_grid, trial.case.arguments)):
            return "To watch it happen, run:", f"watch({', '.join([name, *arguments])})"
        if not self.rules.in_place:
            return "To try it yourself, run:", f"{name}({', '.join(arguments)})"
        kept = self.judged().removeprefix("first ")
        call = f"{name}({', '.join([kept, *arguments[1:]])})"
        return "To try it yourself, run:", f"{kept} = {arguments[0]}\n{call}\n{kept}"

    # The picture

    def subject(self, trial: Trial) -> Any:
        """The grid of letters or the trie to draw, if the case has one."""
        if self.rules.parameters.startswith("trie"):
            return trial.case.answer if self.rules.in_place else trial.case.arguments[0]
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
            title, path = focus_of(trial, self.rules) or ("", ())
            paint_path(ax, subject, path, title)
        else:
            paint_trie(ax, subject)
            ax.set_title("The trie expected" if self.judged() else "The trie given")


def described(place: Place) -> str:
    return f"line {lines_above(place.file) + place.line}, in `{place.function}`"


def pointer(mend: Mend, better_question: str) -> str:
    """What the mend proves, and a question about it."""
    first, last = mend.changes[0], mend.changes[-1]
    question = better_question or WORDING["edits"][first.kind].format(first.subject)
    at = "at or near" if mend.keeps_its_lines else "at"
    if first.line == last.line:
        return f"A small change {at} line {first.line} makes every case pass. {question}"
    lines = f"lines {min(first.line, last.line)} and {max(first.line, last.line)}"
    about = "" if better_question else f"Line {first.line}: "
    return f"Small changes {at} {lines} make every case pass. {about}{question}"


def marked_code(trial: Trial, mend: Mend | None) -> list[Line]:
    """The lines of the mend or else, for an error, the line that raised it."""
    if mend:
        return listing(mend.before, sorted({change.line for change in mend.changes}))
    if trial.crash and (place := trial.crash.place):
        above = lines_above(place.file)
        return listing("\n" * above + cell_text(place.file), [above + place.line])
    return []


def listing(cell: str, marked: list[int]) -> list[Line]:
    """The marked lines and those near them, each with its number."""
    lines = cell.split("\n")
    near = LINES_AROUND // len(marked)
    numbers = [n for n in range(1, len(lines) + 1) if min(abs(n - x) for x in marked) <= near]
    texts = textwrap.dedent("\n".join(lines[n - 1] for n in numbers)).split("\n")
    shown: list[Line] = []
    for number, text in zip(numbers, texts, strict=False):  # no numbers if the text is lost
        if shown and number - 1 not in numbers:
            shown.append((False, " ..."))
        if text.strip():
            sign = ">" if number in marked else " "
            shown.append((number in marked, f"{sign}{number:3}  {text}".rstrip()))
    return shown


def difference(mend: Mend) -> str:
    lines = unified_diff(mend.before.split("\n"), mend.after.split("\n"), n=1, lineterm="")
    shown = ["..." if line.startswith("@@") else line for line in list(lines)[3:]]
    return "\n".join(line for line in shown if line.strip())
