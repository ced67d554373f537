"""Undo and redo."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from wordgrid.views.canvas import DRAWING


class History:
    """The values that some controls have had. Each listener is called after each step."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[], None]] = []
        self._controls: list[Any] = []
        self._open_steps = 0

    def follow(self, *controls: Any) -> None:
        """Follow these controls too, from the values that they have now."""
        self._controls += controls
        for control in controls:
            control.observe(self._changed, "value")
        self._states, self._now = [self._values()], 0

    def _values(self) -> list[object]:
        return [control.value for control in self._controls]

    def _changed(self, _: object = None) -> None:
        with DRAWING:
            if not self._open_steps:
                if self._values() != self._states[self._now]:
                    self._now += 1
                    self._states[self._now :] = [self._values()]
                for listener in self.listeners:
                    listener()

    @contextmanager
    def one_step(self) -> Iterator[None]:
        with DRAWING:
            self._open_steps += 1
            try:
                yield
            finally:
                self._open_steps -= 1
                self._changed()

    def move(self, steps: int) -> None:
        """-1 undoes a step, and 1 does it again."""
        with self.one_step():
            self._now = max(0, min(self._now + steps, len(self._states) - 1))
            for control, value in zip(self._controls, self._states[self._now], strict=True):
                control.value = value
