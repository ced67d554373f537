"""The edits within a line that no rule can express."""

import ast
import builtins
import re
from difflib import get_close_matches
from itertools import combinations, pairwise
from typing import Any

from wordgrid.tutor.checking.mending.source import Edit, Edits, Source, Splice, below, is_stored

BUILT_IN = ["True", "False", "None", "len", "range", "sorted", "enumerate", "print", "list", "set"]
MOST_SWAPPED = 6


def misspelled(source: Source, node: Any) -> Edits:
    """A name that is never given a value, or never used, becomes another one throughout."""
    if not isinstance(node, ast.Name):
        return
    names = [other for other in source.nodes if isinstance(other, ast.Name)]
    uses = [other for other in names if other.id == node.id]
    known = {*source.variables(node), *source.outer_names, *function_names(source)}
    is_unknown = node.id not in known and not hasattr(builtins, node.id)
    is_unused = all(map(is_stored, uses))
    if node is not uses[0] or not (is_unknown or is_unused):
        return
    others = sorted({*known, *BUILT_IN, *(other.id for other in names)} - {node.id})
    guesses = get_close_matches(node.id, others)
    if is_unknown:
        guesses += [f'"{node.id}"', *source.variables(node)]
    for guess in guesses:
        yield Edit(node, [source.replace(use, guess) for use in uses])


def function_names(source: Source) -> list[str]:
    return [node.name for node in source.nodes if isinstance(node, ast.FunctionDef)]


def other_text(source: Source, node: Any) -> Edits:
    """A string changes its letter case or, if it is a variable's name, loses its quotes."""
    if not isinstance(node, ast.Constant) or not isinstance(node.value, str):
        return
    texts = [source.of(node).lower(), source.of(node).upper()]
    if node.value in source.variables(node):
        texts.append(node.value)
    for text in texts:
        yield Edit(node, [source.replace(node, text)])


def and_or(source: Source, node: Any) -> Edits:
    """All of a test changes from one to the other, or two of its parts do."""
    if not isinstance(node, ast.BoolOp):
        return
    own, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    yield Edit(node, [word._replace(text=other) for word in source.words[node] if word.text == own])
    if len(node.values) > 2:
        for left, right in pairwise(node.values):
            both = f"({source.operand(left)} {other} {source.operand(right)})"
            yield Edit(node, [Splice(source.span(left)[0], source.span(right)[1], both)])


def next_number(source: Source, node: Any) -> Edits:
    """A whole number becomes one more, or one less."""
    parent, text = source.parent[node], source.of(node)
    if re.fullmatch(r"-?[0-9]+", text) and not isinstance(parent, ast.UnaryOp):
        subject = source.parent[parent] if isinstance(parent, ast.Slice) else parent
        for number in int(text) + 1, int(text) - 1:
            edit = source.replace(node, str(number))
            yield Edit(subject if hasattr(subject, "lineno") else node, [edit])


def swapped(source: Source, node: Any) -> Edits:
    """Two parts change places. In a comprehension they may lie deep, as a height and a width do."""
    parts = []
    if isinstance(node, ast.ListComp):
        parts = [x for x in below(node) if isinstance(x, ast.Name | ast.Subscript)]
        parts = list(filter(source.is_value, parts))
    elif isinstance(node, ast.expr | ast.Assign) and not isinstance(node, ast.Subscript):
        parts = [x for x in below(node) if source.parent[x] is node and not source.is_called(x)]
    for one, other in combinations(parts[:MOST_SWAPPED], 2):
        yield Edit(node, source.exchange(one, other))
