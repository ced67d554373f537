"""Opening the lessons in JupyterLab."""

import json
import os
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

from wordgrid.cli.lessons import copy_lessons, default_folder, last_worked_on

LARGEST_UPLOAD = 500_000_000  # bytes; the server drops a larger one without a word
# A verdict points at a line by its number.
SETTINGS = {"@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineNumbers": True}}}


def open_lessons(folder: Path | None, solutions: bool) -> int:
    """Copy the lessons, then serve them until JupyterLab is shut down."""
    from ipykernel.kernelspec import write_kernel_spec
    from jupyterlab.labapp import LabApp

    folder = folder or default_folder()
    copied = copy_lessons(folder, solutions)
    news = [f"The lessons are in {folder.resolve()} ({len(copied)} new, none overwritten)."]
    news += [
        f"{theirs.relative_to(folder)} has a new edition. It is beside your copy, as {new.name}."
        for theirs, new in copied.items()
        if theirs != new
    ]
    print(*news, sep="\n", file=sys.stderr)
    with tempfile.TemporaryDirectory() as first_choice:
        # Another Python's "python3" kernel may be installed, and it would not have wordgrid.
        write_kernel_spec(Path(first_choice, "kernels", "python3"))
        defaults = Path(first_choice, "labconfig", "default_setting_overrides.json")
        defaults.parent.mkdir()
        defaults.write_text(json.dumps(SETTINGS), encoding="utf-8")
        for variable in "JUPYTER_PATH", "JUPYTER_CONFIG_PATH":
            places = [first_choice, os.environ.get(variable, "")]
            os.environ[variable] = os.pathsep.join(filter(None, places))
        options = [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{quote(last_worked_on(folder))}",
            "--ServerApp.ip=127.0.0.1",
            f"--ServerApp.tornado_settings={{'websocket_max_message_size': {LARGEST_UPLOAD}}}",
        ]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.append("--allow-root")  # as in a container
        LabApp.launch_instance(options)
    return 0
