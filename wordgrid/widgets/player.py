"""The player: a recording's board, sentence, source, stack and trie, one step at a time."""

import io
import os
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets
from anywidget import AnyWidget
from PIL import Image
from traitlets import Dict, Int

from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import fold
from wordgrid.tutor.tracer import Function
from wordgrid.tutor.watching.recorder import Recording, Step, record
from wordgrid.tutor.watching.snapshots import Frame
from wordgrid.tutor.watching.walks import spell
from wordgrid.views.board import refuse_too_large
from wordgrid.views.canvas import counted, still
from wordgrid.views.frames import Scene, board_svg, marks_svg, paint_scene, trie_svg
from wordgrid.widgets.panel import Panel, lacks_anywidget, status_line

PANELS = ("code", "stack", "trie")
MOST_CALLS = 7
MOST_WORDS = 24


def watch(
    function: Function, /, *args: Any, panels: Iterable[str] = ("code",), **kwargs: Any
) -> "Player":
    """Record `function(*args, **kwargs)` and play it. `panels` names those that start open."""
    opened = [panels] if isinstance(panels, str) else list(panels or ())
    for panel in opened:
        if panel not in PANELS:
            raise InputError(f"There is no panel {panel!r}. The panels are {', '.join(PANELS)}.")
    return Player(record(function, *args, **kwargs), opened)


class Screen(AnyWidget):
    """The controls live in the browser. They ask for a `step`, and are sent its `frame`."""

    _esm = Path(__file__).with_suffix(".js")
    _css = Path(__file__).with_suffix(".css")

    setup = Dict().tag(sync=True)
    step = Int(0).tag(sync=True)
    frame = Dict().tag(sync=True)


