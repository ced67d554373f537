"""A grid of tiles to type in."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget
from ipywidgets import HTML, Textarea, ValueWidget

from wordgrid.files.puzzles import Puzzle, parse_puzzle
from wordgrid.grid import Grid
from wordgrid.inputs.errors import InputError
from wordgrid.inputs.rows import HOLE, GridLike
from wordgrid.views.board import LONGEST_SIDE, refuse_too_large
from wordgrid.views.boggle import paint_path
from wordgrid.views.canvas import still
from wordgrid.widgets.panel import Panel, lacks_anywidget, status_line

HERE = Path(__file__).parent


class TileEditor(AnyWidget):
    _esm = (HERE / "grid_input.js").read_text(encoding="utf-8")
    _css = (HERE / "grid_input.css").read_text(encoding="utf-8")

    rows = traitlets.List[list[str]]().tag(sync=True)
    answered = traitlets.Int().tag(sync=True)  # changes when Python has dealt with a message
    longest_side = traitlets.Int(LONGEST_SIDE).tag(sync=True)


class GridInput(Panel, ValueWidget):  # type: ignore[misc]
    """Tiles to type or paste a grid into. `.value` is that `Grid`: set it, or observe it.

    `plain=True`, or WORDGRID_PLAIN=1 in the environment, uses a text box in place of the tiles,
    for a server that lacks the anywidget extension.
    """

    value = traitlets.Any()

    def __init__(self, grid: GridLike, *, plain: bool = False) -> None:
        self._is_plain = plain or lacks_anywidget()
        self._is_writing = False
        self._in_editor: Grid | None = None  # None while the editor holds bad input
        self._on_words: Callable[[list[str]], object] = lambda words: None
        self._note = HTML(layout={"max_width": "300px"})
        if self._is_plain:
            self._editor = Textarea(rows=6, placeholder="One row a line", layout={"width": "270px"})
            self._editor.observe(lambda change: self._take(change.new, parse_puzzle), "value")
        else:
            self._editor = TileEditor()
            self._editor.observe(self._typed, "rows")
            self._editor.on_msg(self._heard)
        super().__init__([self._editor, self._note])
        self.value = grid

    @traitlets.validate("value")
    def _as_grid(self, proposal: Any) -> Grid:
        grid = Grid(proposal.value)
        refuse_too_large(grid)
        self._caption = f"GridInput({grid!r})"
        if grid != self._in_editor:
            self._show(grid)
        return grid

    def _show(self, grid: Grid) -> None:
        self._is_writing, self._in_editor = True, grid
        if self._is_plain:
            dotted = [["." if tile == HOLE else tile for tile in row] for row in grid]
            self._editor.value = str(Grid(dotted))
        else:
            self._editor.rows = [list(row) for row in grid]
        self._note.value = ""
        self._is_writing = False

    def _typed(self, change: Any) -> None:
        self._take(change.new, lambda rows: Puzzle(Grid(rows), []))

    def _heard(self, editor: TileEditor, message: dict[str, Any], _: object) -> None:
        """Take any paste, then tell the browser that all it has sent is dealt with."""
        if "pasted" in message:
            self._open(message["pasted"])
        editor.answered += 1

    def _open(self, text: str) -> None:
        """Replace the grid with a pasted or uploaded puzzle."""
        self._take(text, parse_puzzle, in_editor=False)

    def _take(self, given: Any, read: Callable[[Any], Puzzle], in_editor: bool = True) -> None:
        """Accept what the user gave. If it is no grid, say why and change nothing."""
        if self._is_writing:
            return
        try:
            puzzle = read(given)
            refuse_too_large(puzzle.grid)
        except InputError as error:
            if in_editor:
                self._in_editor = None
            self._note.value = status_line(str(error))
            return
        self._note.value = ""
        if in_editor:
            self._in_editor = puzzle.grid  # so that nothing is written back under the typist
        self.value = puzzle.grid
        if puzzle.words:
            self._on_words(puzzle.words)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        self._picture = still(lambda ax: paint_path(ax, self.value, ())).png()
        return super()._repr_mimebundle_(**options)
