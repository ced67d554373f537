"""The `wordgrid` command. Each subcommand imports only what it needs, so that it starts quickly."""

import argparse
import errno
import io
import json
import os
import re
import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import wordgrid
from wordgrid import Grid, InputError, SearchTooLong
from wordgrid.files.judge import parse_judge
from wordgrid.files.notes import collecting_notes
from wordgrid.files.text import lines_of, read_file, read_stream
from wordgrid.inputs.letters import split_letters

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from wordgrid.files.puzzles import Puzzle

SOLVERS = {"naive": "solve_naive", "trie": "solve_trie", "fast": "solve"}
LESSONS = "wordgrid-lessons"
GRID_HELP = "a file, - for standard input, or the letters with / between rows, as in gp/do"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit code."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # closed input is empty input
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows pipe lacks most letters
    try:
        args = parse_arguments(argv)
        with collecting_notes() as notes:
            code = int(args.run(args) or 0)
        for text in notes:
            note(text)
        return code
    except KeyboardInterrupt:
        return 130
    except SearchTooLong as error:
        limit = str(error).split(". ")[0]  # the rest is advice for a Python program
        is_textbook = getattr(args, "solver", "fast") != "fast"
        advice = "--solver fast" if is_textbook else "a smaller board, or fewer or shorter words"
        note(f"wordgrid: {limit}. Try {advice}.")
        return 1
    except InputError as error:
        note(f"wordgrid: {error}")
        return 2
    except BrokenPipeError:
        return 141
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        note(f"wordgrid: {where}{error.strerror or error}")
        return 2


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See '{self.prog} --help'.")


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = Parser(prog="wordgrid", description="Boggle and word mazes, solved and taught.")
    commands = parser.add_subparsers(title="commands", required=True)

    def command(run: Callable[[argparse.Namespace], int | None]) -> argparse.ArgumentParser:
        subparser = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        subparser.set_defaults(run=run)
        return subparser

    add = command(lab).add_argument
    add("folder", nargs="?", type=Path, metavar="FOLDER", help=f"where to copy ({LESSONS})")
    add("--solutions", action="store_true", help="add the solved lessons and the live demo")

    add = command(judge).add_argument
    add("file", nargs="?", default="-", metavar="FILE", help="the cases (standard input)")
    add("--solver", choices=SOLVERS, default="fast", help="the method to use (%(default)s)")

    add = (boggle_parser := command(boggle)).add_argument
    add("board", metavar="BOARD", help=GRID_HELP)
    add("--words", metavar="FILE", help="the word list (the file's own, or else common English)")
    add("--qu", action="store_true", help="read each Q as the Qu tile")
    add("--min-length", type=int, default=3, metavar="N", help="the fewest letters (%(default)s)")

    add = (maze_parser := command(maze)).add_argument
    add("maze", nargs="?", metavar="MAZE", help=GRID_HELP)
    add(
        "words", nargs="*", default=[], metavar="WORD", help="words, or their file (the maze's own)"
    )
    add("--diagonals", action="store_true", help="search along the diagonals too")

    for add in (boggle_parser.add_argument, maze_parser.add_argument):
        add("--plot", type=picture_path, metavar="FILE", help="draw to a .png, .svg or .pdf file")
        add("--json", action="store_true", help="print JSON, with the place of each word")

    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] in commands.choices:  # so that an option may stand between the words
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def lab(args: argparse.Namespace) -> int:
    """Copy the lessons to a folder, overwriting nothing, and open JupyterLab."""
    from wordgrid.cli.lab import open_lessons

    return open_lessons(args.folder, args.solutions)


def judge(args: argparse.Namespace) -> None:
    """Solve Boggle cases in the judge format, and print a line of words for each."""
    cases = parse_judge(standard_input()) if args.file == "-" else read_file(args.file, parse_judge)
    solver = getattr(wordgrid, SOLVERS[args.solver])
    for number, (board, words) in enumerate(cases, 1):
        try:
            say(" ".join(solver(board, words)))
        except SearchTooLong as error:
            raise SearchTooLong(f"Case {number}: {error}") from None


