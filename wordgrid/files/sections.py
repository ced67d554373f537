"""What stands round the grid of a puzzle: captions, a list of words, an answer key."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from wordgrid.files.cells import MOST_CELLS, Rows
from wordgrid.files.lines import KEY_HEADING, WORDS_HEADING, Line, paragraphs, spacing
from wordgrid.files.wordlists import LEFTOVER, NUMBERING, entries, most
from wordgrid.inputs.letters import WORD_BREAK, fold

Finder = Callable[[str], bool]

SAMPLE = 20  # a search of a large grid is slow, so only this many words or lines are tried
CAPTION = re.compile(r"(?i)word(search|maze|list|bank|s)|puzzle|boggle|board|grid|maze")
# Code, addresses, coordinates, blanks to fill in, good wishes, instructions and credits.
REMARK = re.compile(
    r"""(?i)[@©=]|" ?:|\w\([a-z\[]|://|www\.|\d, ?\d|___|!$|\bpuzzle |word ?search|\w words\b"""
    r"|^\W*+((name|date|title|directions?) ?:|(find|page|by|created|made|generated) )"
)


def without_key(lines: list[Line]) -> list[Line]:
    """The lines, less those from an answer key's heading to the end or to the words' heading."""
    kept: list[Line] = []
    seen: set[str] = set()
    in_key = seen_row = False
    for line, after in zip(lines, lines[1:] + lines[-1:], strict=True):
        if seen_row and KEY_HEADING.match(line.typed):
            in_key = in_key or not is_listed(line, kept[-1], after, seen)
        elif in_key and WORDS_HEADING.match(line.typed):
            in_key = False
        if not in_key:
            kept.append(line)
            seen.add(line.letters)
            seen_row = seen_row or line.is_parted() or line.is_run()
    return without_dotted_copy(kept)


def is_listed(line: Line, before: Line, after: Line, seen: set[str]) -> bool:
    """Is this KEY or SOLUTION one of the words, and not a heading?"""
    is_bare = re.fullmatch(r"[^\w#]*+\w++[\s,;]*+", line.text)
    touches_key = line.gap(after) == 1 and (after.is_parted() or ".." in after.letters)
    begins_list = line.gap(after) <= 1 and after.case == line.case and after.letters not in seen
    return bool(is_bare) and not touches_key and (line.gap(before) == 1 or begins_list)


def without_dotted_copy(lines: list[Line]) -> list[Line]:
    """An answer key with no heading comes last, is full of dots, and has as many rows before it."""
    last = paragraphs(lines, spacing(lines))[-1] if lines else []
    rest, letters = lines[: -len(last)], "".join(line.letters for line in last)
    if len(last) < 3 or 4 * letters.count(".") <= len(letters):
        return lines
    height = sum(x.is_parted() or x.indent > 0 or x.end == last[0].end for x in rest)
    return rest if height >= len(last) else lines


def without_captions(lines: list[Line]) -> list[Line]:
    """The lines, less WORD SEARCH and the like, unless it touches a line that is as long."""
    lengths = {line.place: len(line.letters) for line in lines}
    return [
        line
        for line in lines
        if not (len(lines) > 1 and CAPTION.fullmatch(line.letters))
        or lengths[line.place] in (lengths.get(line.place - 1), lengths.get(line.place + 1))
    ]


def without_title(above: list[Line], holds: Finder) -> list[Line]:
    """The lines from the words' heading on, or else less a first line that is not like a list."""
    headings = [index for index, line in enumerate(above) if is_heading(line, holds)]
    if headings or not above:
        return above[min(headings, default=0) :]
    first, *after = paragraphs(above)[0]
    words = words_in([first])
    is_list = first.is_delimited() or sum(map(holds, words)) > 0.7 * len(words)
    if not after:
        return above if is_list and len(words) > 1 else above[1:]
    looks = {(line.case, bool(line.label), len(line.fields)) for line in (first, after[0])}
    return above if is_list or len(looks) == 1 or holds(" ".join(words)) else above[1:]