class Player(Panel):
    """A recording, with controls to step through it."""

    def __init__(self, recording: Recording, panels: list[str]) -> None:
        if not recording.steps:
            raise InputError(f"There is nothing to watch, as none of its lines ran. {recording}")
        self.recording, grid = recording, recording._grid
        if grid:
            refuse_too_large(grid)
        self._moves = [index for index, step in enumerate(recording.steps) if step.is_move]
        self._word_steps = [step for step, _ in recording._met]
        first_met = {word: step for step, word in reversed(recording._met)}
        self._first_met = sorted((step, word) for word, step in first_met.items())
        self._sources = list(dict.fromkeys(tuple(s.items()) for s in recording._sources.values()))
        start = len(recording.steps) - 1 if recording.error else 0
        setup = {
            "board": board_svg(grid) if grid else "",
            "sources": self._sources,
            "steps": len(recording.steps),
            "moves": self._moves,
            "words": self._word_steps,
            "panels": panels,
            "output": recording.output,
            "hasTrie": bool(recording._words),
        }
        if lacks_anywidget():
            super().__init__(self._plain_controls(start))
        else:
            self._screen = Screen(setup=setup, step=start, frame=self._frame(start))
            self._screen.observe(self._show, "step")
            super().__init__([self._screen])
        self._caption = repr(recording)
        if grid:
            self._picture = self._still(start or self._most_telling_step())

    def save_gif(
        self, path: str | os.PathLike[str], *, most_moves: int = 80, seconds_per_move: float = 0.9
    ) -> None:
        """Save the board and its sentence as an animation, cut short after `most_moves` moves."""
        if self.recording._grid is None:
            raise InputError("There is no board to draw: none was among the arguments.")
        if most_moves < 1 or seconds_per_move <= 0:
            raise InputError("most_moves and seconds_per_move must both be more than 0.")
        moves = self._moves
        shown = moves[:most_moves]
        stills = [self._still(step) for step in shown]
        if rest := len(moves) - len(shown):
            stills.append(
                self._still(shown[-1], f"The recording has {counted(rest, 'more move')}.")
            )
        first, *others = [Image.open(io.BytesIO(png)).convert("RGB") for png in stills]
        times = [1000 * seconds_per_move] * len(others) + [3000 * seconds_per_move]
        first.save(path, "GIF", save_all=True, append_images=others, duration=times, loop=0)

    def _plain_controls(self, start: int) -> list[Any]:
        """Just the moves, each with its line of code and its picture."""
        slider = ipywidgets.IntSlider(bisect_left(self._moves, start), max=len(self._moves) - 1)
        play = ipywidgets.Play(slider.value, max=slider.max, interval=800)
        ipywidgets.jslink((play, "value"), (slider, "value"))
        text, image = ipywidgets.HTML(), ipywidgets.Image(layout={"align_self": "flex-start"})

        def show(_: object = None) -> None:
            step = self.recording.steps[index := self._moves[slider.value]]
            code = self.recording._sources[step.frame.code].get(step.line, "").strip()
            text.value = status_line(f"{step.sentence}\nLine {step.line}: {code}")
            image.value = self._still(index) if self.recording._grid else b""

        slider.observe(show, "value")
        show()
        return [ipywidgets.HBox([play, slider]), text, image]

    def _show(self, change: dict[str, Any]) -> None:
        self._screen.frame = self._frame(min(max(change["new"], 0), len(self.recording.steps) - 1))

    def _most_telling_step(self) -> int:
        steps = self.recording.steps
        leaks = [index for index in self._moves if steps[index].stale and steps[index].path]
        return max(leaks or self._word_steps or self._moves, key=lambda i: len(steps[i].path))

    def _scene(self, index: int) -> Scene:
        recording, step = self.recording, self.recording.steps[index]
        assert recording._grid
        met = bisect_right(self._word_steps, index)
        is_word = met > 0 and recording.steps[self._word_steps[met - 1]].path is step.path
        refused, read = (step.cell, None) if recording.followed else (None, step.cell)
        marks = step.direction, step.changes, step.stale
        return Scene(recording._grid, step.path, is_word, refused, read, *marks)

    def _still(self, index: int, sentence: str = "") -> bytes:
        sentence = sentence or self.recording.steps[index].sentence
        return still(lambda ax: paint_scene(ax, self._scene(index), sentence)).png()

    def _frame(self, index: int) -> dict[str, Any]:
        """Everything that differs from step to step. It depends on the index alone."""
        recording, step = self.recording, self.recording.steps[index]
        is_last = index == len(recording.steps) - 1
        count = bisect_left(self._first_met, (index + 1,))
        latest = [word.upper() for _, word in self._first_met[max(0, count - MOST_WORDS) : count]]
        frame = {
            "step": index,
            "sentence": step.sentence,
            "failed": is_last and bool(recording.error or recording.stopped),
            "source": self._sources.index(tuple(recording._sources[step.frame.code].items())),
            "line": step.line,
            "met": [count, latest[::-1]],
            "stack": stack_html(step),
        }
        if recording._grid:
            scene = self._scene(index)
            frame["marks"] = marks_svg(scene)
            if recording._words:
                path = (*step.path, scene.refused) if scene.refused else step.path
                frame["trie"] = trie_svg(recording._words, fold(spell(recording._grid, path)))
        return frame


def stack_html(step: Step) -> str:
    """The innermost call first, with its values now; under it, the calls that wait for it."""
    *waiting, top = step.stack
    given, values = top.arguments, sorted(top.values.items(), key=lambda item: len(item[1]))
    others = [f"{name}={value}" for name, value in values if given.get(name) != value]
    items = [f"<b>{escape(call_text(top))}</b><span>{escape(', '.join(others))}</span>"]
    items += [escape(call_text(frame)) for frame in waiting[::-1][:MOST_CALLS]]
    if len(waiting) > MOST_CALLS:
        items.append(f"and {counted(len(waiting) - MOST_CALLS, 'more call')}")
    return "".join(f"<li>{item}</li>" for item in items)


def call_text(frame: Frame) -> str:
    given = [f"{name}={value}" for name, value in frame.arguments.items()]
    return f"{frame.name}({', '.join(given)})"
