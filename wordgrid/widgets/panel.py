"""The base of the grid widgets: live while the kernel runs, and saved as their latest picture.

A widget is shown as three outputs: the live view, a picture and a text. The view cannot be updated
without losing the keyboard, so the other two are, unseen. They show when the view cannot.
"""

from functools import partial
from html import escape
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import HTML, VBox

from wordgrid.views.scrolling import SCROLL_INTO_VIEW

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
OUTPUT = ":is(.jp-OutputArea-child, .output_container, .display_data)"  # Lab, VS Code, Colab
# Hide the picture and the text after a live view. Hide a dead view, which says "model not found".
LIVE_OR_STILL = f"""<style>
{OUTPUT}:has(.wordgrid-live) + :has(+ * .wordgrid-still),
{OUTPUT}:has(.wordgrid-live) + * + :has(.wordgrid-still),
.jp-OutputArea-child:has(+ * + * .wordgrid-still):not(:has(.wordgrid-live, [data-mime-type]))
{{ display: none !important }}
.wordgrid-still code {{ overflow-wrap: anywhere }}
</style>"""
ONE_LINE = "contain: inline-size; overflow: hidden; text-overflow: ellipsis; white-space: nowrap"
NOT_SAVED = (
    "This cell was reopened or moved, so changes are not saved. "
    "To save them, copy the line below and run it in a new cell."
)
BRING_BACK = "To bring this back, copy this line and run it in a new cell:"
COPY_FIRST = "Copy it before you run the cell above again, or it may be lost."


class Panel(VBox):  # type: ignore[misc]
    """A box that is saved as `_picture` (PNG), `_caption`, and a line that makes it again."""

    _picture = b""
    _caption = ""
    _imports = _call = ""  # the names that the line takes from wordgrid, and its expression
    _displays = _views = 0

    def __init__(self, children: list[Any], **options: Any) -> None:
        self._footer = HTML(layout={"margin": "0"})
        super().__init__([*children, self._footer], _view_count=0, **options)
        self.add_class("wordgrid-live")
        self.observe(self._count_view, "_view_count")

    def __repr__(self) -> str:
        return self._caption

    def _count_view(self, change: Any) -> None:
        self._views += change.new > change.old

    def _view_metadata(self) -> dict[str, Any]:
        return {}

    def _ipython_display_(self) -> None:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        display({WIDGET_VIEW: view, "text/plain": ""}, raw=True, metadata=self._view_metadata())
        self._views = min(self._views, self._displays)
        self._displays += 1
        self._save(update=False)

    def _line(self) -> str:
        """The Python that makes this panel again, under the name by which other cells use it.

        For example: from wordgrid import GridInput; room = GridInput("gp/do"); room
        """
        imports = f"from wordgrid import {self._imports}"
        names = names_in_notebook(self)
        if not names:
            return f"{imports}; {self._call}"
        return f"{imports}; {' = '.join(names)} = {self._call}; {names[0]}"

    def _save(self, update: bool = True) -> None:
        """Offer the line of code, and bring the notebook's copy of the widget up to date."""
        line = self._line()
        offer = f'{BRING_BACK} <code style="user-select: all">{escape(line)}</code>'
        # Only the view that a `display` made is beside outputs that can still be updated.
        warning = note_line(NOT_SAVED) if 0 < self._displays < self._views else ""
        self._footer.value = f'{warning}<div class="wordgrid-code" style="{ONE_LINE}">{offer}</div>'
        if not self._displays:
            return
        text = f"{LIVE_OR_STILL}<p>{escape(self._caption)}</p><p>{offer}</p><p>{COPY_FIRST}</p>"
        html = f'<div class="wordgrid-still mathjax_ignore tex2jax_ignore">{text}</div>'
        if not update:
            html += SCROLL_INTO_VIEW
        picture = {"image/png": self._picture} if self._picture else {}
        show = partial(display, raw=True, update=update)
        alt = {"image/png": {"alt": self._caption}}
        show({"text/plain": self._caption, **picture}, metadata=alt, display_id=f"{self.model_id}p")
        show({"text/plain": line, "text/html": html}, display_id=f"{self.model_id}t")


def names_in_notebook(panel: Panel) -> list[str]:
    """The notebook's variables that hold this panel, leaving out IPython's own, such as `_`."""
    shell = get_ipython()
    variables = dict(shell.user_ns) if shell else {}  # a copy, since a cell may be running
    return [name for name, value in variables.items() if value is panel and name[0] != "_"]


def status_line(text: str) -> str:
    """Plain text as HTML that a screen reader announces."""
    style = "line-height: 1.45; white-space: pre-wrap; overflow-wrap: anywhere"
    return f'<div role="status" style="{style}">{escape(text)}</div>'


def note_line(text: str) -> str:
    return text and f'<div class="wordgrid-note">{status_line(text)}</div>'
