"""The exercises of the solved lessons, each with its answer, read from the notebooks."""

import ast
import symtable
from pathlib import Path
from typing import NamedTuple

import nbformat
from IPython.core.inputtransformer2 import TransformerManager

SOLUTIONS = Path(__file__).parents[2] / "notebooks" / "solutions"


class Solved(NamedTuple):
    earlier: list[ast.stmt]  # the lesson's statements, up to the `check`
    cases_cell: str  # the latest cell that makes an `Exercise`, if there is one
    exercise: str  # the first argument of `check`, as it is written
    name: str  # of the function
    text: str  # the definitions in its cell

    def namespace(self):
        """Run only what the answer and its exercise need, so that nothing is drawn."""
        wanted = {self.name}
        needed = []
        for statement in reversed(self.earlier):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                needed.append(statement)
            elif names_given(statement) & wanted:
                wanted = wanted - names_given(statement) | names_used(statement)
                needed.append(statement)
        names = {}
        exec(compile(ast.Module(needed[::-1], []), "<lesson>", "exec"), names)
        exec(self.cases_cell, names)
        return names


def names_in(node):
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def names_given(statement):
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    return set().union(*map(names_in, getattr(statement, "targets", [])))


def names_used(statement):
    """The global names that it reads."""
    tables = [symtable.symtable(ast.unparse(statement), "<lesson>", "exec")]
    for table in tables:
        tables += table.get_children()
    symbols = [symbol for table in tables for symbol in table.get_symbols()]
    return {
        symbol.get_name() for symbol in symbols if symbol.is_global() and symbol.is_referenced()
    }


def solved_in(lesson):
    earlier = []
    cases_cell = ""
    for cell in nbformat.read(lesson, 4).cells:
        if cell.cell_type != "code":
            continue
        body = ast.parse(TransformerManager().transform_cell(cell.source)).body
        earlier += body
        if "Exercise(" in cell.source:
            cases_cell = cell.source
        if "### BEGIN SOLUTION" in cell.source:
            *definitions, last = body
            exercise, function = last.value.args  # the cell ends with `check(exercise, function)`
            text = "\n".join(cell.source.split("\n")[: definitions[-1].end_lineno]) + "\n"
            yield Solved(earlier.copy(), cases_cell, ast.unparse(exercise), function.id, text)


SOLVED = [solved for lesson in sorted(SOLUTIONS.glob("*.ipynb")) for solved in solved_in(lesson)]
