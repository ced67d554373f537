"""Lists in Python, JSON or C become the plain lines that they stand for."""

import re

# Brackets with no others inside, and the call that they may belong to, as in list("cats").
LIST = re.compile(r"(?:(?<![\w.])[\w.]++\(?)?(?:[\[{]|(?<=\()|\()([^\[\]{}()]*+)[\]})]")
NESTED = re.compile(r"[\[{(]\s*+[\[{(]")
ITEM = re.compile(r"""["“][^"“”\n]*+["”]|['‘][^'‘’\n]*+['’]|(?://|/\*|#).*|[^\s,]+""")
BARE_ROW = re.compile(r"[\[{] *+[^\W\d]{1,2}([, ]++[^\W\d]{1,2})++ *+[\]}]")  # as Java prints it
QUOTED = re.compile(r"""["“'‘](.*).|None|null""")
ESCAPE = re.compile(r"\\u(?![dD][89a-fA-F])([0-9a-fA-F]{4})")
SYNTAX = re.compile(r"[^\w.]*+|[\s,;\])}]++(#|//|/\*).*")  # what is left between two lists
# What parts a long string from the code round it, and the call that would split any string.
LONG_QUOTE = re.compile(r"""(?<=[= ])(?:"{3}|'{3})\\?|(?<=["'])\.(?:split\w*|strip)\(.*""")
# A record's word, in JSON or Python: "word": "cat".
KEYED = re.compile(r"""(?i)["'](word|term|lemma|answer)["']\s*+:\s*+("[^"\n]*+"|'[^'\n]*+')""")
BREAK = "\r"  # a line end that the file does not have, so that line numbers stay true


def unfold(lines: list[str]) -> list[tuple[int, str]]:
    """Each line with its number. A list of tiles becomes a line; any other, a line an item."""
    text = "\n".join(lines)
    is_nested = bool(NESTED.search(text))
    plain = LIST.sub(lambda found: as_lines(found, is_nested), LONG_QUOTE.sub(BREAK, text))
    if plain == text:
        return list(enumerate(lines, 1))
    return [
        (number, part)
        for number, line in enumerate(plain.split("\n"), 1)
        for part in line.split(BREAK)
        if not (SYNTAX.fullmatch(part) and lines[number - 1].strip())
    ]


def as_lines(brackets: re.Match[str], is_nested: bool) -> str:
    inside = brackets[1]
    items = items_of(inside)
    if BARE_ROW.fullmatch(brackets[0]):
        items, is_nested = ITEM.findall(inside), True
    if not items:
        return brackets[0]
    lengths = set(map(len, items))
    if max(lengths) > 2 or (lengths == {2} and not is_nested):
        return ITEM.sub(lambda item: BREAK + "".join(items_of(item[0])) + BREAK, inside)
    if "\n" in inside.strip() and not is_nested:  # one long list, typed a row to a line
        return BREAK + inside + BREAK
    return (
        BREAK + ",".join(item.strip() or "." for item in items) + BREAK + "\n" * inside.count("\n")
    )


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
    lists, keyed = list(map(items_of, LIST.findall(text))), KEYED.findall(text)
    is_list = any(items[1:] for items in lists)
    if keyed[1:] or (keyed and not is_list):
        return [items_of(value)[0].strip() for key, value in keyed if key == keyed[0][0]]
    words = [item.strip() for items in lists for item in items]
    is_literal = is_list and len(lines) <= 2 * len(words) + 5  # and not a few quoted remarks
    return words if is_literal and not any(map(str.isalpha, lines)) else []
