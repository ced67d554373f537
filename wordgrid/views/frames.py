"""One moment of a search: as SVG, which costs a player next to nothing, and as a still picture."""

import math
import re
import textwrap
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from matplotlib.axes import Axes

from wordgrid.grid import Cell, Grid, Path, cells
from wordgrid.inputs.letters import split_letters
from wordgrid.maze import Heading
from wordgrid.views.board import Board
from wordgrid.views.canvas import frame, label, tint
from wordgrid.views.style import EDGE, INK, MUTED, PATH, STOP, TILE, WORD
from wordgrid.views.trees import heights

MOST_LEAVES = 9
MOST_LEVELS = 10
STRIDE = 1.35  # from one level of the trie to the next
STALE = tint(MUTED, 0.6)

Point = tuple[float, float]


class Scene(NamedTuple):
    """What is on the board at one step."""

    grid: Grid
    path: Path
    is_word: bool
    refused: Cell | None  # looked at, and not stepped to
    read: Cell | None  # the cell last read, where the path is unknown
    direction: Heading | None
    changes: Mapping[Cell, str]
    stale: frozenset[Cell] = frozenset()  # left marked, though off the path

    @property
    def color(self) -> str:
        return WORD if self.is_word else PATH

    @property
    def ahead(self) -> tuple[Cell, Cell] | None:
        """In a maze, the move that would carry the match on."""
        if self.direction is None or self.is_word or not self.path:
            return None
        (row, col), (down, across) = self.path[-1], self.direction.step
        return (row, col), (row + down, col + across)

    def letter(self, cell: Cell) -> str:
        """A solver may overwrite the cells that it stands on, but the path should stay legible."""
        tile = self.grid[cell[0]][cell[1]]
        return tile if cell in self.path else self.changes.get(cell, tile)


def paint_scene(ax: Axes, scene: Scene, sentence: str) -> None:
    """The board over its sentence, in a box whose size depends on the board alone."""
    rows, cols = len(scene.grid), len(scene.grid[0])
    unit, middle = max(rows, cols, 3) / 4, (cols - 1) / 2
    frame(ax, (middle - 3.7 * unit, -1, middle + 3.7 * unit, rows - 0.5 + 1.25 * unit), 0.8 / unit)
    board = Board(ax, [[scene.letter((r, c)) for c in range(cols)] for r in range(rows)])
    board.numbers()
    board.tiles(dict.fromkeys(cells(scene.grid), TILE))
    board.tiles(dict.fromkeys(sorted(scene.stale), STALE))
    board.trail(scene.path, scene.color)
    if scene.ahead:
        board.arrow(*scene.ahead, MUTED)
    if scene.refused:
        board.cross(scene.refused)
    if scene.read:
        board.tiles({scene.read: tint(MUTED)})
    board.letters()
    lines = [line for part in re.split(r"(?<=[.:]) ", sentence) for line in textwrap.wrap(part, 52)]
    text = "\n".join(lines) if len(lines) <= 3 else textwrap.fill(sentence, 52, max_lines=3)
    label(ax, middle, rows - 0.5 + 0.2 * unit, text, 0.245 * unit, va="top")


