import sys
from types import SimpleNamespace

import pytest

from wordgrid import BoggleExplorer, Grid, GridInput, Lexicon, MazeExplorer, english
from wordgrid.widgets import panel
from wordgrid.widgets.panel import WIDGET_VIEW


@pytest.fixture
def notebook(monkeypatch):
    """The outputs that a notebook would hold, as (data, metadata) by display id."""
    outputs = {}

    def display(data, raw, metadata=None, display_id=None, update=False):
        assert update == (display_id in outputs)
        outputs[display_id] = data, metadata

    monkeypatch.setattr(panel, "display", display)
    return outputs


def run(line):
    imports, call = line.split("; ", 1)
    exec(imports, names := {})
    return eval(call, names)


def test_the_still_follows_each_change(notebook):
    widget = GridInput("gp/do")
    widget._ipython_display_()
    _, (before, _), _ = notebook.values()
    widget.value = "cat"
    (view, _), (picture, _), (text, _) = notebook.values()
    assert view[WIDGET_VIEW]["model_id"] == widget.model_id
    assert picture["text/plain"] == "GridInput(Grid(['cat']))"
    assert picture["image/png"].startswith(b"\x89PNG")
    assert picture["image/png"] != before["image/png"]
    assert run(text["text/plain"]).value == Grid("cat")


@pytest.mark.parametrize(
    ("kind", "grid", "words"),
    [
        (BoggleExplorer, "gp/do", ["go", "pod"]),
        (BoggleExplorer, [["Qu", "i"], [" ", "t"]], english()),
        (MazeExplorer, [["é", "1", '"']], ["New York", '"\\', "</code>"]),
    ],
)
def test_the_line_of_python_brings_the_explorer_back(notebook, kind, grid, words):
    explorer = kind(grid, words)
    explorer._ipython_display_()
    *_, (text, _) = notebook.values()
    again = run(text["text/plain"])
    assert (again.grid.value, again._words.value) == (Grid(grid), explorer._words.value)
    assert repr(again) == repr(explorer)
    assert text["text/html"].count("</code>") == 1


def test_the_line_names_what_it_cannot_bring_back():
    explorer = BoggleExplorer("gp/do", Lexicon(["go"]))
    explorer._use_english.value = True
    assert explorer._code.endswith('("gp/do", ["go"])  # "Also find English words" was on')


def test_a_view_that_cannot_be_saved_says_so(notebook):
    explorer = MazeExplorer("rat")
    explorer._ipython_display_()
    for views, words, is_warned in [(1, "rat", False), (2, "at", True)]:
        explorer._view_count = views
        explorer._words.value = words
        assert ("not saved" in explorer._footer.value) == is_warned


@pytest.mark.parametrize("kind", [GridInput, BoggleExplorer, MazeExplorer])
def test_colab_is_asked_for_its_custom_widget_manager(notebook, monkeypatch, kind):
    colab = SimpleNamespace(
        enable_custom_widget_manager=lambda: None, _widgets=SimpleNamespace(_installed_url="here")
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    kind("go")._ipython_display_()
    _, metadata = notebook[None]
    assert metadata == {WIDGET_VIEW: {"colab": {"custom_widget_manager": {"url": "here"}}}}
