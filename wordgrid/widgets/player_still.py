"""What stands for the player where no script may run: one telling step, with its open panels."""

import base64
import io
from html import escape

from PIL import Image

from wordgrid.inputs.letters import fold
from wordgrid.trie import Trie
from wordgrid.tutor.watching.observer import Call
from wordgrid.tutor.watching.recorder import Recording
from wordgrid.tutor.watching.snapshots import source_of
from wordgrid.views.canvas import Painter, still
from wordgrid.views.frames import paint_scene
from wordgrid.views.trees import paint_trie
from wordgrid.widgets.player_data import SMALL_TRIE, scene_at

MOST_LINES = 22


def still_html(recording: Recording, panels: list[str]) -> str:
    """Only a table, images and text, which a sanitizer lets through."""
    index = telling_step(recording)
    step, grid, images, texts = recording.steps[index], recording._grid, [], []
    if grid:
        scene = scene_at(recording, index)
        images.append(image(lambda ax: paint_scene(ax, grid, scene), "The board"))
    if "code" in panels:
        source = source_of(step.frame.call.code.code)
        near = sorted(sorted(source, key=lambda line: abs(line - step.line))[:MOST_LINES])
        texts.append(text([f"{'▶' if n == step.line else ' '} {source[n]}" for n in near]))
    if "stack" in panels:
        texts.append(text([recording._nodes[frame.call].text for frame in step.stack[::-1]]))
    if "calls" in panels:
        texts.append(text(outline(recording, index)))
    if "trie" in panels and grid:
        words, lit = recording._words, fold("".join(grid[row][col] for row, col in step.path))
        if len(words) > SMALL_TRIE:
            words = sorted((word for word in words if word.startswith(lit)), key=len)[:5]
        root = Trie(word[:20] for word in words).root
        images.append(image(lambda ax: paint_trie(ax, root, lit), "The trie"))
    style = "text-align: left; vertical-align: top; padding-right: 2em"
    cells = "".join(f'<td style="{style}">{part}</td>' for part in texts)
    return (
        f'<div class="mathjax_ignore"><p><b>{escape(step.sentence)}</b></p><p>{"".join(images)}</p>'
        f"<table><tr>{cells}</tr></table><p><i>Run this cell to play it.</i></p></div>"
    )


def telling_step(recording: Recording) -> int:
    """The longest path that shows a mistake or a word; or else the end, with the whole tree."""
    steps = recording.steps
    moves = [index for index, step in enumerate(steps) if step.is_move and step.path]
    if recording.error or not moves:
        return len(steps) - 1
    return max(moves, key=lambda i: (bool(steps[i].stale), bool(steps[i].word), len(steps[i].path)))


def outline(recording: Recording, index: int) -> list[str]:
    """The call tree up to this step, as indented lines."""
    lines, depths = [], dict[Call, int]()
    for call, (_, label, _, value) in recording._nodes.items():
        depths[call] = depth = depths[call.caller] + 1 if call.caller else 0
        ending = value if call.end is not None and call.end <= index else ""
        if label and call.start <= index:
            lines.append("│ " * min(depth, MOST_LINES) + label + f" → {ending}" * bool(ending))
    return lines


def text(lines: list[str]) -> str:
    shown = lines[:MOST_LINES] + ["…"] * (len(lines) > MOST_LINES)
    return f"<pre>{escape(chr(10).join(shown), quote=False)}</pre>"


def image(paint: Painter, name: str) -> str:
    """With few colors, which makes it a third of the size."""
    picture = Image.open(io.BytesIO(still(paint).png())).convert("RGB")
    picture.quantize(64, Image.Quantize.MAXCOVERAGE).save(small := io.BytesIO(), "PNG")
    data = base64.b64encode(small.getvalue()).decode()
    return f'<img alt="{name}" src="data:image/png;base64,{data}">'
