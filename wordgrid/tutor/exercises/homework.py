"""The homework: cases and their answers, smallest first. Nothing in the package solves these."""

from wordgrid.grid import cells, neighbors
from wordgrid.maze import Direction
from wordgrid.tutor.checking.exercise import Case, built_in
from wordgrid.tutor.exercises.boards import Board, board
from wordgrid.tutor.exercises.searches import LARGE, search_budget
from wordgrid.tutor.exercises.slips import Slips, mistakes, rules_of

TOP, LEFT, RIGHT, BOTTOM = Direction

PATH_COUNTS = [
    ("a", "a", 1),
    ("a", "b", 0),
    ("a", "aa", 0),
    ("at", "at", 1),
    ("t/a", "at", 1),
    ("aa", "a", 2),
    ("aa", "aa", 2),
    ("at", "ata", 0),
    ("aa", "aaa", 0),
    ("eve", "eve", 2),
    ("tat", "at", 2),
    ("tca", "at", 0),
    ("a/c/t", "at", 0),
    ("ax/xt", "at", 1),
    ("xa/tx", "at", 1),
    ("at/tt", "at", 3),
    ("aa/aa", "aaa", 24),
    ("aa/aa", "aaaa", 24),
    ("no/on", "noon", 4),
    ("tent", "ten", 1),
    ("tot/oto", "toto", 14),
    ("se/ee/ds", "seed", 6),
    ("aaa/aaa", "aaaa", 128),
    ("ban/ana", "banana", 3),
]
WILDCARD_WORDS = [
    ("a", "a b", "a"),
    ("?", "a", "a"),
    ("?", "z b aa", "b z"),
    ("a?", "at ta to a", "a at ta"),
    ("?/t", "at tt ata", "at tt"),
    ("??", "to a too", "a to"),
    ("c?t", "cut cat ct cot tic act", "cat cot ct cut tic"),
    ("?at", "at tat cat ta", "at cat ta tat"),
    ("?en", "end ten hen en", "en hen ten"),
    ("a/x/?", "ab xb axe", "axe xb"),
    ("te?t", "ten tent test tents text", "ten tent test text"),
    ("ax/x?", "at ta axxe aqa", "at axxe ta"),
    ("?a/t?", "tata at that end eats", "at eats tata that"),
    ("e?/?d", "end ed dead eddy edged", "dead ed eddy end"),
    ("a?a/xyz", "aba aa axe abab", "aa aba axe"),
    ("s?a/r?d", "send sand snared dares ends zzz", "dares sand send"),
]
WRAPPED_POSITIONS = [
    ("a", "b", []),
    ("a", "a", [(0, 0, TOP), (0, 0, LEFT), (0, 0, RIGHT), (0, 0, BOTTOM)]),
    ("a", "aa", []),
    ("at", "at", [(0, 0, LEFT), (0, 0, RIGHT)]),
    ("a/t", "at", [(0, 0, TOP), (0, 0, BOTTOM)]),
    ("at", "ata", []),
    ("aa", "aaa", []),
    ("cat", "cat", [(0, 0, RIGHT)]),
    ("atc", "cat", [(0, 2, RIGHT)]),
    ("tca", "cat", [(0, 1, RIGHT)]),
    ("act", "cat", [(0, 1, LEFT)]),
    ("t/c/a", "cat", [(1, 0, BOTTOM)]),
    ("c/t/a", "cat", [(0, 0, TOP)]),
    ("cat", "catc", []),
    ("c/a/t", "catc", []),
    ("txxa", "at", [(0, 3, RIGHT)]),
    ("a/x/x/t", "at", [(0, 0, TOP)]),
    ("ax/xt", "at", []),
    ("xa/tx", "at", []),
    ("abab", "aba", [(0, 0, LEFT), (0, 0, RIGHT), (0, 2, LEFT), (0, 2, RIGHT)]),
    (
        "aaa",
        "aa",
        [(0, 0, LEFT), (0, 0, RIGHT), (0, 1, LEFT), (0, 1, RIGHT), (0, 2, LEFT), (0, 2, RIGHT)],
    ),
    ("tca/xxx", "cat", [(0, 1, RIGHT)]),
    ("ab/ba/ab", "aba", [(0, 0, BOTTOM), (2, 0, TOP)]),
    ("aba/bab", "aba", [(0, 0, RIGHT), (0, 2, LEFT)]),
    ("tcxa/axxc/cxxt/xxxa", "cat", [(2, 0, TOP)]),
    ("atxc/xxxa/xxxt", "cat", [(0, 3, RIGHT), (0, 3, BOTTOM)]),
]


def count_walks(slip: Slips, tiles: Board, word: str) -> int:
    """What a search counts if it may use a cell again, perhaps without even leaving it."""
    stays = slip["reuses_cell"] == "even at once"
    walks = [(r, c) for r, c in cells(tiles) if tiles[r][c] == word[0]]  # where each one ends
    for letter in word[1:]:
        onward = [near for end in walks for near in [*neighbors(tiles, *end), *[end] * stays]]
        walks = [(r, c) for r, c in onward if tiles[r][c] == letter]
    return len(walks)


EXERCISES = [
    built_in(
        "count_word_paths",
        rules_of(
            "board word",
            mistakes=mistakes(reuses_cell=["later", "even at once"], wraps_around=[]),
            wrong_model=count_walks,
            is_homework=True,
            keeps="board",
            budget=search_budget,
            pruning_case=Case((LARGE[0], "incomprehensible"), 1),
        ),
        [((board(text), word), count) for text, word, count in PATH_COUNTS],
    ),
    built_in(
        "wildcard",
        rules_of(
            "board words",
            mistakes=mistakes(wraps_around=[]),
            is_homework=True,
            is_sorted=True,
            keeps="board",
            budget=lambda *arguments: 2_000_000,
        ),
        [((board(text), words.split()), found.split()) for text, words, found in WILDCARD_WORDS],
    ),
    built_in(
        "locate_wrapped",
        rules_of("maze word", is_homework=True, keeps="maze"),
        [((board(text), word), set(found)) for text, word, found in WRAPPED_POSITIONS],
    ),
]
