"""What stands round the grid of a puzzle: titles, a list of words, an answer key."""

import re

from wordgrid.files.finder import SAMPLE, WORD, Finder, is_held, most
from wordgrid.files.lines import KEY_HEADING, WORDS_HEADING, Line, paragraphs, spacing
from wordgrid.files.wordlists import NO_WORD, NUMBERING, entries

# Assignments, addresses and blanks to fill in are skipped without a note.
NO_LIST = re.compile(
    r"""(?i) @|©|=(?! ?[^\W\d]++\b(?![.(]))|" ?:|://|www\."""
    r"|^\W*+(title ?:|(name|date) ?(:?\W*+___|:\W*+(\w++:|$)))"
)
INSTRUCTION = re.compile(
    r"(?i)\bwords (can|may|go)\b|^\W*+(directions? ?:|find (the|all) .*\bwords\b[^:]*+$)"
    r"|^[\W\d]*+[^\W\d_][^_]*+___|\w \w[^,;:\t]*!$"
    r"|^\W*+(page \d|by |(made|created|generated) (by|with) )"
)
PLACE = re.compile(r"\d, ?\d")
# Figures, an exclamation, a call, or the start of a sentence.
PROSE = re.compile(
    r"\d|!$|\w\(|^\W*+[A-Z][a-z]*+(?=.* [a-z])( [^\s,;]++){2}|^[A-Z][a-z]*+ [a-z]++\W*+$"
)


def without_key(lines: list[Line]) -> list[Line]:
    """The lines, less those from an answer key's heading to the end or to the words' heading."""
    kept: list[Line] = []
    seen: set[str] = set()
    in_key = seen_run = seen_parted = False
    for line, after in zip(lines, lines[1:] + lines[-1:], strict=True):
        if (seen_run or seen_parted) and (heading := KEY_HEADING.match(line.typed)):
            # KEY or SOLUTION is a word, unless rows, places or the same words follow it.
            is_repeat = line.gap(kept[-1]) > 1 and after.letters in seen
            is_row = ".." in after.letters or (seen_parted and after.is_parted())
            in_key |= is_repeat or is_row or bool(heading["sure"] or PLACE.search(after.text))
        elif line.heads_words:
            in_key = False
        if not in_key:
            kept.append(line)
            seen.add(line.letters)
            seen_run, seen_parted = seen_run or line.is_run(), seen_parted or line.is_parted()
    # A key with no heading comes last, is full of dots, and has as many rows before it.
    last = paragraphs(kept, spacing(kept))[-1] if kept else []
    rest, letters = kept[: -len(last)], "".join(line.letters for line in last)
    if len(last) < 3 or 4 * letters.count(".") <= len(letters):
        return kept
    height = sum(x.is_parted() or x.indent > 0 or x.end == last[0].end for x in rest)
    return rest if height >= len(last) else kept


def listed_words(
    side: list[Line], holds: Finder, *, is_above: bool = False, follows_list: bool = False
) -> list[str]:
    """The words on one side of the grid."""
    kept: list[Line] = []
    before = 2
    parts = paragraphs([line for line in side if may_list(line, holds)])
    for part in parts:
        goes_on = before < (1 if is_above or part is parts[-1] else 2)
        headings = (n for n, line in enumerate(part) if is_heading(line))
        start = 0 if goes_on else next(headings, len(part))
        if is_above:
            part = without_title(part[:start], holds) + part[start:]
        elif all(
            (
                is_prose(line)
                or (
                    (kept or follows_list)
                    and (before > 1 or line.case != kept[-1].case)
                    and re.fullmatch(r"\w++( \w++)++", line.typed)
                )
            )
            and not is_held(line, holds)
            for line in part[:start]
        ):
            part = part[start:]
        elif parts[1:]:
            part = without_subhead(part, holds)
        kept += part
        tails = [listing(line).rpartition(":")[2] for line in part[:SAMPLE]]
        before = len(WORD.findall(" ".join(tails))) if part else 2
    found = entries([(line.number, listing(line)) for line in kept], holds)
    return unjoined([word for word in found if not re.search(r"""["“”:={}\[\]]""", word)], holds)


def may_list(line: Line, holds: Finder) -> bool:
    is_other = any(pattern.search(line.typed) for pattern in (NO_LIST, INSTRUCTION, PLACE))
    return not is_other or line.heads_words or holds(re.split("[:_!]", line.typed)[0])


def without_title(part: list[Line], holds: Finder) -> list[Line]:
    """Above the grid, text is a title unless the grid holds it or it is a plain list."""
    part = without_subhead(part, holds)
    held = [is_held(line, holds) for line in part[:SAMPLE]]
    texts = [NUMBERING.sub(",", line.typed.split(":")[-1]) for line in part[:SAMPLE]]
    is_plain = most(not re.search(r"\w \w|\d", text) for text in texts)
    is_list = is_plain and len(WORD.findall(" ".join(texts))) > 2
    return part if is_list or most(held, or_half=True) else []


def without_subhead(part: list[Line], holds: Finder) -> list[Line]:
    held = [is_held(line, holds) for line in part[:SAMPLE]]
    if any(held[1:]) and not (held[0] or part[0].is_delimited or part[0].is_text()):
        first, *rest = [(x.case, bool(x.label), x.is_delimited) for x in part[:SAMPLE]]
        return part if first in rest else part[1:]
    return part


def is_heading(line: Line) -> bool:
    """Is this `Word list`, or a label in any language that stands alone or before a list?"""
    is_label = re.match(r"[^:]++:([^:,]*+,.*\w|\W*+$)", line.typed)
    return bool(is_label or line.heads_words)


def listing(line: Line) -> str:
    if line.heads_words and not line.typed.strip(",;\t ").isalpha():
        return "Words:" + "".join(re.split("[:=]", line.typed, maxsplit=1)[1:])
    return NO_WORD.sub("", line.typed)


def is_prose(line: Line) -> bool:
    return bool(PROSE.search(NUMBERING.sub(",", line.typed).strip())) and not line.is_text()


def could_list(line: Line) -> bool:
    """Is this line worth a note if it is skipped? Code is not, nor is a heading."""
    is_heading = WORDS_HEADING.fullmatch(line.typed) or re.search(
        r"(?i)^wordsearch$|:[\W_]*+$", line.letters
    )
    return not (is_heading or NO_LIST.search(line.typed))


def unjoined(found: list[str], holds: Finder) -> list[str]:
    """CAT COW is two words if the grid holds each but not the phrase. Late phrases follow suit."""
    parts = re.compile("(?i) (?:and )?").split
    phrases = [entry for entry in found if " " in entry][:SAMPLE]
    is_apart = {x: not holds(x) and all(map(holds, parts(x))) for x in phrases}
    as_a_rule = most(is_apart.values())
    return [word for x in found for word in (parts(x) if is_apart.get(x, as_a_rule) else [x])]
