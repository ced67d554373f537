"""The base of the grid widgets: live while the kernel runs, and saved as their latest picture.

A widget is shown as three outputs: the live view, a picture and a text. The view cannot be updated
without losing the keyboard, so the other two are, unseen. They show when the view cannot.
"""

from functools import partial
from html import escape
from typing import Any

from IPython.display import display
from ipywidgets import HTML, VBox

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
NOT_SAVED = "This cell was reopened or moved, so changes are not saved. Run the line below."


class Panel(VBox):  # type: ignore[misc]
    """A box that is saved as `_picture` (PNG), `_caption`, and the `_code` that makes it again."""

    _picture = b""
    _caption = _code = ""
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

    def _save(self, update: bool = True) -> None:
        """Offer the line of code, and bring the notebook's copy of the widget up to date."""
        code = f'To bring this back, run <code style="user-select: all">{escape(self._code)}</code>'
        # Only the view that a `display` made is beside outputs that can still be updated.
        warning = note_line(NOT_SAVED) if 0 < self._displays < self._views else ""
        self._footer.value = f'{warning}<div class="wordgrid-code" style="{ONE_LINE}">{code}</div>'
        if not self._displays:
            return
        text = f"{LIVE_OR_STILL}<p>{escape(self._caption)}</p><p>{code}</p>"
        html = f'<div class="wordgrid-still mathjax_ignore tex2jax_ignore">{text}</div>'
        picture = {"image/png": self._picture} if self._picture else {}
        show = partial(display, raw=True, update=update)
        alt = {"image/png": {"alt": self._caption}}
        show({"text/plain": self._caption, **picture}, metadata=alt, display_id=f"{self.model_id}p")
        show({"text/plain": self._code, "text/html": html}, display_id=f"{self.model_id}t")


def status_line(text: str) -> str:
    """Plain text as HTML that a screen reader announces."""
    style = "line-height: 1.45; white-space: pre-wrap; overflow-wrap: anywhere"
    return f'<div role="status" style="{style}">{escape(text)}</div>'


def note_line(text: str) -> str:
    return text and f'<div class="wordgrid-note">{status_line(text)}</div>'
