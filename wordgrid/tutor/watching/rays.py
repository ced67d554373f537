"""Following a maze search: a loop that reads a straight line for as long as it matches a word."""

import dis
from collections import defaultdict
from itertools import pairwise
from types import CodeType
from typing import NamedTuple

from wordgrid.grid import Cell, Path, on_grid
from wordgrid.inputs.letters import WORD_BREAK, fold
from wordgrid.maze import HEADINGS, Heading
from wordgrid.tutor.watching.observer import Observer

FEW_WORDS = 200


class Attempt(NamedTuple):
    """One try at the word: the steps at which it read a cell, and those cells."""

    steps: list[int]
    cells: Path
    word: str
    matched: int  # of the cells: all, or all but the last
    heading: Heading | None


def attempts(seen: Observer) -> list[Attempt]:
    """Those of the line that reads most, among the lines whose every read is part of one."""
    if len(seen.puzzle.words) > FEW_WORDS:
        return []
    by_line: dict[tuple[CodeType, int], list[int]] = defaultdict(list)
    for step, read in seen.reads.items():
        by_line[read.site].append(step)
    for (code, line), steps in sorted(by_line.items(), key=lambda item: -len(item[1])):
        tried = [attempt_of(seen, run) for run in runs(seen, steps, loop_round(code, line))]
        sure = [attempt for attempt in tried if attempt]
        # A loop that copies the board may look like one try, but it is not given a word.
        is_search = sure[2:] or str in map(type, seen.calls[steps[0]].given.values())
        if sure == tried and is_search and any(one.heading is not None for one in sure):
            return sure
    return []


def loop_round(code: CodeType, line: int) -> range:
    """The lines of the innermost loop round this one."""
    steps = list(dis.get_instructions(code))
    loops = []
    for jump in steps:
        if "BACKWARD" in jump.opname:
            inside = [step.positions for step in steps if jump.argval <= step.offset <= jump.offset]
            lines = [place.lineno for place in inside if place and place.lineno]
            loops.append(range(min(lines), max(lines) + 1))
    around = [loop for loop in loops if line in loop]
    return max(around, key=lambda loop: (loop.start, loop.stop), default=range(0))


def runs(seen: Observer, steps: list[int], loop: range) -> list[list[int]]:
    """The reads, split wherever the code left the loop."""
    found = [[steps[0]]]
    for step in steps[1:]:
        last, call, comprehension = found[-1][-1], seen.calls[step], seen.reads[step].comprehension
        lines = [seen.lines[i] for i in range(last, step) if seen.calls[i] is call]
        stayed = seen.calls[last] is call and all(line in loop for line in lines)
        if seen.reads[last].comprehension is comprehension and (comprehension or stayed):
            found[-1].append(step)
        else:
            found.append([step])
    return found


def attempt_of(seen: Observer, steps: list[int]) -> Attempt | None:
    """None, unless these reads go straight, and end just where the match does."""
    puzzle, given = seen.puzzle, seen.calls[steps[0]].given.values()
    cells, texts = tuple(seen.reads[i].cell for i in steps), [seen.reads[i].text for i in steps]
    held = [WORD_BREAK.sub("", fold(text)) for text in given if isinstance(text, str)]
    listed = [WORD_BREAK.sub("", word) for word in puzzle.words]
    sought = {text for text in held if text in listed or text == "".join(listed)} or set(listed)
    if len(sought) != 1:
        return None
    word, text = sought.pop(), "".join(texts)
    moves = list(pairwise(seen.reads[step].given for step in steps))
    fitting = [one for one in HEADINGS if all(ahead(a, one) == b for a, b in moves)]
    told = [value for value in given if isinstance(value, Heading) and value in fitting]
    if not fitting or not word[:-1].startswith("".join(texts[:-1])):
        return None
    if text != word and word.startswith(text):  # then only the edge can have stopped it
        fitting = [h for h in told or fitting if not on_grid(puzzle.tiles, *ahead(cells[-1], h))]
    if not fitting:
        return None
    heading = fitting[0] if moves else next(iter(told), None)
    return Attempt(steps, cells, word, len(cells) - (not word.startswith(text)), heading)


def ahead(cell: Cell, heading: Heading) -> Cell:
    return cell[0] + heading.step[0], cell[1] + heading.step[1]
