"""A student's definitions as text, and edits to that text, which keep their layout and comments."""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

WORD = re.compile(r"""'.*?'|".*?"|#.*|not in\b|is not\b|\w+|[<>=!]=|//|\S""")
EMPTY = ["0", "1", "[]", '""', "True", "False", '[""]', "[[]]", "None"]
VALUES = ast.Name | ast.Subscript | ast.Call | ast.BinOp

Splice = tuple[int, int, str]  # the characters from start to end give way to the text


class Edit(NamedTuple):
    node: Any  # what the student is asked to look at
    splices: list[Splice]


# What a function of the source and one node yields. A string is to replace that node.
Edits = Iterator[str | Edit]


def walk(node: ast.AST) -> Iterator[Any]:
    """The nodes below this one, but none in an f-string, whose positions depend on the Python."""
    for child in [] if isinstance(node, ast.JoinedStr) else ast.iter_child_nodes(node):
        if isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant):
            continue  # a docstring
        if hasattr(child, "lineno"):
            yield child
        yield from walk(child)


class Source:
    def __init__(self, text: str, outer_names: Collection[str], answer: object = 0) -> None:
        self.text, self.lines = text, text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        tree = ast.parse(text)
        self.nodes = sorted(walk(tree), key=lambda node: (node.lineno, node.col_offset))
        self.parent: dict[Any, Any] = {
            child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)
        }
        self.outer_names = outer_names
        # Since 0 == False, both may pass. Those of the same type as an answer go first.
        self.empty = sorted(EMPTY, key=lambda x: type(ast.literal_eval(x)) is not type(answer))
        self.own: dict[ast.FunctionDef, list[str]] = defaultdict(list)
        for node in self.nodes:
            if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and is_stored(node)):
                for function in self.functions_around(node)[:1]:
                    self.own[function].append(node.arg if isinstance(node, ast.arg) else node.id)

    def span(self, node: Any) -> tuple[int, int]:
        def offset(line: int, utf8_column: int) -> int:
            return self.starts[line - 1] + len(self.lines[line - 1].encode()[:utf8_column].decode())

        return offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)

    def of(self, node: Any) -> str:
        return self.text[slice(*self.span(node))]

    @cached_property
    def words(self) -> dict[Any, list[Splice]]:
        """The signs, keywords and names of each expression or test, without those of its parts."""
        owners: dict[int, Any] = {}
        for node in self.nodes:
            is_open = isinstance(node, ast.expr | ast.If | ast.While)
            owners.update(dict.fromkeys(range(*self.span(node)), node if is_open else None))
        words = defaultdict(list)
        for word in WORD.finditer(self.text):
            words[owners.get(word.start())].append((*word.span(), word[0]))
        return words

    def edited(self, splices: list[Splice]) -> str:
        text = self.text
        for start, end, new in sorted(splices, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def functions_around(self, node: Any) -> list[ast.FunctionDef]:
        """Innermost first."""
        parent = self.parent.get(node)
        own = [parent] if isinstance(parent, ast.FunctionDef) else []
        return own + self.functions_around(parent) if parent else []

    def variables(self, node: Any) -> list[str]:
        """The parameters and variables that this node can see, those of its own function first."""
        names = [name for function in self.functions_around(node) for name in self.own[function]]
        return [name for name in dict.fromkeys(names) if name not in ("_", "self")]

    def is_called(self, node: Any) -> bool:
        return node is getattr(self.parent[node], "func", None)

    def is_value(self, node: Any, inside: Any = ast.AST) -> bool:
        """Is this an expression whose value is used, and not a function or a thing to look into?"""
        parent = self.parent[node]
        is_indexed = isinstance(parent, ast.Subscript) and node is parent.value
        if is_indexed or isinstance(parent, ast.Expr | ast.Attribute) or self.is_called(node):
            return False
        return isinstance(node, VALUES) and isinstance(parent, inside) and not is_stored(node)

    def is_own_name(self, node: Any) -> bool:
        is_built_in = isinstance(node, ast.Name) and hasattr(builtins, node.id)
        return node.id in self.variables(node) if is_built_in else isinstance(node, ast.Name)

    def statement_of(self, node: Any) -> Any:
        return node if isinstance(node, ast.stmt) else self.statement_of(self.parent[node])

    def block(self, statement: Any) -> tuple[list[Any], list[Any]]:
        """The statements before this one in its block, and those after it."""
        for _, block in ast.iter_fields(self.parent[statement]):
            if isinstance(block, list) and statement in block:
                return block[: block.index(statement)], block[block.index(statement) + 1 :]
        return [], []

    def indent(self, statement: Any) -> str:
        line = self.lines[statement.lineno - 1]
        return str(line.removesuffix(line.lstrip()))

    def replace(self, node: Any, text: str) -> Splice:
        return *self.span(node), text

    def exchange(self, one: Any, other: Any) -> list[Splice]:
        return [self.replace(one, self.of(other)), self.replace(other, self.of(one))]

    def joined(self, statement: Any, *lines: str) -> str:
        """These lines, laid out to stand where the statement does."""
        indent = self.indent(statement)
        return ("\n" + indent if statement.col_offset == len(indent) else "; ").join(lines)

    def before(self, statement: Any, *lines: str) -> Splice:
        start = self.span(statement)[0]
        return start, start, self.joined(statement, *lines, "")

    def after(self, statement: Any, *lines: str) -> Splice:
        end = self.starts[statement.end_lineno] - 1
        return end, end, self.joined(statement, "", *lines)

    def move(self, statements: list[Any], below_line: int, indent: str) -> Edit:
        """Take whole lines out, and put them in again below another, at another depth."""
        first, last = statements[0].lineno, statements[-1].end_lineno
        old = self.indent(statements[0])
        lines = [indent + line.removeprefix(old) + "\n" for line in self.lines[first - 1 : last]]
        place = self.starts[below_line]
        taken = self.starts[first - 1], self.starts[last], ""
        return Edit(statements[0], [taken, (place, place, "".join(lines))])


def is_stored(node: Any) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def is_name(node: Any, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name
