"""Lines of cells, as a spreadsheet saves them: which columns are words, and which are a grid.

In a puzzle, the columns that are mostly tiles are the grid, and those beside them are its list:

>>> split_off_list([(1, "c,a,t,,cow"), (2, "o,x,e,,ten")])
([(1, 'c\\ta\\tt'), (2, 'o\\tx\\te')], [(1, 'cow'), (2, 'ten')])

In a word list, every column is words unless the others tell about the first. So a table of two
languages reads as all words.

>>> word_columns([["cat", "a small pet"], ["cow", "gives milk"]], is_typed=False)
[['cat'], ['cow']]
"""

import csv
import re
from itertools import pairwise, zip_longest

from wordgrid.files.cells import Rows
from wordgrid.files.finder import most
from wordgrid.files.lines import DELIMITER, ROW_LABEL, could_be_tile, has_letters, is_tile
from wordgrid.files.text import Numbered
from wordgrid.inputs.errors import InputError

SAMPLE = 100  # so many lines show how a list is laid out
IN_CELL_BREAK = "\v"  # stands for a line end inside a quoted cell
SEPARATOR = re.compile(
    r"""("[^"]*+")                      # "Austin, Texas" is matched whole, to be put back
      | [ ]*+ [\t,;|│，、] [ ]*+        # cat, dog
      | [ ][ ]++                        # cat    dog
    """,
    re.VERBOSE,
)
WORD_COLUMN = re.compile(r"(?i)\W*+(word|term|lemma|answer)s?\W*+")
FACT_COLUMN = re.compile(
    r"(?i)count|freq|defin|meaning|clue|hint|categ|kind|type|rank|note|level|score|transl|^id$|^pos$"
)


def cells_of(line: str) -> list[str]:
    """The cells of one line, whatever separates them."""
    try:
        [cells] = csv.reader([SEPARATOR.sub(lambda found: found[1] or ",", line)])
    except csv.Error:
        limit = csv.field_size_limit()
        raise InputError(f"A cell is past the limit of {limit:,} letters.") from None
    return list(map(str.strip, cells))


def records(lines: list[Numbered]) -> list[Numbered]:
    """The lines, joined wherever a quoted cell runs over several."""
    texts = [text for _, text in lines]
    if '"' not in "".join(texts):
        return lines
    reader = csv.reader((DELIMITER.sub(",", text) for text in texts), strict=True)
    try:
        ends = [reader.line_num for _ in reader]
    except csv.Error:
        return lines  # these quotes are not a spreadsheet's
    spans = pairwise([0, *ends])
    return [(lines[start][0], IN_CELL_BREAK.join(texts[start:end])) for start, end in spans]


def split_off_list(lines: list[Numbered]) -> tuple[list[Numbered], list[Numbered]]:
    """The lines without the columns of words that stand beside a grid, and those columns."""
    if not any(DELIMITER.search(text) and re.search(r"\w{3}", text) for _, text in lines):
        return lines, []
    joined = records(lines)
    table = [cells_of(text) if DELIMITER.search(text) else [] for _, text in joined]
    grid = grid_columns(list(filter(has_tiles, table)))
    if grid is None:
        return lines, []
    kept = []
    beside = []
    for (number, text), row in zip(joined, table, strict=True):
        if row and (has_tiles(row) or all(map(could_be_tile, row[grid]))):
            text = "\t".join(row[grid])
            del row[grid]
            if any(map(has_letters, row)):
                beside.append((number, "\t".join(row).strip()))
        kept.append((number, text))
    return kept, beside


def has_tiles(row: list[str]) -> bool:
    return sum(map(is_tile, filter(str.isalpha, row))) > 1


def grid_columns(rows: Rows) -> slice | None:
    """Which columns of these rows are the grid, if words stand beside it."""
    columns = [list(filter(has_letters, cells)) for cells in zip_longest(*rows, fillvalue="")]
    tiled = [col for col, cells in enumerate(columns) if most(map(is_tile, cells), or_half=True)]
    wordy = [col for col, cells in enumerate(columns) if any(map(is_word, cells))]
    if len(rows) < 2 or not tiled or not wordy:
        return None
    left = tiled[0] if wordy[0] < tiled[0] else 0
    right = tiled[-1] + 1 if wordy[-1] > tiled[-1] else len(columns)
    return slice(left, right)


def is_word(cell: str) -> bool:
    return not (could_be_tile(cell) or ROW_LABEL.fullmatch(cell + ":"))


def word_columns(table: Rows, is_typed: bool) -> Rows:
    """The whole table or, if it gives facts about each word, only the column of the words.

    `is_typed` says that a person typed it, as in `ant, sea lion`, and no spreadsheet saved it.
    """
    rows = [list(filter(None, row)) for row in table[:SAMPLE]]
    second_cells = [row[1] for row in rows if len(row) > 1]
    if len(rows) < 2 or not second_cells:
        return table
    table = without_total(table)
    if named := named_columns(table):
        return named
    has_kinds = not is_typed and len(set(second_cells)) <= 0.75 * len(second_cells)  # noun, noun
    if not has_kinds and not most(gives_facts(row, is_typed) for row in rows):
        return table
    has_digits = [re.search(r"\d", "".join(row)) for row in rows]
    if len(rows[0]) > 1 and not has_digits[0] and all(has_digits[1:]):
        table = table[1:]  # the columns' heads, over rows with counts
    return [list(filter(has_letters, row))[:1] for row in table]


def without_total(table: Rows) -> Rows:
    """`Total` is a word like any other, unless it comes last with the sum of the counts."""
    if len(table) < 3 or "".join(table[-1][:1]).lower() != "total":
        return table
    *counts, total = (sum(map(float, filter(str.isdecimal, row))) for row in table)
    return table[:-1] if 0 < total == sum(counts) else table


def named_columns(table: Rows) -> Rows:
    """The columns that are headed `word` or the like, if one of the first rows is such heads."""
    for start, (heads, below) in enumerate(pairwise(table[:6]), 1):
        named = [col for col, head in enumerate(heads) if WORD_COLUMN.fullmatch(head)]
        stands_out = " ".join(heads).istitle() and not " ".join(below).istitle()
        if named and len(heads) > 1 and (stands_out or any(map(FACT_COLUMN.search, heads))):
            return [[row[col] for col in named if col < len(row)] for row in table[start:]]
    return []


def gives_facts(row: list[str], is_typed: bool) -> bool:
    """Is this a word with its frequency or definition, and not several words?"""
    if len(row) > 1 and not has_letters(row[0]):
        row = row[1:]  # its rank
    if len(row) < 2:
        return False
    word, *facts = row
    most_spaces = word.count(" ") + (1 if is_typed else 0)  # `ant, sea lion` is two entries
    is_wordier = any(fact.count(" ") > most_spaces and not fact.istitle() for fact in facts)
    is_in_lower_case = word.isupper() and facts[-1].islower()
    return not has_letters(facts[0]) or is_in_lower_case or (is_wordier and len(facts) < 3)
