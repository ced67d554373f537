"""A copy of a student's function, and of all that it uses, in which edits can do no harm."""

import ast
import builtins
import dis
import inspect
import linecache
import sys
import textwrap
from collections.abc import Iterator
from copy import deepcopy
from difflib import get_close_matches
from functools import partial
from types import CodeType, FunctionType
from typing import Any

from wordgrid.tutor.tracer import LIBRARIES, Function

# Code that uses any other library, or one of these names, may reach outside the kernel.
HARMLESS = """builtins abc bisect collections copy dataclasses enum functools heapq itertools math
    numpy operator re string typing wordgrid.boggle wordgrid.grid wordgrid.maze wordgrid.trie"""
OUTSIDE = """open input exec eval compile __import__ breakpoint globals vars exit quit help display
    get_ipython random save savez savez_compressed savetxt tofile dump load loadtxt genfromtxt
    fromfile fromregex memmap open_memmap DataSource"""


class Unsafe(Exception):
    """This function cannot be copied, or edits of it must not be run."""


def cell_of(file: str) -> str:
    """The text of a cell or file. It is empty if Python has not kept it."""
    return "".join(linecache.getlines(file))


def blank_lines_above(cell: str) -> int:
    """IPython drops the blank lines at the top of a cell, but the editor still numbers them."""
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    history: list[str] = shell.history_manager.input_hist_raw if shell else []
    typed = next((text for text in reversed(history) if text.strip() == cell.strip()), cell)
    return typed.rstrip().count("\n") - cell.rstrip().count("\n")


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from instructions(inner)


def vouch_for(module: str) -> None:
    if not any(f"{module.lstrip('_')}.".startswith(f"{name}.") for name in HARMLESS.split()):
        raise Unsafe


