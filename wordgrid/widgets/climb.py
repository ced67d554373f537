"""A live plot of a climb towards a better board."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from IPython.display import display
from ipywidgets import Image
from tqdm.notebook import tqdm

from wordgrid.inputs.errors import InputError
from wordgrid.views.canvas import still
from wordgrid.views.charts import paint_climb
from wordgrid.widgets.panel import Panel


def watch_climb(rounds: Iterable[tuple[str, int]], most_rounds: int = 30) -> tuple[str, int]:
    """Plot each (board, score) as it arrives, over a progress bar. Return the best.

    The climb ends when `rounds` does, after `most_rounds`, or when the cell is interrupted.
    """
    history: list[tuple[str, int]] = []
    image = Image()
    with tqdm(total=most_rounds, unit="round", display=False, disable=False) as progress:
        panel = Panel([image, progress.container], layout={"align_items": "flex-start"})
        panel._caption = "A live plot of the climb."
        shown = display(panel, display_id=True)
        try:
            for board, points in islice(rounds, most_rounds):
                history.append((board, points))
                scores, title = [n for _, n in history], f"{board} scores {points:,}"
                image.value = still(partial(paint_climb, scores=scores, title=title)).png()
                progress.update()
            # A climb that reaches a top early is complete.
            _, bar, _ = progress.container.children
            progress.total = bar.max = progress.n
        except KeyboardInterrupt:
            if not history:
                raise
    if not history:
        raise InputError("The climb gave no (board, score) to plot.")
    panel._picture = bytes(image.value)
    if shown:
        shown.update(panel)
    return max(history, key=lambda entry: entry[1])
