"""Handing out the lessons, and opening them in JupyterLab."""

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

FIRST_LESSON = "00_start_here.ipynb"
LARGEST_UPLOAD = 500_000_000  # bytes; the server drops a larger one without a word
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def lessons_source() -> Path:
    """A wheel carries the lessons inside the package; a clone has them beside it."""
    package = Path(__file__).parents[1]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "notebooks"


def copy_lessons(folder: Path, solutions: bool) -> list[Path]:
    """Copy the lessons that the folder lacks, and return those."""
    source = lessons_source()
    patterns = ["*.ipynb", "solutions/*.ipynb"] if solutions else ["[0-9]*.ipynb"]
    copied = []
    for original in sorted(path for pattern in patterns for path in source.glob(pattern)):
        target = folder / original.relative_to(source)
        if os.path.lexists(target):
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        # Half a lesson would count as the student's work, and never be restored.
        partial = target.with_name(f".{target.name}.partial")
        partial.write_text(without_outputs(original), encoding="utf-8")
        copied.append(partial.rename(target))
    return copied


def without_outputs(path: Path) -> str:
    notebook = json.loads(path.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def save_stills(model: dict[str, Any], **_: object) -> None:
    """Save each widget as its still picture. Its live view would reopen as "model not found"."""
    if model.get("type") == "notebook" and model.get("content"):
        for cell in model["content"]["cells"]:
            for output in cell.get("outputs", []):
                if "image/png" in output.get("data", {}):
                    output["data"].pop(WIDGET_VIEW, None)


def open_lessons(folder: Path | None, solutions: bool) -> int:
    """Copy the lessons, then serve them until JupyterLab is shut down."""
    from ipykernel.kernelspec import write_kernel_spec
    from jupyterlab.labapp import LabApp

    folder = folder or Path("wordgrid-lessons")
    copied = copy_lessons(folder, solutions)
    print(f"The lessons are in {folder} ({len(copied)} new, none overwritten).", file=sys.stderr)
    with tempfile.TemporaryDirectory() as first_choice:
        # Another Python's "python3" kernel may be installed, and it would not have wordgrid.
        write_kernel_spec(Path(first_choice, "kernels", "python3"))
        places = [first_choice, os.environ.get("JUPYTER_PATH", "")]
        os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, places))
        options = [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
            "--ServerApp.ip=127.0.0.1",
            f"--ServerApp.tornado_settings={{'websocket_max_message_size': {LARGEST_UPLOAD}}}",
            f"--FileContentsManager.pre_save_hook={__name__}.save_stills",
        ]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.append("--allow-root")  # as in a container
        LabApp.launch_instance(options)
    return 0
