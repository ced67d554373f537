"""The edits that add or move a statement, and that no rule can express."""

import ast
from itertools import pairwise
from typing import Any

from wordgrid.tutor.checking.mending.source import (
    Edit,
    Edits,
    Source,
    Splice,
    is_name,
    is_stored,
    walk,
)

LOOPS = ast.For | ast.While
EXITS = ast.Return | ast.Break | ast.Continue
OPPOSITES = {"add": "discard({})", "append": "pop()", "remove": "add({})", "discard": "add({})"}


def outer_variable(source: Source, node: Any) -> Edits:
    if isinstance(node, ast.Name) and is_stored(node):
        for function in source.functions_around(node)[:1]:
            if node.id in source.variables(function):
                yield Edit(node, [source.before(function.body[0], f"nonlocal {node.id}")])


def overwritten(source: Source, node: Any) -> Edits:
    """A variable that the next round of a loop still needs is left alone."""
    match node:
        case ast.Assign([ast.Name(name)], value) | ast.AugAssign(ast.Name(name), ast.Add(), value):
            uses = [x for below in source.block(node)[1] for x in walk(below) if is_name(x, name)]
            start = f"next_{name} = " + f"{name} + " * isinstance(node, ast.AugAssign)
            splices = [source.replace(use, f"next_{name}") for use in uses]
            if isinstance(node, ast.AugAssign) or any(is_name(x, name) for x in walk(value)):
                yield Edit(node, [source.replace(node, start + source.of(value)), *splices])


def indented_too_far(source: Source, node: Any) -> Edits:
    """The end of a block moves out to below it, or the start of a loop to above it."""
    if not isinstance(node, ast.stmt):
        return
    earlier, later = source.block(node)
    outer = source.parent[node]
    if not earlier and isinstance(outer, LOOPS):
        yield source.move([node], outer.lineno - 1, source.indent(outer))
    while not later and isinstance(outer, ast.stmt) and source.functions_around(outer):
        for start in range(len(earlier), 0, -1):
            yield source.move([*earlier[start:], node], outer.end_lineno or 0, source.indent(outer))
        outer = source.parent[outer]


def needless_else(source: Source, node: Any) -> Edits:
    if isinstance(node, ast.If) and node.orelse:
        taken, put = source.move(node.orelse, node.end_lineno or 0, source.indent(node)).splices
        start = source.starts[node.body[-1].end_lineno or 0]
        yield Edit(node.orelse[0], [(start, taken[1], ""), put])


def indented_too_little(source: Source, node: Any) -> Edits:
    """Statements join the end of the block above them, or one joins the start of the loop below."""
    if not isinstance(node, ast.stmt):
        return
    earlier, later = source.block(node)
    inner = earlier[-1] if earlier else None
    while block := getattr(inner, "orelse", None) or getattr(inner, "body", None):
        inner = block[-1]
        for count in range(len(later) + 1):
            yield source.move([node, *later[:count]], node.lineno - 1, source.indent(inner))
    for below in later:
        if isinstance(node, ast.Assign) and isinstance(below, LOOPS):
            yield source.move([node], below.body[0].lineno - 1, source.indent(below.body[0]))


def order(source: Source, node: Any) -> Edits:
    if isinstance(node, ast.stmt) and source.functions_around(node):
        earlier, later = source.block(node)
        for line in [x.end_lineno for x in later] + [x.lineno - 1 for x in earlier[:-1]]:
            yield source.move([node], line, source.indent(node))


