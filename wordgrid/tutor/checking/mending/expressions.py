"""The kinds of edit that change a part of one line. Each has its question in wording.toml."""

import ast
import builtins
from difflib import get_close_matches
from itertools import combinations, pairwise
from typing import Any

from wordgrid.tutor.checking.mending.source import Edit, Edits, Source, is_stored, walk

COMPARISONS = {
    ast.Lt: ["<=", ">", ">="],
    ast.LtE: ["<", ">=", ">"],
    ast.Gt: [">=", "<", "<="],
    ast.GtE: [">", "<=", "<"],
    ast.Eq: ["!=", "<=", ">=", "<", ">", "in"],
    ast.NotEq: ["==", "<", ">", "not in"],
    ast.In: ["not in", "=="],
    ast.NotIn: ["in", "!="],
    ast.Is: ["==", "is not"],
    ast.IsNot: ["!=", "is"],
}
OPERATORS = {ast.Add: ["-", "*"], ast.Sub: ["+"], ast.Mult: ["+"], ast.Div: ["//"]}
CONFUSED = ["append add extend update", "remove pop", "min max", "any all", "sum len"]
CONFUSED += ["list sorted set", "keys values items", "startswith endswith", "index count"]
BUILT_IN = ["True", "False", "None", "len", "range", "sorted", "enumerate", "print", "list", "set"]
VALUES = ast.Name | ast.Subscript | ast.Call | ast.BinOp


def is_value(source: Source, node: Any) -> bool:
    """Is this an expression whose value is used, and not a function or a thing to look inside?"""
    parent = source.parent[node]
    if isinstance(parent, ast.Expr | ast.Attribute) or node is getattr(parent, "func", None):
        return False
    is_indexed = isinstance(parent, ast.Subscript) and node is parent.value
    return isinstance(node, VALUES) and not is_stored(node) and not is_indexed


def spelling(source: Source, node: Any) -> Edits:
    """A name that is never given a value, or never used, becomes another one throughout."""
    if isinstance(node, ast.Constant) and node.value in source.variables(node):
        yield str(node.value)  # a name in quotes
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


def other_name(source: Source, node: Any) -> Edits:
    is_called = node is getattr(source.parent[node], "func", None)
    is_literal = isinstance(node, ast.Constant) or source.of(node) in ("[]", "{}")
    if is_literal or (isinstance(node, ast.Name) and not is_called):
        yield from source.variables(node)


def argument_count(source: Source, node: Any) -> Edits:
    """A call of one of the student's functions, or a tuple, gains a part or loses one."""
    match node:
        case ast.Call(ast.Name(name), parts, []) if not hasattr(builtins, name):
            pass
        case ast.Tuple(parts) if not is_stored(node):
            name = ""
        case _:
            return
    texts = list(map(source.of, parts))
    for i in range(len(texts) + 1):
        longer = [[*texts[:i], x, *texts[i:]] for x in source.variables(node) if x not in texts]
        for new in [texts[:i] + texts[i + 1 :], *longer]:
            yield f"{name}({', '.join(new)})"


def pairs_in(node: Any) -> list[tuple[Any, Any]]:
    """The parts of this node that may be a row and a column."""
    match node:
        case ast.Call(args=parts) | ast.Tuple(elts=parts):
            return list(pairwise(parts))
        case ast.Subscript(ast.Subscript(slice=one), other):
            return [(one, other)]
    return []


def other_cell(source: Source, node: Any) -> Edits:
    """Two names side by side become a row and a column from elsewhere in the code."""
    for pair in pairs_in(node):
        if all(isinstance(x, ast.Name) for x in pair):
            tuples = [x for x in source.nodes if isinstance(x, ast.Tuple | ast.Subscript)]
            for other in [other for x in tuples for other in pairs_in(x)]:
                yield Edit(node, list(map(source.replace, pair, map(source.of, other))))


def missing_lookup(source: Source, node: Any) -> Edits:
    """After a test of `key in table`, the table is used where its item was meant."""
    for test in source.nodes if isinstance(node, ast.Name) and is_value(source, node) else []:
        match test:
            case ast.Compare(key, [ast.In() | ast.NotIn()], [ast.Name(node.id)]):
                yield f"{node.id}[{source.of(key)}]"


