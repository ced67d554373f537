"""The teaching page's recipe, and the lessons, through real nbgrader: `pytest tests/grading`."""

import csv
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import nbformat
import pytest

from notebooks.refresh import METADATA, SOLUTION
from tests.tutor import sudoku

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/teaching.md").read_text("utf-8")
RECIPE = PAGE.split("## A graded homework")[1].split("\n## ")[0]
ANSWER, CORRIDORS, ROOMS = re.findall(r"(?ms)^```python\n(.*?)\n```", RECIPE)
GENERATE, AUTOGRADE, EXPORT = re.findall(r"(?m)^nbgrader (.*)", RECIPE)
STUB = "    raise NotImplementedError()"
RIGHT = re.sub(r" *###.*", "", SOLUTION.search(ANSWER)[0])
SUBMISSIONS = {
    "right": RIGHT,
    "warns": "    import warnings; warnings.warn('old')\n" + RIGHT,
    "wrong": RIGHT.replace("(0, -1), ", ""),
    "endless": "    while True: pass",
    "lookup": '    return {"..": len(maze), ".#": 0, "." * 12: 1}[maze[0]]',
    "untouched": STUB,
}


@pytest.fixture
def nbgrader(tmp_path, monkeypatch):
    # As in an activated environment: nbgrader looks for alembic on the PATH.
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    command = [sys.executable, "-m", "nbgrader"]
    return lambda line: subprocess.run([*command, *line.split()], cwd=tmp_path, check=True)


def graded_cell(source, grade_id, **marks):
    marks = {"grade": False, "solution": False, "locked": False, "schema_version": 3} | marks
    return nbformat.v4.new_code_cell(source, metadata={"nbgrader": marks | {"grade_id": grade_id}})


def save(notebook, folder):
    folder.mkdir(parents=True)
    nbformat.write(notebook, folder / "routes.ipynb")


def scores_in(folder):
    with (folder / "grades.csv").open(encoding="utf-8") as grades:
        return {row["student_id"]: float(row["score"]) for row in csv.DictReader(grades)}


def test_each_group_of_cases_earns_its_own_points(tmp_path, nbgrader):
    cells = [
        graded_cell(ANSWER, "answer", solution=True),
        graded_cell(CORRIDORS, "corridors", grade=True, locked=True, points=1),
        graded_cell(ROOMS, "rooms", grade=True, locked=True, points=2),
    ]
    save(nbformat.v4.new_notebook(cells=cells, metadata=METADATA), tmp_path / "source/week1")
    nbgrader(GENERATE)

    for student, code in SUBMISSIONS.items():
        notebook = nbformat.read(tmp_path / "release/week1/routes.ipynb", 4)
        answer, corridors, rooms = notebook.cells
        assert "def count(" not in answer.source
        assert "8512" not in rooms.source
        answer.source = answer.source.replace(STUB, code)
        if student in ("lookup", "wrong"):  # these pass all that the student can see
            exec(f"{answer.source}\n{corridors.source}\n{rooms.source}", {})
        save(notebook, tmp_path / "submitted" / student / "week1")
    nbgrader(AUTOGRADE)
    nbgrader(EXPORT)

    expected = {"right": 3, "warns": 3, "wrong": 1, "lookup": 1, "endless": 0, "untouched": 0}
    assert scores_in(tmp_path) == expected
    for student, said in {
        "wrong": "Expected",
        "endless": "time limit",
        "lookup": "KeyError",
        "untouched": "Not attempted",
    }.items():
        notebook = nbformat.read(tmp_path / "autograded" / student / "week1/routes.ipynb", 4)
        assert said in " ".join(notebook.cells[2].outputs[0].evalue.split())


def test_a_slow_sudoku_solver_gets_its_points(tmp_path, nbgrader):
    tests = f"""
from wordgrid import Exercise, check
check(Exercise("sudoku", [({sudoku.PUZZLE}, {sudoku.SOLVED})], in_place=True), mine).require()
"""
    cells = [
        graded_cell(f"### BEGIN SOLUTION{sudoku.SOLVER}### END SOLUTION", "answer", solution=True),
        graded_cell(tests, "tests", grade=True, locked=True, points=2),
    ]
    save(nbformat.v4.new_notebook(cells=cells, metadata=METADATA), tmp_path / "source/week1")
    nbgrader(GENERATE)
    notebook = nbformat.read(tmp_path / "release/week1/routes.ipynb", 4)
    notebook.cells[0].source = sudoku.SOLVER
    save(notebook, tmp_path / "submitted/right/week1")
    nbgrader(AUTOGRADE)
    nbgrader(EXPORT)
    assert scores_in(tmp_path) == {"right": 2}


def test_the_solved_lessons_are_accepted_as_they_are(tmp_path, nbgrader):
    shutil.copytree(ROOT / "notebooks/solutions", tmp_path / "source/week1")
    nbgrader(GENERATE)
    for solved in (tmp_path / "source/week1").glob("*.ipynb"):
        released = nbformat.read(tmp_path / "release/week1" / solved.name, 4)
        gaps = sum(cell.source.count("# YOUR CODE HERE") for cell in released.cells)
        assert gaps == solved.read_text("utf-8").count("BEGIN SOLUTION")
