"""The edits within a line that no rule can express."""

import ast
import builtins
import re
from difflib import get_close_matches
from itertools import combinations, pairwise
from typing import Any

from wordgrid.tutor.checking.mending.source import Edit, Edits, Source, is_stored, walk

BUILT_IN = ["True", "False", "None", "len", "range", "sorted", "enumerate", "print", "list", "set"]


def spelling(source: Source, node: Any) -> Edits:
    """A name that is never given a value, or never used, becomes another one throughout."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield from [node.value] * (node.value in source.variables(node))  # a name in quotes
        yield from (source.of(node).lower(), source.of(node).upper())
    if not isinstance(node, ast.Name):
        return
    names = [other for other in source.nodes if isinstance(other, ast.Name)]
    uses = [other for other in names if other.id == node.id]
    functions = [other.name for other in source.nodes if isinstance(other, ast.FunctionDef)]
    known = [*source.variables(node), *functions, *source.outer_names]
    is_unknown = node.id not in known and not hasattr(builtins, node.id)
    if node is uses[0] and (is_unknown or all(map(is_stored, uses))):
        others = sorted({*known, *BUILT_IN, *(other.id for other in names)} - {node.id})
        guesses = [f'"{node.id}"', *source.variables(node)] if is_unknown else []
        for name in get_close_matches(node.id, others) + guesses:
            yield Edit(node, [source.replace(use, name) for use in uses])


def and_or(source: Source, node: Any) -> Edits:
    """All of a test changes from one to the other, or two of its parts do."""
    if isinstance(node, ast.BoolOp):
        own, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
        yield Edit(node, [(start, end, other) for start, end, x in source.words[node] if x == own])
        for pair in pairwise(node.values):
            both = f" {other} ".join(map(source.of, pair))
            yield Edit(node, [(source.span(pair[0])[0], source.span(pair[1])[1], f"({both})")])


def next_number(source: Source, node: Any) -> Edits:
    parent = source.parent[node]
    if re.fullmatch(r"-?[0-9]+", text := source.of(node)) and not isinstance(parent, ast.UnaryOp):
        subject = parent if hasattr(parent, "lineno") else node
        yield from (Edit(subject, [source.replace(node, str(int(text) + x))]) for x in (1, -1))


def swapped(source: Source, node: Any) -> Edits:
    """Two parts change places. In a comprehension they may lie deep, as a height and a width do."""
    parts = []
    if isinstance(node, ast.ListComp):
        parts = [x for x in walk(node) if isinstance(x, ast.Name | ast.Subscript)]
        parts = list(filter(source.is_value, parts))
    elif isinstance(node, ast.expr | ast.Assign) and not isinstance(node, ast.Subscript):
        parts = [x for x in walk(node) if source.parent[x] is node and not source.is_called(x)]
    for one, other in combinations(parts[:6], 2):
        yield Edit(node, source.exchange(one, other))
