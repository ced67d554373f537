"""Lines of cells, as a spreadsheet saves them: which columns are words, and which are a grid."""

import csv
import re
from itertools import pairwise, zip_longest

from wordgrid.files.cells import Rows
from wordgrid.files.finder import most
from wordgrid.files.lines import DELIMITER, LABEL, could_be_tile, has_letters, is_tile
from wordgrid.files.text import Numbered
from wordgrid.inputs.errors import InputError

SAMPLE = 100  # so many lines show how a list is laid out
IN_CELL_BREAK = "\v"
SEPARATOR = re.compile(r'("[^"]*+")| *+[\t,;|│，、] *+|  ++')  # unless it is quoted
WORD_COLUMN = re.compile(r"(?i)\W*+(word|term|lemma|answer)s?\W*+")
FACT_COLUMN = re.compile(
    r"(?i)count|freq|defin|meaning|clue|hint|categ|kind|type|rank|note|level|score|transl|^id$|^pos$"
)


def cells_of(line: str) -> list[str]:
    try:
        [cells] = csv.reader([SEPARATOR.sub(lambda found: found[1] or ",", line)])
    except csv.Error:
        limit = csv.field_size_limit()
        raise InputError(f"A cell is past the limit of {limit:,} letters.") from None
    return [cell.strip() for cell in cells]


def records(lines: list[Numbered]) -> list[Numbered]:
    """The lines, joined wherever a quoted cell runs over several."""
    texts = [text for _, text in lines]
    reader = csv.reader((DELIMITER.sub(",", text) for text in texts), strict=True)
    try:
        ends = [reader.line_num for _ in reader] if '"' in "".join(texts) else []
    except csv.Error:
        return lines  # these quotes are not a spreadsheet's
    return [(lines[a][0], IN_CELL_BREAK.join(texts[a:b])) for a, b in pairwise([0, *ends])] or lines


def split_off_list(lines: list[Numbered]) -> tuple[list[Numbered], list[Numbered]]:
    """The lines without the columns of words that stand beside a grid, and those columns."""
    if not any(DELIMITER.search(text) and re.search(r"\w{3}", text) for _, text in lines):
        return lines, []
    kept, beside = list(records(lines)), []
    table = [cells_of(text) if DELIMITER.search(text) else [] for _, text in kept]
    tile_counts = [sum(is_tile(cell) for cell in row if cell.isalpha()) for row in table]
    rows = {n: row for n, row in enumerate(table) if tile_counts[n] > 1}
    columns = [list(filter(has_letters, col)) for col in zip_longest(*rows.values(), fillvalue="")]
    tiled = [col for col, cells in enumerate(columns) if most(map(is_tile, cells), or_half=True)]
    wordy = [col for col, cells in enumerate(columns) if any(map(is_word, cells))]
    if len(rows) < 2 or not tiled or not wordy:
        return lines, []
    left = tiled[0] if wordy[0] < tiled[0] else 0
    right = tiled[-1] + 1 if wordy[-1] > tiled[-1] else len(columns)
    for n, row in enumerate(table):
        if row and (n in rows or all(map(could_be_tile, row[left:right]))):
            kept[n] = kept[n][0], "\t".join(row[left:right])
            beside.append((kept[n][0], "\t".join(row[:left] + row[right:]).strip()))
    return kept, [line for line in beside if has_letters(line[1])]


def is_word(cell: str) -> bool:
    return not (could_be_tile(cell) or LABEL.fullmatch(cell + ":"))


def word_columns(table: Rows, is_typed: bool) -> Rows:
    """The whole table or, if it gives facts about each word, only the column of the words."""
    rows = [list(filter(None, row)) for row in table[:SAMPLE]]
    seconds = [row[1] for row in rows if row[1:]]
    if len(rows) < 2 or not seconds:
        return table
    if len(table) > 2 and "".join(table[-1][:1]).lower() == "total":  # a word, unless it sums up
        *counts, total = (sum(float(x) for x in row if x.isdecimal()) for row in table)
        table = table[:-1] if 0 < total == sum(counts) else table
    for top, (heads, below) in enumerate(pairwise(table[:6]), 1):
        named = [col for col, head in enumerate(heads) if WORD_COLUMN.fullmatch(head)]
        stands_out = " ".join(heads).istitle() and not " ".join(below).istitle()
        if named and heads[1:] and (stands_out or any(map(FACT_COLUMN.search, heads))):
            return [[row[col] for col in named if row[col:]] for row in table[top:]]
    has_kinds = not is_typed and len(set(seconds)) <= 0.75 * len(seconds)  # noun, noun, verb
    if not has_kinds and not most(gives_facts(row, is_typed) for row in rows):
        return table
    figures = [bool(re.search(r"\d", "".join(row))) for row in rows]
    has_heads = len(rows[0]) > 1 and not figures[0] and all(figures[1:])
    return [list(filter(has_letters, row))[:1] for row in table[has_heads:]]


def gives_facts(row: list[str], is_typed: bool) -> bool:
    """Is this a word with its frequency or definition, and not several words?"""
    word, *facts = row[1:] if row[1:] and not has_letters(row[0]) else row or [""]
    if not facts:
        return False
    spaces = word.count(" ") + is_typed  # people type "ant, sea lion" and mean both
    is_wordier = any(fact.count(" ") > spaces and not fact.istitle() for fact in facts)
    is_quieter = word.isupper() and facts[-1].islower()
    return not has_letters(facts[0]) or is_quieter or (is_wordier and len(facts) < 3)
