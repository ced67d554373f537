"""What a reader has to say about a file that it could read: a skipped line, a doubtful title."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType

_collected: ContextVar[list[str] | None] = ContextVar("notes", default=None)


def note(text: str) -> None:
    """Add to the notes being collected, or else warn at the line that called wordgrid."""
    if (notes := _collected.get()) is not None:
        notes.append(text)
        return
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").startswith("wordgrid."):
        frame = frame.f_back
        level += 1
    warnings.warn(text, stacklevel=level)


@contextmanager
def collecting_notes() -> Iterator[list[str]]:
    """Gather the notes in place of warnings. Unlike catch_warnings, this is safe in a thread."""
    notes: list[str] = []
    token = _collected.set(notes)
    try:
        yield notes
    finally:
        _collected.reset(token)


def note_lines(verb: str, lines: list[tuple[int, str]], advice: str) -> None:
    """One note for any number of lines, as in "Kept 'Farm' on line 1. ...". It names five."""
    if lines:
        named = ", ".join(f"{text[:30]!r} on line {number}" for number, text in lines[:5])
        more = f" and {len(lines) - 5:,} more" if len(lines) > 5 else ""
        note(f"{verb} {named}{more}. {advice}")