def other_function(source: Source, node: Any) -> Edits:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            end = source.span(node.func)[1]
            for other in next((x.split() for x in CONFUSED if name in x.split()), []):
                yield Edit(node.func, [(end - len(name), end, other)])


def not_called(source: Source, node: Any) -> Edits:
    if isinstance(node, ast.Attribute) and node is not getattr(source.parent[node], "func", None):
        yield source.of(node) + "()"
    elif isinstance(node, ast.Call) and source.of(node).endswith("()"):
        yield source.of(node.func)


def comparison(source: Source, node: Any) -> Edits:
    if isinstance(node, ast.Compare):
        for op, sides in zip(node.ops, pairwise([node.left, *node.comparators]), strict=True):
            for symbol in COMPARISONS[type(op)]:
                yield Edit(node, [source.operator(*sides, symbol)])


def lower_bound(source: Source, node: Any) -> Edits:
    match node:
        case ast.Compare(ops=[ast.Lt() | ast.LtE()]):
            yield f"0 <= {source.of(node)}"
        case ast.Compare(ops=[ast.Gt() | ast.GtE() | ast.Eq()]):
            yield f"({source.of(node.left)} < 0 or {source.of(node)})"


def logic(source: Source, node: Any) -> Edits:
    match node:
        case ast.BoolOp(ast.Or(), [ast.Compare(left, [ast.Eq()]) as test, ast.Constant() as other]):
            yield f"{source.of(test)} or {source.of(left)} == {source.of(other)}"
        case ast.BoolOp(op, values):
            symbol = "or" if isinstance(op, ast.And) else "and"
            splices = [source.operator(*sides, symbol) for sides in pairwise(values)]
            yield Edit(node, splices)
            for pair in pairwise(values):
                both = f" {symbol} ".join(map(source.of, pair))
                yield Edit(node, [(source.span(pair[0])[0], source.span(pair[1])[1], f"({both})")])
        case ast.UnaryOp(ast.Not(), operand):
            yield source.of(operand)
        case ast.Constant(bool(value)):
            yield str(not value)
    parent = source.parent[node]
    is_test = isinstance(parent, ast.BoolOp) or node is getattr(parent, "test", None)
    if is_test and isinstance(node, VALUES):
        yield f"not {source.of(node)}"


def extra_condition(source: Source, node: Any) -> Edits:
    if isinstance(whole := source.parent[node], ast.BoolOp):
        rest = [source.of(part) for part in whole.values if part is not node]
        symbol = " and " if isinstance(whole.op, ast.And) else " or "
        yield Edit(node, [source.replace(whole, symbol.join(rest))])


def off_by_one(source: Source, node: Any) -> Edits:
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub(), ast.Constant(1)):
            yield source.of(left)
        case ast.Constant(int()) | ast.UnaryOp(ast.USub(), ast.Constant(int())):
            value, parent = ast.literal_eval(node), source.parent[node]
            if not isinstance(value, bool) and not isinstance(parent, ast.UnaryOp):
                for other in value + 1, value - 1:
                    subject = parent if hasattr(parent, "lineno") else node
                    yield Edit(subject, [source.replace(node, str(other))])
        case ast.Call(ast.Name("range"), [stop]):
            yield f"range(1, {source.of(stop)} + 1)"
        case ast.Call(ast.Name("range"), [_, stop]):
            yield f"range({source.of(stop)})"


def missing_one(source: Source, node: Any) -> Edits:
    if is_value(source, node):
        yield from (f"{source.of(node)} {sign} 1" for sign in "+-")


def arithmetic(source: Source, node: Any) -> Edits:
    match node:
        case ast.BinOp(left, op, right):
            for symbol in OPERATORS.get(type(op), []):
                yield Edit(node, [source.operator(left, right, symbol)])
        case ast.UnaryOp(ast.USub(), operand):
            yield source.of(operand)


def height_or_width(source: Source, node: Any) -> Edits:
    match node:
        case ast.Call(ast.Name("len"), [ast.Subscript(grid, ast.Constant(0))]):
            yield f"len({source.of(grid)})"
        case ast.Call(ast.Name("len"), [grid]):
            yield f"len({source.of(grid)}[0])"


