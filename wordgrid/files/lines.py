"""One line of a puzzle, cleaned, and what it looks like: parted tiles, a run or text."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from wordgrid.inputs.errors import InputError
from wordgrid.inputs.letters import split_letters

FIELD = re.compile(r"[^\s,;|]+")
DELIMITER = re.compile(r"[\t,;|]")
COMMENT = re.compile(r"(?:^|\s)(?:#++ |//|/\*) *+\w{3}.*")
# Quotes, brackets, what is left of a drawn box, and Markdown's bold.
WRAPPING = re.compile(r"""["“”‘’`\[\]{}()\u2500-\u257f]|\B'|'\B|\*\*\b|\b\*\*""")
# "3", "3.", "Row 3:", "R3", "C:", and the C of "C | w r e n".
LABEL = re.compile(r"(?i)[\s,;|]*+(?:row ?|r)?(\d{1,6}(?=[\s,;|.:])|[a-z](?=:| ?\| ?\w \w))[.:]?")
# What a row with spaces in it never has: figures, punctuation, a bullet, the words of a title.
NO_ROW = re.compile(r"(?i)[\d:=!?]|^ *+[-*•☐□] \w|\b(word ?(search|list|bank)|words|puzzle)\b")
# A label or an assignment, as in `m[2][3] = {`. In `c a = s`, the sign is a slip in a row.
NAMING = re.compile(r":|=(?! *+[^\W\d]\b)")
SIZE = re.compile(r"\W*+([0-9]{1,6})(?:(?:\s*+[xX×]\s*+|[\s,;\"]++)([0-9]{1,6}))?\W*+")
WORDS_HEADING = re.compile(
    r"(?i)[\W_]*+(words?|word ?(list|bank)|words to find|find these words)[\W\d_]*+$"
    r"|(?![^:=]*(search|grid|maze|count|direction))"
    r"[^:=]{0,80}?(\b|_)(words?|wordlist|find|dictionary)(\b|_)[^:=]{0,80}+[:=]"
)
KEY_HEADING = re.compile(
    r"(?i)(?P<sure>.{0,60}?\b(answer|solution)[ _]?(key|grid|sheet)\b|\W*+(answers|solutions?) ?:)"
    r"|(.{1,60}([-–:] |\()|[\W_]*+)(answers?|solutions?|key)([\"' ]*+[:=(]| to | for |[\W_]*+$)"
)


@dataclass(order=True)
class Line:
    place: int  # among all the lines, once lists are unfolded
    number: int  # in the file
    typed: str
    is_item: bool = False  # of a bulleted list

    def __post_init__(self) -> None:
        self.heads_words = bool(WORDS_HEADING.match(self.typed))
        self.label, self.text = label_and_text(self.typed)
        self.fields: list[str] = FIELD.findall(self.text)
        self.letters = "".join(self.fields)
        self.case = case_of(self.fields)
        self.indent = len(self.text) - len(self.text.lstrip(" \t,;"))
        self.end = len(self.text.rstrip())
        self.is_delimited = bool(DELIMITER.search(self.text.strip(" \t,;|")))

    def is_text(self) -> bool:
        """Is this no row of tiles, however short its fields are?"""
        return self.is_item or bool(NAMING.search(self.text))

    def is_short(self) -> bool:
        """Could each field be a tile, as in `th er`?"""
        return all(map(could_be_tile, self.fields)) and not self.is_text()

    def is_parted(self) -> bool:
        """Is this mostly tiles, as `c a t s` and `c,a,t,s` are, and `Go N, S or E` is not?"""
        enough = 0.5 if all(map(could_be_tile, self.fields[:2])) else 0.7
        is_tiles = sum(map(is_tile, self.fields)) > enough * len(self.fields)
        return is_tiles and len(self.fields) > 1 and not self.is_text()

    def is_run(self) -> bool:
        """Could this be letters run together, as `cats` and `ca s` are?"""
        if len(self.fields) == 1:
            return not re.search("[:=]", self.text)
        return not (self.case == "title" or NO_ROW.search(self.text) or self.is_delimited)

    def gap(self, other: "Line") -> int:
        """1 if the lines touch, 2 if one line is between them, and so on."""
        return abs(self.place - other.place)

    def doubt(self) -> InputError:
        return InputError(
            f"Is {self.typed.strip()[:30]!r} on line {self.number} a row? If so, write it just as "
            "the others are written. If not, remove it, or begin it with 'Title:' or 'Words:'."
        )


def label_and_text(typed: str) -> tuple[str, str]:
    """A row's number or letter, and the line with spaces for that and for its wrapping."""
    is_heading = WORDS_HEADING.match(typed) or KEY_HEADING.match(typed)  # "# Words" is no comment
    text = "" if SIZE.fullmatch(typed) else typed if is_heading else COMMENT.sub("", typed)
    text = re.sub(r"^( *\w)\)", r"\1:", re.sub("[│┃║¦]", "|", text))  # "C)" is a label too
    text = WRAPPING.sub(" ", text)
    if (found := LABEL.match(text)) and has_letters(rest := text[found.end() :]):
        return found[1], FIELD.sub(lambda field: " " * len(field[0]), found[0]) + rest
    return "", text


def case_of(fields: list[str]) -> str:
    letters = "".join(fields).replace("Qu", "Q")
    if letters in (letters.upper(), letters.lower()):
        return "lower" if letters.islower() else "upper" if letters.isupper() else ""
    return "title" if all(field[1:] == field[1:].lower() for field in fields) else "mixed"


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def could_be_tile(field: str) -> bool:
    return len(field) <= 2 or (len(field) < 12 and len(split_letters(field)) <= 2)


@lru_cache(maxsize=4096)
def is_tile(field: str) -> bool:
    """Is this surely one tile? `Qu` and `Th` are, but `go` may be a word."""
    is_pair = field.lower() == "qu" or (field.isalpha() and field.istitle())
    return could_be_tile(field) and (is_pair or len(split_letters(field)) == 1)


def paragraphs(lines: list[Line], step: int = 1) -> list[list[Line]]:
    """The lines in groups, parted wherever they stand more than `step` apart."""
    groups: list[list[Line]] = []
    for line in lines:
        if not groups or line.gap(groups[-1][-1]) > step:
            groups.append([])
        groups[-1].append(line)
    return groups


def spacing(lines: list[Line]) -> int:
    """How far apart the closest lines stand: 2 if there is always a rule or a blank between."""
    return min((a.gap(b) for a, b in pairwise(lines)), default=1)
