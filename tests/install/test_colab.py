"""The kit beside the versions that Colab ships. Colab's own page cannot be run here."""

import json
import shutil
import venv

import nbformat
import pytest

from tests.install.test_install import ROOT, SCRIPTS, run
from wordgrid.widgets.panel import WIDGET_VIEW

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


def shown(cell):
    """What a reader sees under a cell, apart from text."""
    kinds = []
    for data in (output.get("data", {}) for output in cell.get("outputs", [])):
        html = data.get("text/html", "")
        if 'class="wordgrid-player' in html:
            kinds.append("player")
        elif WIDGET_VIEW in data:
            kinds.append("live widget")
        elif 'class="wordgrid-still' in html:
            kinds.append("still")
        elif "image/png" in data:
            kinds.append("picture")
        elif html:
            kinds.append("page")
    return kinds


def run_lesson(scripts, name, folder):
    """Run a solved lesson. It must warn of nothing, pass its checks, and show what is stored."""
    lesson = shutil.copy(ROOT / "notebooks/solutions" / name, folder)
    convert = [scripts / "python", "-m", "nbconvert", "--to=notebook", "--execute", "--stdout"]
    fresh = nbformat.reads(run(*convert, lesson, cwd=folder), 4)
    for cell, stored in zip(fresh.cells, nbformat.read(lesson, 4).cells, strict=True):
        assert not any(output.get("name") == "stderr" for output in cell.get("outputs", []))
        # A stored lesson keeps only the still of each widget.
        kinds = shown(cell)
        assert [kind for kind in kinds if kind != "live widget"] == shown(stored), cell.source
        assert kinds.count("live widget") == kinds.count("still"), cell.source
        if cell.source.startswith("def my_"):
            assert cell.outputs[0].data["text/plain"].startswith("Passed")


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_runs_and_shows_its_players_pictures_and_widgets(scripts, name, tmp_path):
    run_lesson(scripts, name, tmp_path)
