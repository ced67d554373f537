"""What nbval does not check: that the stored notebooks are whole, current and fit to hand out."""

import ast
import re
from pathlib import Path

import nbformat
import pytest

from notebooks.refresh import SOLUTION, refresh, student_edition
from wordgrid.cli.lessons import edition, stamp

HOMEWORK = {"count_word_paths", "wildcard", "locate_wrapped"}
FOLDER = Path(__file__).parents[1] / "notebooks"
SOLVED = sorted(FOLDER.glob("solutions/*.ipynb"))
EVERY = [*sorted(FOLDER.glob("*.ipynb")), *SOLVED]
each_lesson = pytest.mark.parametrize("name", [path.name for path in SOLVED])
each_notebook = pytest.mark.parametrize("path", EVERY, ids=lambda p: str(p.relative_to(FOLDER)))


def read(path):
    return nbformat.read(path, as_version=4)


def code_cells(path):
    return [cell for cell in read(path).cells if cell.cell_type == "code"]


def exercises(path):
    return [cell for cell in code_cells(path) if cell.source.startswith("def my_")]


def verdicts(path):
    return ["".join(output.data["text/plain"] for output in c.outputs) for c in exercises(path)]


def named(*starts):
    return [path.name for path in SOLVED if path.name.startswith(starts)]


def definitions(path):
    """The functions and constants that the lesson defines, with none of its searches run."""
    names = {}
    for cell in code_cells(path):
        for statement in ast.parse(cell.source).body:
            code = ast.unparse(statement)
            if re.match(r"(def|import|from) |[A-Z]+ =|cases =|\w+ = Exercise\(", code):
                # A file name, so that the checker takes this for a student's code.
                exec(compile(code, "lesson.py", "exec"), names)
    return names


def test_every_lesson_has_both_editions():
    assert len(SOLVED) == 8
    assert {p.name for p in FOLDER.glob("*.ipynb")} == {
        "live_demo.ipynb",
        *(p.name for p in SOLVED),
    }


@each_notebook
def test_every_cell_was_run_in_order(path):
    """nbval compares nothing in a cell that has no execution count."""
    counts = [cell.execution_count for cell in code_cells(path)]
    assert counts == list(range(1, len(counts) + 1))


@each_notebook
def test_no_error_warning_dead_widget_or_local_path_is_stored(path):
    stored = path.read_text(encoding="utf-8")
    unwanted = r'"output_type": "error"|"stderr"|vnd\.jupyter\.widget|NBVAL|nbval-|site-packages'
    assert re.findall(unwanted, stored) == []


@each_notebook
def test_every_picture_and_widget_is_stored_as_an_image(path):
    showing = r"^(draw_\w+|watch|race|\w+Explorer)\(|watch_climb\("
    cells = [c for c in code_cells(path) if re.search(showing, re.sub("#.*", "", c.source), re.M)]
    assert cells
    for cell in cells:
        stills = r"image/png|<img |<svg "
        assert re.search(stills, str([output.get("data") for output in cell.outputs])), cell.source


@each_notebook
def test_links_between_lessons_lead_somewhere(path):
    text = "".join(cell.source for cell in read(path).cells)
    missing = [n for n in re.findall(r"\]\((\S+\.ipynb)\)", text) if not (path.parent / n).exists()]
    assert missing == []


@each_lesson
def test_the_student_edition_is_generated_from_the_solved_one(name):
    generated = student_edition(read(FOLDER / "solutions" / name))
    stored = read(FOLDER / name)
    assert [cell.source for cell in stored.cells] == [cell.source for cell in generated.cells]


@pytest.mark.parametrize("name", [path.name for path in SOLVED[1:]])
def test_solved_checks_pass_and_student_checks_are_not_attempted(name):
    solved, student = verdicts(FOLDER / "solutions" / name), verdicts(FOLDER / name)
    assert 2 <= len(solved) == len(student) <= 5
    assert all(text.startswith("Passed") for text in solved)
    assert all(text.startswith("Not attempted") for text in student)


@each_notebook
def test_each_notebook_is_stamped_with_its_edition(path):
    assert stamp(read(path)) == edition(read(path))


