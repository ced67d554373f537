"""Giving an edit the brackets that it needs, and no others.

The rule "A -> A[::-1]" must make `(a + b)[::-1]` of `a + b`, but `f(a)[::-1]` of `f(a)`. So an edit
puts *soft* brackets around whatever might need them, and is tried with all of them. Only for an
edit that passes is each pair taken out again, if the code means the same without it.
"""

import ast
import re
from collections.abc import Iterator

OPEN, CLOSE = "\x02", "\x03"  # these cannot be in a student's code
INNERMOST = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")
LOOSE = ast.BinOp | ast.BoolOp | ast.Compare | ast.UnaryOp | ast.IfExp | ast.Lambda | ast.NamedExpr


def softly_bracketed(text: str) -> str:
    return f"{OPEN}{text}{CLOSE}"


def with_all_brackets(text: str) -> str:
    return text.replace(OPEN, "(").replace(CLOSE, ")")


def with_needed_brackets(text: str) -> str:
    meaning = meaning_of(text)
    while pair := INNERMOST.search(text):
        before, inside, after = text[: pair.start()], pair[1], text[pair.end() :]
        bare = before + inside + after
        text = bare if meaning_of(bare) == meaning else f"{before}({inside}){after}"
    return text


def meaning_of(text: str) -> str | None:
    try:
        tree = ast.parse(with_all_brackets(text))
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        if isinstance(node, ast.BoolOp):
            node.values = list(operands(node, node.op))
    return ast.dump(tree)


def operands(node: ast.expr, operator: ast.boolop) -> Iterator[ast.expr]:
    """`(a or b) or c` has three, just as `a or b or c` does."""
    if isinstance(node, ast.BoolOp) and type(node.op) is type(operator):
        for value in node.values:
            yield from operands(value, operator)
    else:
        yield node
