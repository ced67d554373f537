"""Measure the tuned solvers beside pyggle, and check that their answers agree.

python -m tests.benchmarks [--words FILE] [--seeds N] [SECTION ...]
"""

import argparse
import gc
import gzip
import os
import platform
import random
import subprocess
import sys
import tracemalloc
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

import pyggle

from tests.benchmarks import families
from tests.benchmarks.climb import climb
from wordgrid import Grid, Lexicon, english, locate, roll, score, score_boards, solve
from wordgrid.game.dice import DICE

BEST_BOARD = "pers/latg/sine/ters"
POOL_SIZE = 100
JUDGE_SECONDS = 1
GIVE_UP_SECONDS = 10
# pyggle has no tiles of two letters, so the boards that it shares have a plain Q.
FACES = [face[0] for die in DICE["modern"] for face in die]
PYGGLE_JUDGE = """
import sys, pyggle
tokens = iter(sys.stdin.read().split())
for _ in range(int(next(tokens))):
    words = [next(tokens) for _ in range(int(next(tokens)))]
    rows, _ = int(next(tokens)), next(tokens)
    print(*sorted(pyggle.Boggle([list(next(tokens)) for _ in range(rows)], words).solve()))
"""


def timed(work, repeats=3):
    """The shortest processor time of a few runs, and the result."""
    times = []
    for _ in range(repeats):
        gc.collect()
        start = process_time()
        result = work()
        times.append(process_time() - start)
    return min(times), result


def timed_in_turn(works, rounds=9):
    """The same for several works, which take turns so that a busy spell slows them all."""
    runs = [[timed(work, 1) for work in works] for _ in range(rounds)]
    return [min(own, key=lambda run: run[0]) for own in zip(*runs, strict=True)]


def peak_megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def agree(ours, theirs):
    if ours != theirs:
        sys.exit("The answers differ.")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*titles):
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def rolled(count):
    return [Grid([[tile[0] for tile in r] for r in roll(seed=seed)]) for seed in range(count)]


def large_board(side):
    chance = random.Random(side)
    return Grid([chance.choices(FACES, k=side) for _ in range(side)])


def pyggle_for(board, words):
    return pyggle.Boggle([list(r) for r in board], words)


def speed(words, _):
    def compare(work, ours, theirs):
        row(work, f"{ours:.3f} s", f"{theirs:.2f} s", f"{theirs / ours:.1f}x")

    def one_at_a_time():
        answers = []
        for rival.board in as_lists:
            answers.append(sorted(rival.solve()))
        return answers

    header("Work", "wordgrid", "pyggle", "Ratio")
    boards, large = rolled(1000), large_board(150)
    ours, answer = timed(lambda: solve(boards[0], words))
    theirs, expected = timed(lambda: sorted(pyggle_for(boards[0], words).solve()))
    agree(answer, expected)
    compare("From a plain list to the first board's answer", ours, theirs)

    lexicon, rival = Lexicon(words), pyggle_for(boards[0], words)
    as_lists = [[list(r) for r in board] for board in boards]
    (ours, answers), (in_bulk, scores), (theirs, expected) = timed_in_turn(
        [
            lambda: [solve(board, lexicon) for board in boards],
            lambda: score_boards(boards, lexicon),
            one_at_a_time,
        ]
    )
    agree(answers, expected)
    compare("1,000 rolled 4x4 boards, one at a time, warm", ours, theirs)

    agree(scores, list(map(score, expected)))
    compare("The same through `score_boards`", in_bulk, theirs)

    lexicon = rival = None  # so that the garbage collector does not go through them
    ours, answer = timed(lambda: solve(large, words))
    theirs, expected = timed(lambda: sorted(pyggle_for(large, words).solve()), 1)
    agree(answer, expected)
    compare("One 150x150 board, from a plain list", ours, theirs)
    peak = peak_megabytes(lambda: solve(large, words))
    print(f"\nThe 150x150 board allocates {peak:.0f} MB at its peak.")


def run_judge(arguments, text, seconds):
    """The time of a whole process, and each case's words; None if it did not finish."""
    start = perf_counter()
    try:
        done = subprocess.run(
            [sys.executable, *arguments],
            input=text,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            timeout=seconds,
            check=True,
        )
    except subprocess.TimeoutExpired:
        return seconds, None
    return perf_counter() - start, [line.split() for line in done.stdout.splitlines()]


