"""Lines of a word list that may be a title, a subhead or a footer.

    1  Word list      It names the list, so it is skipped.
    2  ANT
    3  BEE
    4
    5  Birds          It opens a paragraph, and looks unlike the words.
    6  OWL
    7  Have fun       It comes last, and is in another case.

`Birds` could as well be `Paris`, and `Have fun` could be `Sea lion`. So lines 5 and 7 are kept,
and a note names them. A title or footer that looks just like the words is not seen.
"""

import re
from itertools import pairwise
from math import inf
from statistics import mode

from wordgrid.files.finder import Finder
from wordgrid.files.marks import HEADING, SENTENCE, tidy
from wordgrid.files.notes import note_lines
from wordgrid.files.tables import SAMPLE
from wordgrid.files.text import Numbered


def without_headings(lines: list[Numbered], holds: Finder) -> list[Numbered]:
    """Drop a first line that names the list, and every line that ends in a colon."""
    if len(lines) > 1:
        first, *rest = bare_texts(lines[:SAMPLE])
        # A plain `word` among words is one of them.
        stands_out = look(first) not in map(look, rest) or re.search(" |^(Words|WORDS)$", first)
        if stands_out and HEADING.search(first) and could_be_title(first, holds):
            lines = lines[1:]
    return [(number, text) for number, text in lines if not text.rstrip().endswith(":")]


def note_odd_lines(lines: list[Numbered], holds: Finder) -> None:
    """Name the lines that are kept, though they could be a title, a subhead or a footer."""
    if len(lines) < 2:
        return
    texts = bare_texts(lines)
    gaps = [below - above for (above, _), (below, _) in pairwise(lines)]
    step = mode([1, *gaps])  # 2 in a list that is double-spaced
    inner = zip(texts[1:SAMPLE], gaps, strict=False)
    word_looks = {look(text) for text, gap in inner if gap <= step}
    first_half = texts[: (len(texts) + 1) // 2][:SAMPLE]
    odd = []
    for (number, _), text, gap_above, gap_below in zip(
        lines, texts, [inf, *gaps], [*gaps, inf], strict=True
    ):
        if gap_above > step:  # it opens a paragraph
            is_odd = any([gap_below > step, look(text) not in word_looks, HEADING.search(text)])
        else:
            is_odd = gap_below == inf and style(text) not in map(style, first_half)
        if is_odd and could_be_title(text, holds):
            odd.append((number, text))
    note_lines("Kept", odd, "To leave out a title or a remark, put '# ' before it.")


def bare_texts(lines: list[Numbered]) -> list[str]:
    """The lines without a spreadsheet's quotes and empty cells."""
    return [text.strip('",;\t ') for _, text in lines]


def could_be_title(text: str, holds: Finder) -> bool:
    """Not if it has several entries or a label, or is a sentence, or is hidden in the grid."""
    return not (re.search("[,;\t\v|:/]|  ", text) or SENTENCE.match(text) or holds(tidy(text)))


def style(text: str) -> tuple[bool, ...]:
    """The text's case, and whether it has a digit."""
    return text.isupper(), text.islower(), text.istitle(), any(map(str.isdigit, text))


def look(text: str) -> tuple[bool, ...]:
    """Its style, and whether it is a phrase."""
    return *style(text), " " in text
