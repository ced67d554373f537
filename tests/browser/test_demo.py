import re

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
