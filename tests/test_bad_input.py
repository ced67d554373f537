"""The reference's promise, tried on every argument of every public function."""

from contextlib import suppress

import pytest
from matplotlib import pyplot

import wordgrid
from wordgrid import InputError, solve_trie

BOARD, WORD = "gp/do", "go"
ON_A_PUZZLE = "solve solve_naive solve_trie find_path locate trimmed draw_boggle draw_maze"
GOOD_ARGUMENTS = {
    **{name: [BOARD, WORD] for name in f"{ON_A_PUZZLE} BoggleExplorer MazeExplorer".split()},
    **{name: [WORD] for name in ["Grid", "GridInput", "Trie", "Lexicon", "score", "draw_trie"]},
    **{name: [solve_trie, BOARD, WORD] for name in ["record", "watch"]},
    **{name: [__file__] for name in ["read_puzzle", "read_words"]},
    "roll": ["modern"],
    "score_boards": [[BOARD], WORD],
    "get_positions": [[], WORD, BOARD, 2, 0, 0],
    "trim_maze": [[["g", "o"]], WORD],
    "draw_path": [BOARD, [(0, 0)]],
    "draw_cells": [BOARD, {"corner": [(0, 0)]}],
    "draw_calls": [BOARD, [[(0, 0)]], WORD],
    "draw_counts": [{"naive": {1: 2}}],
    "draw_scores": [[1]],
    "watch_climb": [[("a", 1)], 3],
    "race": [BOARD, WORD, solve_trie],
    "check": ["swap", lambda letters, i, j: letters],
    "hint": ["swap"],
    "Exercise": ["one", [(1, 1)]],
}


@pytest.mark.parametrize("name", GOOD_ARGUMENTS)
def test_a_wrong_kind_of_argument_raises_nothing_but_an_input_error(name):
    function, good = getattr(wordgrid, name), GOOD_ARGUMENTS[name]
    with pytest.raises(InputError):
        function(object(), *good[1:])
    for place in range(len(good)):
        for wrong in None, 3, [1, 2], "", b"go":
            with suppress(InputError):
                function(*good[:place], wrong, *good[place + 1 :])
    pyplot.close("all")


def test_something_else_in_place_of_the_axes_is_refused():
    with pytest.raises(InputError, match="one matplotlib Axes, not list"):
        wordgrid.draw_path(BOARD, ax=[])
