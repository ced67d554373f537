"""The marks in a word list that are not words: comments, tags, numbering and quotes."""

import re

NO_WORD = re.compile(
    r"""(?:^|\s) (?: \# | // | /\* ) .*  |  ^[%;][ ].*        # cat  // a comment
      | (?i: ^( \d++[ ]words | total:[ ]\d++ ) \W*+$ )        # 12 words
      | (?<=\w)                                               # cat n., v.     cat (adj.)
        (?: [ ,/]++ \(? (?:n|v[bit]?|adj|adv|prep|pron|conj|interj|pl) \. \)? )++ (?=[,;\t]|$)
    """,
    re.VERBOSE,
)
# What stands before an entry, or between two.
NUMBERING = re.compile(
    r"""(?<![^\s,;|]) \(? \d++ [.):] (?!\d)       # 1. cat  2) cow  (3) dog
      | ^( \d++ | [a-z][.)] | [-*+] )[ ]          # 1 cat     a) cat     - cat
      | \[[ xX]\] | [•◦▪●○□☐✓/]                   # [ ] cat   • cat      cat/cow
      | \B· | [ ]-[ ]                             # cat · cow, but not col·legi
      | __++                                      # ___ cat
    """,
    re.VERBOSE,
)
# Words that name a list.
HEADING = re.compile(
    r"""(?i) \b( words | word[ ]?(bank|search|count|freq\w*) )\b     # My words     Word bank
      | (word|spelling|vocabulary) [ ]?list                          # Spelling list
      | ^word$
    """,
    re.VERBOSE,
)
# Four words or more, and a full stop: `Learn these by Monday.`
SENTENCE = re.compile(r"([^\s,;:(]++ ){3}[^\s(].*[.!?][\",;\t]*+$")


def tidy(entry: str) -> str:
    """The entry without a remark in square brackets, a count, and the marks around it."""
    if entry.isalpha():
        return entry
    word = re.sub(r"\[[^\[\]]*+\]|[:=] ?\d.*", "", entry.strip("[]{} "))
    word = word.strip(' \t"“”‘`*_-.!?')
    is_quoted = len(word) > 2 and word[0] == word[-1] == "'"  # 'tis keeps its apostrophe
    return word[1:-1].strip() if is_quoted else word
