"""A plain sentence for each move. It says what the code did, and never guesses why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wordgrid.grid import Cell, Path, Tiles, on_grid
from wordgrid.inputs.letters import fold
from wordgrid.inputs.rows import HOLE
from wordgrid.tutor.tracer import DEEPEST
from wordgrid.tutor.watching.arguments import first_from
from wordgrid.tutor.watching.observer import Move
from wordgrid.tutor.watching.probes import Text
from wordgrid.tutor.watching.snapshots import Frame, brief
from wordgrid.tutor.watching.walks import spell, touch

LONGEST = 18  # letters of a path to spell out

STOPPED = {
    "steps": "Stopped here, as the recording is full. The search is long, or it never ends.",
    "depth": f"Stopped here, {DEEPEST} calls deep. The recursion may never end.",
    "time": "Stopped here, as the code was taking too long.",
    "memory": "Stopped here, as the code was using too much memory.",
}


def still_marked(cells: frozenset[Cell], variable: str) -> str:
    which = f"{len(cells)} cells are" if len(cells) > 1 else f"{min(cells, default='')} is"
    return f"Off the path, {which} still marked in `{variable}`." if cells else ""


@dataclass
class Narrator:
    tiles: Tiles
    words: Sequence[str]  # sorted
    found: set[str] | None  # the result, if it is a collection of words
    calls: Mapping[int, list[Frame]]  # the steps of each recursive call, by the first of them

    def letters(self, path: Path) -> str:
        text = spell(self.tiles, path).upper()
        return text if len(text) <= LONGEST else f"{text[:8]}…{text[-8:]}"

    def place(self, cell: Cell) -> str:
        return f"the {self.letters((cell,)).strip() or 'hole'} at {cell}"

    def is_hopeless(self, path: Path) -> bool:
        return bool(self.words) and not first_from(self.words, spell(self.tiles, path))

    def word_met(self, move: Move) -> str:
        if move.kind == "compare":
            last = move.detail.last
            return (
                last.word if last.agrees and last.offset + len(last.text) == len(last.word) else ""
            )
        text = spell(self.tiles, move.path) if move.path and move.kind in ("enter", "take") else ""
        return text if first_from(self.words, text) == text else ""

    def sentence(self, move: Move) -> str:
        """Nothing, for a move that leaves nothing to tell."""
        path, cell = move.path or (), move.cell
        if move.kind in ("enter", "take") and path:
            return self.arrival(move, path)
        if move.kind == "compare":
            line = (*path, cell) if cell else path
            wraps = not all(touch(*pair) for pair in pairwise(line))
            return self.comparison(move, path) + " It has wrapped around the edge." * wraps
        if move.kind == "leave" and cell:
            text = self.letters((*path, cell))
            hopeless = move.detail and self.is_hopeless((*path, cell))
            done = f"No word starts with {text}." if hopeless else f"Done with {text}."
            return f"{done} Back up to {self.letters(path)}." if path else done
        if move.kind == "look" and cell:
            return f"Look at {self.place(cell)}. No word starts with {self.letters((*path, cell))}."
        if move.kind == "try":
            if not on_grid(self.tiles, *move.detail):
                return f"This call is for {move.detail}, which is off the board."
            where = "is already on the path" if move.detail in path else "it does not step to"
            return f"This call is for {self.place(move.detail)}, which {where}."
        if move.kind == "return":
            return f"Go back to {self.letters(path)}."
        if move.kind == "read" and cell:
            return f"The code reads {self.place(cell)}. Its path cannot be told, so none is drawn."
        return "The path cannot be told here, so none is shown." if move.kind == "lost" else ""

    def blanking(self, before: Mapping[Cell, str], after: Mapping[Cell, str]) -> str:
        cells = [cell for cell, tile in after.items() if tile == HOLE and cell not in before]
        which = self.place(cells[0]) if len(cells) == 1 else f"{len(cells)} cells"
        return f"The code has blanked {which}." if cells else ""

    def arrival(self, move: Move, path: Path) -> str:
        text, cell = self.letters(path), path[-1]
        word = self.word_met(move)
        missing = bool(word) and self.found is not None and word not in self.found
        if len(path) == 1:
            parts = [f"Start on {self.place(cell)}."]
        elif move.kind == "take":
            parts = [f"Take up the path {text}, which ends at {cell}."]
        elif held := self.stray_text(self.calls.get(move.step, []), path, missing):
            parts = [f"Step to {self.place(cell)}. The path spells {text}, but the code's {held}."]
        else:
            parts = [f"Step to {self.place(cell)}, making {text}."]
        if cell in path[:-1]:
            parts.append("That cell is now used more than once.")
        elif len(path) > 1 and not touch(path[-2], cell):
            parts.append(f"That cell does not touch {path[-2]}.")
        if word:
            parts.append(f"{text} is in the word list{', but missing from the result' * missing}.")
        elif len(path) > 1 and self.is_hopeless(path[:-1]):
            parts.append(f"No word starts with {self.letters(path[:-1])}, but the search goes on.")
        return " ".join(parts)

    def stray_text(self, frames: list[Frame], path: Path, missing: bool) -> str:
        """The argument that a call built from the board, if none of its texts spells the path."""
        held = [(name, v) for frame in frames for name, v in frame.kept if isinstance(v, str)]
        right = spell(self.tiles, path), spell(self.tiles, path[:-1])
        if any(fold(str(text)) in right and not getattr(text, "word", "") for _, text in held):
            return ""
        built = [(name, text) for name, text in held if isinstance(text, Text) and text.cells]
        for name, text in sorted(built, key=lambda pair: len(pair[1]))[::-1]:
            # A correct search may hold a letter, a row or a reversed text, but repeats no cell.
            repeats = any(text.cells.count(cell) > path.count(cell) for cell in path)
            lost = missing and all(len(word) <= len(text) for word in self.found or ())
            if (repeats or lost) and (given := frames[0].arguments.get(name)):
                return f"`{name}` {'is' if given == brief(text) else 'becomes'} {brief(text)}"
        return ""

    def comparison(self, move: Move, path: Path) -> str:
        last, heading = move.detail
        word, found = last.word.upper(), last.text.upper()
        start = path[0] if path else last.cell
        where = f"From {start} toward {heading.name}" if heading is not None else f"At {start}"
        if not last.agrees:
            wanted = last.word[last.offset : last.offset + len(last.text)]
            if found == wanted.upper():
                found, wanted = f'"{last.text}"', f'"{wanted}"'  # only the case differs
            else:
                found, wanted = found.strip() or "a blank", wanted.upper()
            cell = last.cell if path else "the cell"
            return f"{where}: {word} needs {wanted}, but {cell} holds {found}."
        so_far = last.word[: last.offset + len(last.text)].upper()
        if self.word_met(move):
            told = f"{where}: all of {word} matches."
        else:
            told = f"{where}: {so_far} matches the start of {word}."
            if heading is not None:
                row, col = last.cell[0] + heading.step[0], last.cell[1] + heading.step[1]
                told += "" if on_grid(self.tiles, row, col) else " The edge comes next."
        return told