def tag(name: str, text: str = "", /, **attributes: object) -> str:
    pairs = (
        f'{key.replace("_", "-")}="{round(value, 3) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name} {' '.join(pairs)}>{escape(text)}</{name}>"


def text_at(x: float, y: float, text: str, size: float, fill: str = INK, weight: int = 700) -> str:
    # Browsers lay out tiny fonts badly, so the text is set large and scaled down.
    place = f"translate({x:g} {y:g}) scale({size / 20:.4f})"
    return tag("text", text, transform=place, fill=fill, font_weight=weight, y=7)


def svg(box: Sequence[float], parts: Iterable[str]) -> str:
    view = " ".join(f"{number:g}" for number in box)
    return f'<svg viewBox="{view}" text-anchor="middle" font-size="20">{"".join(parts)}</svg>'


def board_box(grid: Grid) -> tuple[float, ...]:
    """A square round the board, never so small that a tile looks huge."""
    rows, cols = len(grid), len(grid[0])
    side = max(rows, cols, 3) + 0.7
    return (cols - 1.4 - side) / 2, (rows - 1.4 - side) / 2, side, side


def tile_at(cell: Cell, fill: str) -> str:
    x, y = cell[1] - 0.45, cell[0] - 0.45
    shape = {"width": 0.9, "height": 0.9, "rx": 0.12, "stroke": EDGE, "stroke_width": 0.025}
    return tag("rect", x=x, y=y, fill=fill, **shape)


def letter_at(cell: Cell, tile: str) -> str:
    return text_at(cell[1], cell[0], tile, 0.46 / max(1, 0.7 * len(split_letters(tile))))


def badge_at(cell: Cell, text: str, side: int) -> str:
    x, y = cell[1] + 0.33 * side, cell[0] - 0.33
    half = max(0.16, 0.075 * len(text))
    pill = tag("rect", x=x - half, y=y - 0.16, width=2 * half, height=0.32, rx=0.16, fill=STOP)
    return pill + text_at(x, y, text, 0.18, "white")


def arrow(start: Cell, end: Cell, color: str, lane: float) -> str:
    """One move. A jump between far cells is dashed, and bends round those between."""
    down, across = end[0] - start[0], end[1] - start[1]
    length, angle = math.hypot(down, across), math.degrees(math.atan2(down, across))
    clear = 0.28 if length == 1 else 0.33  # the letters stay uncovered
    tip, is_jump = length - clear, length > 1.5
    color, lane = (STOP, 0.25) if is_jump else (color, lane)
    line = f"M{clear} 0Q{length / 2:.3f} {0.55 * is_jump} {tip - 0.2:.3f} 0"
    dashes = ".12 .07" if is_jump else "none"
    shaft = tag(
        "path", d=line, fill="none", stroke=color, stroke_width=0.09, stroke_dasharray=dashes
    )
    head = tag("path", d=f"M{tip:.3f} 0l-.22 -.14v.28z", fill=color)
    place = f"translate({start[1]} {start[0]}) rotate({angle:.1f}) translate(0 {lane})"
    return f'<g transform="{place}">{shaft}{head}</g>'


def board_svg(grid: Grid) -> str:
    """The part that never changes."""
    box = board_box(grid)
    size = min(0.45, box[2] / 22)
    parts = [text_at(-0.7, row, str(row), size, MUTED, 400) for row in range(len(grid))]
    parts += [text_at(col, -0.7, str(col), size, MUTED, 400) for col in range(len(grid[0]))]
    parts += [tile_at((r, c), TILE) + letter_at((r, c), grid[r][c]) for r, c in cells(grid)]
    return svg(box, parts)


def marks_svg(scene: Scene) -> str:
    """What lies over the board at one step."""
    uses = Counter(scene.path)
    fills = dict.fromkeys(scene.changes, TILE) | dict.fromkeys(sorted(scene.stale), STALE)
    fills |= {cell: tint(scene.color if n == 1 else STOP) for cell, n in uses.items()}
    fills |= {scene.refused: tint(STOP)} if scene.refused else {}
    fills |= {scene.read: tint(MUTED)} if scene.read else {}
    parts = [tile_at(cell, fill) for cell, fill in fills.items()]
    ring = {"r": 0.33, "fill": "white", "stroke": scene.color, "stroke_width": 0.055}
    parts += [tag("circle", cx=col, cy=row, **ring) for row, col in scene.path[:1]]
    moves = dict.fromkeys(move for move in pairwise(scene.path) if move[0] != move[1])
    parts += [arrow(a, b, scene.color, 0.13 if (b, a) in moves else 0) for a, b in moves]
    parts += [arrow(*scene.ahead, MUTED, 0)] if scene.ahead else []
    parts += [letter_at(cell, scene.letter(cell)) for cell in fills]
    parts += [badge_at(cell, f"×{n}", -1) for cell, n in uses.items() if n > 1]
    parts += [badge_at(scene.refused, "✕", 1)] if scene.refused else []
    return svg(board_box(scene.grid), parts)


def next_letters(words: Sequence[str], prefix: str) -> list[str]:
    """The letters that follow this prefix in some sorted words, without reading them all."""
    letters, index = [], bisect_right(words, prefix)
    while index < len(words) and words[index].startswith(prefix):
        letters.append(words[index][len(prefix)])
        index = bisect_right(words, prefix + letters[-1] + chr(0x10FFFF))
    return letters


def is_small(words: Sequence[str]) -> bool:
    return len(words) <= MOST_LEAVES and max(map(len, words)) < MOST_LEVELS


def nearby(words: Sequence[str], known: str) -> list[str]:
    """The nodes to show: all of a small trie, or else the prefix and what follows it."""
    if is_small(words):
        return sorted({word[:n] for word in words for n in range(len(word) + 1)})
    shown = {known[:n] for n in range(len(known) + 1)}
    shown |= {known + letter for letter in next_letters(words, known)[: MOST_LEAVES - 3]}
    others = next_letters(words, known[:-1]) if known else []
    at = bisect_right(others, known[-1:])
    return sorted(shown | {known[:-1] + letter for letter in others[max(0, at - 2) : at + 1]})


def trie_svg(words: Sequence[str], text: str) -> str:
    """The trie of some sorted words with a text lit. Letters that leave the trie hang off it."""
    known = ""
    while known != text and text[len(known)] in next_letters(words, known):
        known = text[: len(known) + 1]
    shown = nearby(words, known)
    y = heights(map(tuple, shown))
    hidden = max(0, len(known) + 3 - MOST_LEVELS)  # levels that have slid off to the left
    place = {key: (STRIDE * (len(key) - hidden), y[key]) for key in y}
    lines, nodes = [], [tag("circle", cx=place[()][0], cy=y[()], r=0.17, fill=INK)]

    def add(route: list[Point], letter: str, color: str, fill: str, **style: object) -> None:
        pen = {"stroke": color, "stroke_width": 0.05 if color == MUTED else 0.1, **style}
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in route)
        lines.append(tag("polyline", points=points, fill="none", **pen))
        nodes.append(tag("circle", cx=route[-1][0], cy=route[-1][1], r=0.37, fill=fill, **pen))
        nodes.append(text_at(*route[-1], letter, 0.52))

    for prefix in shown[1:]:
        (x, height), is_lit = place[tuple(prefix)], known.startswith(prefix)
        color, fill = (PATH, tint(PATH)) if is_lit else (MUTED, TILE)
        if words[bisect_right(words, prefix) - 1] == prefix:
            ring = {"r": 0.48, "fill": "white", "stroke": WORD, "stroke_width": 0.07}
            nodes.append(tag("circle", cx=x, cy=height, **ring))
        add([place[tuple(prefix[:-1])], (x, height)], prefix[-1], color, fill)
    for prefix in shown:
        if any(prefix + letter not in shown for letter in next_letters(words, prefix)):
            x, height = place[tuple(prefix)]
            nodes.append(text_at(x + 0.7, height + 0.2, "…", 0.4, MUTED))
    # Stray letters get a line of their own, reached between the nodes, so the trie never shifts.
    (x, height), bottom, astray = place[tuple(known)], max(y.values()) + 1.1, text[len(known) :]
    route = [(x, height), (x + STRIDE / 2, height + 0.5), (x + STRIDE / 2, bottom)]
    for count, letter in enumerate(astray if len(astray) < 3 else astray[0] + "…"):
        route.append((x + STRIDE + 0.95 * count, bottom))
        add(route, letter, STOP, tint(STOP), stroke_dasharray=".15 .1")
        route = route[-1:]
    width, height = STRIDE * (max(map(len, shown)) + 1) + 2, max(bottom + 1.3, 5)
    if not is_small(words):  # what is shown changes at each step, but the scale must not
        width, height = STRIDE * MOST_LEVELS + 1, MOST_LEAVES + 1.4
    return svg((-0.5, (bottom - height) / 2, max(width, 8), height), lines + nodes)
