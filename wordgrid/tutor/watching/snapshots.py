"""A call's values as they were at one step. None of the student's methods is run to get them."""

import ast
import linecache
import textwrap
from collections import deque
from contextlib import suppress
from enum import Enum
from functools import cached_property
from itertools import islice
from numbers import Number
from types import CodeType, FunctionType, ModuleType
from typing import Any, cast

from wordgrid.tutor.editor import lines_above

MOST_KEPT = 200  # items of a collection; of a larger one, only its size is kept
MOST_SHOWN = 16
MOST_CHARACTERS = 60
TOO_LARGE = 10**MOST_CHARACTERS

SCALARS = {int, bool, float, complex, type(None)}
COLLECTIONS = (list, tuple, set, frozenset, deque, dict)
COPIED_ROWS = {list, set}


class Kept:
    """A copy, two levels deep, of a collection or of an object's attributes."""

    def __init__(self, value: Any, contents: Any) -> None:
        self.kind, self.size, self.copy = type(value), len(contents), copy_of(contents)
        self.owner = "" if contents is value else type(value).__name__

    @cached_property
    def text(self) -> str:
        if self.copy is None:
            return f"<{self.size:,} items>"
        if self.owner:
            fields = [f"{name}={brief(value, 2)}" for name, value in self.copy.items()]
            return f"{self.owner}({listed(fields, 4)})"
        text = brief(self.copy)
        if text.startswith(("[[True", "[[False")):  # a visited matrix, which would fill the panel
            return text.replace("True", "T").replace("False", "F").replace(", ", ",")
        return text


def copy_of(items: Any) -> Any:
    if len(items) > MOST_KEPT:
        return None
    if isinstance(items, dict):
        return dict(zip(items, copy_of(list(items.values())), strict=True))
    if isinstance(items, set | frozenset):
        return set(items)
    rows = [x.copy() if type(x) in COPIED_ROWS and len(x) <= MOST_KEPT else x for x in items]
    if isinstance(items, tuple):
        return tuple.__new__(type(items), rows) if hasattr(items, "_fields") else tuple(rows)
    return deque(rows) if isinstance(items, deque) else rows


class Keeper(dict[int, Kept]):
    """Copies values. One that has not changed since it was last met is not copied again."""

    def keep_all(self, values: dict[str, Any]) -> dict[str, Any]:
        return {name: x if type(x) in SCALARS else self.keep(x) for name, x in values.items()}

    def keep(self, value: Any) -> Any:
        kind, contents = type(value), value
        if kind is str:
            return value[: MOST_KEPT + 1]
        if kind is FunctionType:
            return kind
        if not issubclass(kind, COLLECTIONS):
            if kind in SCALARS or isinstance(value, Enum | str | Number):
                return value
            if (contents := attributes(value)) is None:
                return kind
        kept = self.get(id(value))
        is_alike = kept and kept.kind is kind and kept.size == len(contents)  # an id may be reused
        if not kept or not is_alike or has_changed(contents, kept.copy):
            kept = self[id(value)] = Kept(value, contents)
        return kept


def has_changed(contents: Any, copy: Any) -> bool:
    try:
        if type(copy) is dict and list(copy) != list(contents):  # which `!=` would not tell
            return True
        return copy is not None and bool(copy != contents)
    except Exception:  # as an array among the items raises
        return True


def attributes(value: Any) -> dict[str, Any] | None:
    """Those of an object that holds data."""
    if callable(value) or isinstance(value, ModuleType) or not type(value).__dictoffset__:
        return None
    return cast(dict[str, Any], vars(value))


def brief(value: Any, depth: int = 0) -> str:
    """A kept value as Python would show it. What lies deeper than the copy is left out."""
    if isinstance(value, Kept):
        return value.text
    if type(value) is int:
        return str(value) if abs(value) < TOO_LARGE else "<a very large number>"
    if isinstance(value, type):  # all that is kept of a function, an iterator or an array
        return f"<{value.__name__}>"
    if isinstance(value, str):
        return repr(str(value[:MOST_CHARACTERS])) + "…" * (len(value) > MOST_CHARACTERS)
    if isinstance(value, Number | Enum) or value is None:
        return repr(value) if isinstance(value, Enum) else str(value)
    if not isinstance(value, COLLECTIONS):
        return f"{type(value).__name__}(…)"
    is_fixed = isinstance(value, tuple | frozenset) and depth < 4
    is_copied = depth == 0 or (depth == 1 and type(value) in COPIED_ROWS)
    if not (is_fixed or is_copied) or len(value) > MOST_KEPT:
        return "…"
    if isinstance(value, dict):
        pairs = islice(value.items(), MOST_SHOWN + 1)
        return "{" + listed([f"{brief(k, 1)}: {brief(v, 1)}" for k, v in pairs]) + "}"
    if isinstance(value, set | frozenset):
        return "{" + listed(sorted(brief(x, depth + 1) for x in value)) + "}" if value else "set()"
    if type(value) is list and len(value) <= MOST_SHOWN and set(map(type, value)) == {bool}:
        return repr(value)  # the same, but sooner
    items = [brief(item, depth + 1) for item in islice(value, MOST_SHOWN + 1)]
    if fields := getattr(value, "_fields", ()):
        return f"{type(value).__name__}({listed(list(map('{}={}'.format, fields, items)))})"
    if isinstance(value, tuple):
        return f"({listed(items)}{',' * (len(items) == 1)})"
    return f"deque([{listed(items)}])" if isinstance(value, deque) else f"[{listed(items)}]"


def listed(items: list[str], most: int = MOST_SHOWN) -> str:
    return ", ".join(items[:most] + ["…"] * (len(items) > most))


def shortened(text: str, most: int = 44) -> str:
    return text if len(text) <= most else f"{text[: most - 9]}…{text[-8:]}"


def source_of(code: CodeType) -> dict[int, str]:
    """The numbered lines of the outermost function that holds this code, less its docstring."""
    above = lines_above(code.co_filename)
    return {number + above: line for number, line in compiled_lines(code).items()}


def compiled_lines(code: CodeType) -> dict[int, str]:
    lines = linecache.getlines(code.co_filename)
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse("".join(lines))):
            if isinstance(node, ast.FunctionDef | ast.Lambda):
                first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
                if first <= code.co_firstlineno <= (node.end_lineno or 0):
                    text = textwrap.dedent("".join(lines[first - 1 : node.end_lineno]))
                    source = dict(enumerate(text.rstrip().split("\n"), first))
                    if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
                        for number in range(node.body[0].lineno, node.body[:2][-1].lineno):
                            del source[number]
                    return source
    return dict(enumerate(map(str.rstrip, lines), 1))
