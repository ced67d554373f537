"""Starting JupyterLab, and working its notebooks from a test."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


class Server(NamedTuple):
    url: str
    token: str
    folder: Path


def server_environment(home):
    """Settings for a private server on this computer that calls no other."""
    config = {
        "ServerApp": {"ip": "127.0.0.1", "allow_root": True, "open_browser": False},
        "LabApp": {
            "open_browser": False,
            "expose_app_in_browser": True,
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
    }
    settings = home / "lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}', "utf-8")
    for name in "jupyter_server_config.json", "jupyter_lab_config.json":
        (home / name).write_text(json.dumps(config), encoding="utf-8")
    return os.environ | {"JUPYTER_CONFIG_DIR": str(home), "JUPYTER_RUNTIME_DIR": str(home)}


@contextmanager
def running_server(scratch, command=(sys.executable, "-m", "jupyterlab")):
    home, folder = scratch / "home", scratch / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    with (scratch / "server.log").open("wb") as log:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=server_environment(home),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        for _ in range(600):
            if list(home.glob("jpserver-*-open.html")) or process.poll() is not None:
                break
            time.sleep(0.1)
        started = list(home.glob("jpserver-*.json"))
        assert started, (scratch / "server.log").read_text(encoding="utf-8")
        info = json.loads(started[0].read_text(encoding="utf-8"))
        yield Server(info["url"], info["token"], Path(info["root_dir"]))
    finally:
        process.terminate()
        process.wait(30)


class Lab:
    """One browser tab of 1280x720, with one notebook in it."""

    def __init__(self, server, chromium):
        self.server = server
        self.context = chromium.new_context(viewport={"width": 1280, "height": 720})
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", lambda r: r.abort())
        self.page = self.context.new_page()

    def run(self, *sources):
        """Run these cells in a new notebook, and return the last one's output."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.server.folder / name)
        self.open(name)
        self.command("notebook:run-all-cells")
        output = self.page.locator(".jp-CodeCell .jp-OutputArea").nth(len(sources) - 1)
        expect(output.locator(".jp-OutputArea-output").first).to_be_visible()
        return output

    def open(self, name):
        workspace = f"lab/workspaces/{secrets.token_hex(4)}"
        self.page.goto(f"{self.server.url}{workspace}/tree/{name}?token={self.server.token}")
        self.wait_until_idle()

    def wait_until_idle(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'",
            timeout=90_000,
        )

    def command(self, name, **args):
        self.page.evaluate(
            "([n, a]) => jupyterapp.commands.execute(n, a).then(() => 0)", [name, args]
        )

    def cell(self, number):
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{number}"]')

    def select(self, pattern):
        """Go to the first cell whose text matches this regular expression, and return it."""
        number = self.page.evaluate(
            """async pattern => {
                const notebook = jupyterapp.shell.currentWidget.content;
                const texts = notebook.widgets.map(cell => cell.model.sharedModel.source);
                const number = texts.findIndex(text => new RegExp(pattern).test(text));
                notebook.activeCellIndex = number;
                await notebook.scrollToItem(number);
                notebook.activeCell.node.focus();
                return number;
            }""",
            pattern,
        )
        assert number >= 0, f"No cell matches {pattern!r}."
        return self.cell(number)

    def press_shift_enter(self):
        self.page.keyboard.press("Shift+Enter")
        self.page.wait_for_timeout(500)  # for the kernel to become busy
        self.wait_until_idle()

    def set_theme(self, shade):
        """`shade` is "Light" or "Dark"."""
        self.command("apputils:change-theme", theme=f"JupyterLab {shade}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {shade}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")

    def close(self):
        self.page.evaluate("window.jupyterapp?.serviceManager.sessions.shutdownAll()")
        self.context.close()