def listed_words(side: list[Line], holds: Finder, *, is_below: bool) -> list[str]:
    """The words of each paragraph that is headed, hidden in the grid, or a plain list."""
    fewest, enough = (1, 0.5) if is_below else (3, 0.6)  # above the grid, it may well be a title
    words: list[str] = []
    is_headed = False
    for count, part in enumerate(paragraphs(side)):
        texts = [text for line in part if (text := listing(line, holds))]
        found = [word for word in entries(texts) if word.count(" ") < 4]
        found = unjoined(found, holds) if count < SAMPLE else found
        sample = found[:SAMPLE] if count < SAMPLE else []
        if texts == [" ".join(sample)] and holds(texts[0]):
            found = sample = texts  # one phrase
        is_headed = is_headed or any(is_heading(line, holds) for line in part)
        is_hidden = sum(map(holds, sample)) >= enough * len(sample) > 0
        is_plain = most(not re.search(r"\w \w|\d", NUMBERING.sub(",", text)) for text in texts)
        if is_headed or is_hidden or (is_plain and len(found) >= fewest):
            words += found
        is_headed = is_headed and not found  # a heading may stand apart from its list
    return [word for word in words if not (re.search(r"\d", word) or LEFTOVER.search(word))]


def without_subheadings(words: list[str], holds: Finder) -> list[str]:
    """Where the hidden words are in capitals, `Animals` or a web page's `Home` is not a word."""
    others = [word for word in words if not word.isupper()]
    if not others or len(others) > SAMPLE or any(map(holds, others)):
        return words
    capitals = [word for word in words if word.isupper()]
    return capitals if capitals[1:] and most(map(holds, capitals[:SAMPLE])) else words


def unjoined(found: list[str], holds: Finder) -> list[str]:
    """CAT COW is two words if the grid holds each but not the phrase. Late phrases follow suit."""
    parts = re.compile("(?i) (?:and )?").split
    phrases = [entry for entry in found if " " in entry][:SAMPLE]
    is_apart = {x: not holds(x) and all(map(holds, parts(x))) for x in phrases}
    as_a_rule = most(is_apart.values())
    return [word for x in found for word in (parts(x) if is_apart.get(x, as_a_rule) else [x])]


def listing(line: Line, holds: Finder) -> str:
    """The part of a line that may list words. PAGE ONE is a remark, unless the grid holds it."""
    text = line.typed.strip()
    if is_heading(line, holds):
        text = "".join(re.split("[:=]", text, maxsplit=1)[1:]).strip()
    elif ".." in line.letters[:-3] or (line.is_parted() and len(line.fields) > 3):
        return ""  # a row of a key, or a title that is spaced out
    if not REMARK.search(text):
        return text
    words = text.replace(",", " ").split()[:SAMPLE]
    return text if "".join(words).isalpha() and most(map(holds, words)) else ""


def is_heading(line: Line, holds: Finder) -> bool:
    """WORDS is a heading, unless the grid holds it."""
    return bool(WORDS_HEADING.match(line.typed)) and not holds(line.letters)


def words_in(lines: list[Line]) -> list[str]:
    """A sample of what may be words."""
    return [field for line in lines[:SAMPLE] for field in line.fields[:SAMPLE] if field.isalpha()]


def finder(rows: Rows) -> Finder:
    """A quick test of whether a grid seems to hold a word. It tells a list from other text."""
    width = 1 + max(map(len, rows), default=0)
    if not 0 < width * len(rows) <= 2 * MOST_CELLS:
        return lambda word: False
    flat = [tile for row in rows for tile in row + ["\n"] * (width - len(row))]
    steps = (1, width - 1, width, width + 1)
    rays = fold("\n".join("".join(flat[start::step]) for step in steps for start in range(step)))
    is_boggle = len(flat) <= 42  # on a small board, a word may turn at every letter

    @cache
    def holds(word: str) -> bool:
        letters = WORD_BREAK.sub("", fold(word))
        pieces = map("".join, pairwise(letters)) if is_boggle and " " not in word else [letters]
        return len(letters) > 1 and all(piece in rays or piece[::-1] in rays for piece in pieces)

    return holds
