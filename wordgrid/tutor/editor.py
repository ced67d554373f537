"""A cell's text, and the numbers that the editor shows beside its lines.

IPython drops a cell's heading, which is its first blank lines and any `%%magic`, before it
compiles the rest. The editor still counts them:

    editor   typed              Python
    1        %%capture
    2
    3        def one():         1
    4            return 1       2        so `lines_above` is 2
"""

import linecache
import sys

TIMED_CELL = "<timed exec>"  # the file name of every `%%time` cell; Python keeps no text for it


def cell_text(filename: str) -> str:
    """The text that Python compiled, from a cell or a file. It is "" if Python has not kept it."""
    return "".join(linecache.getlines(filename))


def lines_above(filename: str) -> int:
    """What to add to one of Python's line numbers, to get the editor's."""
    compiled = cell_text(filename).rstrip().splitlines()
    for typed in reversed(typed_cells()):
        lines = typed.rstrip().splitlines()
        heading = heading_length(lines)
        if filename == TIMED_CELL and typed.lstrip().startswith("%%time") and "def " in typed:
            return heading
        if is_cell(filename) and is_same_code(lines[heading:], compiled):
            return heading
    return 0


def typed_cells() -> list[str]:
    """Each cell that has been run, as it was typed. Outside IPython there are none."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return list(shell.history_manager.input_hist_raw) if shell else []


def is_cell(filename: str) -> bool:
    """A cell's text is kept with no time of last change. A file's is not, even from %%writefile."""
    entry = linecache.cache.get(filename, ())
    return len(entry) > 1 and entry[1] is None


def heading_length(lines: list[str]) -> int:
    for count, line in enumerate(lines):
        if line.strip() and not line.lstrip().startswith("%%"):
            return count
    return 0


def is_same_code(typed: list[str], compiled: list[str]) -> bool:
    """IPython rewrites a `%magic` or a `!command` as a call, and may take off an indent."""
    return len(typed) == len(compiled) and all(
        before.strip() == after.strip() or "get_ipython()" in after
        for before, after in zip(typed, compiled, strict=True)
    )
