"""Asking another process for a mend, so that no trial edit ever runs in the student's kernel."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgrid.tutor.checking.apart.copying import Copy
from wordgrid.tutor.checking.apart.process import BEGUN, run_apart
from wordgrid.tutor.checking.apart.worker import forbid_reaching_outside
from wordgrid.tutor.checking.exercise import Case, Rules
from wordgrid.tutor.checking.mending import search
from wordgrid.tutor.checking.mending.candidates import Change, same_lines
from wordgrid.tutor.checking.mending.definitions import Definition, first_line
from wordgrid.tutor.checking.trial import Trial

SECONDS_TO_FINISH = 1.5  # for confirming what was found, once the search's own time is up


class Mend(NamedTuple):
    changes: tuple[Change, ...]
    before: str
    after: str

    @property
    def line(self) -> int:
        return self.changes[0].line

    @property
    def keeps_its_lines(self) -> bool:
        """An added line leaves the marked one as it is."""
        kept = same_lines(self.before, self.after)
        return any(change.line in kept for change in self.changes)

    @property
    def fix(self) -> str:
        """The definitions that have changed."""
        old = texts_of_definitions(self.before)
        changed = [text for text in texts_of_definitions(self.after) if text not in old]
        return "\n\n\n".join(changed) + "\n"


def texts_of_definitions(text: str) -> list[str]:
    lines = text.split("\n")
    nodes = [node for node in ast.parse(text).body if isinstance(node, Definition)]
    return ["\n".join(lines[first_line(node) - 1 : node.end_lineno]) for node in nodes]


def mend(
    copy: Copy,
    rules: Rules,
    cases: list[Case],
    trials: Sequence[Trial],
    suspects: frozenset[int] = frozenset(),
) -> Mend | None:
    """`trials` are the function's own, of which the first is the failure to cure."""
    if not copy.data or not copy.definitions:
        return None
    request = search.Request(
        copy=copy.data,
        text=copy.definitions.text,
        other_cells=copy.definitions.other_cells,
        root=copy.definitions.root,
        outer_names=frozenset(copy.definitions.variables),
        rules=rules,
        cases=[*cases, rules.pruning_case] if rules.pruning_case else cases,
        failure=trials[0].case,
        usual_steps={trial.case: trial.steps for trial in trials if not trial.stopped},
        crashes=frozenset(trial.crash.name for trial in trials if trial.crash),
        suspects=suspects,
    )
    found, _ = run_apart(find_a_mend, copy.pickled(request), search.SECONDS + SECONDS_TO_FINISH)
    return next(iter(found), None)


def find_a_mend(request: search.Request) -> Iterator[object]:
    """The job for the other process."""
    forbid_reaching_outside()
    yield BEGUN
    if best := search.Mender(request).run():
        yield Mend(best.changes, request.text, best.text)
