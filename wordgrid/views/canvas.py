"""What every picture shares: the palette, the figure, and text that is safe to draw."""

import io
import textwrap
import threading
import warnings
from collections.abc import Callable
from typing import Any

from matplotlib import colors, font_manager, rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from wordgrid.views.style import INK, TINT

DPI = 100
TITLE_POINTS = 14
NARROWEST = 3.6  # inches; a title needs this much even over a single tile

# matplotlib is not thread-safe, and JupyterLab runs widget callbacks on a second thread.
DRAWING = threading.RLock()

Painter = Callable[[Axes], object]


class Picture(Figure):
    """A figure with a line of text that stands for it, and that a notebook shows just once."""

    caption = ""

    def png(self) -> bytes:
        buffer = io.BytesIO()
        with DRAWING:
            self.savefig(buffer, format="png", dpi=DPI, metadata={"Software": None})
        return buffer.getvalue()

    def __repr__(self) -> str:
        return self.caption

    def _ipython_display_(self) -> None:
        from IPython.display import display

        bundle = {"image/png": self.png(), "text/plain": self.caption}
        display(bundle, raw=True, metadata={"image/png": {"alt": self.caption}})
        if self.canvas.manager:
            from matplotlib import pyplot

            pyplot.close(self)  # or pyplot would show it again when the cell ends


def still(paint: Painter) -> Picture:
    """Paint a picture that pyplot knows nothing of, as a widget must."""
    with DRAWING:
        picture = Picture(dpi=DPI, facecolor="white")
        paint(ax := picture.add_subplot())
        picture.caption = f"{picture.caption} {make_legible(ax)}".strip()
    return picture


def present(paint: Painter, ax: Axes | None) -> Figure | None:
    """Paint on the caller's axes, or else on a new pyplot figure, which is returned."""
    from matplotlib import pyplot

    with DRAWING:
        made = None
        if ax is None:
            made = pyplot.figure(FigureClass=Picture, dpi=DPI, facecolor="white")
            ax = made.add_subplot()
        try:
            paint(ax)
        except BaseException:
            if made:
                pyplot.close(made)
            raise
        if note := make_legible(ax):
            warnings.warn(note, stacklevel=3)
    return made


def frame(ax: Axes, box: tuple[float, float, float, float], inches: float, title: str = "") -> None:
    """Show the box (left, top, right, bottom); a Picture grows to give each unit these inches."""
    left, top, right, bottom = box
    ax.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
    ax.set_axis_off()
    if isinstance(ax.figure, Picture) and len(ax.figure.axes) == 1:
        width, height = max((right - left) * inches, NARROWEST), (bottom - top) * inches
        title = textwrap.fill(title, int(width * 7.5), max_lines=3, placeholder=" ...")
        headroom = 0.15 + 0.25 * len(title.splitlines()) if title else 0
        ax.figure.set_size_inches(width, height + headroom)
        ax.set_position((0, 0, 1, height / (height + headroom)))
    ax.set_title(title, fontsize=TITLE_POINTS, color=INK)
    ax.apply_aspect()


def describe(ax: Axes, caption: str) -> None:
    """Give the picture its line of text, for screen readers and for tests."""
    if isinstance(ax.figure, Picture):
        ax.figure.caption = caption


def points_per_unit(ax: Axes) -> float:
    (left, _), (right, _) = ax.transData.transform([(0, 0), (1, 0)])
    return float(right - left) * 72 / ax.figure.dpi


def label(ax: Axes, x: float, y: float, text: str, height: float, **style: Any) -> Text:
    """Centered text whose height is in the axes' own units, so that it suits any size of grid."""
    style = {"ha": "center", "va": "center_baseline", "color": INK, "zorder": 5, **style}
    size = max(1, height * points_per_unit(ax))
    return ax.text(x, y, text, fontsize=size, parse_math=False, **style)


def tint(color: str, strength: float = TINT) -> str:
    """The color mixed with white, pale enough to carry black letters."""
    red, green, blue = (1 - strength * (1 - part) for part in colors.to_rgb(color))
    return colors.to_hex((red, green, blue))


def make_legible(ax: Axes) -> str:
    """Keep `$x$` as typed, and box the letters that the font lacks. Return a note of those."""
    fonts = [
        font_manager.get_font(font_manager.findfont(font_manager.FontProperties(family=[family])))
        for family in rcParams["font.family"]
    ]
    texts = ax.findobj(Text)
    used = set("".join(text.get_text() for text in texts)) - {"\n"}
    missing = sorted(c for c in used if not any(font.get_char_index(ord(c)) for font in fonts))
    boxes = dict.fromkeys(map(ord, missing), "□")
    for text in texts:
        text.set_text(text.get_text().translate(boxes))
        text.set_parse_math(False)
    if not missing:
        return ""
    return (
        f"The font lacks some letters, such as {missing[0]}, so they are drawn as boxes. "
        'Add a font that has them to matplotlib.rcParams["font.family"].'
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
