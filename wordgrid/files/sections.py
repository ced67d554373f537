"""What stands around the grid of a puzzle: titles, a list of words, footers, an answer key.

The text is judged a paragraph at a time, and the grid is the main evidence. Around a grid that
hides COW and TEN:

    Farm animals      Above the grid, text is a title unless it is hidden, headed or a plain list.
    (the grid)
    COW               Below it, text is words. YAK is kept though it is not hidden,
    YAK               since a list may name words that are not there.
    TEN

    Have fun          But a paragraph of prose that the grid does not hide is a footer.

    Answer key        From here on, nothing is read.
"""

import re

from wordgrid.files.entries import entries
from wordgrid.files.finder import MOST_TRIED, WORD, Finder, is_held, most
from wordgrid.files.lines import KEY_HEADING, WORDS_HEADING, Line, Lines, paragraphs, spacing
from wordgrid.files.marks import NO_WORD, NUMBERING

# Lines that are marked as something else, and so are skipped without a note.
MARKED = re.compile(
    r"""(?i) [ ]@ | © | :// | www\.                       # COW S @ (1, 1)     www.example.com
      | = (?! [ ]? [^\W\d]++ \b (?![.(]) )                # N = 4, but not `cat = a pet`
      | "[ ]?:                                            # "rows": 3
      | ^\W*+ ( title[ ]?:                                # Title: Farm
              | (name|date) [ ]? ( :?\W*+___              # Name: ______
                                 | :\W*+(\w++:|$) ) )     # Name:    Date:
    """,
    re.VERBOSE,
)
# Lines that speak to the reader. They are skipped with a note.
INSTRUCTION = re.compile(
    r"""(?i) \bwords[ ](can|may|go)\b                     # Words can go in any direction
      | ^\W*+ ( directions?[ ]?:                          # Directions: N, S
              | find[ ](the|all)[ ] .* \bwords\b [^:]*+$ )  # Find the words in the grid
      | ^[\W\d]*+ [^\W\d_] [^_]*+ ___                     # Class ______, but not `___ cat`
      | \w[ ]\w [^,;:\t]* !$                              # Good luck!
      | ^\W*+ ( page[ ]\d | by[ ] | (made|created|generated)[ ](by|with)[ ] )
    """,
    re.VERBOSE,
)
PROSE = re.compile(
    r"""\d | !$ | \w\(                                            # Week 2     Enjoy!     main()
      | ^\W*+ [A-Z][a-z]*+ (?=.*[ ][a-z]) ([ ][^\s,;]++){2}       # Thanks for playing
      | ^[A-Z][a-z]*+ [ ] [a-z]++ \W*+$                           # Have fun
    """,
    re.VERBOSE,
)
POSITION = re.compile(r"\d, ?\d")  # COW (0, 0) down


def without_key(lines: Lines) -> Lines:
    """The lines, less those from an answer key's heading to the end or to the words' heading."""
    kept: Lines = []
    seen: set[str] = set()
    in_key = seen_run = seen_separated = False
    for line, after in zip(lines, lines[1:] + lines[-1:], strict=True):
        if (seen_run or seen_separated) and (heading := KEY_HEADING.match(line.typed)):
            # KEY or SOLUTION is a word, unless rows, positions or the same words follow it.
            is_repeat = line.gap(kept[-1]) > 1 and after.letters in seen
            is_row = ".." in after.letters or (seen_separated and after.is_separated())
            in_key |= any([heading["sure"], is_repeat, is_row, POSITION.search(after.text)])
        elif line.heads_words:
            in_key = False
        if not in_key:
            kept.append(line)
            seen.add(line.letters)
            seen_run = seen_run or line.is_run()
            seen_separated = seen_separated or line.is_separated()
    return without_dotted_key(kept)


def without_dotted_key(lines: Lines) -> Lines:
    """A key with no heading comes last, is full of dots, and has as many rows before it."""
    last = paragraphs(lines, spacing(lines))[-1] if lines else []
    letters = "".join(line.letters for line in last)
    if len(last) < 3 or 4 * letters.count(".") <= len(letters):
        return lines
    rest = lines[: -len(last)]
    rows_before = sum(x.is_separated() or x.indent > 0 or x.end == last[0].end for x in rest)
    return rest if rows_before >= len(last) else lines


def words_above(side: Lines, holds: Finder) -> list[str]:
    """The words above the grid, without the titles."""
    kept: Lines = []
    is_headed = False
    for paragraph in list_paragraphs(side, holds):
        start = 0 if is_headed else heading_index(paragraph)
        listed = without_title(paragraph[:start], holds) + paragraph[start:]
        kept += listed
        is_headed = word_count(listed) == 0
    return words_on(kept, holds)


