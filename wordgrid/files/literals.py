"""Lists in Python, JSON or C become the plain lines that they stand for.

>>> unfold(['board = [["g","p"],["d","o"]]', 'words = ["go", "dog"]'])
[(1, 'board = ['), (1, 'g,p'), (1, 'd,o'), (2, 'words = '), (2, 'go'), (2, 'dog')]

A list of tiles becomes one line, and any other list a line for each item. Each keeps the number
of the line that it came from. The other readers then need to know nothing about code.
"""

import re

from wordgrid.files.text import Numbered

# The innermost brackets, with what they hold as group 1.
LIST = re.compile(
    r"""(?: (?<![\w.]) [\w.]++ \(? )?      # a call that they may belong to, as in list("cats")
        (?: [\[{] | (?<=\() | \( )
        ( [^\[\]{}()]*+ )                  # "g", "p"
        [\]})]
    """,
    re.VERBOSE,
)
NESTED = re.compile(r"[\[{(]\s*+[\[{(]")
ITEM = re.compile(
    r"""["“] [^"“”\n]*+ ["”]  |  ['‘] [^'‘’\n]*+ ['’]     # "cat"     'cat'
      | (?: // | /\* | \# ) .*                            # // a comment
      | [^\s,]+                                           # None     12
    """,
    re.VERBOSE,
)
BARE_ROW = re.compile(r"[\[{] *+[^\W\d]{1,2}([, ]++[^\W\d]{1,2})++ *+[\]}]")  # Java's [c, a, t]
QUOTED = re.compile(r"""["“'‘](.*).|None|null""")
ESCAPE = re.compile(r"\\u(?![dD][89a-fA-F])([0-9a-fA-F]{4})")  # \u00f1, but no surrogate
SYNTAX = re.compile(r"[^\w.]*+|[\s,;\])}]++(#|//|/\*).*")  # what is left between two lists
# What separates a long string from the code around it.
LONG_QUOTE = re.compile(
    r"""(?<=[= ]) (?: "{3} | '{3} ) \\?               # the three quotes that open it
      | (?<=["']) \. (?: split\w* | strip ) \( .*     # .splitlines()
    """,
    re.VERBOSE,
)
KEYED = re.compile(
    r"""(?i) ["'] (word|term|lemma|answer) ["'] \s*+ : \s*+     # "word":
        ( "[^"\n]*+" | '[^'\n]*+' )                             # "cat"
    """,
    re.VERBOSE,
)
BREAK = "\r"  # a line end that the file does not have, so that line numbers stay true


def unfold(lines: list[str]) -> list[Numbered]:
    """Each line with its number, after every list in code has become plain lines."""
    text = "\n".join(lines)
    is_nested = bool(NESTED.search(text))
    plain = LIST.sub(lambda found: as_plain_text(found, is_nested), LONG_QUOTE.sub(BREAK, text))
    if plain == text:
        return list(enumerate(lines, 1))
    return [
        (number, piece)
        for number, line in enumerate(plain.split("\n"), 1)
        for piece in line.split(BREAK)
        if not (SYNTAX.fullmatch(piece) and lines[number - 1].strip())
    ]


def as_plain_text(brackets: re.Match[str], is_nested: bool) -> str:
    """What one pair of brackets stands for. Inside other brackets, `"th"` is a tile, not a word."""
    inside = brackets[1]
    items = items_of(inside)
    if BARE_ROW.fullmatch(brackets[0]):
        items = ITEM.findall(inside)
        is_nested = True
    if not items:
        return brackets[0]
    lengths = set(map(len, items))
    if max(lengths) > 2 or (lengths == {2} and not is_nested):
        return ITEM.sub(lambda item: BREAK + "".join(items_of(item[0])) + BREAK, inside)
    if "\n" in inside.strip() and not is_nested:  # one long list, typed a row to a line
        return BREAK + inside + BREAK
    row = ",".join(item.strip() or "." for item in items)
    return BREAK + row + BREAK + "\n" * inside.count("\n")


def items_of(inside: str) -> list[str]:
    """The strings between a pair of brackets, if strings are all that they hold."""
    items = [item for item in ITEM.findall(inside) if not item.startswith(("#", "//", "/*"))]
    strings = [found[1] or "" for found in map(QUOTED.fullmatch, items) if found]
    if len(strings) < len(items):
        return []
    return [ESCAPE.sub(lambda code: chr(int(code[1], 16)), string) for string in strings]


def literal_words(lines: list[str]) -> list[str]:
    """The words of a literal: the `word` of each record, or else the strings of its lists."""
    text = "\n".join(lines)
    lists = list(map(items_of, LIST.findall(text)))
    keyed = KEYED.findall(text)
    is_list = any(len(items) > 1 for items in lists)
    if len(keyed) > 1 or (keyed and not is_list):
        return [items_of(value)[0].strip() for key, value in keyed if key == keyed[0][0]]
    words = [item.strip() for items in lists for item in items]
    is_literal = is_list and len(lines) <= 2 * len(words) + 5  # and not a few quoted remarks
    return words if is_literal and not any(map(str.isalpha, lines)) else []
