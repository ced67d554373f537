"""Stand-ins for a board's rows and letters. They act as plain values, but note each use."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from operator import is_
from types import FrameType
from typing import Any, NamedTuple

from wordgrid.grid import Cell, Grid
from wordgrid.inputs.letters import fold, split_letters

LONGEST_TEXT = 400  # beyond this a text forgets its cells, or an endless `+=` would fill the memory


class Read(NamedTuple):
    step: int
    cell: Cell


class Comparison(NamedTuple):
    """A cell's text was compared with a word, `offset` characters in."""

    step: int
    cell: Cell
    text: str
    word: str
    offset: int
    agrees: bool


class Text(str):
    """A string that knows where each character came from: a cell, or a place in `word`.

    Of a tile with several characters, only the first has the cell; the others have None.
    """

    __slots__ = ("origins", "probe", "word")
    origins: tuple[Any, ...]
    probe: "Probe"
    word: str

    @property
    def cells(self) -> tuple[Cell, ...]:
        return () if self.word else tuple(filter(None, self.origins))

    def __getitem__(self, index: Any) -> str:
        text = str.__getitem__(self, index)
        if isinstance(index, slice):
            return self.probe.text(text, self.origins[index], self.word)
        letter = self.probe.text(text, (self.origins[index],), self.word)
        self.probe.use(letter)
        return letter

    def __iter__(self) -> Iterator[str]:
        for character, origin in zip(str.__iter__(self), self.origins, strict=True):
            yield self.probe.text(character, (origin,), self.word)

    def __add__(self, other: str) -> str:
        text = str.__add__(self, other)
        if isinstance(other, Text) and not (self.word or other.word) and len(text) < LONGEST_TEXT:
            self.probe.use(other)
            return self.probe.text(text, self.origins + other.origins)
        return text if other else self

    def __radd__(self, other: object) -> Any:
        if not isinstance(other, str):
            return NotImplemented
        self.probe.use(self)
        return str.__add__(other, self) if other else self

    def __mul__(self, times: Any) -> Any:
        text = str(self) * times
        keeps = type(times) is int and not self.word and len(text) < LONGEST_TEXT
        return self.probe.text(text, self.origins * times) if keeps else text

    def __hash__(self) -> int:
        if self.word and len(self) == 1:  # a key in a trie, which is shared by many words
            self.word, self.origins = "", (None,)
        self.probe.use(self)
        return str.__hash__(self)

    def __eq__(self, other: object) -> bool:
        self.probe.compare(self, other)
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        self.probe.compare(self, other)
        return str.__ne__(self, other)

    def startswith(self, prefix: Any, *span: Any) -> bool:
        answer = str.startswith(self, prefix, *span)
        if self.word:
            self.probe.compare(self[span[0] :] if span else self, prefix)
        return answer

    def __reduce_ex__(self, protocol: object) -> Any:
        return str, (str.__str__(self),)


def keeping_origins(method: Callable[..., str]) -> Callable[..., str]:
    def changed(self: Text, *args: Any) -> str:
        text = method(self, *args)
        return self.probe.text(text, self.origins, self.word) if len(text) == len(self) else text

    return changed


for method in (str.lower, str.upper, str.casefold, str.strip):
    setattr(Text, method.__name__, keeping_origins(method))


class Row:
    """A list or tuple of tiles that notes which of them is asked for."""

    kind: Any
    number: int
    probe: "Probe"

    def __getitem__(self: Any, index: Any) -> Any:
        tile = self.kind.__getitem__(self, index)
        if self.probe.frame is sys._getframe(1):
            cols = range(len(self))[index]
            for col in cols if isinstance(cols, range) else [cols]:
                self.probe.fetch((self.number, col), self.kind.__getitem__(self, col))
        return tile

    def __reduce_ex__(self: Any, protocol: object) -> Any:
        return self.kind, (self.kind(self),)


# They take the plain types' names, which Python puts in its error messages.
ROWS = {kind: type(kind.__name__, (Row, kind), {"kind": kind}) for kind in (list, tuple)}
Text.__name__ = "str"