def judge(_, seeds):
    header("Family", "Median", "Slowest", "Inputs within 1 s", "pyggle, first input")
    for family in families.FAMILIES:
        times = []
        for seed in range(seeds or 10):
            cases = list(families.cases(family, seed))
            text = f"{len(cases)}\n" + "".join(
                f"{len(words)}\n{' '.join(words)}\n7 7\n" + "\n".join(board) + "\n"
                for board, words in cases
            )
            seconds, answers = run_judge(["-m", "wordgrid", "judge"], text, GIVE_UP_SECONDS)
            times.append(seconds)
            for (_, words), found in zip(cases, answers or [], strict=False):
                known = {word: there for word, there in words.items() if there is not None}
                agree({word: word in found for word in known}, known)
            if seed == 0:
                theirs, expected = run_judge(["-c", PYGGLE_JUDGE], text, JUDGE_SECONDS)
                agree(answers, expected or answers)
        slowest = f"{'over ' * (max(times) >= GIVE_UP_SECONDS)}{max(times):.2f} s"
        within = f"{sum(seconds <= JUDGE_SECONDS for seconds in times)} of {len(times)}"
        rival = f"{theirs:.2f} s" if expected else f"over {JUDGE_SECONDS} s"
        row(family, f"{median(times):.2f} s", slowest, within, rival)


def growth(words, _):
    def compare(work, function, small, large):
        before, after = (timed(lambda size=size: function(size))[0] for size in (small, large))
        row(work, f"{before:.3f} s", f"{after:.3f} s", f"{after / before:.1f}x")

    header("Work", "Small", "Ten times the size", "Growth")
    lexicon, boards = Lexicon(words), rolled(10_000)
    compare(
        "`solve`, a tenth of the list and all of it",
        lambda some: solve(boards[0], some),
        words[::10],
        words,
    )
    compare(
        "`solve`, 100x100 and 316x316",
        lambda board: solve(board, lexicon),
        large_board(100),
        large_board(316),
    )
    compare(
        "`solve`, a path of 1,000 cells and of 10,000",
        lambda rows: solve(["a" * 100] * rows, ["a" * 100 * rows]),
        10,
        100,
    )
    compare(
        "`score_boards`, 1,000 and 10,000 boards",
        lambda some: score_boards(some, lexicon),
        boards[:1000],
        boards,
    )
    compare(
        "`locate`, 316x316 and 1000x1000",
        lambda maze: locate(maze, "tent"),
        large_board(316),
        large_board(1000),
    )


def best(words, seeds):
    lexicon = Lexicon(words)
    target = score(solve(BEST_BOARD, lexicon))
    print(f"\n`{BEST_BOARD}` scores {target:,}. The pool holds {POOL_SIZE} boards.")
    header("Seed", "Best board", "Score", "Boards scored", "Time")
    for seed in range(seeds or 1):
        seconds, result = timed(lambda seed=seed: climb(lexicon, seed, POOL_SIZE, target), 1)
        board, points, count = result
        row(seed, f"`{board}`", f"{points:,}", f"{count:,}", f"{seconds:.0f} s")


def in_its_own_module(name):
    def section(*_):
        print()
        import_module(f"tests.benchmarks.{name}").run()

    return section


SECTIONS = {section.__name__: section for section in (speed, judge, growth, best)}
SECTIONS |= {name: in_its_own_module(name) for name in ("command", "checks", "player", "explorers")}


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.benchmarks", description=__doc__.split("\n")[0]
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--words", type=Path, help="a word list, one a line; it may be gzipped")
    parser.add_argument("--seeds", type=int, help="inputs of each judge family, and climbs")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)!r}; choose from {', '.join(SECTIONS)}")
    words = list(english())
    if options.words:
        opener = gzip.open if options.words.suffix == ".gz" else open
        try:
            with opener(options.words, "rt", encoding="utf-8-sig") as file:
                words = file.read().lower().split()
        except (OSError, UnicodeError) as error:
            parser.error(f"cannot read {options.words}: {error}")
    print(
        f"{len(words):,} words. {platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, NumPy {version('numpy')}, pyggle {version('pyggle')}."
    )
    for name in options.sections or SECTIONS:
        SECTIONS[name](words, options.seeds)


if __name__ == "__main__":
    main()