def opposite(source: Source, statement: Any) -> str | None:
    """The statement that takes back what this one does."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(owner, method), [item])) if method in OPPOSITES:
            return f"{source.of(owner)}.{OPPOSITES[method].format(source.of(item))}"
        case ast.Assign([ast.Subscript() as place], ast.Constant(0 | 1 as mark)):
            return f"{source.of(place)} = {not mark if isinstance(mark, bool) else 1 - mark}"
    return None


def undo(source: Source, node: Any) -> Edits:
    """A mark is taken back: further down its block, or on the ways out of it."""
    if not isinstance(node, ast.Expr | ast.Assign):
        return
    later = source.block(node)[1]
    together = [text for x in [node, *later] if (text := opposite(source, x))]
    plans: list[tuple[list[Splice], list[str]]]  # how to save the old value, and how to undo
    plans = [([], x) for x in (together[:1], together)] if opposite(source, node) else []
    for place in walk(node) if not plans else []:
        if isinstance(place, ast.Subscript) and is_stored(place):
            saving = source.before(node, f"before = {source.of(place)}")
            plans.append(([saving], [f"{source.of(place)} = before"]))
    exits = [x for below in later for x in [below, *walk(below)] if isinstance(x, EXITS)]
    for saved, lines in plans:
        for wrong in later:
            if source.of(wrong).startswith(lines[0].replace("[", ".").split(".")[0]):
                yield Edit(wrong, [*saved, source.replace(wrong, source.joined(wrong, *lines))])
        ends = [source.after(below, *lines) for below in reversed(later)]
        leavings = [leaving(source, way_out, lines) for way_out in exits]
        yield from (Edit(node, [*saved, end]) for end in ends)
        yield from (Edit(x, [*saved, splice]) for x, splice in zip(exits, leavings, strict=True))
        yield from (Edit(node, saved + leavings + end) for end in ([], ends[:1]))


def leaving(source: Source, way_out: Any, lines: list[str]) -> Splice:
    """Run these lines on the way out, but after any call that works out the value to return."""
    if not any(isinstance(part, ast.Call) for part in walk(way_out)):
        return source.before(way_out, *lines)
    lines = [f"answer = {source.of(way_out.value)}", *lines, "return answer"]
    return source.replace(way_out, source.joined(way_out, *lines))


def else_of_the_loop(source: Source, node: Any) -> Edits:
    """The `else` of a test inside a loop is kept for when the whole loop has found nothing."""
    if isinstance(node, ast.Return) and node in getattr(source.parent[node], "orelse", []):
        loop = source.parent[source.parent[node]]
        yield Edit(node, [source.replace(node, "continue"), source.after(loop, source.of(node))])


def last_return(source: Source, node: Any) -> Edits:
    if isinstance(node, ast.FunctionDef) and not isinstance(last := node.body[-1], ast.Return):
        names = source.variables(last)
        values = [*names, *source.empty, *(f"len({name})" for name in names)]
        final = [x for x in [last, *walk(last)] if isinstance(x, ast.stmt)][-1]
        yield from (Edit(final, [source.after(last, f"return {value}")]) for value in values)


def missing_test(source: Source, node: Any) -> Edits:
    """A loop skips an item or a cell that was used before, or that is special."""
    outer = source.parent[node]
    if not isinstance(node, ast.stmt) or not isinstance(outer, ast.For | ast.If):
        return
    above = source.nodes[: source.nodes.index(node)]
    stored = [x.id for x in above if isinstance(x, ast.Name) and is_stored(x)]
    if not stored or not all(isinstance(x, ast.Assign) for x in source.block(node)[0]):
        return
    last, names = stored[-1], source.variables(node)
    pairs = list(pairwise(names))
    strings = [x for x in source.nodes if isinstance(x, ast.Constant) and isinstance(x.value, str)]
    tests = [f"{last} == {source.of(string)}" for string in strings]
    tests += [f"{last} in {name}" for name in names]
    for row, col in [pair for pair in pairs if pair[1] == last]:
        tests += [x for y in names for x in (f"({row}, {col}) in {y}", f"{y}[{row}][{col}]")]
        tests += [f"({row}, {col}) == ({a}, {b})" for a, b in pairs]
    yield from (Edit(node, [source.before(node, f"if {test}: continue")]) for test in tests)


def missing_step(source: Source, node: Any) -> Edits:
    names, steps = source.variables(node), []
    if isinstance(node, ast.For):
        steps = [f"{name} = {name}[{source.of(node.target)}]" for name in names]
    elif isinstance(node, ast.While):
        tested = [name for name in names if any(is_name(x, name) for x in walk(node.test))]
        steps = [f"{name} += {step}" for step in ["1", "-1", *names] for name in tested]
    yield from (Edit(node, [source.after(node.body[-1], step)]) for step in steps)


def base_case(source: Source, node: Any) -> Edits:
    if not isinstance(node, ast.FunctionDef):
        return
    names = [parameter.arg for parameter in node.args.args if parameter.arg != "self"]
    tests = [(f"not {name}", name) for name in names]
    if any(is_name(x, node.name) for x in walk(node)):
        tests += [(form.format(x), x) for form in ("{} <= 1", "len({}) == 1") for x in names]
        ends = [(x, y) for x in names for y in source.variables(node.body[0]) if x != y]
        forms = "{} == {}", "len({}) == {}", "{} == len({})"
        tests += [(form.format(x, y), x) for form in forms for x, y in ends[:8]]
    first = node.body[-1 if ast.get_docstring(node) and len(node.body) == 2 else 0]
    for test, name in tests:
        for value in [*source.empty, name, f"[{name}]"]:
            yield Edit(first, [source.before(first, f"if {test}: return {value}")])


def left_over(source: Source, node: Any) -> Edits:
    """A default list, or a collection from outside, is emptied at the start of each call."""
    if isinstance(node, ast.FunctionDef):
        for parameter, default in zip(node.args.args[::-1], node.args.defaults[::-1], strict=False):
            fresh = f"if {parameter.arg} is None: {parameter.arg} = {source.of(default)}"
            splices = [source.replace(default, "None"), source.before(node.body[0], fresh)]
            yield Edit(parameter, splices)
    elif isinstance(node, ast.Name) and node.id in source.outer_names:
        for function in source.functions_around(node)[-1:]:
            yield Edit(node, [source.before(function.body[0], f"{node.id}.clear()")])
