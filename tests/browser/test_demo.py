import re

import pytest
from playwright.sync_api import expect

from wordgrid.cli.lessons import copy_lessons


def test_the_demo_runs_as_slides_on_the_rooms_letters(lab, request):
    copy_lessons(lab.server.folder, solutions=True)
    lab.open("live_demo.ipynb")
    page, keys = lab.page, lab.page.keyboard
    page.locator(".jp-CodeCell .cm-content").first.click()
    keys.press("Shift+Enter")
    lab.command("deck:start")
    request.addfinalizer(lambda: lab.command("deck:stop"))  # the server would remember it

    slides = []

    def fits(part):
        expect(part).to_be_in_viewport(ratio=0.99)
        expect(slides[-1]).to_be_in_viewport()

    def run_the_next_slide(heading, code):
        active = page.locator(".jp-Cell.jp-mod-active")
        for text in heading, code:
            lab.command("notebook:move-cursor-down")
            expect(active).to_contain_text(text)
        keys.press("Control+Enter")
        slides.append(page.get_by_role("heading", name=heading))
        return active

    explorer = run_the_next_slide("sixteen letters", "room")
    for side in "Rows", "Columns":
        explorer.get_by_role("spinbutton", name=side).fill("5")
        keys.press("Tab")
    expect(explorer).to_contain_text("The grid has 9 holes")
    explorer.get_by_role("button", name="Roll").click()
    expect(explorer.get_by_label("row 4, column 4")).not_to_have_value("")
    explorer.get_by_label("row 0, column 0").click()
    keys.type("zap")
    expect(explorer.locator(".wordgrid-code")).to_contain_text(re.compile(r"z\W*a\W*p"))
    fits(explorer.locator(".wordgrid-live").first)

    for heading in "Try every path", "Each call waits", "Turn back":
        player = run_the_next_slide(heading, "watch(")
        player.get_by_role("button", name="Step forward").click()
        if heading == "Try every path":
            expect(player.get_by_role("status")).to_contain_text("Start on the Z")
        for _ in range(7):
            keys.press("ArrowRight")
        fits(player.locator(".wordgrid-player"))
    for heading in "The race", "On 4x4":
        fits(run_the_next_slide(heading, "race(").locator(".jp-OutputArea img"))
    fits(run_the_next_slide("Straight lines", "MazeExplorer").locator(".wordgrid-live").first)


def open_the_demo(lab, name):
    """Open a fresh copy of the demo."""
    copy_lessons(lab.server.folder / name, solutions=True)
    lab.open(f"{name}/live_demo.ipynb")


def test_each_sections_point_is_in_view_after_shift_enter(lab):
    open_the_demo(lab, "going_down")
    lab.select("def at_most_4x4")
    lab.press_shift_enter()
    for code, point in [
        ("room", ".tiles"),
        ("watch(solve_naive, at_most", "button:text('Play')"),
        ('watch(solve_naive, ["cat"]', "button:text('Play')"),
        ("watch(solve_trie", "button:text('Play')"),
        ('race("cat', ".jp-OutputArea img"),
        ("race(room", ".jp-OutputArea img"),
        ("MazeExplorer(", ".tiles"),
    ]:
        active = lab.page.locator(".jp-Cell.jp-mod-active")
        while "jp-CodeCell" not in active.get_attribute("class"):
            lab.press_shift_enter()
        expect(active).to_contain_text(code)
        cell = lab.cell(active.get_attribute("data-windowed-list-index"))
        lab.press_shift_enter()
        expect(cell.locator(point).first).to_be_attached()
        lab.page.wait_for_timeout(1500)  # it must stay in view, once the page has settled
        expect(cell.locator(point).first).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("mishaps", [["restart"], ["reload"], ["restart", "reload"]], ids="_".join)
def test_the_line_under_the_board_brings_the_room_back(lab, mishaps):
    folder = "_".join(mishaps)
    open_the_demo(lab, folder)
    page, keys = lab.page, lab.page.keyboard
    for code in "def at_most_4x4", "^room$":
        section = lab.select(code)
        lab.press_shift_enter()
    section.get_by_label("row 0, column 0").click()
    keys.type("zaps")
    section.get_by_placeholder("Words").fill("zap, zoo")
    expect(section.locator(".wordgrid-code")).to_contain_text("zoo")
    expect(section.locator(".wordgrid-code")).to_contain_text("zaps/")
    tally = re.search(r"Found 1 of 2 words\. The English list gives (\d+)", section.inner_text())

    lab.command("docmanager:save")
    if "restart" in mishaps:
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    if "reload" in mishaps:
        lab.open(f"{folder}/live_demo.ipynb")
    lab.wait_until_idle()
    section = lab.select("^room$")
    section.locator("code:visible", has_text="from wordgrid").click()
    keys.press("ControlOrMeta+c")
    lab.command("notebook:insert-cell-below")
    page.locator(".jp-Cell.jp-mod-active .cm-content").click()
    keys.press("ControlOrMeta+v")
    lab.press_shift_enter()
    expect(lab.select("; room$").locator(".wordgrid-explorer")).to_contain_text(tally[0])

    for code in "def at_most_4x4", r"^race\(room":
        section = lab.select(code)
        lab.press_shift_enter()
    expect(section.locator(".jp-OutputArea img")).to_be_visible()
    outputs = page.evaluate(  # the counts are in the picture, and in the text that stands in for it
        """number => jupyterapp.shell.currentWidget.model.cells.get(number).outputs.toJSON()""",
        int(section.get_attribute("data-windowed-list-index")),
    )
    assert f"found {tally[1]} words" in outputs[0]["data"]["text/plain"]
