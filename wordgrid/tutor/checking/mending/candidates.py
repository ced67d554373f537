"""Making every edit of a text."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from wordgrid.tutor.checking.mending.brackets import with_all_brackets, with_needed_brackets
from wordgrid.tutor.checking.mending.kinds import EDITORS
from wordgrid.tutor.checking.mending.source import Edit, Source

NAME = re.compile(r"[^\W\d]\w*(\[0\])?")  # `row`, or `board[0]`


class Change(NamedTuple):
    kind: str
    line: int  # in the student's own text
    subject: str  # the code that the kind's question is about


class Candidate(NamedTuple):
    """An edited text. It may hold soft brackets: see brackets.py."""

    draft: str
    changes: tuple[Change, ...] = ()

    @property
    def runnable(self) -> str:
        return with_all_brackets(self.draft)

    @property
    def text(self) -> str:
        return with_needed_brackets(self.draft)

    @property
    def lines(self) -> frozenset[int]:
        return frozenset(change.line for change in self.changes)


def single_edits(
    text: str, outer_names: Collection[str] = (), kinds: Iterable[str] = EDITORS
) -> Iterator[Candidate]:
    source = Source(text, outer_names)
    for kind, edit, _ in edits_of(source, kinds):
        yield Candidate(source.edited(edit.splices), (change_of(source, kind, edit),))


def twin_edits(text: str, outer_names: Collection[str] = ()) -> Iterator[Candidate]:
    """The same edit in two nearby expressions of one shape, such as `r > 0` and `c > 0`."""
    source = Source(text, outer_names)
    alike = defaultdict(list)
    for kind, edit, number in edits_of(source, EDITORS):
        shape = NAME.sub("", source.of(edit.node))
        if shape and isinstance(edit.node, ast.expr):
            alike[kind, number, shape].append(edit)
    for (kind, _, _), edits in alike.items():
        for one, other in [*pairwise(edits), *zip(edits, edits[2:], strict=False)]:
            changes = change_of(source, kind, one), change_of(source, kind, other)
            yield Candidate(source.edited(one.splices + other.splices), changes)


def second_edits(
    original: str, first: Candidate, outer_names: Collection[str]
) -> Iterator[Candidate]:
    """Each edit of a text that has had one already, which may have moved its lines.

    A line that the first edit added is left alone, or the two could invent any code at all.
    """
    text = first.text
    old_numbers = same_lines(text, original)
    has_new_lines = text.count("\n") > original.count("\n")
    for second in single_edits(text, outer_names):
        [change] = second.changes
        if change.line in old_numbers or not has_new_lines:
            line = old_numbers.get(change.line, first.changes[0].line)
            yield Candidate(second.draft, (*first.changes, change._replace(line=line)))


def edits_of(source: Source, kinds: Iterable[str]) -> Iterator[tuple[str, Edit, int]]:
    """Each edit with its kind, and its number among the edits of that kind at its node."""
    for kind in kinds:
        for node in source.nodes:
            edits = [edit for editor in EDITORS[kind] for edit in editor(source, node)]
            for number, edit in enumerate(edits):
                yield kind, edit, number


def change_of(source: Source, kind: str, edit: Edit) -> Change:
    return Change(kind, edit.node.lineno, source.of(edit.node).split("\n")[0])


def same_lines(text: str, other: str) -> dict[int, int]:
    """For each line of the text that the other has too, its number there."""
    ours, theirs = ([line.rstrip() for line in x.split("\n")] for x in (text, other))
    blocks = SequenceMatcher(lambda line: not line, ours, theirs, False).get_matching_blocks()
    return {block.a + n: block.b + n for block in blocks for n in range(1, block.size + 1)}
