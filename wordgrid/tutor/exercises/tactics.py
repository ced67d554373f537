"""The exercises on hard boards, and on the hunt for the best one."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Set
from functools import partial
from itertools import product, takewhile
from random import Random
from typing import Any

from wordgrid.game.scoring import points
from wordgrid.grid import ALL_STEPS, STRAIGHT_STEPS, Cell, cells
from wordgrid.tutor.checking.exercise import Arguments, BuiltIn, Rules
from wordgrid.tutor.exercises.boards import (
    LONG_WORD,
    STEPS_OR_STAY,
    Rows,
    Steps,
    board,
    boards_with_words,
    listed,
    long_and_tall,
)
from wordgrid.tutor.exercises.cells import neighbors

Comparison = Callable[[int, int], bool]


def letter_counts(tiles: Rows) -> Counter[str]:
    return Counter(tile for row in tiles for tile in row)


def enough_letters(tiles: Rows, word: Iterable[str], compare: Comparison = operator.ge) -> bool:
    have = letter_counts(tiles)
    return all(compare(have[letter], need) for letter, need in Counter(word).items())


def rarer_end(tiles: Rows, word: str, compare: Comparison = operator.lt) -> str:
    have = letter_counts(tiles)
    return word[::-1] if compare(have[word[-1]], have[word[0]]) else word


def reachable(
    tiles: Rows, word: str, steps: Steps = ALL_STEPS, must_touch: bool = True
) -> list[set[Cell]]:
    layers: list[set[Cell]] = []
    for letter in word:
        layer = {(r, c) for r, c in cells(tiles) if tiles[r][c] == letter}
        if layers and must_touch:
            layer &= {near for cell in layers[-1] for near in neighbors(tiles, *cell, steps)}
        layers.append(layer)
    return layers


def reachable_until_empty(tiles: Rows, word: str, empty_kept: int) -> list[set[Cell]]:
    layers = reachable(tiles, word)
    return layers[: len(list(takewhile(bool, layers))) + empty_kept]


def swap(letters: str, i: int, j: int) -> str:
    return put(put(letters, i, letters[j]), j, letters[i])


def put(letters: str, i: int, letter: str) -> str:
    return letters[:i] + letter + letters[i + 1 :]


def swap_by_slices(letters: str, i: int, j: int) -> str:
    """Right only if i is less than j."""
    return letters[:i] + letters[j] + letters[i + 1 : j] + letters[i] + letters[j + 1 :]


def keep_best(
    boards: list[str],
    scores: list[int],
    size: int,
    best_first: bool = True,
    cuts_first: bool = False,
    keeps_repeats: bool = False,
) -> list[str]:
    ranked = sorted(boards, key=lambda letters: scores[boards.index(letters)], reverse=best_first)
    if cuts_first:
        ranked = ranked[:size]
    if not keeps_repeats:
        ranked = list(dict.fromkeys(ranked))
    return ranked[:size]


def is_best(arguments: Arguments, answer: Any) -> bool:
    """Boards with the same score may come in any order."""
    boards, scores, size = arguments
    score_of = dict(zip(boards, scores, strict=True))
    if isinstance(answer, Set) or len(set(answer)) < len(answer):
        return False
    return list(map(score_of.get, answer)) == sorted(score_of.values(), reverse=True)[:size]


def populations() -> Iterator[tuple[list[str], list[int], int]]:
    dice = Random(5)
    for count, size in product([1, 2, 2, 3, 3, 4, 5, 8], [1, 2, 3, 5]):
        worth = dict(zip(["rats", "tens", "acid", "mole"], dice.sample(range(30), 4), strict=True))
        boards = dice.choices(list(worth), k=count)
        yield boards, [worth[letters] for letters in boards], size
    yield ["tens", "rats"], [0, 0], 2
    yield ["acid"] * 30 + ["mole"], [9] * 30 + [4], 2
    # These scores have 1 to 5 digits, and no two boards have the same one.
    for count, size in [(15, 12), (130, 110)]:
        numbers = dice.sample(range(count), count) + dice.sample(range(count), 3)
        yield [f"{number:x}"[::-1] for number in numbers], [n * n for n in numbers], size


BOARDS_WITH_WORDS = [
    *product(
        map(board, ["a", "ab", "a/a", "aab", "b/c/a", "ac/cb"]), ["a", "ab", "ba", "aa", "abc"]
    ),
    *boards_with_words(4, 30, "abcd", 6),
    *[
        (tiles, word)
        for rows, words in listed(
            f"""{"ab" * 12}ac cab bac ba {"ab" * 12} {"ab" * 13};
            abcdefgh/ijklmnop/qrstuvwx/yzabcdef/ghijklmn/opqrstuv/wxyzabcd/efghijkl kl lk lkl llll;
            {LONG_WORD}z {LONG_WORD}z {LONG_WORD}q"""
        )
        for tiles, word in product(long_and_tall(rows), words)
    ],
]

EXERCISES = [
    BuiltIn(
        "enough_letters",
        Rules(
            parameters="board word",
            model=enough_letters,
            mistakes={
                "counts_ignored": [lambda tiles, word: enough_letters(tiles, set(word))],
                "wrong_comparison": [
                    partial(enough_letters, compare=operator.eq),
                    partial(enough_letters, compare=operator.gt),
                ],
            },
        ),
        BOARDS_WITH_WORDS,
    ),
    BuiltIn(
        "rarer_end",
        Rules(
            parameters="board word",
            model=rarer_end,
            mistakes={
                "tie_reversed": [partial(rarer_end, compare=operator.le)],
                "commoner_end": [partial(rarer_end, compare=operator.gt)],
            },
            keeps="board",
        ),
        BOARDS_WITH_WORDS,
    ),
    BuiltIn(
        "reachable",
        Rules(
            parameters="board word",
            model=reachable,
            mistakes={
                "own_neighbor": [partial(reachable, steps=STEPS_OR_STAY)],
                "four_directions": [partial(reachable, steps=STRAIGHT_STEPS)],
                "touching_ignored": [partial(reachable, must_touch=False)],
                "stops_when_empty": [
                    partial(reachable_until_empty, empty_kept=0),
                    partial(reachable_until_empty, empty_kept=1),
                ],
            },
            keeps="board",
        ),
        BOARDS_WITH_WORDS,
    ),
    BuiltIn(
        "points",
        Rules(
            parameters="word",
            model=points,
            mistakes={"short_words_score": [lambda word: max(points(word), 1)]},
        ),
        [(("counterrevolutions" * 3)[:length],) for length in range(1, 46)],
    ),
    BuiltIn(
        "swap",
        Rules(
            parameters="letters i j",
            model=swap,
            mistakes={
                "order_assumed": [
                    swap_by_slices,
                    lambda letters, i, j: swap_by_slices(letters, *sorted([i, j])),
                    lambda letters, i, j: letters if i == j else swap_by_slices(letters, i, j),
                ],
                "letter_lost": [
                    lambda letters, i, j: put(letters, i, letters[j]),
                    lambda letters, i, j: put(letters, j, letters[i]),
                ],
            },
        ),
        [
            (letters, i, j)
            for letters in ["ab", "a", "abc", "abab", "stone"]
            for i, j in product(range(len(letters)), repeat=2)
        ]
        + [(LONG_WORD, i, j) for i, j in product([0, 17, 43, 44], repeat=2)],
    ),
    BuiltIn(
        "keep_best",
        Rules(
            parameters="boards scores size",
            model=keep_best,
            mistakes={
                "duplicates": [partial(keep_best, keeps_repeats=True)],
                "worst_first": [partial(keep_best, best_first=False)],
                "cut_too_early": [partial(keep_best, cuts_first=True)],
            },
            accepts=is_best,
        ),
        populations(),
    ),
]
