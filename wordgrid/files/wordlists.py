"""Word lists, as people save and type them. What could be a word is kept, or named in a note."""

import re
from itertools import pairwise
from math import inf
from statistics import mode

from wordgrid.files.finder import WORD, Finder, holds_nothing, holds_some, most
from wordgrid.files.lines import has_letters
from wordgrid.files.literals import literal_words
from wordgrid.files.notes import note
from wordgrid.files.tables import IN_CELL_BREAK, SAMPLE, SEPARATOR, cells_of, records, word_columns
from wordgrid.files.text import FilePath, Numbered, lines_of, read_file
from wordgrid.inputs.errors import InputError

# Comments, a list's count of itself, hunspell's flags, parts of speech.
NO_WORD = re.compile(
    r"(?:^|\s)(?:#|//|/\*).*|^[%;] .*|(?i:^(\d++ words|total: \d++)\W*+$)"
    r"|(?<=\w)(?:[ ,/]++\(?(?:n|v[bit]?|adj|adv|prep|pron|conj|interj|pl)\.\)?)++(?=[,;\t]|$)"
)
NUMBERING = re.compile(
    r"(?<![^\s,;|])\(?\d++[.):](?!\d)|^(\d++|[a-z][.)]|[-*+]) |\[[ xX]\]|[•◦▪●○□☐✓/]|\B·| - |__++"
)
HEADING = re.compile(
    r"(?i)\b(words|word ?(bank|search|count|freq\w*))\b|(word|spelling|vocabulary) ?list|^word$"
)
FLAGS = re.compile(r"(?<=[a-z])/[A-Z\d]++\b")
GROUP_NAME = re.compile(
    HEADING.pattern + r"|\d|^\W*+(across|down|left|right|diagonal|easy|medium|hard|bonus)\W*+$"
)
SEVERAL = re.compile(r"[^ \t,;|]*+[\t,;|] *+\S++( (and|or) \S++)?$|([^\t,;|]*+[\t,;|]){2}")
# An opening that is underlined, or that has a year and stands apart.
TITLE = re.compile(r"\n*+[^\n,;\t|]++\n[=-]{3,}\n|\n*+(.+\n){0,2}.*\D \(?\d{4}\b.*\n\n(?!.* \d)")
SENTENCE = re.compile(r"([^\s,;:(]++ ){3}[^\s(].*[.!?][\",;\t]*+$")
LABELED = re.compile(
    r"""((?>[^\t,;":：—]*?[^\W\d])[^\t,;":：—]*?)( [-–=] |—|(?<!')[:：])(?! ?\d++$)(.*)"""
)
# A dictionary's line: "AA rough lava", or "ant a small insect".
HEADWORD = re.compile(r"[A-Z'-]{2,}+(?= [a-z\[<{])|\w{3,}+(?= (?:an?|the|to|[nv]\.|adj\.) \w)")
FREQUENCY = re.compile(r"(?<=\w) ++\d[\d.,e%-]*+$")
REMARK = re.compile(r"(?<=\w) ?\([^()]*+\)(?! \w)|\([^\d()]*+\)")
AND = re.compile(r"(?i)(?:^| )(?:and|or|&) ")
LEFTOVER = re.compile(r"""["“”:{}\[\]]""")


def read_words(path: FilePath) -> list[str]:
    """The words and phrases that a file lists, in its order and without repeats."""
    return read_file(path, some_words)


def some_words(text: str) -> list[str]:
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
        note_skipped([x for x in enumerate(lines, 1) if not re.search(r"[\"'=(\[{]", x[1])], words)
        return list(dict.fromkeys(filter(has_letters, words)))
    if re.match(
        r"(#.*\n)*+\W*+\d++\s*\n", text
    ):  # hunspell begins with a count, and has flags and fields
        lines = [re.sub(r"(?<=\w)(/|\s\w\w:\w).*", "", line) for line in lines]
    cleaned = (line if line.isalpha() else NO_WORD.sub("", line) for line in lines)
    numbered = [line for line in enumerate(cleaned, 1) if has_letters(line[1])]
    title = TITLE.match("\n".join(line.strip(",;\t ") for line in lines[:SAMPLE]))
    start = title[0].count("\n") if title else 0
    words = entries([line for line in numbered if line[0] > start], holds_nothing)
    if stray := next(filter(LEFTOVER.search, words), None):
        where = next((f" on line {n}" for n, line in numbered if stray in line), "")
        raise InputError(f"{stray[:30]!r}{where} is not a word. Put each on a line of its own.")
    note_skipped(numbered, words)
    return list(dict.fromkeys(words))


