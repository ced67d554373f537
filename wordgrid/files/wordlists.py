"""Word lists, as people save and type them: drop the title, split the lines, keep the words."""

import re
from collections.abc import Iterable
from itertools import pairwise

from wordgrid.files.lines import has_letters
from wordgrid.files.literals import LIST, items_of
from wordgrid.files.text import FilePath, lines_of, read_file
from wordgrid.inputs.errors import InputError

SAMPLE = 100  # so many lines show how a list is laid out

# Comments, hunspell's fields such as `po:verb`, counts, and the heads of a table with no marks.
COMMENT = re.compile(
    r"(?i)(?:^|\s)(?:#|//|/\*).*|^[%;] .*|(?<=\w)\s(?:po|st|al|is|ds|ph):\w.*"
    r"|^(\d++ words|total: \d++|word (count|freq(uency)?))\W*+$"
)
LABEL = re.compile(r"(?i)\b(words|word ?(list|bank)|find|vocabulary|spelling)\b")
HEADS = ("word", "words", "wordlist", "vocabulary")
# A heading that ends with a colon, or a sentence of four words or more.
PROSE = re.compile(r".*:[,;]*+$|([^\s,;:(]++ ){3}[^\s(].*[.!?]$")
NUMBERING = re.compile(
    r"(?<![^\s,;|])\(?\d++[.):](?!\d)|^(\d++|[a-z][.)]|[-*+]) |\[[ xX]\]|[•◦▪●○□☐✓·]"
)
CHAIN = re.compile(r"\w++(?:(?: - | ?/ ?)\w++){2,}+")  # ant / bee / cat
DEFINITION = re.compile(r"""([^\t,;":—]*?[^\W\d][^\w\t,;":—]*?)(?: [-–=] |(?<!'):|—)(.*)""")
# A dictionary's line: "AA rough lava", or "ant a small insect".
HEADWORD = re.compile(r"[A-Z'-]{2,}+(?= [a-z(\[<{])|\w{3,}+(?= (?:an?|the|to|[nv]\.|adj\.) \w)")
FIELD = re.compile(r""" *+("[^"]*+"|(?:[^\t,;|│ ]++| (?! ))*+) *+[\t,;|│]?""")
# A remark in square brackets, hunspell's flags, a frequency.
REMARK = re.compile(r"\[[^\[\]]*+\]|(?<=\w)/.*|[:=] ?\d.*| \d[\d.e%-]*+$")
PART_OF_SPEECH = re.compile(
    r"(?<=\w)(?:[ ,/]++(?:n|v[bit]?|adj|adv|prep|pron|conj|interj|pl)\.)++(?=[,;\t]|$)"
)
AND = re.compile(r"(?i)(?:^| )(?:and|or|&) ")
PAIR = re.compile(r"(?i)\w++ (?:and|or|&) \w++")  # salt and pepper
# A record's word, in JSON or Python: "word": "cat".
KEYED = re.compile(r"""(?i)["'](word|term|lemma|answer)["']\s*+:\s*+("[^"\n]*+"|'[^'\n]*+')""")
LEFTOVER = re.compile(r"""["“”:{}\[\]]""")
WORD_COLUMN = re.compile(r"(?i)\W*+(word|term|lemma|answer)s?\W*+")
FACT_COLUMN = re.compile(
    r"(?i)count|freq|defin|meaning|clue|hint|categ|kind|type|rank|note|level|score|transl|^id$|^pos$"
)


def read_words(path: FilePath) -> list[str]:
    """The words and phrases that a file lists, in its order and without repeats."""
    return read_file(path, some_words)


def some_words(text: str) -> list[str]:
    if words := parse_words(text):
        return words
    raise InputError("The word list is empty.")