def words_below(side: Lines, holds: Finder, follows_list: bool) -> list[str]:
    """The words below or beside the grid, without the subheads and footers."""
    kept: Lines = []
    count_before = None
    candidates = list_paragraphs(side, holds)
    for paragraph in candidates:
        # A list goes on after its heading, and after a lone word if it is double-spaced.
        goes_on = count_before == 0 or (count_before == 1 and paragraph is not candidates[-1])
        start = 0 if goes_on else heading_index(paragraph)
        list_case = kept[-1].case if count_before == 1 else None
        is_late = follows_list or bool(kept)
        if all(
            is_footer(line, holds, is_late and line.case != list_case) for line in paragraph[:start]
        ):
            listed = paragraph[start:]
        else:
            listed = without_subhead(paragraph, holds) if len(candidates) > 1 else paragraph
        kept += listed
        count_before = word_count(listed)
    return words_on(kept, holds)


def list_paragraphs(side: Lines, holds: Finder) -> list[Lines]:
    """The paragraphs, less code, instructions and positions, unless the grid holds one."""
    return paragraphs(
        [
            line
            for line in side
            if not any(pattern.search(line.typed) for pattern in (MARKED, INSTRUCTION, POSITION))
            or line.heads_words
            or holds(re.split("[:_!]", line.typed)[0])
        ]
    )


def heading_index(paragraph: Lines) -> int:
    """Where the paragraph has a heading such as `Word list`, `Tiere:` or `Tiere: cat, cow`."""
    for index, line in enumerate(paragraph):
        if line.heads_words or re.match(r"[^:]++:([^:,]*+,.*\w|\W*+$)", line.typed):
            return index
    return len(paragraph)


def word_count(paragraph: Lines) -> int | None:
    """How many words it lists: 0 if it is only a heading, and None if it has no lines."""
    tails = [list_text(line).rpartition(":")[2] for line in paragraph[:MOST_TRIED]]
    return len(WORD.findall(" ".join(tails))) if paragraph else None


def without_title(paragraph: Lines, holds: Finder) -> Lines:
    """The paragraph if the grid holds half of it, or if it is a plain list. Otherwise nothing."""
    paragraph = without_subhead(paragraph, holds)
    sample = paragraph[:MOST_TRIED]
    texts = [NUMBERING.sub(",", line.typed.split(":")[-1]) for line in sample]
    is_plain = most(not re.search(r"\w \w|\d", text) for text in texts)
    is_list = is_plain and len(WORD.findall(" ".join(texts))) > 2
    return paragraph if is_list or most((is_held(x, holds) for x in sample), or_half=True) else []


def without_subhead(paragraph: Lines, holds: Finder) -> Lines:
    """A first line goes if it is not hidden, and looks unlike the hidden words under it."""
    held = [is_held(line, holds) for line in paragraph[:MOST_TRIED]]
    if not any(held[1:]) or held[0] or paragraph[0].is_delimited or paragraph[0].is_text():
        return paragraph
    first, *rest = [(x.case, bool(x.row_label), x.is_delimited) for x in paragraph[:MOST_TRIED]]
    return paragraph if first in rest else paragraph[1:]


def is_footer(line: Line, holds: Finder, any_phrase: bool) -> bool:
    """Is this prose that the grid does not hold? With `any_phrase`, `HAVE FUN` counts as prose."""
    is_prose = PROSE.search(NUMBERING.sub(",", line.typed).strip()) and not line.is_text()
    is_phrase = any_phrase and re.fullmatch(r"\w++( \w++)++", line.typed)
    return bool(is_prose or is_phrase) and not is_held(line, holds)


def words_on(lines: Lines, holds: Finder) -> list[str]:
    """The entries of these lines, less any that has a mark of code left in it."""
    found = entries([(line.number, list_text(line)) for line in lines], holds)
    return split_phrases([x for x in found if not re.search(r"""["“”:={}\[\]]""", x)], holds)


def list_text(line: Line) -> str:
    """The line as a word list would have it. Any heading of the words becomes `Words:`."""
    if line.heads_words and not line.typed.strip(",;\t ").isalpha():
        return "Words:" + "".join(re.split("[:=]", line.typed, maxsplit=1)[1:])
    return NO_WORD.sub("", line.typed)


def split_phrases(found: list[str], holds: Finder) -> list[str]:
    """CAT COW is two words if the grid holds each, but not the phrase.

    Only the first phrases are tried. Later ones are split if most of those were.
    """
    split = re.compile("(?i) (?:and )?").split
    tried = [entry for entry in found if " " in entry][:MOST_TRIED]
    is_several = {x: not holds(x) and all(map(holds, split(x))) for x in tried}
    by_default = most(is_several.values())
    words: list[str] = []
    for entry in found:
        words += split(entry) if is_several.get(entry, by_default) else [entry]
    return words


def is_worth_a_note(line: Line) -> bool:
    """Should the user hear of it, if this line is skipped? Not if it is code or a heading."""
    is_caption = re.search(r"(?i)^wordsearch$|:[\W_]*+$", line.letters)  # WORD SEARCH, or `Grid:`
    return not (WORDS_HEADING.fullmatch(line.typed) or is_caption or MARKED.search(line.typed))