@each_lesson
def test_an_exercise_ends_with_its_check_and_no_other_cell_depends_on_it(name):
    for cell in code_cells(FOLDER / name):
        if own := re.match(r"def (my_\w+)", cell.source):
            assert re.search(rf"\ncheck\(\S+, {own[1]}\)$", cell.source)
        else:
            assert not re.search(r"\bmy_(?!board|maze|word)", re.sub("#.*", "", cell.source))


@pytest.mark.parametrize("path", SOLVED[1:], ids=lambda path: path.name)
def test_each_practice_exercise_has_a_folded_answer_that_passes(path):
    cells, names = code_cells(FOLDER / path.name), definitions(FOLDER / path.name)
    for cell in exercises(FOLDER / path.name):
        name = re.match(r"def my_(\w+)", cell.source)[1]
        answers = [other for other in cells if f"def {name}(" in other.source]
        if name in HOMEWORK:
            assert answers == []
        else:
            assert len(answers) == 1 and 0 < cells.index(answers[0]) - cells.index(cell) <= 3
            assert answers[0].metadata.jupyter.source_hidden
            eval(cell.source.splitlines()[-1].replace("my_", ""), names).require()


@pytest.mark.parametrize("name", named("01", "02"))
def test_all_paths_refuses_a_board_that_would_fill_the_memory(name):
    all_paths = definitions(FOLDER / name)["all_paths"]
    assert len(all_paths(["gp", "do"])) == 64
    with pytest.raises(ValueError, match="memory"):
        all_paths(["xxxx"] * 4)


@pytest.mark.parametrize(
    ("name", "right"),
    list(zip(named("01", "02", "03"), ["solve_naive", "solve_trie", "locate"], strict=True)),
)
def test_a_bug_hunt_is_exposed_only_by_its_folded_answer(name, right):
    cells, names = read(FOLDER / name).cells, definitions(FOLDER / name)
    [hunt] = [cell for cell in cells if 'print("suspect:"' in cell.source]
    suspect, correct = (line.split(":")[1] for line in hunt.outputs[0].text.splitlines())
    assert suspect == correct
    exposing = ast.literal_eval(re.search("Try `(.*)`", cells[cells.index(hunt) + 1].source)[1])
    assert sorted(names["suspect"](*exposing)) != names[right](*exposing)


@pytest.mark.parametrize("name", named("01", "02", "03"))
def test_no_homework_solution_is_in_the_student_edition(name):
    *_, homework = (c for c in code_cells(FOLDER / "solutions" / name) if SOLUTION.search(c.source))
    longest_line = max(SOLUTION.search(homework.source)[0].splitlines(), key=len).strip()
    assert not any(longest_line in cell.source for cell in read(FOLDER / name).cells)


def test_the_demo_is_marked_as_slides_whose_cells_stand_alone():
    path = FOLDER / "live_demo.ipynb"
    marks = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in read(path).cells]
    assert marks[:3] == ["skip", "skip", "slide"]
    assert set(marks[3:]) == {"slide", None}  # jupyterlab-deck hides a cell that is marked "-"
    assert not any(re.search(r"\n|^\w+ =", cell.source) for cell in code_cells(path)[1:])


def test_marks_that_do_not_pair_up_are_refused():
    cell = nbformat.v4.new_code_cell("### BEGIN SOLUTION\nanswer = 42")
    with pytest.raises(ValueError, match="do not pair up"):
        student_edition(nbformat.v4.new_notebook(cells=[cell]))


def test_a_second_refresh_changes_nothing(tmp_path):
    sources = [
        "def my_f():\n    ### BEGIN SOLUTION\n    return 42\n    ### END SOLUTION",
        "from wordgrid import BoggleExplorer\nBoggleExplorer('gp/do', 'go')",
    ]
    (tmp_path / "solutions").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    nbformat.write(notebook, tmp_path / "solutions/lesson.ipynb")
    runs = []
    for _ in range(2):
        refresh(tmp_path)
        runs.append({path: path.read_bytes() for path in tmp_path.rglob("*.ipynb")})
    assert runs[0] == runs[1]
    gap, widget = code_cells(tmp_path / "lesson.ipynb")
    assert gap.source == "def my_f():\n    raise NotImplementedError  # your code here"
    kinds = {kind for output in widget.outputs for kind in output.data}
    assert kinds == {"image/png", "text/html", "text/plain"}
