"""The command's grid and words: from a file, an argument, a pipe or the keyboard."""

import os
import re
import sys

from wordgrid import Grid, InputError
from wordgrid.cli.streams import note, standard_input
from wordgrid.files.puzzles import Puzzle, parse_puzzle, read_puzzle
from wordgrid.files.text import lines_of
from wordgrid.files.wordlists import parse_words, read_words


def load_puzzle(given: str) -> Puzzle:
    """A BOARD or MAZE argument: a file, standard input, or the letters themselves."""
    if given == "-":
        return parse_puzzle(standard_input())
    if os.path.lexists(given) or "." in given or given.startswith(("/", "~")):
        return read_puzzle(given)
    if "/" not in given:
        raise InputError(f"There is no file {given!r}. Letters need a / between rows, as in gp/do.")
    try:
        return Puzzle(Grid(given), [])
    except InputError as error:
        raise InputError(f"{given[:40]!r} is neither a file nor a grid. {error}") from None


def load_words(given: str) -> list[str]:
    """A WORD argument: a file of words, or the words themselves."""
    if not (os.path.isfile(given) or re.search(r"\w\.[a-z]{2,4}$", given)):
        return phrases(given) or [given]
    if given.isalpha():
        note(f"Read the words in the file {given!r}. To find that word, put a comma after it.")
    return read_words(given)


def ask_for_maze() -> Puzzle:
    if sys.stdin.isatty():
        note("Type the maze, a row to a line. A blank line ends it.")
        return parse_puzzle("\n".join(iter(lambda: sys.stdin.readline().rstrip(), "")))
    # A pipe holds what would have been typed, or else a whole puzzle with its list.
    text = "\n".join(line if line.strip() else "" for line in lines_of(standard_input()))
    rows, _, last = text.rstrip().rpartition("\n\n")
    if rows.strip() and "\n" not in last and "\n\n" not in rows.strip() and ":" not in last:
        return parse_puzzle(rows)._replace(words=phrases(last))
    return parse_puzzle(text)


def ask_for_words() -> list[str]:
    if sys.stdin.isatty():
        note("Word: ", end="")
        if not (typed := sys.stdin.readline()):
            note("")  # Ctrl-D leaves the cursor after the prompt
    else:
        typed = standard_input()
    if not (words := phrases(typed)):
        raise InputError("No word was given. Put it after the maze, with a blank line between.")
    return words


def phrases(typed: str) -> list[str]:
    """Plain words and phrases are split at commas. With any other mark, it is a pasted list."""
    is_pasted = re.search(r"[^\w ,\r\n'’-]|^ *- ", typed, re.MULTILINE)
    if is_pasted and (words := parse_words(f"{typed.rstrip()},")):
        return words
    return [phrase.strip() for phrase in re.split("[,\n]", typed) if phrase.strip()]
