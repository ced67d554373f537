"""The kit beside the versions that Colab ships. Colab's own page cannot be run here."""

import json
import shutil
import venv

import nbformat
import pytest

from tests.install.test_install import ROOT, SCRIPTS, run

COLAB = [
    "anywidget==0.9.21",
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "ipywidgets==7.7.1",
    "jupyter-client==7.4.9",
    "matplotlib==3.10.0",
    "nbclient==0.10.4",
    "notebook==6.5.7",
    "tornado==6.5.1",
    "traitlets==5.7.1",
]
LESSONS = sorted(path.name for path in ROOT.glob("notebooks/solutions/*.ipynb"))


def versions(scripts):
    listed = json.loads(run(scripts / "pip", "list", "--format=json"))
    return {f"{p['name'].lower().replace('_', '-')}=={p['version']}" for p in listed}


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("colab")
    venv.create(folder, with_pip=True)
    run(folder / SCRIPTS / "pip", "install", *COLAB)
    run(folder / SCRIPTS / "pip", "install", ROOT)
    return folder / SCRIPTS


def test_installing_replaces_none_of_colabs_versions(scripts):
    assert set(COLAB) - versions(scripts) == set()


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_runs_and_its_checks_pass(scripts, name, tmp_path):
    lesson = shutil.copy(ROOT / "notebooks/solutions" / name, tmp_path)
    convert = [scripts / "python", "-m", "nbconvert", "--to=notebook", "--execute", "--stdout"]
    for cell in nbformat.reads(run(*convert, lesson, cwd=tmp_path), 4).cells:
        assert not any(output.get("name") == "stderr" for output in cell.get("outputs", []))
        if cell.source.startswith("def my_"):
            assert cell.outputs[0].data["text/plain"].startswith("Passed")
