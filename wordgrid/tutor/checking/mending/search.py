"""Trying edits, one and then two at a time, until the code passes every case."""

import ast
import io
import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from difflib import SequenceMatcher
from heapq import merge
from itertools import pairwise
from typing import NamedTuple

from wordgrid.tutor.checking.exercise import Case
from wordgrid.tutor.checking.mending.kinds import KINDS, edits
from wordgrid.tutor.checking.mending.sandbox import Sandbox, blank_lines_above, first_line
from wordgrid.tutor.checking.mending.source import Source
from wordgrid.tutor.checking.trial import Judge, Trial
from wordgrid.tutor.tracer import Function

FEWEST_STEPS = 1_000  # what any edit may run on a case; most that run longer never end
SLOW_EDITS, PATIENCE = 8, 20  # how many of those get another try, and with how much more
FIRST_EDITS = 12  # how many of the edits that help most are given a second


class Change(NamedTuple):
    kind: str
    line: int
    subject: str  # the code that the kind's question is about


class Candidate(NamedTuple):
    text: str
    changes: tuple[Change, ...]


class Failure(NamedTuple):
    """What is kept of a candidate's failed trial, whose values may be very large."""

    passed: int  # cases before this one
    case: Case
    behavior: str
    closeness: float


class Mend(NamedTuple):
    changes: tuple[Change, ...]
    before: str
    after: str

    @property
    def fix(self) -> str:
        """The definitions that have changed."""
        old = definitions(self.before)
        return "\n\n\n".join(text for text in definitions(self.after) if text not in old) + "\n"


def definitions(text: str) -> list[str]:
    nodes = [x for x in ast.parse(text).body if isinstance(x, ast.FunctionDef | ast.ClassDef)]
    return ["\n".join(text.split("\n")[first_line(x) - 1 : x.end_lineno]) for x in nodes]


def mend(
    judge: Judge, function: Function, trials: Sequence[Trial], cases: list[Case]
) -> Mend | None:
    """`trials` are the function's own, of which the first is the failure to cure."""
    with warnings.catch_warnings(), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        warnings.simplefilter("ignore")
        try:
            sandbox = Sandbox(function)
        except Exception:  # Unsafe, or whatever Python raises on copying what cannot be copied
            return None
        found = Search(judge, sandbox, trials, cases).run()
    if not found:
        return None
    blank = blank_lines_above(sandbox.cell)
    changes = tuple(change._replace(line=change.line + blank) for change in found.changes)
    return Mend(changes, "\n" * blank + sandbox.text, "\n" * blank + found.text)


class Search:
    def __init__(
        self, judge: Judge, sandbox: Sandbox, trials: Sequence[Trial], cases: list[Case]
    ) -> None:
        self.judge, self.sandbox, self.cases = judge, sandbox, [trials[0].case, *cases]
        self.usual_steps = {t.case: t.outcome.steps for t in trials if not t.outcome.stopped}
        self.failures: dict[Candidate, Failure] = {}
        self.tried: set[tuple[str, int]] = set()

    def run(self) -> Candidate | None:
        original = Candidate(self.sandbox.text, ())
        if self.passes(original, self.cases[0], 1) or original not in self.failures:
            return None  # the copy does not behave as the function does
        for candidate, hardest, patience in self.candidates(original):
            if self.judge.is_spent():
                break
            if self.passes(candidate, hardest, patience):
                return candidate
        return None

    def candidates(self, original: Candidate) -> Iterator[tuple[Candidate, Case, int]]:
        """Each with the case that is likeliest to refute it, and how long to wait for it."""
        for candidate in self.edits_of(original):
            yield candidate, self.cases[0], 1
        slow = [x for x, failure in self.failures.items() if failure.behavior == "steps"]
        for candidate in sorted(slow, key=lambda x: -self.failures[x].passed)[:SLOW_EDITS]:
            yield candidate, self.cases[0], PATIENCE
        queues = [self.second_edits(*x) for x in enumerate(self.most_helpful(), start=1)]
        for _, candidate, case in merge(*queues, key=lambda entry: entry[0]):
            yield candidate, case, 1

    def most_helpful(self) -> list[Candidate]:
        """The single edits that come closest to passing, and that fail in different ways."""
        alike: Counter[object] = Counter()
        scores = {}
        for candidate, (passed, _, behavior, closeness) in self.failures.items():
            way = passed, behavior if closeness >= 1 else closeness  # crashes count by their step
            alike[way] += 1
            if len(candidate.changes) == 1:
                scores[candidate] = alike[way] > 2, -passed, -closeness
        return sorted(scores, key=scores.__getitem__)[:FIRST_EDITS]

    def second_edits(self, rank: int, first: Candidate) -> Iterator[tuple[int, Candidate, Case]]:
        """Each with its turn: the more the first edit helps, the more second ones it gets."""
        for number, candidate in enumerate(self.edits_of(first), start=50):
            yield rank * number, candidate, self.failures[first].case

    def edits_of(self, start: Candidate) -> Iterator[Candidate]:
        """Each single edit. At first also each pair that is alike, as for a row and a column."""
        source = Source(start.text, self.sandbox.used, self.cases[0].answer)
        for kind in KINDS:
            alike = defaultdict(list)
            for node in source.nodes:
                for number, edit in enumerate(edits(kind, source, node)):
                    line = self.first_number(source, edit.node.lineno, start)
                    change = Change(kind, line, source.of(edit.node).split("\n")[0])
                    yield Candidate(source.edited(edit.splices), (*start.changes, change))
                    shape = re.sub(r"[^\W\d]\w*(\[0\])?", "", change.subject)
                    if shape and isinstance(edit.node, ast.expr) and not start.changes:
                        alike[number, shape, type(node)].append((edit.splices, change))
            for group in alike.values():
                for one, other in [*pairwise(group), *zip(group, group[2:], strict=False)]:
                    yield Candidate(source.edited(one[0] + other[0]), (one[1], other[1]))

    def first_number(self, source: Source, line: int, start: Candidate) -> int:
        """The number that a line had before the first edit, which may have moved it."""
        if not start.changes:
            return line
        text = source.lines[line - 1].strip()
        same = [n for n, old in enumerate(self.sandbox.lines, start=1) if old.strip() == text]
        return min(same, key=lambda n: abs(n - line), default=start.changes[0].line)

    def passes(self, candidate: Candidate, hardest: Case, patience: int) -> bool:
        if (candidate.text, patience) in self.tried:
            return False
        self.tried.add((candidate.text, patience))
        self.judge.steps += len(candidate.text.strip())  # compiling a character costs about a line
        try:
            function = self.sandbox.build(candidate.text)
        except Exception:
            return False
        earned = 0  # an edit that passes the easier cases may run longer on the harder ones
        for passed, case in enumerate(dict.fromkeys([hardest, *self.cases])):
            most = FEWEST_STEPS + 4 * self.usual_steps.get(case, 0) + 50 * earned
            trial = self.judge.attempt(function, case, most * patience)
            if not trial.passed:
                behavior = trial.outcome.stopped or trial.text or repr(trial.outcome.error)
                self.failures[candidate] = Failure(passed, case, behavior, closeness(trial))
                return False
            earned += trial.outcome.steps
        return True


def closeness(trial: Trial) -> float:
    """A wrong answer is closer than a late crash, and that is closer than an early one."""
    if trial.answered:
        return 1 + SequenceMatcher(None, trial.text, trial.case.text).ratio()
    return 0 if trial.outcome.stopped else 1 - 1 / (1 + trial.outcome.steps)
