"""Charts of counted work, and of scores."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from math import isfinite
from typing import Any, SupportsFloat

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from wordgrid.inputs.errors import InputError
from wordgrid.views.canvas import Picture, counted, describe, present, tint
from wordgrid.views.style import INK, PATH, SERIES, STOP

Counts = Mapping[str, Mapping[Any, float]]


def draw_counts(
    counts: Counts, xlabel: str = "", ylabel: str = "", *, log: bool = True, ax: Axes | None = None
) -> Figure | None:
    """Chart named series, as in {"naive": {4: 64, 9: 10305}}: lines, or bars for named inputs.

    With `log`, each step up the axis multiplies the count.
    """
    if not (isinstance(counts, Mapping) and counts and all(map(is_series, counts.values()))):
        raise InputError('Give the counts as named series, as in {"naive": {4: 64, 9: 10305}}.')

    def paint(ax: Axes) -> None:
        set_up_chart(ax, xlabel, ylabel)
        if log:
            ax.set_yscale("symlog", linthresh=1, linscale=0.6)  # unlike "log", it can show 0
            ax.yaxis.set_minor_locator(NullLocator())
        ax.yaxis.set_major_formatter(FuncFormatter(lambda count, _: short(count)))
        inputs = list(dict.fromkeys(x for series in counts.values() for x in series))
        looks = zip(cycle(SERIES), cycle("os^Dv"), cycle(["", "//", "..", "xx"]))
        for number, (name, series) in enumerate(counts.items()):
            (color, marker, hatch), heights = next(looks), [float(y) for y in series.values()]
            if not all(map(is_number, inputs)):
                width = 0.8 / len(counts)
                places = [inputs.index(x) - 0.4 + width * (number + 0.5) for x in series]
                bars = ax.bar(places, heights, width, label=name, hatch=hatch)
                for bar in bars:
                    bar.set(facecolor=tint(color, 0.45), edgecolor=color)
                ax.bar_label(bars, [short(height) for height in heights], fontsize=11)
                ax.set_xticks(range(len(inputs)), map(str, inputs))
            else:
                ax.plot(list(series), heights, marker=marker, color=color, lw=2.2, label=name)
                ax.xaxis.set_major_locator(MaxNLocator(integer=True))
        ax.margins(y=0.1)
        ax.set_ylim(bottom=0)
        ax.legend(fontsize=12, frameon=False, loc="lower left", bbox_to_anchor=(0, 1), ncols=4)
        describe(ax, f"A chart of {ylabel or 'counts'}: {', '.join(map(str, counts))}.")

    return present(paint, ax)


def draw_scores(scores: Iterable[float], *, ax: Axes | None = None) -> Figure | None:
    """Draw how often each score comes up, with the middle and the best marked."""
    given = list(scores) if isinstance(scores, Iterable) else [None]
    if not all(map(is_number, given)):
        raise InputError("Give the scores as a list of numbers, as in [3, 10, 7].")
    if not given:
        raise InputError("There are no scores to draw.")
    ranked = sorted(given)
    middle, best = ranked[len(ranked) // 2], ranked[-1]

    def paint(ax: Axes) -> None:
        set_up_chart(ax, "score", "boards")
        whole = all(score == int(score) for score in ranked)  # then no bar may split a score
        edges = MaxNLocator(50, integer=whole).tick_values(min(0, ranked[0]), best + whole)
        ax.hist(ranked, list(edges), color=tint(PATH, 0.5), ec=PATH)
        ax.axvline(middle, color=INK, linestyle="--", label=f"middle: {middle:,}")
        ax.axvline(best, color=STOP, label=f"best: {best:,}")
        ax.legend(fontsize=12, frameon=False, loc="upper center")
        describe(ax, f"{counted(len(ranked), 'score')}: the middle is {middle}, the best {best}.")

    return present(paint, ax)


def is_series(series: object) -> bool:
    return isinstance(series, Mapping) and bool(series) and all(map(is_number, series.values()))


def is_number(value: object) -> bool:
    return isinstance(value, SupportsFloat) and not isinstance(value, Iterable) and isfinite(value)


def paint_climb(ax: Axes, scores: Sequence[int], title: str) -> None:
    set_up_chart(ax, "round", "best score")
    ax.plot(range(len(scores)), scores, marker="o", color=PATH, lw=2.2)
    ax.set(xlim=(-0.3, max(10, len(scores))), ylim=(0, 1.1 * max([1, *scores])))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.set_title(title, fontsize=14)
    describe(ax, title)


def set_up_chart(ax: Axes, xlabel: str, ylabel: str) -> None:
    """Give a chart the size, the labels and the grid lines that all charts share."""
    if isinstance(ax.figure, Picture):
        ax.figure.set_size_inches(7.5, 4.2)
        ax.figure.set_layout_engine("constrained")
    ax.set_xlabel(xlabel, fontsize=13)
    ax.set_ylabel(ylabel, fontsize=13)
    ax.tick_params(labelsize=12)
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(axis="y", color="#E4E4E4")
    ax.set_axisbelow(True)


def short(count: float) -> str:
    for size, name in (1e12, "trillion"), (1e9, "billion"), (1e6, "million"):
        if count >= size:
            return f"{count / size:.3g} {name}"
    return f"{count:,.0f}" if count == round(count) else f"{count:,.3g}"