def parse_words(text: str) -> list[str]:
    """The words and phrases in a text. Spaces part words only where nothing else does.

    >>> parse_words("go pp no op"), parse_words("rat, New York")
    (['go', 'pp', 'no', 'op'], ['rat', 'New York'])
    """
    lines = lines_of(text)
    if not (words := quoted_words(lines) if re.search("[\"']", text) else []):
        kept = [line if line.isalpha() else COMMENT.sub("", line).strip() for line in lines]
        kept = without_title(kept)
        words = entries(
            kept if kept[1:] else [PART_OF_SPEECH.sub("", x).rstrip(".!?") for x in kept]
        )
    if stray := next(filter(LEFTOVER.search, words), None):
        where = next((f" on line {n}" for n, line in enumerate(lines, 1) if stray in line), "")
        raise InputError(f"{stray[:30]!r}{where} is not a word. Put each on a line of its own.")
    return list(dict.fromkeys(filter(has_letters, words)))


def quoted_words(lines: list[str]) -> list[str]:
    """The words of a literal: the `word` of each record, or else the strings of its lists."""
    text = "\n".join(lines)
    lists, keyed = map(items_of, LIST.findall(text)), KEYED.findall(text)
    words = [item.strip() for items in lists if len(items) > 1 for item in items]
    if keyed[1:] or (keyed and not words):
        return [items_of(value)[0].strip() for key, value in keyed if key == keyed[0][0]]
    return words if len(lines) <= 2 * len(words) + 5 else []  # a few quoted remarks make no literal


def without_title(lines: list[str]) -> list[str]:
    """The lines that have letters, less the first (or a short first paragraph) if it is a title."""
    filled = [index for index, line in enumerate(lines) if has_letters(line)]
    kept = [lines[index] for index in filled]
    if len(kept) < 2 or re.search(r"[\t;|]|,[^\s\d]|\D,\d|:.|\S  ", kept[0].rstrip(",;\t")):
        return kept
    before_gap = next((n for n in range(1, min(4, len(kept))) if filled[n] > filled[n - 1] + 1), 0)
    for count in filter(None, (before_gap, 1)):  # "Week 3", or a date, over words with no figures
        has_figures = any(re.search(r" \(?\d", line) for line in kept[:count])
        if has_figures and not any(re.search(r"\d", line) for line in kept[count:][:SAMPLE]):
            return kept[count:]
    is_underlined = re.fullmatch(r"[=-]{3,}", lines[filled[0] + 1])
    is_apart = before_gap == 1 and len(kept) > 2
    if is_underlined or is_title(kept[0].rstrip(",;\t"), kept[1:SAMPLE], is_apart):
        return kept[1:]
    return kept


def is_title(first: str, rest: list[str], is_apart: bool) -> bool:
    """One sign is not enough: `Paris` may come before `ant`, and `word` before `grid`."""
    if re.search(r",\D", first) or (first[0].isdigit() and rest[0][0].isdigit()):
        return False
    is_spaced, is_long_list = " " in first, len(rest) > 1
    is_label = bool(LABEL.search(first) if is_spaced else is_long_list and first.lower() in HEADS)
    is_only_phrase = is_spaced and not any(re.search(r"\w \w", line) for line in rest)
    signs = [
        is_apart,
        is_only_phrase and (is_apart or not first.istitle()),  # New York is a name
        first[0].isupper() and all(map(str.islower, rest)),
        is_label,
        is_label and first[0].isupper(),
        is_label and len(rest) > 2 and first.lower() > rest[0].lower() and rest == sorted(rest),
    ]
    is_over_capitals = is_long_list and not first.isupper() and all(map(str.isupper, rest))
    return sum(signs) > 1 or is_over_capitals


