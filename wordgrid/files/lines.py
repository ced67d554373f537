"""One line of a puzzle, cleaned, and what it looks like.

A *field* is what stands between spaces, commas, semicolons or bars. A row of the grid is either
*separated*, with a field for each tile, or a *run* of letters with nothing between them.

>>> line = Line(place=0, number=1, typed="2: [c, a, t]  # the last row")
>>> line.row_label, line.fields, line.is_separated(), line.is_run()
('2', ['c', 'a', 't'], True, False)

The label and the brackets become spaces in `line.text`, so each tile stays in its column.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters

FIELD = re.compile(r"[^\s,;|]+")
DELIMITER = re.compile(r"[\t,;|]")
# `# top row`, but not the holes of `# a b`.
COMMENT = re.compile(r"(?:^|\s)(?:#++ |//|/\*) *+\w{3}.*")
WRAPPING = re.compile(
    r"""["“”‘’`\[\]{}()\u2500-\u257f]  # quotes, brackets, and what is left of a drawn box
      | \B' | '\B                      # 'c', but not the apostrophe of it's
      | \*\*\b | \b\*\*                # **c**, which is bold in Markdown
    """,
    re.VERBOSE,
)
ROW_LABEL = re.compile(
    r"""(?i) [\s,;|]*+ (?: row[ ]? | r )?
        ( \d{1,6} (?=[\s,;|.:])                   # 3 c a t     Row 3: c a t     R3,c,a,t
        | [a-z] (?= : | [ ]?\|[ ]? \w[ ]\w )      # C: c a t    C | c a t
        ) [.:]?
    """,
    re.VERBOSE,
)
# What a run with holes in it never has.
NO_ROW = re.compile(
    r"""(?i) [\d:=!?]                                                # Week 3
      | ^[ ]*+ [-*•☐□] [ ]\w                                         # - cat
      | \b( word[ ]?(search|list|bank) | words | puzzle )\b          # MY PUZZLE
    """,
    re.VERBOSE,
)
# A label or an assignment, as in `m[2][3] = {`. In `c a = s`, the sign is a slip in a row.
NAMING = re.compile(r":|=(?! *+[^\W\d]\b)")
SIZE = re.compile(
    r"""\W*+ ([0-9]{1,6})                                            # 4
        (?: (?: \s*+[xX×]\s*+ | [\s,;\"]++ ) ([0-9]{1,6}) )? \W*+    # 3x4     3 4     3,4,,
    """,
    re.VERBOSE,
)
WORDS_HEADING = re.compile(
    r"""(?i) [\W_]*+                                                 # Word list
        ( words? | word[ ]?(list|bank) | words[ ]to[ ]find | find[ ]these[ ]words ) [\W\d_]*+$
      | (?! [^:=]* (search|grid|maze|count|direction) )              # not `Word count: 12`
        [^:=]{0,80}? (\b|_) (words?|wordlist|find|dictionary) (\b|_)
        [^:=]{0,80}+ [:=]                                            # Find these 4 animals:
    """,
    re.VERBOSE,
)
KEY_HEADING = re.compile(
    r"""(?i)
        (?P<sure> .{0,60}? \b(answer|solution) [ _]? (key|grid|sheet)\b    # Pets answer key
                | \W*+ (answers|solutions?) [ ]?: )                        # Answers:
      | ( .{1,60} ([-–:][ ]|\() | [\W_]*+ )                                # Pets - Solution
        (answers?|solutions?|key)                                          # KEY
        ( [\"' ]*+[:=(] | [ ]to[ ] | [ ]for[ ] | [\W_]*+$ )                # Answers to week 3
    """,
    re.VERBOSE,
)


@dataclass(order=True)
class Line:
    place: int  # its index among all the lines, once lists in code are unfolded
    number: int  # in the file, for messages
    typed: str
    is_bulleted: bool = False

    def __post_init__(self) -> None:
        self.heads_words = bool(WORDS_HEADING.match(self.typed))
        self.row_label, self.text = label_and_text(self.typed)
        self.fields: list[str] = FIELD.findall(self.text)
        self.field_count = len(self.fields)
        self.is_solid = self.field_count == 1
        self.letters = "".join(self.fields)
        self.letter_count = len(self.letters)
        self.case = case_of(self.fields)
        self.indent = len(self.text) - len(self.text.lstrip(" \t,;"))
        self.end = len(self.text.rstrip())
        self.outline = (self.indent, self.end, self.field_count)  # a rectangle's rows share one
        self.is_delimited = bool(DELIMITER.search(self.text.strip(" \t,;|")))

    def is_text(self) -> bool:
        """Is this surely no row of tiles, however short its fields are?"""
        return self.is_bulleted or bool(NAMING.search(self.text))

    def has_short_fields(self) -> bool:
        """Could each field be a tile, as in `th er`?"""
        return all(map(could_be_tile, self.fields)) and not self.is_text()

    def is_separated(self) -> bool:
        """Is this mostly tiles, as `c a t s` and `c,a,t,s` are, and `Go N, S or E` is not?"""
        share_needed = 0.5 if all(map(could_be_tile, self.fields[:2])) else 0.7
        is_tiles = sum(map(is_tile, self.fields)) > share_needed * self.field_count
        return is_tiles and not self.is_solid and not self.is_text()

    def is_run(self) -> bool:
        """Could this be letters run together, as `cats` and `ca s` are?"""
        if self.is_solid:
            return not re.search("[:=]", self.text)
        return not (self.case == "title" or NO_ROW.search(self.text) or self.is_delimited)

    def gap(self, other: "Line") -> int:
        """1 if the lines touch, 2 if one line is between them, and so on."""
        return abs(self.place - other.place)

    def doubt(self) -> InputError:
        """The refusal for a line that may or may not be a row."""
        return InputError(
            f"Is {self.typed.strip()[:30]!r} on line {self.number} a row? If so, write it just as "
            "the others are written. If not, remove it, or begin it with 'Title:' or 'Words:'."
        )


Lines = list[Line]


def label_and_text(typed: str) -> tuple[str, str]:
    """A row's number or letter, and the line with spaces in place of that and of any wrapping."""
    if SIZE.fullmatch(typed):
        return "", ""
    is_heading = WORDS_HEADING.match(typed) or KEY_HEADING.match(typed)  # "# Words" is no comment
    text = typed if is_heading else COMMENT.sub("", typed)
    text = re.sub("[│┃║¦]", "|", text)
    text = re.sub(r"^( *\w)\)", r"\1:", text)  # "C)" is a label too
    text = WRAPPING.sub(" ", text)
    if (label := ROW_LABEL.match(text)) and has_letters(rest := text[label.end() :]):
        return label[1], re.sub(r"[^\s,;|]", " ", label[0]) + rest
    return "", text


def case_of(fields: list[str]) -> str:
    """One of "lower", "upper", "title" and "mixed", or "" where no letter has a case."""
    letters = "".join(fields).replace("Qu", "Q")
    if letters.islower():
        return "lower"
    if letters.isupper():
        return "upper"
    if letters in (letters.upper(), letters.lower()):
        return ""
    return "title" if all(field[1:] == field[1:].lower() for field in fields) else "mixed"


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def could_be_tile(field: str) -> bool:
    """Is this at most two letters, with any accents?"""
    return len(field) <= 2 or (len(field) < 12 and len(split_letters(field)) <= 2)


@lru_cache(maxsize=4096)
def is_tile(field: str) -> bool:
    """Is this surely one tile? `Qu` and `Th` are, but `go` may be a word."""
    is_pair = field.lower() == "qu" or (field.isalpha() and field.istitle())
    return could_be_tile(field) and (is_pair or len(split_letters(field)) == 1)


def paragraphs(lines: Lines, step: int = 1) -> list[Lines]:
    """The lines in groups. A new group begins wherever two stand more than `step` apart."""
    groups: list[Lines] = []
    for line in lines:
        if not groups or line.gap(groups[-1][-1]) > step:
            groups.append([])
        groups[-1].append(line)
    return groups


def spacing(lines: Lines) -> int:
    """How far apart the closest lines stand: 2 if there is always a rule or a blank between."""
    return min((above.gap(below) for above, below in pairwise(lines)), default=1)


def first_stands_apart(lines: Lines) -> bool:
    return spacing(lines[:2]) > spacing(lines)
