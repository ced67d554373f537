"""The words and phrases on the lines of a list, whether it is a file or stands beside a grid.

>>> from wordgrid.files.finder import holds_nothing
>>> entries([(1, "1. cat, sea lion and cow"), (2, "2. dog")], holds_nothing)
['cat', 'sea lion', 'cow', 'dog']

Each step takes away one kind of thing that is not a word, if the list as a whole seems to have it.
So numbers that end every line are counts, even in `Route 66`. A single space joins a phrase unless
nothing else separates the words, so `cat dog` on each line reads as phrases.
"""

import re

from wordgrid.files.cells import Rows
from wordgrid.files.finder import Finder, most
from wordgrid.files.labels import without_labels
from wordgrid.files.lines import has_letters
from wordgrid.files.marks import NUMBERING, SENTENCE, tidy
from wordgrid.files.tables import IN_CELL_BREAK, SAMPLE, SEPARATOR, cells_of, records, word_columns
from wordgrid.files.text import Numbered
from wordgrid.files.titles import note_odd_lines, without_headings

FLAGS = re.compile(r"(?<=[a-z])/[A-Z\d]++\b")  # hunspell's, as in `cat/SM`
FREQUENCY = re.compile(r"(?<=\w) ++\d[\d.,e%-]*+$")  # `cat 1,200`
HEADWORD = re.compile(
    r"""[A-Z'-]{2,}+ (?= [ ][a-z\[<{] )                        # AA rough lava
      | \w{3,}+ (?= [ ](?:an?|the|to|[nv]\.|adj\.)[ ]\w )      # ant a small insect
    """,
    re.VERBOSE,
)
REMARK = re.compile(
    r"""(?<=\w) [ ]? \( [^()]*+ \) (?![ ]\w)     # cat (4 legs)
      | \( [^\d()]*+ \)                          # (a) cat, but not the numbering (1)
    """,
    re.VERBOSE,
)
AND = re.compile(r"(?i)(?:^| )(?:and|or|&) ")
PAIR = re.compile(r"(?i)\w++ (and|or|&) \w++")  # `salt and pepper`


def entries(numbered: list[Numbered], holds: Finder) -> list[str]:
    """The words and phrases on these lines. `holds` tells what a grid beside them hides."""
    numbered = without_headings(records(numbered), holds)
    note_odd_lines(numbered, holds)
    lines = [text.strip() for _, text in numbered]
    if all(map(str.isalpha, lines)):
        return lines
    slashed = [line for line in lines if "/" in line]
    if most(map(FLAGS.search, slashed)):
        lines = [FLAGS.sub("", line) for line in lines]
    sample = lines[1:SAMPLE] if len(lines) > 3 else lines  # the first may be a title
    if len(sample) > 1 and all(map(FREQUENCY.search, sample)):
        lines = [FREQUENCY.sub("", line) for line in lines]
    elif len(sample) > 2 and most(map(HEADWORD.match, sample)):
        return [line.split()[0] for line in lines]
    return split_lines(without_prose(lines, holds), holds)


def without_prose(lines: list[str], holds: Finder) -> list[str]:
    """The lines without their definitions, sentences and remarks in brackets."""
    is_alone = len(lines) == 1  # `go no of at.` is then a list
    return [
        REMARK.sub("", line)
        for line in without_labels(lines, holds)
        if is_alone or not SENTENCE.match(line) or holds(tidy(line))
    ]


def split_lines(lines: list[str], holds: Finder) -> list[str]:
    """The entries of lines that hold nothing else but separators and numbering."""
    if spaces_separate(lines[:SAMPLE], holds):
        cells = " ".join(lines).replace(",", " ").split()
    else:
        rows = table_of(lines, holds)
        cells = IN_CELL_BREAK.join(map(IN_CELL_BREAK.join, rows)).split(IN_CELL_BREAK)
    return list(filter(has_letters, map(tidy, cells)))


def spaces_separate(lines: list[str], holds: Finder) -> bool:
    """Do spaces separate the words? They do on a lone line, and on lines of three words or more."""
    if any(SEPARATOR.search(line) or NUMBERING.search(line) for line in lines):
        return False
    loose = [line for line in lines if not (holds(line) or PAIR.fullmatch(line))]
    if len(lines) == 1:
        return bool(loose)
    # The last line may be short, and `Salt Lake City` is a name.
    return most(x in loose and x.count(" ") > 1 and not x.istitle() for x in lines[:-1])


def table_of(lines: list[str], holds: Finder) -> Rows:
    """The entries of each line, less the columns that only tell about them."""
    table = [[x] if x.isalpha() else cells_of(NUMBERING.sub("\t", x).strip(" \t|│")) for x in lines]
    sample = lines[:SAMPLE]
    if re.search(r"\w, \w", "\n".join(sample)):  # `cat, dog and cow`
        has_wrapped = lines[-2:][0].endswith(",")
        for row in filter(None, table):
            ends_series = len(row) > 1 or (row is table[-1] and has_wrapped)
            if ends_series and not holds(row[-1]):
                row[-1:] = AND.split(row[-1], maxsplit=1)
    if most(holds(row[1]) for row in table[:SAMPLE] if len(row) > 1):
        return table  # the grid hides the second column too
    is_typed = most(", " in line and not re.search('["\t]', line) for line in sample)
    return word_columns(table, is_typed)
