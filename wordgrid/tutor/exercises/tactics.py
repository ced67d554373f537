"""The exercises on hard boards, and on the hunt for the best one."""

from collections import Counter
from itertools import product
from random import Random

from wordgrid.game.scoring import POINTS
from wordgrid.grid import Cell, cells
from wordgrid.tutor.checking.exercise import built_in
from wordgrid.tutor.exercises.boards import Board, board, boards_with_words
from wordgrid.tutor.exercises.cells import neighbors
from wordgrid.tutor.exercises.slips import Slips, mistakes, rules_of


def letter_counts(tiles: Board) -> Counter[str]:
    return Counter(tile for row in tiles for tile in row)


def enough_letters(slip: Slips, tiles: Board, word: str) -> bool:
    have, need = letter_counts(tiles), Counter(set(word) if slip["counts_ignored"] else word)
    if slip["wrong_comparison"] == "equal":
        return all(have[letter] == need[letter] for letter in need)
    return all(have[letter] >= need[letter] + bool(slip["wrong_comparison"]) for letter in need)


def rarer_end(slip: Slips, tiles: Board, word: str) -> str:
    first, last = (letter_counts(tiles)[letter] for letter in (word[0], word[-1]))
    turn = slip["tie_reversed"] if first == last else (last < first) != bool(slip["commoner_end"])
    return word[::-1] if turn else word


def reachable(slip: Slips, tiles: Board, word: str) -> list[set[Cell]]:
    layers: list[set[Cell]] = []
    for letter in word:
        layer = {(r, c) for r, c in cells(tiles) if tiles[r][c] == letter}
        if layers and not slip["touching_ignored"]:
            layer &= {near for cell in layers[-1] for near in neighbors(slip, tiles, *cell)}
        layers.append(layer)
        if slip["stops_when_empty"] and not layer:
            return layers if slip["stops_when_empty"] == "after" else layers[:-1]
    return layers


def points(slip: Slips, word: str) -> int:
    length = max(len(word), 3) if slip["short_words_score"] else len(word)
    return POINTS[min(length, len(POINTS) - 1)]


def swap(slip: Slips, letters: str, i: int, j: int) -> str:
    if slip["order_assumed"] == "sorted":
        i, j = sorted([i, j])
    if slip["order_assumed"] and not (slip["order_assumed"] == "unless equal" and i == j):
        return letters[:i] + letters[j] + letters[i + 1 : j] + letters[i] + letters[j + 1 :]
    moved = (
        {i: j} if slip["letter_lost"] == "i" else {j: i} if slip["letter_lost"] else {i: j, j: i}
    )
    return "".join(letters[moved.get(k, k)] for k in range(len(letters)))


def keep_best(slip: Slips, boards: list[str], scores: list[int], size: int) -> list[str]:
    ranked = sorted(boards, key=lambda b: scores[boards.index(b)], reverse=not slip["worst_first"])
    if slip["duplicates"]:
        return ranked[:size]
    return list(dict.fromkeys(ranked[:size] if slip["cut_too_early"] else ranked))[:size]


def populations() -> list[tuple[list[str], list[int], int]]:
    dice, cases = Random(5), []
    for count, size in product([1, 2, 2, 3, 3, 4, 5, 8], [1, 2, 3, 5]):
        worth = dict(zip(["rats", "tens", "acid", "mole"], dice.sample(range(30), 4), strict=True))
        boards = dice.choices(list(worth), k=count)
        cases.append((boards, [worth[b] for b in boards], size))
    return cases


BOARDS_WITH_WORDS = [
    *product(
        map(board, ["a", "ab", "a/a", "aab", "b/c/a", "ac/cb"]), ["a", "ab", "ba", "aa", "abc"]
    ),
    *boards_with_words(4, 30, "abcd", 6),
]

EXERCISES = [
    built_in(
        "enough_letters",
        rules_of(
            "board word",
            enough_letters,
            mistakes("counts_ignored", wrong_comparison=["equal", "more"]),
        ),
        BOARDS_WITH_WORDS,
    ),
    built_in(
        "rarer_end",
        rules_of("board word", rarer_end, mistakes("tie_reversed commoner_end"), keeps="board"),
        BOARDS_WITH_WORDS,
    ),
    built_in(
        "reachable",
        rules_of(
            "board word",
            reachable,
            mistakes(
                "own_neighbor four_directions touching_ignored",
                stops_when_empty=["after", "before"],
            ),
            keeps="board",
        ),
        BOARDS_WITH_WORDS,
    ),
    built_in(
        "points",
        rules_of("word", points, mistakes("short_words_score")),
        [("counterrevolutions"[:length],) for length in range(1, 18)],
    ),
    built_in(
        "swap",
        rules_of(
            "letters i j",
            swap,
            mistakes(order_assumed=["plain", "sorted", "unless equal"], letter_lost=["i", "j"]),
        ),
        [
            (letters, i, j)
            for letters in ["ab", "a", "abc", "abab", "stone"]
            for i, j in product(range(len(letters)), repeat=2)
        ],
    ),
    built_in(
        "keep_best",
        rules_of("boards scores size", keep_best, mistakes("duplicates worst_first cut_too_early")),
        populations(),
    ),
]