def indexes_swapped(source: Source, node: Any) -> Edits:
    if isinstance(node, ast.Subscript):
        yield from (Edit(node, source.exchange(*pair)) for pair in pairs_in(node))


def swapped(source: Source, node: Any) -> Edits:
    parts: list[Any] = []
    match node:
        case ast.Call(ast.Attribute(one), [other]) | ast.Compare(one, _, [other]):
            parts = [one, other]
        case ast.Call(args=parts) | ast.Tuple(elts=parts) | ast.BoolOp(values=parts):
            pass
        case ast.BinOp(one, _, other) | ast.Assign([one], other) | ast.IfExp(_, one, other):
            parts = [one, other]
        case ast.ListComp(row, [loop]):  # its height and its width
            names = [x for x in [*walk(row), loop.iter, *walk(loop.iter)] if is_value(source, x)]
            parts = [x for x in names if isinstance(x, ast.Name | ast.Subscript)]
    yield from (Edit(node, source.exchange(*pair)) for pair in combinations(parts[:6], 2))


def shared_list(source: Source, node: Any) -> Edits:
    match node, source.parent[node]:
        case ast.BinOp(ast.List([row]), ast.Mult(), count), _:
            yield f"[{source.of(row)} for _ in range({source.of(count)})]"
        case ast.Name(name), ast.Assign() | ast.Call() | ast.For() if is_value(source, node):
            yield f"{name}.copy()"


def not_in_place(source: Source, node: Any) -> Edits:
    match node:
        case ast.Assign([ast.Name(name) as target], ast.Dict([ast.expr() as key], [value])):
            text = f"{name}[{source.of(key)}] = {source.of(value)}"
            yield Edit(target, [source.replace(node, text)])
        case ast.Assign([ast.Name(name) as target]):
            yield Edit(target, [source.replace(target, f"{name}[:]")])


def sorting(source: Source, node: Any) -> Edits:
    match node:
        case ast.Return(ast.expr() as value):
            yield from (f"return sorted({source.of(value)})", f"return {source.of(value)}[::-1]")
        case ast.Call(ast.Name("sorted") | ast.Attribute(attr="sort"), args, keywords):
            yield f"{source.of(node)[:-1]}{', ' * bool(args or keywords)}reverse=True)"


def repeats(source: Source, node: Any) -> Edits:
    match node:
        case ast.Return(ast.Call(ast.Name("sorted"), [value]) | (ast.expr() as value)):
            yield f"return sorted(set({source.of(value)}))"


def wrong_value(source: Source, node: Any) -> Edits:
    """The whole for a part or a part for the whole, or a value of the wrong type."""
    match node:
        case ast.Subscript(inner) | ast.Call(ast.Name(), [inner]):
            yield source.of(inner)
            yield from (f"({source.of(row)}, {source.of(col)})" for row, col in pairs_in(node))
        case ast.Call(ast.Attribute(owner), []):
            yield source.of(owner)
        case ast.List([_, _, *_]):
            yield f"({source.of(node)[1:-1]})"
        case ast.BinOp(left, _, right):
            yield from map(source.of, [left, right])
        case ast.List([]) | ast.Dict([]) | ast.Tuple([]) | ast.Constant(str()):
            yield from ["[]", "set()", "{}", '[""]', "[[]]", '""', '" "', source.of(node).lower()]
        case ast.Call(ast.Attribute(), [_, _, *_] as args):
            yield f"{source.of(node.func)}(({', '.join(map(source.of, args))}))"
    if is_value(source, node):
        parent = source.parent[node]
        forms = {
            ast.For: ["range({})", "range(len({}))", "enumerate({})", "{}.items()", "{}[1:]"],
            ast.Return: ["[{}]", "len({})", '"".join({})', "list({})"],
            ast.Compare: ["len({})", "abs({})", "{}[0]", "{}[1]", "{}[-1]"],
        }.get(type(parent), ["[{}]", "{}[0]", "list({})"])
        if isinstance(parent, ast.Call) and isinstance(parent.func, ast.Name):
            forms += [] if hasattr(builtins, parent.func.id) else ["{}[1:]", "*{}", '""']
        yield from (form.format(source.of(node)) for form in forms)
