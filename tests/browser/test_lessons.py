"""The exercise loop, in the copies that `wordgrid lab` hands out."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import running_server

WARM_UP = "00_warm_up_recursion.ipynb"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [sys.executable, "-m", "wordgrid", "lab"]
    with running_server(tmp_path_factory.mktemp("student"), command) as running:
        yield running


def rewrite(lab, name, body):
    """Put this body in an exercise's function, and return its cell."""
    number = lab.page.evaluate(
        """([name, body]) => {
            const notebook = jupyterapp.shell.currentWidget.content;
            const texts = notebook.widgets.map(cell => cell.model.sharedModel);
            const number = texts.findIndex(text => text.source.startsWith(`def my_${name}(`));
            texts[number].source = texts[number].source.replace(/raise NotImpl.*/, body);
            notebook.activeCellIndex = number;
            return notebook.scrollToItem(number).then(() => number);
        }""",
        [name, body],
    )
    return lab.cell(number)


SHORT_RAY = """for _ in range(5):
        if matches(maze, word, row, col, direction):
            positions.append((row, col, direction))
        row, col = row + direction.step[0], col + direction.step[1]
    return len(positions)"""
NO_MOVE = SHORT_RAY.replace("for _ in range(5)", "while on_maze(maze, row, col)").replace(
    "        row, col =", "            row, col ="
)


@pytest.mark.parametrize(
    ("lesson", "name", "body", "said"),
    [
        (WARM_UP, "backward", "return text and my_backward(text[1:]) + text[-1]", "rightly"),
        (WARM_UP, "sum_to", "return n + my_sum_to(n - 1)", "It called my_sum_to(-1)"),
        ("03_word_maze.ipynb", "get_positions", SHORT_RAY, "Not yet"),
        ("03_word_maze.ipynb", "get_positions", NO_MOVE, "A small change at line 5"),
    ],
    ids=["first wrong call", "no base case", "short ray", "endless"],
)
def test_a_wrong_answer_gets_its_verdict_in_view(lab, lesson, name, body, said):
    lab.open(lesson)
    cell = rewrite(lab, name, body)
    lab.command("notebook:run-all-above")
    lab.select(f"^def my_{name}")
    lab.press_shift_enter()
    output = cell.locator(".jp-OutputArea")
    expect(output).to_contain_text(said)
    expect(output.get_by_text("Not yet")).to_be_in_viewport()


def test_a_half_written_exercise_does_not_stop_run_all_above(lab):
    lab.open(WARM_UP)
    rewrite(lab, "sum_to", "if n ==")
    both = 'my_flips(so_far + "H", left - 1) + my_flips(so_far + "T", left - 1)'
    cell = rewrite(lab, "flips", f"return {both} if left else [so_far]")
    lab.command("notebook:move-cursor-down")
    lab.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-above')")
    expect(cell).to_contain_text("Passed: flips")


def test_the_answer_is_folded_and_the_lines_are_numbered(lab):
    lab.open(WARM_UP)
    cell = rewrite(lab, "sum_to", "return 0")
    expect(cell.locator(".cm-lineNumbers")).to_be_visible()
    folded = lab.page.locator(".jp-InputPlaceholder", has_text="Our answer").first
    answer = lab.page.locator(".cm-line", has_text="0:  # the base case")
    expect(folded).to_be_visible()
    expect(answer).not_to_be_visible()
    folded.locator(".jp-Placeholder-content").click()
    expect(answer).to_be_visible()


def test_the_first_players_buttons_are_in_view_after_shift_enter(lab):
    lab.open("00_start_here.ipynb")
    lab.page.locator(".jp-CodeCell .cm-content").first.click()
    for _ in range(5):
        lab.press_shift_enter()
    expect(lab.page.locator(".wordgrid-player")).to_be_in_viewport(ratio=0.99)
    expect(lab.page.get_by_role("button", name="Play")).to_be_in_viewport(ratio=0.99)


def test_a_folded_answer_runs_without_opening(lab):
    lab.open("01_naive_boggle.ipynb")
    lab.select("To run it without opening it").locator("p").click()
    lab.press_shift_enter()
    lab.press_shift_enter()
    expect(lab.page.locator(".jp-InputPlaceholder", has_text="Our answer").first).to_be_visible()
    expect(lab.page.locator(".cm-line", has_text="touching = []")).not_to_be_visible()
    for code in "^import wordgrid", "^board = ", r"^neighbors\(board":
        cell = lab.select(code)
        lab.press_shift_enter()
    expect(cell).to_contain_text("[(0, 1), (1, 0), (1, 1)]")
