"""Edit a puzzle and see it solved."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ipywidgets import HTML, Button, Checkbox, FileUpload, HBox, Image, Select, Textarea, VBox

from wordgrid.fast.lexicon import Lexicon
from wordgrid.fast.solver import solve
from wordgrid.files.text import decode
from wordgrid.files.wordlists import parse_words, some_words
from wordgrid.game.dice import roll
from wordgrid.game.scoring import score
from wordgrid.game.wordlist import english
from wordgrid.inputs.errors import InputError, SearchTooLong
from wordgrid.inputs.letters import Words, phrase_list, word_list
from wordgrid.inputs.rows import HOLE, GridLike
from wordgrid.maze import Position, locate, trimmed
from wordgrid.views.attempt import Attempt, attempt, paint_attempt
from wordgrid.views.canvas import DRAWING, Painter, counted, still
from wordgrid.views.maze import paint_maze
from wordgrid.widgets.grid_input import GridInput
from wordgrid.widgets.panel import Panel, status_line

SECONDS = 1.0  # for each search, so that no edit can freeze the kernel
MOST_TYPED = 200
MOST_LISTED = 500
WIDE = {"width": "270px"}
NARROW = {"min_width": "290px", "max_width": "42%"}  # so that the picture stays beside the grid


class Explorer(Panel):
    """A grid and its words on the left; a picture and a line of text on the right."""

    def __init__(self, grid: GridLike, plain: bool, controls: list[Any], beside: Any) -> None:
        self.grid = GridInput(grid, plain=plain)
        self.grid._on_words = self._set_words
        self._words = Textarea(rows=2, placeholder="Words, parted by commas", layout=WIDE)
        self._image = Image(layout={"max_width": "100%", "margin": "0", "object_fit": "contain"})
        self._status = HTML()
        uploads = HBox(
            [self._upload("Puzzle file", self.grid._open), self._upload("Word file", self._open)]
        )
        self._given: dict[str, list[str]] = {}
        self._is_quiet = True
        inputs = VBox([self.grid, self._words, *controls, uploads], layout=NARROW)
        picture = VBox([self._image, self._status], layout={"flex": "1 1 auto", "width": "260px"})
        picture.layout.align_items = "flex-start"
        layout = {"flex_flow": "row wrap", "grid_gap": "10px", "align_items": "flex-start"}
        super().__init__([inputs, beside, picture], layout=layout)
        for source in self.grid, self._words:
            source.observe(self._refresh, "value")

    def _solve(self, typed: list[str]) -> None:
        raise NotImplementedError

    def _set_words(self, words: list[str]) -> None:
        self._given = {", ".join(words): words}  # until it is edited, the box means just these
        self._words.value = ", ".join(words)

    def _split_line(self, line: str) -> list[str]:
        return word_list(line)

    def _typed_words(self) -> list[str]:
        """A line is split as people type it. Several lines may be a pasted file."""
        text = self._words.value
        if text in self._given:
            return self._given[text]
        return parse_words(text) if "\n" in text.strip() else self._split_line(text)

    def _open(self, text: str) -> None:
        self._set_words(some_words(text))

    def _upload(self, name: str, take: Callable[[str], None]) -> FileUpload:
        button = FileUpload(description=name, icon="", layout={"width": "133px"})

        def received(change: Any) -> None:
            for file in change.new:
                with self._calmly():
                    take(decode(bytes(file["content"])))
                button.value = ()

        button.observe(received, "value")
        return button

    def _refresh(self, _: object = None) -> None:
        with self._calmly():
            if not self._is_quiet:
                self._solve(self._typed_words())

    @contextmanager
    def _calmly(self) -> Iterator[None]:
        """Show any error in the widget: JupyterLab shows nothing of one in a callback."""
        with DRAWING:
            try:
                yield
            except SearchTooLong:
                self._fade("This search takes too long to run as you type. Try fewer letters.")
            except InputError as error:
                self._fade(str(error))
            except Exception as error:
                self._fade(f"wordgrid failed on this input: {error!r}")

    def _fade(self, reason: str) -> None:
        self._caption, self._status.value = reason, status_line(reason)
        self._image.layout.visibility = "hidden"  # it shows the last input that worked
        self._picture = b""

    def _show(self, paint: Painter, before: str = "", after: str = "") -> None:
        picture = still(paint)
        self._picture = self._image.value = picture.png()
        self._image.layout.visibility = "visible"
        holes = sum(row.count(HOLE) for row in self.grid.value)
        note = f"The grid has {counted(holes, 'hole')}." if holes else ""
        self._caption = " ".join(filter(None, [before, picture.caption, after, note]))
        self._status.value = status_line(self._caption)


class BoggleExplorer(Explorer):
    """Edit a board and its words. Pick a word to see its path, or how far it gets."""

    def __init__(self, board: GridLike, words: Words = (), *, plain: bool = False) -> None:
        self._lexicon: Lexicon | None = None
        self._use_list = Checkbox(description="Also find English words", indent=False, layout=WIDE)
        self._results = Select(rows=16, layout={"width": "140px"})
        self._tally = ""
        dice = Button(description="Roll the dice", layout=WIDE)
        super().__init__(board, plain, [self._use_list, dice], self._results)
        if isinstance(words, Lexicon):
            self._use_lexicon(words)
        else:
            self._set_words(word_list(words))
        dice.on_click(self._roll)
        self._use_list.observe(self._refresh, "value")
        self._results.observe(self._picked, "value")
        self._is_quiet = False
        self._refresh()

    def _set_words(self, words: list[str]) -> None:
        if len(words) > MOST_TYPED:
            self._use_lexicon(Lexicon(words))
        else:
            super()._set_words(words)

    def _use_lexicon(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        if lexicon is not english():
            self._use_list.description = f"Also use your {counted(len(lexicon), 'word')}"
        self._use_list.value = True
        self._refresh()

    def _roll(self, _: object) -> None:
        self.grid.value = roll("big" if len(self.grid.value) == 5 else "modern")
        self._use_list.value = True

    def _solve(self, typed: list[str]) -> None:
        grid, picked, before = self.grid.value, self._results.value, self._results.options
        self._list([], None)
        found = set(solve(grid, typed, time_limit=SECONDS))
        listed = list(dict.fromkeys(word.lower() for word in typed))
        self._tally = f"Found {len(found)} of {counted(len(listed), 'word')}." if listed else ""
        if self._use_list.value:
            lexicon = english() if self._lexicon is None else self._lexicon
            is_game = lexicon is english()
            more = solve(grid, lexicon, min_length=3 if is_game else 1, time_limit=SECONDS)
            self._tally += (
                f" The list gives {counted(len(more), 'word')}{' of 3 letters or more' * is_game}, "
                f"worth {counted(score(more), 'point')}."
            )
            listed = list(dict.fromkeys(listed + sorted(more, key=len, reverse=True)))
            found.update(more)
        if len(listed) > MOST_LISTED:
            self._tally += f" The first {MOST_LISTED} are listed."
        options = [(f"{'✓' if w in found else '✗'} {w}", w) for w in listed[:MOST_LISTED]]
        # Show a word that was just found or typed; else stay with the one that was picked.
        changed = [option for option in options if option not in before]
        likely = [w for _, w in changed if w in found] + [w for _, w in changed]
        likely += [w for _, w in options if w == picked] + listed
        self._list(options, likely[0] if likely else None)
        self._picked()

    def _list(self, options: list[tuple[str, str]], word: str | None) -> None:
        self._is_quiet = True
        self._results.options = options
        self._results.value = word
        self._is_quiet = False

    def _picked(self, _: object = None) -> None:
        with self._calmly():
            if self._is_quiet:
                return
            grid, word = self.grid.value, self._results.value
            nothing = Attempt((), "Type some words under the board.", [])
            tried = attempt(grid, word, SECONDS) if word else nothing
            title = self._results.label or ""
            self._show(lambda ax: paint_attempt(ax, grid, title, tried), self._tally.strip())


class MazeExplorer(Explorer):
    """Edit a maze and its words, and see every occurrence."""

    def __init__(self, maze: GridLike, words: Words = (), *, plain: bool = False) -> None:
        half = {"width": "133px"}
        self._diagonals = Checkbox(description="Diagonals", indent=False, layout=half)
        self._trim = Checkbox(description="Trim", indent=False, layout=half)
        self._positions = HTML(layout={"max_height": "400px", "overflow": "auto", "width": "165px"})
        super().__init__(maze, plain, [HBox([self._diagonals, self._trim])], self._positions)
        self._set_words(phrase_list(words))
        for switch in self._diagonals, self._trim:
            switch.observe(self._refresh, "value")
        self._is_quiet = False
        self._refresh()

    def _set_words(self, words: list[str]) -> None:
        refuse_too_many(words)
        super()._set_words(words)

    def _split_line(self, line: str) -> list[str]:
        return [phrase.strip() for phrase in line.split(",") if phrase.strip()]

    def _solve(self, typed: list[str]) -> None:
        self._positions.value = ""
        refuse_too_many(typed)
        grid, diagonals = self.grid.value, self._diagonals.value
        deadline = time.monotonic() + 2 * SECONDS
        found: dict[str, list[Position]] = {}
        for word in typed:
            if time.monotonic() > deadline:
                raise SearchTooLong
            found[word] = locate(grid, word, diagonals=diagonals)
        shown = trimmed(grid, found, diagonals=diagonals) if self._trim.value else grid
        lines = []
        for word, positions in found.items():
            lines += [word if positions else f"{word}: not found"]
            lines += [f"({row}, {col}) {direction.name}" for row, col, direction in positions]
        if len(lines) > MOST_LISTED:
            lines[MOST_LISTED:] = ["and more"]
        self._positions.value = status_line("\n".join(lines))
        self._show(lambda ax: paint_maze(ax, grid, shown, found))


def refuse_too_many(words: list[str]) -> None:
    if len(words) > MOST_TYPED:
        raise InputError(f"{len(words):,} words are too many to show; the limit is {MOST_TYPED}.")
