import ast
import subprocess
import sys
import tomllib
from importlib.util import resolve_name
from pathlib import Path

import pytest

import wordgrid

ROOT = Path(__file__).parents[1]
TEXTBOOK = {"grid", "trie", "boggle", "maze"}
FLOORS = [
    {"inputs"},
    TEXTBOOK,
    {"fast"},
    {"game"},
    {"files"},
    {"views"},
    {"tutor"},
    {"widgets"},
    {"cli"},
    {"__init__", "__main__"},
]


def test_importing_loads_nothing_heavy():
    heavy = "{'numpy', 'matplotlib', 'ipywidgets'}"
    code = f"import sys, wordgrid; wordgrid.solve('go', 'go'); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_every_public_name_loads_and_completes():
    assert set(wordgrid.__all__) == set(dir(wordgrid))
    assert all(getattr(wordgrid, name).__name__ == name for name in wordgrid.__all__)
    with pytest.raises(AttributeError, match="solver"):
        wordgrid.solver  # noqa: B018


def test_only_the_textbook_lies_loose():
    loose = {path.stem for path in (ROOT / "wordgrid").glob("*.py")}
    assert loose == TEXTBOOK | {"__init__", "__main__"}


def floor(name):
    """The floor of a module or folder, or of the one that a public name comes from."""
    if name in wordgrid.__all__:
        name = getattr(wordgrid, name).__module__.split(".")[1]
    [number] = [number for number, rooms in enumerate(FLOORS) if name in rooms]
    return number


def floors_reached(source, package):
    dotted = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            dotted += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            dotted += [f"{module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Attribute):
            dotted.append(ast.unparse(node))
    return {floor(name.split(".")[1]) for name in dotted if name.startswith("wordgrid.")}


@pytest.mark.parametrize(
    "source",
    [
        "from wordgrid.views.maze import capsule",
        "from wordgrid import draw_maze",
        "from wordgrid import views",
        "from ..views import maze",
        "import wordgrid.views.maze",
        "import wordgrid; wordgrid.draw_maze",
    ],
)
def test_every_form_of_import_is_seen(source):
    assert floors_reached(source, "wordgrid.files") == {floor("views")}


def test_a_floor_imports_only_from_those_below_it():
    for path in (ROOT / "wordgrid").rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        reached = floors_reached(path.read_text(encoding="utf-8"), ".".join(parts[:-1]))
        assert max(reached, default=0) <= floor(parts[1]), path


def test_conda_asks_for_what_pip_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    conda = (ROOT / "environment.yml").read_text(encoding="utf-8").replace("-base", "").split()
    assert {*project["dependencies"], *project["optional-dependencies"]["test"]} <= set(conda)
