"""`wordgrid lab` with a real server, on this computer."""

import json
import os
import socket
import subprocess
import sys
import sysconfig
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from tornado.ioloop import IOLoop
from tornado.websocket import websocket_connect

from tests.browser.jupyter import running_server, server_environment

LAB = [sys.executable, "-m", "wordgrid", "lab", "--no-browser"]


def ask(server, path, data=None):
    request = Request(f"{server.url}{path}?token={server.token}", data)
    return build_opener(ProxyHandler({})).open(request, timeout=30)


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


def test_the_port_and_the_users_own_settings_are_used(tmp_path, listener, monkeypatch):
    port = listener.getsockname()[1]
    listener.close()
    settings = {"ServerApp": {"tornado_settings": {"headers": {"X-Course": "CS2"}}}}
    (tmp_path / "jupyter_config.json").write_text(json.dumps(settings), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path))
    with running_server(tmp_path, [*LAB, f"--port={port}"]) as server:
        assert server.url == f"http://127.0.0.1:{port}/"
        assert ask(server, "api/status").headers["X-Course"] == "CS2"


def test_a_port_that_is_in_use_is_named(tmp_path, listener):
    port = listener.getsockname()[1]
    ended = subprocess.run(
        [*LAB, f"--port={port}"],
        cwd=tmp_path,
        env=server_environment(tmp_path),
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert ended.returncode == 1 and f"port {port} is not available" in ended.stderr
    assert "Traceback" not in ended.stderr


@pytest.mark.skipif(os.name == "nt", reason="it types a POSIX command")
def test_a_terminal_finds_nbconvert_though_the_environment_was_not_activated(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.setenv("HOME", str(tmp_path))

    async def typed(server, command):
        name = json.load(ask(server, "api/terminals", b"{}"))["name"]
        address = server.url.replace("http", "ws", 1)
        terminal = await websocket_connect(
            f"{address}terminals/websocket/{name}?token={server.token}"
        )
        await terminal.write_message(json.dumps(["stdin", f"{command}; exit\r"]))
        printed = ""
        while (message := json.loads(await terminal.read_message()))[0] != "disconnect":
            printed += message[1] if message[0] == "stdout" else ""
        terminal.close()
        return printed

    with running_server(tmp_path, LAB) as server:
        command = "command -v jupyter; jupyter nbconvert --version; echo status $?"
        printed = IOLoop(make_current=False).run_sync(lambda: typed(server, command), timeout=60)
    assert sysconfig.get_path("scripts") in printed and "status 0" in printed