def entries(lines: list[str]) -> list[str]:
    """The words and phrases on these lines, without numbers, definitions and the like."""
    if all(map(str.isalpha, lines)):
        return lines
    if len(lines) > 1 and most(map(HEADWORD.match, lines[:SAMPLE])):
        return [line.split()[0] for line in lines]
    lines = [PART_OF_SPEECH.sub("", line) for line in lines]
    lines = [line for line in without_definitions(lines) if not PROSE.match(line)]
    is_typed = most(", " in line and not re.search('["\t]', line) for line in lines[:SAMPLE])
    table = [[x] if x.isalpha() else fields_of(x) for x in lines]
    table = word_columns(without_total(table), is_typed)
    is_running = any(re.search(r"\w, \w", line) for line in lines[:SAMPLE])
    for row in (
        table if is_running else []
    ):  # "cat, dog and cow", or the end of such a list that has wrapped
        is_wrapped = row is table[-1] and len(lines) > 1 and lines[-2].endswith(",")
        if row and (row[1:] or is_wrapped):
            row[-1:] = AND.split(row[-1], maxsplit=1)
    words = [tidy(field) for row in table for field in row if has_letters(field)]
    is_parted = any(re.search(r'[,;\t|"]|  ', x) or NUMBERING.search(x) for x in lines[:SAMPLE])
    full = words[:-1][:SAMPLE]
    is_crowded = most(x.count(" ") > 1 and not (x.istitle() or PAIR.fullmatch(x)) for x in full)
    if not is_parted and (is_crowded or (len(words) == 1 and not PAIR.fullmatch(words[0]))):
        words = [tidy(word) for phrase in words for word in phrase.split()]
    return list(filter(has_letters, words))


def without_definitions(lines: list[str]) -> list[str]:
    """Keep the word of `ant: an insect`, but the list of `Insects: ant, bee`."""
    tails = [line.partition(":")[2] for line in lines[:SAMPLE] if re.search(r"\w: ?\w", line)]
    are_lists = most("," in x and not re.search(r"\w \w|\d", AND.sub(",", x)) for x in tails)
    kept = []
    for line in lines:
        if CHAIN.fullmatch(line):
            line = re.sub("[/-]", ",", line)
        elif (found := DEFINITION.match(line)) and has_letters(found[2]):
            line = found[2 if are_lists or LABEL.search(found[1]) else 1].strip()
        kept.append(line)
    return kept


def fields_of(line: str) -> list[str]:
    line = re.sub(r"\([^()]*+\)", "", NUMBERING.sub("\t", line)).strip(" \t|│")
    return [field.strip('" ') for field in FIELD.findall(line)[:-1]]


def without_total(table: list[list[str]]) -> list[list[str]]:
    """`Total` is a word like any other, unless it comes last and its figure is the others' sum."""
    if len(table) < 3 or "".join(table[-1][:1]).lower() != "total":
        return table
    *counts, total = [sum(int(x) for x in row if x.isdecimal() and len(x) < 16) for row in table]
    return table[:-1] if 0 < total == sum(counts) else table


def word_columns(table: list[list[str]], is_typed: bool) -> list[list[str]]:
    """The whole table or, if it gives facts about each word, only the column of the words."""
    rows = [list(filter(None, row)) for row in table[:SAMPLE]]
    seconds = [row[1] for row in rows if row[1:]]
    if len(rows) < 2 or not seconds:
        return table
    for top, (heads, below) in enumerate(pairwise(table[:6]), 1):
        named = [col for col, head in enumerate(heads) if WORD_COLUMN.fullmatch(head)]
        stands_out = any(map(str.istitle, heads)) and not " ".join(below).istitle()
        if named and heads[1:] and (stands_out or any(map(FACT_COLUMN.search, heads))):
            return [row[named[0] : named[0] + 1] for row in table[top:]]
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


def most(truths: Iterable[object]) -> bool:
    votes = [bool(truth) for truth in truths]
    return 2 * sum(votes) > len(votes)


def tidy(field: str) -> str:
    if field.isalpha():
        return field
    word = REMARK.sub("", field.strip("[]{} ")).strip(' \t"“”‘`*_-.!?')
    return word[1:-1].strip() if len(word) > 2 and word[0] == word[-1] == "'" else word