class Probe:
    """Makes the stand-ins for one board, and keeps what they note."""

    def __init__(self, grid: Grid, words: Iterable[str] = ()) -> None:
        self.tiles = [[fold(tile) for tile in row] for row in grid]
        self.flat = [tile for row in self.tiles for tile in row]
        self.joined = "".join(self.flat)
        self.words = set(words)  # those to make stand-ins for
        self.frame: FrameType | None = None  # only what this frame does is noted
        self.step = -1
        self.reads: list[Read] = []
        self.comparisons: list[Comparison] = []
        self.fetched: deque[tuple[Cell, str]] = deque(maxlen=LONGEST_TEXT)
        self.adopted: list[list[Any]] = []

    def text(self, characters: str, origins: tuple[Any, ...], word: str = "") -> Text:
        text = Text(characters)
        text.origins, text.probe, text.word = origins, self, word
        return text

    def word(self, word: str) -> str:
        return self.text(word, tuple(range(len(word))), word) if fold(word) in self.words else word

    def spread(self, tiles: Iterable[str], cells: Iterable[Cell]) -> Text:
        """These tiles as one string."""
        pairs = list(zip(tiles, cells, strict=True))
        origins = [None if i else cell for tile, cell in pairs for i in range(len(tile))]
        return self.text("".join(tile for tile, _ in pairs), tuple(origins))

    def row(self, row: Any, number: int) -> Any:
        if isinstance(row, str):
            tiles = split_letters(str(row))
            return self.spread(tiles, [(number, col) for col in range(len(tiles))])
        tiles = [self.spread([tile], [(number, col)]) for col, tile in enumerate(row)]
        marked = ROWS[list if isinstance(row, list) else tuple](tiles)
        marked.number, marked.probe = number, self
        return marked

    def board(self, rows: Any) -> Any:
        """A stand-in of the same type as these rows."""
        marked = [self.row(row, number) for number, row in enumerate(rows)]
        return tuple.__new__(type(rows), marked) if isinstance(rows, tuple) else marked

    def fetch(self, cell: Cell, tile: object) -> None:
        if isinstance(tile, Text) and tile.origins and not tile.word:
            cell = tile.origins[0] or cell
            self.reads.append(Read(self.step, cell))
        elif isinstance(tile, str) and [fold(tile)] == self.tiles[cell[0]][cell[1] : cell[1] + 1]:
            self.reads.append(Read(self.step, cell))  # the letter, not a mark such as "#"
        if self.words and isinstance(tile, str):
            self.fetched.append((cell, str.__str__(tile)))

    def use(self, text: Text) -> None:
        if self.frame is sys._getframe(2) and not text.word and text.origins:
            cell = text.origins[-1] or next(reversed(text.cells), None)
            if cell:
                self.reads.append(Read(self.step, cell))

    def compare(self, one: Any, other: object) -> None:
        if self.frame is not sys._getframe(2) or not isinstance(other, str):
            return
        # Cells that were joined into a word have become a stand-in for that word.
        if isinstance(other, Text) and other.word and (not one.word or self.source_of(one)):
            one, other = other, one
        if not one.word:
            self.reads += [Read(self.step, cell) for cell in one.cells[-1:]]
            return
        source = self.source_of(other)
        if not source and len(backward := self.source_of(str(other)[::-1])) == len(other):
            source = backward[::-1]
        if len(source) < 2:  # a longer text may be compared again, the other way round
            self.fetched.clear()
        if one.origins[1:] and one.origins[0] > one.origins[1]:  # a reversed word: turn both round
            one, source = one[::-1], source[::-1] if len(source) == len(one) == len(other) else []
        done = 0
        for cell, text in source:
            if done < len(one):
                agrees = str.startswith(one, text, done)
                self.reads.append(Read(self.step, cell))
                self.comparisons.append(
                    Comparison(self.step, cell, text, one.word, one.origins[done], agrees)
                )
            done += len(text)

    def source_of(self, text: str) -> list[tuple[Cell, str]]:
        """The cells of a text: those that it knows, or the last ones fetched if they spell it."""
        source: list[tuple[Cell, str]] = []
        if isinstance(text, Text) and text.cells:
            starts = [i for i, origin in enumerate(text.origins) if origin]
            ends = [*starts[1:], len(text)]
            return [(text.origins[i], str(text)[i:j]) for i, j in zip(starts, ends, strict=True)]
        rest = str(text)
        for cell, tile in reversed(self.fetched):
            if not tile or not rest.endswith(tile):
                break
            source.append((cell, tile))
            rest = rest.removesuffix(tile)
        return [] if rest else source[::-1]

    def adopt(self, value: Any) -> Any:
        """Make a copy of the board that the code built note its uses too.

        A list is changed in place. For a tuple, which cannot be, a stand-in is returned.
        """
        if len(value) == len(self.tiles) and self.is_copy(value):
            if isinstance(value, tuple):
                frozen = all(isinstance(row, str | tuple) for row in value)
                return self.board(value) if frozen else value
            for number in range(len(value)):
                # A list that goes by another name too must stay the same list.
                if type(value[number]) is not list or sys.getrefcount(value[number]) == 2:
                    value[number] = self.row(value[number], number)
                else:
                    value[number][:] = self.row(value[number], number)
                    continue
                if not self.adopted or self.adopted[-1] is not value:
                    self.adopted.append(value)
        return value

    def is_copy(self, rows: Any) -> bool:
        for row, tiles in zip(rows, self.tiles, strict=True):
            if type(row) not in (list, tuple, str) or len(row) != len(tiles):
                return False
            if [isinstance(tile, str) and fold(str(tile)) for tile in row] != tiles:
                return False
        # A symmetrical board has the same letters when it is turned or mirrored.
        known = [tile.cells for row in rows for tile in row if isinstance(tile, Text)]
        return known == sorted(known) or len(set(known)) < len(known)

    def finish(self) -> None:
        """Stop noting, and leave no stand-in in a list that may outlive the run."""
        self.frame = None
        for rows in self.adopted:
            plain(rows)
        self.adopted.clear()


def plain(value: Any, done: dict[int, Any] | None = None, depth: int = 100) -> Any:
    """The value with no stand-in in it. What can be changed is changed in place."""
    done = {} if done is None else done
    if isinstance(value, Text):
        return str(value)
    if id(value) in done or not depth:
        return done.get(id(value), (value,))[0]
    kind = value.kind if isinstance(value, Row) else type(value)
    result = value[:] if kind is list and type(value) is not list else value
    done[id(value)] = result, value  # kept, so that its id is not used again
    if isinstance(result, list | set | frozenset | tuple | deque | dict):
        old = list(result.items() if isinstance(result, dict) else result)
        new = [plain(item, done, depth - 1) for item in old]
        if kind is type(result) and all(map(is_, old, new)):
            return result
        if isinstance(result, tuple | frozenset):
            result = tuple.__new__(kind, new) if isinstance(result, tuple) else kind(new)
            done[id(value)] = result, value
        else:
            result.clear()
            if isinstance(result, list | deque):
                result.extend(new)
            else:
                result.update(dict(new) if isinstance(result, dict) else new)
    return result
