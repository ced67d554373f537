"""Edits that are written as a rule, such as "len(A[0]) -> len(A)", or as words to confuse.

A rule is "pattern -> replacement", both in Python with holes in capitals, and " | " separates
alternatives. A pattern that ends in ";" must be a statement of its own. "@" marks the hole that the
student is asked about, if that is not the whole match. After " where " comes a pattern that must
match somewhere else in the code. `(VALUE := A.B())` must match both the hole and the pattern.
"""

import ast
import re
from collections.abc import Callable, Iterator
from itertools import chain, product
from typing import Any

from wordgrid.tutor.checking.mending.source import Edit, Edits, Source, is_stored

Editor = Callable[[Source, Any], Edits]
Bound = dict[str, list[Any]]  # what each hole has matched

RUNS = ("LEFT", "RIGHT")  # these match any number of items
PARTS = ast.expr | str  # a hole that is not in HOLES matches any expression, or a name after a dot
HOLES: dict[str, Callable[[Source, Any], object]] = {
    **dict.fromkeys(["NAME", "ROW", "COL"], Source.is_own_name),
    "VALUE": Source.is_value,
    "SOMETHING": lambda source, node: source.of(node) not in ("0", "[]", '""'),
    "READ": lambda source, node: not is_stored(node),
    "CONSTANT": lambda source, node: isinstance(node, ast.Constant),
    "TEXT": lambda source, node: isinstance(node, ast.Constant) and isinstance(node.value, str),
    "METHOD_CALL": lambda source, node: isinstance(getattr(node, "func", None), ast.Attribute),
    "STATEMENT": lambda source, node: isinstance(node, ast.stmt) and source.functions_around(node),
    "LOOPED": lambda source, node: source.is_value(node, inside=ast.For),
    "COMPARED": lambda source, node: source.is_value(node, inside=ast.Compare),
    "SHARED": lambda source, node: source.is_own_name(node) and source.is_value(node, SHARING),
    "TESTED": lambda source, node: source.is_value(node, inside=ast.If | ast.While | ast.BoolOp),
}
SHARING = ast.Assign | ast.Call | ast.For


def rewrites(rule: str) -> Editor:
    """A replacement may also hold IT, the whole match, or LINE, the statement to stand in for."""
    here, *elsewhere, replacements = (x.split(" | ") for x in re.split(" where | -> ", rule))
    subject = "".join(re.findall(r"@(\w+)", here[0])) or "IT"
    patterns, contexts = [parsed(x) for x in here], [parsed(x) for x in chain(*elsewhere)]

    def edits(source: Source, node: Any) -> Edits:
        found = [way for pattern in patterns for way in matches(source, [pattern], [node])]
        if found and contexts:
            pairs = product(contexts, source.nodes)
            others = [way for x, other in pairs for way in matches(source, [x], [other])]
            found = [y | x for x in found for y in others if agree(source, x, y)]
        for way, new in product([] if source.is_called(node) else found, replacements):
            bound = way | {"IT": [node], "LINE": [source.statement_of(node)]}
            [old] = bound["LINE" if "LINE" in new else "IT"]
            for text in filled(source.joined(old, *new.split("\n")), source, bound):
                yield Edit(bound[subject][0], [source.replace(old, text)])

    return edits


def agree(source: Source, one: Bound, other: Bound) -> bool:
    return all(source.of(*one[hole]) == source.of(*other[hole]) for hole in one.keys() & other)


def parsed(pattern: str) -> Any:
    [statement] = ast.parse(pattern.replace("@", "")).body
    return statement.value if isinstance(statement, ast.Expr) and pattern[-1] != ";" else statement


def matches(source: Source, patterns: list[Any], nodes: list[Any]) -> list[Bound]:
    """Each way in which these patterns match these nodes, in order."""
    if not patterns:
        return [] if nodes else [{}]
    first, node = patterns[0], nodes[0] if nodes else ...
    hole = first.id if isinstance(first, ast.Name) else first
    ways: list[tuple[Bound, int]] = []  # each with the number of nodes that it takes
    if hole in RUNS:
        ways = [({hole: nodes[:count]}, count) for count in range(len(nodes) + 1)]
    elif isinstance(hole, str) and hole.isupper():
        fits = nodes and HOLES[hole](source, node) if hole in HOLES else isinstance(node, PARTS)
        ways = [({hole: [node]}, 1)] if fits else []
    elif isinstance(first, ast.NamedExpr):
        ways = [(way, 1) for way in matches(source, parts_of(first)[::-1], [node, node])]
    elif type(first) is type(node) and isinstance(node, ast.AST | list):
        ways = [(way, 1) for way in matches(source, parts_of(first), parts_of(node))]
    elif type(first) is type(node) and first == node:
        ways = [({}, 1)]
    return [way | more for way, n in ways for more in matches(source, patterns[1:], nodes[n:])]


def parts_of(node: Any) -> list[Any]:
    if isinstance(node, ast.Call):
        return [node.func, [*node.args, *node.keywords]]
    return node if isinstance(node, list) else [x for at, x in ast.iter_fields(node) if at != "ctx"]


def filled(template: str, source: Source, bound: Bound) -> Iterator[str]:
    """The template with each choice of EMPTY, and of VARIABLE from those that the match can see."""
    for run in [run for run in RUNS if bound.get(run) == []]:
        template = re.sub(rf"{run}(, | and | or )|(, | and | or )?{run}", "", template)
    beside = [source.of(item) for run in RUNS for item in bound.get(run, [])]
    choices = {hole: [text_of(source, nodes, bound)] for hole, nodes in bound.items() if nodes}
    choices["VARIABLE"] = [name for name in source.variables(*bound["IT"]) if name not in beside]
    choices["EMPTY"] = source.empty
    pieces = [choices.get(piece, [piece]) for piece in re.split(r"\b([A-Z_]+)\b", template)]
    return map("".join, product(*pieces))


def text_of(source: Source, nodes: list[Any], bound: Bound) -> str:
    """A part of the match keeps the parentheses that the student gave it."""
    if isinstance(nodes[0], str):
        return nodes[0]
    spans = []
    for node in nodes:
        start, end = source.span(node)
        is_operand = nodes != bound["IT"] and not isinstance(source.parent[node], ast.Call)
        pad = is_operand and source.text[start - 1] + source.text[end] == "()"
        spans.append((start - pad, end + pad))
    return source.text[spans[0][0] : spans[-1][1]]


def confused(*groups: str) -> Editor:
    """A sign, a keyword or a function's name becomes another of its group."""
    alike = [group.split(", ") for group in groups]

    def edits(source: Source, node: Any) -> Edits:
        subject = node.test if isinstance(node, ast.If | ast.While) else node
        for start, end, word in source.words[node]:
            for other in [x for group in alike if word in group for x in group if x != word]:
                yield Edit(subject, [(start, end, other)])

    return edits
