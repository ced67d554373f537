"""Lines with a *label*, a sign and a *tail*. Which side holds the words?

    Insects: ant, bee        Groups: the words are the tails.
    Birds: owl, sea gull

    Cat: feline              A glossary: the words are the labels.
    Dog: loyal, barks a lot

Nothing in the layout proves either reading, so each line votes, and the majority decides for all.
The side that loses is named in a note (see skipped.py), unless the label surely names a group.
"""

import re

from wordgrid.files.finder import MOST_TRIED, WORD, Finder, most
from wordgrid.files.lines import has_letters
from wordgrid.files.marks import HEADING
from wordgrid.files.tables import SAMPLE

LABELED = re.compile(
    r"""(?P<label> (?>[^\t,;":：—]*?[^\W\d]) [^\t,;":：—]*? )    # with a letter, and no delimiter
        (?P<sign> [ ][-–=][ ] | — | (?<!')[:：] )                # cat - a pet     cat: a pet
        (?! [ ]?\d++$ )                                          # not the count in `cat: 12`
        (?P<tail> .* )
    """,
    re.VERBOSE,
)
# `Week 2`, a direction or a level.
GROUP_NAME = re.compile(
    r"(?i)\d|^\W*+(across|down|left|right|diagonal|easy|medium|hard|bonus)\W*+$"
)
# A tail that looks like a list. `small, furry pet` does not.
SEVERAL = re.compile(
    r"""[^ \t,;|]*+ [\t,;|] [ ]*+ \S++ ([ ](and|or)[ ]\S++)? $     # ant, bee     ant, bee and owl
      | ( [^\t,;|]*+ [\t,;|] ){2}                                  # ant, sea lion, bee
    """,
    re.VERBOSE,
)


def without_labels(lines: list[str], holds: Finder) -> list[str]:
    """Each labeled line gives only its label, or only its tail. Other lines stay as they are."""
    matches = [None if x.isalpha() or x.count(" - ") > 1 else LABELED.match(x) for x in lines]
    voters = [x for x in matches[:SAMPLE] if x and has_letters(x["tail"])]
    is_heading = len(voters) == 1 and matches[0] is not None  # one label, over the whole list
    is_glossary = most(defines(x["label"], x["tail"].strip(), is_heading, holds) for x in voters)
    kept = (
        side_with_words(match, is_glossary, holds) if match else line
        for line, match in zip(lines, matches, strict=True)
    )
    return list(map(str.strip, filter(has_letters, kept)))


def defines(label: str, tail: str, is_heading: bool, holds: Finder) -> bool:
    """One line's vote: does the tail seem to define the label? The strongest signs come first."""
    if holds(label):
        return True
    if names_group(label, tail, holds):
        return False
    if re.match("(?i)(an?|the|to) ", tail):
        return True
    is_plural = label.endswith(("s", "S"))
    tail_stands_out = tail.isupper() and not label.isupper()
    return not (is_heading or is_plural or tail_stands_out or SEVERAL.match(tail))


def names_group(label: str, tail: str, holds: Finder) -> bool:
    """Is this label surely no word? It is a known name, or the grid hides a word of its tail."""
    if HEADING.search(label) or GROUP_NAME.search(label):
        return True
    return any(map(holds, WORD.findall(tail)[:MOST_TRIED]))


def side_with_words(labeled: re.Match[str], is_glossary: bool, holds: Finder) -> str:
    """The side that the vote chose, unless this line itself shows which is right."""
    label, sign, tail = labeled.groups()
    if HEADING.search(label.strip()) or not has_letters(tail) or holds(tail):
        return tail
    is_term = sign not in ":：" or is_glossary or (holds(label) and "," not in tail)
    return label if is_term else tail
