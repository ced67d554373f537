import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from tests.widgets.test_player import data_of
from wordgrid import watch
from wordgrid.tutor.editor import cell_text, lines_above

CODE = "def double(n):\n    return 2 * n\n"


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    yield shell
    shell.restore_sys_module_state()
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    "top",
    ["", "\n \n", "%pwd\n", "\n\n%pwd\n\n", "%%capture\n", "\n%%capture\n\n%pwd\n", "\n# A note\n"],
)
def test_the_player_numbers_lines_as_the_editor_does(shell, top):
    shell.run_cell(top + CODE, store_history=True)
    shell.run_cell("\n\n\n\n\nother = 1", store_history=True)
    player, first = watch(shell.user_ns["double"], 1), top.count("\n") + 1
    assert [step.line for step in player.recording.steps] == [first, first + 1, first + 1]
    assert data_of(player)["sources"] == [
        [[first, "def double(n):"], [first + 1, "    return 2 * n"]]
    ]


def test_a_timed_cell_has_its_numbers_but_no_text(shell):
    shell.run_cell("%%time\n\n" + CODE, store_history=True)
    filename = shell.user_ns["double"].__code__.co_filename
    assert (cell_text(filename), lines_above(filename)) == ("", 2)


def test_a_file_keeps_its_own_numbers(shell, tmp_path):
    file = str(tmp_path / "double.py")
    shell.run_cell(f"%%writefile {file}\n{CODE}", store_history=True)
    assert (cell_text(file), lines_above(file)) == (CODE, 0)