def note_skipped(lines: list[Numbered], words: list[str], holds: Finder = holds_nothing) -> None:
    """Name the text on these lines that is in none of the words, whichever rule left it out."""
    phrases = " ".join(word for word in words if not word.isalpha())
    kept = {*words, *WORD.findall(phrases), "and", "or"}
    skipped = []
    for number, line in (line for line in lines if line[1] not in kept):
        # A label is no loss, unless it could be a word that the rest of the line explains.
        label, tail = re.split("[:：]|$", line, maxsplit=1)
        text = tail if label != line and names_list(label, tail, holds) else line
        text = NUMBERING.sub(" ", NO_WORD.sub("", text))
        if lost := next((word for word in WORD.finditer(text) if word[0] not in kept), None):
            shown = text[lost.start() :].split(":")[0].rstrip('",;\t ')
            skipped.append((number, shown))
    advice = "To keep a line or a column of words, write it as 'Words: cat, sea lion'."
    note_lines("Skipped", skipped, advice)


def note_lines(verb: str, lines: list[Numbered], advice: str) -> None:
    named = ", ".join(f"{text[:30]!r} on line {number}" for number, text in lines[:5])
    more = f" and {len(lines) - 5:,} more" if lines[5:] else ""
    if lines:
        note(f"{verb} {named}{more}. {advice}")


def entries(numbered: list[Numbered], holds: Finder) -> list[str]:
    """The words and phrases on these lines. `holds` tells what a grid beside them hides."""
    numbered = without_heading(records(numbered), holds)
    numbered = [line for line in numbered if not line[1].rstrip().endswith(":")]
    note_odd_lines(numbered, holds)
    lines = [text.strip() for _, text in numbered]
    if all(map(str.isalpha, lines)):
        return lines
    if most(FLAGS.search(line) for line in lines if "/" in line):
        lines = [FLAGS.sub("", line) for line in lines]
    usual = lines[1:SAMPLE] if len(lines) > 3 else lines  # the first may be a title
    if usual[1:] and all(map(FREQUENCY.search, usual)):
        lines = [FREQUENCY.sub("", line) for line in lines]
    elif usual[2:] and most(map(HEADWORD.match, usual)):
        return [line.split()[0] for line in lines]
    is_alone = len(lines) == 1
    lines = without_labels(lines, holds)
    lines = [x for x in lines if is_alone or not SENTENCE.match(x) or holds(tidy(x))]
    lines = [REMARK.sub("", line) for line in lines]
    is_running = is_running_text(lines[:SAMPLE], holds)
    table = [x.replace(",", " ").split() for x in lines] if is_running else table_of(lines, holds)
    parts = (part for row in table for cell in row for part in cell.split(IN_CELL_BREAK))
    return list(filter(has_letters, map(tidy, parts)))


def table_of(lines: list[str], holds: Finder) -> list[list[str]]:
    """The entries of each line, less the columns that only tell about them."""
    table = [[x] if x.isalpha() else cells_of(NUMBERING.sub("\t", x).strip(" \t|│")) for x in lines]
    sample = lines[:SAMPLE]
    if any(re.search(r"\w, \w", line) for line in sample):  # cat, dog and cow
        for row in filter(None, table):
            is_last = row[1:] or (row is table[-1] and lines[-2:][0].endswith(","))
            if is_last and not holds(row[-1]):
                row[-1:] = AND.split(row[-1], maxsplit=1)
    are_hidden = most(holds(row[1]) for row in table[:SAMPLE] if row[1:])
    is_typed = most(", " in line and not re.search('["\t]', line) for line in sample)
    return table if are_hidden else word_columns(table, is_typed)


