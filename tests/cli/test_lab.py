import nbformat
import pytest

from wordgrid.cli.lab import FIRST_LESSON, copy_lessons, lessons_source


def test_students_get_six_lessons_with_no_outputs_and_no_solutions(tmp_path):
    copied = copy_lessons(tmp_path / "new", solutions=False)
    assert sorted((tmp_path / "new").iterdir()) == copied
    assert [path.name[:2] for path in copied] == ["00", "01", "02", "03", "04", "05"]
    for path in copied:
        notebook, original = (nbformat.read(p, 4) for p in (path, lessons_source() / path.name))
        nbformat.validate(notebook)
        assert [cell.source for cell in notebook.cells] == [cell.source for cell in original.cells]
        assert not any(
            cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells
        )


def test_a_second_run_overwrites_nothing_and_restores_what_is_missing(tmp_path):
    first, second, *_ = copy_lessons(tmp_path, solutions=False)
    first.write_text("my work", encoding="utf-8")
    second.unlink()
    assert copy_lessons(tmp_path, solutions=False) == [second]
    assert (tmp_path / FIRST_LESSON).read_text(encoding="utf-8") == "my work"


def test_solutions_add_the_solved_edition_and_the_demo(tmp_path):
    lessons = copy_lessons(tmp_path, solutions=False)
    solved = [tmp_path / "solutions" / path.name for path in lessons]
    assert copy_lessons(tmp_path, solutions=True) == [tmp_path / "live_demo.ipynb", *solved]


def test_a_file_in_the_folders_place_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("mine", encoding="utf-8")
    with pytest.raises(OSError, match="notes"):
        copy_lessons(tmp_path / "notes", solutions=False)
    assert (tmp_path / "notes").read_text(encoding="utf-8") == "mine"