def boggle(args: argparse.Namespace) -> None:
    """List the words on a Boggle board, longest first, with the score."""
    if args.min_length < 1:
        raise InputError(f"--min-length must be 1 or more, not {args.min_length}.")
    board, listed = load_puzzle(args.board)
    board = board.with_qu() if args.qu else board
    own = args.words is None and listed
    words = own or (wordgrid.english() if args.words is None else wordgrid.read_words(args.words))
    found = wordgrid.solve(board, words, min_length=args.min_length)
    found.sort(key=length, reverse=True)
    score = wordgrid.score(found)
    if args.json:
        from wordgrid.fast.solver import find_paths

        pairs = zip(found, find_paths(board, found), strict=True)
        paths = [{"word": word, "path": path} for word, path in pairs]
        report = json.dumps({"board": board, "score": score, "words": paths})
    else:
        lines = [f"{count(n, 'letter')}: {' '.join(same)}" for n, same in groupby(found, length)]
        report = "\n".join([*lines, f"{count(len(found), 'word')}, {count(score, 'point')}"])
    if args.plot:
        save_picture(args.plot, lambda: wordgrid.draw_boggle(board, found))
    say(report)
    if own:
        note(f"Looked only for the {count(len(listed), 'word')} listed with the board.")
    if board != board.with_qu():
        note("The board has a bare Q. Add --qu to read it as the Qu tile.")


def maze(args: argparse.Namespace) -> None:
    """Find words in a maze, then print it trimmed, and their positions. Ask for what is missing."""
    grid, listed = ask_for_maze() if args.maze is None else load_puzzle(args.maze)
    words = (
        [word for given in args.words for word in load_words(given)] or listed or ask_for_words()
    )
    places = {word: wordgrid.locate(grid, word, diagonals=args.diagonals) for word in words}
    found = [word for word in places if places[word]]
    missing = [word for word in places if not places[word]]
    slanted = [
        w for w in missing if not args.diagonals and wordgrid.locate(grid, w, diagonals=True)
    ]
    trimmed = wordgrid.trimmed(grid, found, diagonals=args.diagonals)
    if args.json:
        entries = [
            {"word": word, "positions": [(row, col, way.name) for row, col, way in positions]}
            for word, positions in places.items()
        ]
        report = json.dumps({"maze": grid, "trimmed": trimmed, "words": entries})
    else:
        lines = [f"{w}: ({row}, {col}, {way.name})" for w in found for row, col, way in places[w]]
        report = "\n".join([str(trimmed), "", *lines] if lines else [str(trimmed)])
    if args.plot:
        save_picture(args.plot, lambda: wordgrid.draw_maze(grid, words, diagonals=args.diagonals))
    say(report)
    if missing:
        hint = f" --diagonals would find {', '.join(slanted)}." if slanted else ""
        note(f"Not found: {', '.join(missing)}.{hint}")


def load_puzzle(given: str) -> "Puzzle":
    """A BOARD or MAZE argument: a file, standard input, or the letters themselves."""
    from wordgrid.files.puzzles import Puzzle, parse_puzzle, read_puzzle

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
    return wordgrid.read_words(given)


def ask_for_maze() -> "Puzzle":
    from wordgrid.files.puzzles import parse_puzzle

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
    from wordgrid.files.wordlists import parse_words

    if re.search(r"[^\w ,\r\n'’-]|^ *- ", typed, re.MULTILINE) and (
        words := parse_words(f"{typed.rstrip()},")
    ):
        return words
    return [phrase.strip() for phrase in re.split("[,\n]", typed) if phrase.strip()]


def standard_input() -> str:
    if sys.stdin.isatty():
        note(f"Type the input, then Ctrl-{'Z' if os.name == 'nt' else 'D'} on a line of its own.")
    return read_stream(sys.stdin.buffer)


def picture_path(name: str) -> Path:
    if Path(name).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise argparse.ArgumentTypeError(f"{name!r} must end in .png, .svg or .pdf")
    return Path(name)


def save_picture(path: Path, draw: Callable[[], "Figure | None"]) -> None:
    """Write the whole picture or nothing: it takes the file's name only once it is complete."""
    import matplotlib

    matplotlib.use("Agg")
    draft = path.with_name(f".wordgrid-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream, warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            figure = draw()
            assert figure is not None
            figure.savefig(stream, format=path.suffix[1:].lower(), bbox_inches="tight")
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {str(path)!r}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    if caught:
        note(" ".join(str(caught[0].message).split()))


def length(word: str) -> int:
    return len(split_letters(word))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def say(result: str) -> None:
    try:
        print(result, flush=True)
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try again as it exits, and complain
        if error.errno == errno.EINVAL:  # how Windows reports a closed pipe
            raise BrokenPipeError from None
        raise


def note(message: str, end: str = "\n") -> None:
    print(message, end=end, file=sys.stderr, flush=True)
