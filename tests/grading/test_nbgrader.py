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

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/teaching.md").read_text("utf-8")
RECIPE = PAGE.split("## A graded homework")[1].split("\n## ")[0]
ANSWER, TESTS = re.findall(r"(?ms)^```python\n(.*?)\n```", RECIPE)
GENERATE, AUTOGRADE, EXPORT = re.findall(r"(?m)^nbgrader (.*)", RECIPE)
STUB = "    raise NotImplementedError()"
RIGHT = re.sub(r" *###.*", "", SOLUTION.search(ANSWER)[0])
SUBMISSIONS = {
    "right": RIGHT,
    "wrong": RIGHT.replace("(0, -1), ", ""),
    "endless": "    while True: pass",
    "lookup": '    return {("..",): 1, (".#", "#."): 0, ("..", ".."): 2}[tuple(maze)]',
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


def test_only_the_right_answer_passes_the_hidden_cases(tmp_path, nbgrader):
    cells = [
        graded_cell(ANSWER, "answer", solution=True),
        graded_cell(TESTS, "tests", grade=True, locked=True, points=2),
    ]
    save(nbformat.v4.new_notebook(cells=cells, metadata=METADATA), tmp_path / "source/week1")
    nbgrader(GENERATE)

    for student, code in SUBMISSIONS.items():
        notebook = nbformat.read(tmp_path / "release/week1/routes.ipynb", 4)
        answer, tests = notebook.cells
        assert "def count(" not in answer.source and "hidden" not in tests.source
        answer.source = answer.source.replace(STUB, code)
        if student in ("lookup", "wrong"):  # these pass all that the student can see
            exec(f"{answer.source}\n{tests.source}", {})
        save(notebook, tmp_path / "submitted" / student / "week1")
    nbgrader(AUTOGRADE)
    nbgrader(EXPORT)

    with (tmp_path / "grades.csv").open(encoding="utf-8") as grades:
        scores = {row["student_id"]: float(row["score"]) for row in csv.DictReader(grades)}
    assert scores == dict.fromkeys(SUBMISSIONS, 0) | {"right": 2}
    for student, said in {
        "wrong": "Expected",
        "endless": "stopped",
        "lookup": "KeyError",
        "untouched": "Not attempted",
    }.items():
        notebook = nbformat.read(tmp_path / "autograded" / student / "week1/routes.ipynb", 4)
        assert said in notebook.cells[1].outputs[0].evalue


def test_the_solved_lessons_are_accepted_as_they_are(tmp_path, nbgrader):
    shutil.copytree(ROOT / "notebooks/solutions", tmp_path / "source/week1")
    nbgrader(GENERATE)
    for solved in (tmp_path / "source/week1").glob("*.ipynb"):
        released = nbformat.read(tmp_path / "release/week1" / solved.name, 4)
        gaps = sum(cell.source.count("# YOUR CODE HERE") for cell in released.cells)
        assert gaps == solved.read_text("utf-8").count("BEGIN SOLUTION")