class Sandbox:
    """`text` is the function's cell, with all but the definitions that it uses left blank."""

    def __init__(self, function: Function) -> None:
        self.owner = function.__self__ if inspect.ismethod(function) else None
        plain = inspect.unwrap(getattr(function, "__func__", function))
        if not inspect.isfunction(plain) or plain.__code__.co_filename.startswith(LIBRARIES[1:]):
            raise Unsafe
        self.home, self.name = plain.__globals__, plain.__name__
        self.file = plain.__code__.co_filename
        self.cell = cell_of(self.file)
        tree = ast.parse(self.cell)
        self.scope = {**self.home, **inspect.getclosurevars(plain).nonlocals}
        self.used: dict[str, Any] = {}
        self.seen: dict[tuple[int, bool], object] = {}
        self.definitions = {
            node.name: node
            for node in [*tree.body, *filter(lambda x: starts(x, plain), ast.walk(tree))]
            if isinstance(node, ast.FunctionDef | ast.ClassDef)
        }
        self.root = self.name if self.owner is None else type(self.owner).__name__
        if not any(starts(x, plain) for x in ast.walk(self.definitions.get(self.root, ast.Pass()))):
            raise Unsafe
        self.lines = [""] * (self.cell.count("\n") + 2)
        self.edited: set[str] = set()
        self.include(self.root)
        self.visit(getattr(self.owner, "__dict__", None), shared=False)
        self.text = "\n".join(self.lines)

    def include(self, name: str) -> None:
        """Open one of the cell's definitions to edits."""
        self.edited.add(name)
        node = self.definitions[name]
        place = slice(first_line(node) - 1, node.end_lineno)
        text = textwrap.dedent("\n".join(self.cell.split("\n")[place]))
        self.lines[place] = text.split("\n")
        self.read(compile(text, "<mend>", "exec"), self.scope, shared=False)

    def read(self, code: CodeType, scope: dict[str, Any], shared: bool) -> None:
        """Follow the names in some code. Shared code is not copied, so it sees the real values."""
        steps = list(instructions(code))
        attributes = [s.argval for s in steps if s.opname in ("LOAD_ATTR", "LOAD_METHOD")]
        stored = {s.argval for s in steps if s.opname == "STORE_ATTR"}
        for step in steps:
            name, is_global = step.argval, step.opname in ("LOAD_GLOBAL", "LOAD_NAME")
            if step.opname == "IMPORT_NAME":
                vouch_for(name)
            is_outer = step.opname == "STORE_DEREF" and name in code.co_freevars
            if shared and (is_outer or step.opname == "STORE_GLOBAL"):
                raise Unsafe
            if (is_global or name in attributes) and name in OUTSIDE.split():
                raise Unsafe
            if is_global and (name in scope or not hasattr(builtins, name)):
                meant = [name] if name in scope else get_close_matches(name, list(scope), 1, 0.8)
                for name in meant:
                    self.follow(name, value := scope[name], attributes, shared)
                    is_copied = name in self.edited and not shared
                    if inspect.isclass(value) and not is_copied and stored & vars(value).keys():
                        raise Unsafe  # it may set an attribute of the student's own class

    def follow(self, name: str, value: Any, attributes: list[str], shared: bool) -> None:
        if not shared and (name in self.edited or self.is_defined_here(name, value)):
            if name not in self.edited:
                self.include(name)
            return
        if not shared:
            self.used[name] = value
        if not inspect.ismodule(value):
            return self.visit(value, shared or (callable(value) and not self.can_copy(value)))
        if value.__name__ != "wordgrid":
            self.visit(value, shared)
        for attribute in attributes:
            self.visit(getattr(value, attribute, None), shared=True)

    def is_defined_here(self, name: str, value: Any) -> bool:
        """Has no later cell given this name another meaning?"""
        parts = vars(value).values() if inspect.isclass(value) else [inspect.unwrap(value)]
        files = [part.__code__.co_filename for part in parts if inspect.isfunction(part)]
        return name in self.definitions and self.file in files

    def visit(self, value: Any, shared: bool) -> None:
        """Look through a value and all that it holds, for anything that rules edits out."""
        if isinstance(value, str | int | None) or (id(value), shared) in self.seen:
            return
        self.seen[id(value), shared] = value
        named = value if inspect.isroutine(value) or inspect.isclass(value) else type(value)
        module = value.__name__ if inspect.ismodule(value) else getattr(named, "__module__", None)
        if is_library := self.is_library(module or "builtins"):
            vouch_for(module or "builtins")
        if getattr(named, "__name__", "") in OUTSIDE.split():  # under another name
            raise Unsafe
        parts: Any = []
        if inspect.isfunction(value) and (value.__globals__ is self.home or not is_library):
            self.read(value.__code__, value.__globals__, shared)
            parts = [*(value.__defaults__ or ()), *inspect.getclosurevars(value).nonlocals.values()]
        elif inspect.isclass(value):
            own = {} if is_library else vars(value)
            parts = [x for name, x in own.items() if name[:2] != "__" or inspect.isfunction(x)]
        elif inspect.isroutine(value) or inspect.ismodule(value) or isinstance(value, partial):
            parts = [getattr(value, name, None) for name in ("__self__", "__wrapped__", "func")]
        elif shared and deepcopy(value) is not value:
            raise Unsafe
        elif isinstance(value, list | tuple | set | frozenset | dict):
            parts = value.values() if isinstance(value, dict) else value
        else:
            parts = [named, *getattr(value, "__dict__", {}).values()]
        for part in parts:
            self.visit(part, shared or callable(part))

    def is_library(self, module: str) -> bool:
        file = getattr(sys.modules.get(module), "__file__", None) or ""
        is_standard = module.partition(".")[0] in sys.stdlib_module_names
        is_own = module == self.home.get("__name__")
        return not is_own and (is_standard or file.startswith(LIBRARIES[1:]))

    def can_copy(self, value: Any) -> bool:
        return (
            inspect.isfunction(value) and value.__globals__ is self.home and not value.__closure__
        )

    def build(self, text: str) -> Function:
        """The function as this text defines it, among fresh copies of what it uses."""
        scope = {"__name__": self.home.get("__name__")}
        copies: dict[int, Any] = {}  # two names for one list still name one list
        for name, value in self.used.items():
            if self.can_copy(value):
                copy = FunctionType(value.__code__, scope, name, deepcopy(value.__defaults__))
                copy.__kwdefaults__ = deepcopy(value.__kwdefaults__)
                copy.__dict__ = deepcopy(vars(value), copies)
                scope[name] = copy
            else:
                scope[name] = value if inspect.ismodule(value) else deepcopy(value, copies)
        exec(compile(text, "<mend>", "exec"), scope)
        built: Any = scope[self.root]
        if self.owner is not None:
            owner = deepcopy(self.owner)
            owner.__class__ = built
            built = getattr(owner, self.name)
        return built  # type: ignore[no-any-return]


def first_line(definition: Any) -> int:
    return int(min(part.lineno for part in [definition, *definition.decorator_list]))


def starts(node: ast.AST, function: FunctionType) -> bool:
    is_named = isinstance(node, ast.FunctionDef) and node.name == function.__name__
    return is_named and first_line(node) == function.__code__.co_firstlineno
