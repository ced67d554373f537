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

    def run_the_next_slide(heading, code):
        active = page.locator(".jp-Cell.jp-mod-active")
        for text in heading, code:
            lab.command("notebook:move-cursor-down")
            expect(active).to_contain_text(text)
        keys.press("Control+Enter")
        return active

    explorer = run_the_next_slide("sixteen letters", "room")
    explorer.get_by_label("row 0, column 0").click()
    keys.type("zapxxxxxxxxxxxxx")
    expect(explorer).to_contain_text("The list gives 1 word")
    player = run_the_next_slide("Try every path", "watch(solve_naive")
    player.get_by_role("button", name="Step forward").click()
    expect(player.get_by_role("status")).to_contain_text("Start on the Z")
    expect(player.locator(".wordgrid-player")).to_be_in_viewport(ratio=1)
