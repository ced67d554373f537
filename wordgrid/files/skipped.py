"""The note about skipped text. It compares the file with the result, so no rule can hide a loss.

1  Across: cat       If the words are `cat` and `cow`, line 1 lost only a group's name, and
2  cow (a farm pet)  line 2 lost text: "Skipped 'a farm pet)' on line 2."
"""

import re

from wordgrid.files.finder import WORD, Finder, holds_nothing
from wordgrid.files.labels import names_group
from wordgrid.files.marks import NO_WORD, NUMBERING
from wordgrid.files.notes import note_lines
from wordgrid.files.text import Numbered


def note_skipped(lines: list[Numbered], words: list[str], holds: Finder = holds_nothing) -> None:
    """Name the text on these lines that is in none of the words."""
    phrases = " ".join(word for word in words if not word.isalpha())
    kept = {*words, *WORD.findall(phrases), "and", "or"}
    skipped = []
    for number, line in lines:
        if line in kept:
            continue
        label, *tail = re.split("[:：]", line, maxsplit=1)
        text = tail[0] if tail and names_group(label, tail[0], holds) else line
        text = NUMBERING.sub(" ", NO_WORD.sub("", text))
        for word in WORD.finditer(text):
            if word[0] not in kept:
                lost = text[word.start() :].split(":")[0]
                skipped.append((number, lost.rstrip('",;\t ')))
                break
    advice = "To keep a line or a column of words, write it as 'Words: cat, sea lion'."
    note_lines("Skipped", skipped, advice)
