"""Word lists, as people save and type them. `parse_words` takes the steps in order.

    1  ANIMALS               An underlined opening is a title: skipped, with a note.
    2  =======
    3  # week 1              A comment is skipped without one.
    4  1. cat, sea lion      entries.py finds the words on what is left.

That is the list `cat`, `sea lion`. An entry that still has a quote, a colon or a bracket in it
shows that the layout was not understood, so the file is refused.
"""

import re

from wordgrid.files.entries import entries
from wordgrid.files.finder import holds_nothing
from wordgrid.files.lines import has_letters
from wordgrid.files.literals import literal_words
from wordgrid.files.marks import NO_WORD
from wordgrid.files.skipped import note_skipped
from wordgrid.files.tables import SAMPLE
from wordgrid.files.text import FilePath, Numbered, lines_of, read_file
from wordgrid.inputs.errors import InputError

TITLE = re.compile(
    r"""\n*+ [^\n,;\t|]++ \n [=-]{3,} \n              # ANIMALS, over =======
      | \n*+ (.+\n){0,2} .*\D [ ]\(?\d{4}\b .* \n\n   # Game words (2019), over a blank line
        (?! .*[ ]\d )                                 # unless the words have numbers too
    """,
    re.VERBOSE,
)
LEFTOVER = re.compile(r"""["“”:{}\[\]]""")


def read_words(path: FilePath) -> list[str]:
    """The words and phrases that a file lists, in its order and without repeats."""
    return read_file(path, some_words)


def some_words(text: str) -> list[str]:
    """As `parse_words`, but a text with no words is refused."""
    if words := parse_words(text):
        return words
    raise InputError("The word list is empty.")


def parse_words(text: str) -> list[str]:
    """The words and phrases in a text. Spaces separate words only where nothing else does.

    >>> parse_words("go pp no op"), parse_words("rat, New York")
    (['go', 'pp', 'no', 'op'], ['rat', 'New York'])
    """
    lines = lines_of(text)
    if re.search("[\"']", text) and (words := literal_words(lines)):
        not_code = [(n, x) for n, x in enumerate(lines, 1) if not re.search(r"[\"'=(\[{]", x)]
        note_skipped(not_code, words)
        return list(dict.fromkeys(filter(has_letters, words)))

    # A hunspell dictionary begins with a count, and has flags and fields: `cat/SM po:noun`.
    if re.match(r"(#.*\n)*+\W*+\d++\s*\n", text):
        lines = [re.sub(r"(?<=\w)(/|\s\w\w:\w).*", "", line) for line in lines]
    numbered = without_comments(lines)
    title_end = title_length(lines)
    words = entries([(n, line) for n, line in numbered if n > title_end], holds_nothing)
    if stray := next(filter(LEFTOVER.search, words), None):
        where = next((f" on line {n}" for n, line in numbered if stray in line), "")
        raise InputError(f"{stray[:30]!r}{where} is not a word. Put each on a line of its own.")
    note_skipped(numbered, words)
    return list(dict.fromkeys(words))


def without_comments(lines: list[str]) -> list[Numbered]:
    """The lines that have letters, with their numbers, and without comments and tags."""
    cleaned = (line if line.isalpha() else NO_WORD.sub("", line) for line in lines)
    return [(number, line) for number, line in enumerate(cleaned, 1) if has_letters(line)]


def title_length(lines: list[str]) -> int:
    """How many lines at the top are a title."""
    title = TITLE.match("\n".join(line.strip(",;\t ") for line in lines[:SAMPLE]))
    return title[0].count("\n") if title else 0