def without_heading(lines: list[Numbered], holds: Finder) -> list[Numbered]:
    """A first line goes only if it names the list, as `Word list` does."""
    first, *rest = [text.strip('",;\t ') for _, text in lines[:SAMPLE]] or [""]
    is_named = rest and HEADING.search(first) and could_be_title(first, holds)
    if is_named and (look(first) not in map(look, rest) or re.search(" |^(Words|WORDS)$", first)):
        return lines[1:]
    return lines


def note_odd_lines(lines: list[Numbered], holds: Finder) -> None:
    """Name the lines that are kept, though they could be a title, a subhead or a footer."""
    texts = [text.strip('",;\t ') for _, text in lines]
    gaps = [below[0] - above[0] for above, below in pairwise(lines)]
    if not gaps:
        return
    step = mode([1, *gaps])
    usual = {look(text) for text, gap in zip(texts[1:SAMPLE], gaps, strict=False) if gap <= step}
    odd = []
    for (number, _), text, before, after in zip(
        lines, texts, [inf, *gaps], [*gaps, inf], strict=True
    ):
        if before > step:
            is_odd = after > step or look(text) not in usual or bool(HEADING.search(text))
        else:
            is_odd = after == inf and style(text) not in map(
                style, texts[: (len(texts) + 1) // 2][:SAMPLE]
            )
        if is_odd and could_be_title(text, holds):
            odd.append((number, text))
    note_lines("Kept", odd, "To leave out a title or a remark, put '# ' before it.")


def could_be_title(text: str, holds: Finder) -> bool:
    return not (re.search("[,;\t\v|:/]|  ", text) or SENTENCE.match(text) or holds(tidy(text)))


def look(text: str) -> tuple[bool, ...]:
    return " " in text, *style(text)


def style(text: str) -> tuple[bool, ...]:
    return text.isupper(), text.islower(), text.istitle(), any(map(str.isdigit, text))


def without_labels(lines: list[str], holds: Finder) -> list[str]:
    """Keep the list of `Insects: ant, bee`, but the word of each `ant: an insect` in a glossary."""
    labeled = [None if x.isalpha() or x.count(" - ") > 1 else LABELED.match(x) for x in lines]
    colons = [(x[1], x[3].strip()) for x in labeled[:SAMPLE] if x and has_letters(x[3])]
    is_heading = len(colons) == 1 and labeled[0]

    def is_definition(label: str, tail: str) -> bool:
        if names_list(label, tail, holds) and not holds(label):
            return False
        if holds(label) or re.match("(?i)(an?|the|to) ", tail):
            return True
        is_louder = tail.isupper() and not label.isupper()
        return not (is_heading or label.endswith(("s", "S")) or is_louder or SEVERAL.match(tail))

    is_glossary = most(is_definition(*pair) for pair in colons)

    def listing(label: str, sign: str, tail: str) -> str:
        if HEADING.search(label.strip()) or not has_letters(tail) or holds(tail):
            return tail
        is_term = sign not in ":：" or is_glossary or (holds(label) and "," not in tail)
        return label if is_term else tail

    kept = (listing(*x.groups()) if x else line for line, x in zip(lines, labeled, strict=True))
    return [line.strip() for line in kept if has_letters(line)]


def names_list(label: str, tail: str, holds: Finder) -> bool:
    return bool(GROUP_NAME.search(label)) or holds_some(tail, holds)


def is_running_text(lines: list[str], holds: Finder) -> bool:
    """Do spaces separate the words? They do on a lone line, and on lines of three words or more."""
    if any(SEPARATOR.search(line) or NUMBERING.search(line) for line in lines):
        return False
    loose = [x for x in lines if not (holds(x) or re.fullmatch(r"(?i)\w++ (and|or|&) \w++", x))]
    if len(lines) == 1:
        return bool(loose)
    return most(x in loose and x.count(" ") > 1 and not x.istitle() for x in lines[:-1])


def tidy(entry: str) -> str:
    """Without a remark in square brackets, a count, and the marks round it."""
    if entry.isalpha():
        return entry
    word = re.sub(r"\[[^\[\]]*+\]|[:=] ?\d.*", "", entry.strip("[]{} ")).strip(' \t"“”‘`*_-.!?')
    return word[1:-1].strip() if len(word) > 2 and word[0] == word[-1] == "'" else word
