import copy
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import strategies
from wordgrid import InputError, SearchTooLong, solve, solve_naive, solve_trie, trimmed
from wordgrid.grid import neighbor_table
from wordgrid.inputs.limits import estimate_paths, refuse_too_many_paths

each_solver = pytest.mark.parametrize("solver", [solve_naive, solve_trie, solve])
word_lists = st.lists(strategies.words, max_size=12)


def brute_force(board, words, diagonals):
    """Try every order of every choice of cells; it shares no code with the solvers."""
    cells = [(r, c) for r, row in enumerate(board) for c, tile in enumerate(row) if tile != " "]
    reach = 2 if diagonals else 1
    spelled = {
        "".join(board[r][c] for r, c in order).casefold()
        for length in range(1, len(cells) + 1)
        for order in permutations(cells, length)
        if all((a - c) ** 2 + (b - d) ** 2 <= reach for (a, b), (c, d) in pairwise(order))
    }
    return sorted({word.lower() for word in words if word.casefold() in spelled})


@each_solver
@given(strategies.grids(), word_lists, st.booleans())
def test_the_solvers_agree_with_brute_force(solver, board, words, diagonals):
    before = copy.deepcopy((board, words))
    assert solver(board, words, diagonals=diagonals) == brute_force(board, words, diagonals)
    assert (board, words) == before


@each_solver
@given(strategies.grids(), word_lists)
def test_answers_survive_turning_and_mirroring(solver, board, words):
    answer = solver(board, words)
    assert solver(strategies.turned(board), words) == answer
    assert solver(strategies.mirrored(board), words) == answer


@each_solver
@pytest.mark.parametrize(
    ("board", "words", "answer"),
    [
        ("gn/op", "go on no of pon pgp", ["go", "no", "on", "pon"]),
        ("tent", "tent,ten, tents", ["ten", "tent"]),
        ("to", ["to", "ot", "tot", ""], ["ot", "to"]),
        ("tax", ["xt", "tx"], []),
        ("Qu i t", ["QUIT", "qit", "uit"], ["quit"]),
        ("MASS", ["Maß", "mass"], ["mass", "maß"]),
        ("pin\u0303a", ["piña", "pina", "pin"], ["piña"]),
        ([["x", "-", "y"]], ["x-y", "xy"], []),
        ([["e", "end"]], ["e", "eend"], ["e", "eend"]),
        ("go", ["go\r\n"], ["go"]),
        ("abcdefghijklmnopqrstuvwxyzabc", ["xyzabc", "cbaz"], ["cbaz", "xyzabc"]),
    ],
)
def test_known_answers(solver, board, words, answer):
    assert solver(board, words) == answer


@each_solver
@pytest.mark.parametrize("words", [None, 3, ["go", 3], b"go"])
def test_words_that_are_not_strings_are_refused(solver, words):
    with pytest.raises(InputError, match="string"):
        solver("gp/do", words)


@pytest.mark.parametrize("search", [solve, solve_naive, solve_trie, trimmed])
@pytest.mark.parametrize(
    "name", ["words.txt", "My List.CSV", "/usr/share/dict/words", "C:\\words", Path("words")]
)
def test_a_files_name_in_place_of_the_words_points_to_read_words(search, name):
    with pytest.raises(InputError, match="read_words"):
        search("gp/do", name)
    assert search("gp/do", [str(name), "go"]) == search("gp/do", ["go"])


@pytest.mark.parametrize(("side", "paths"), [(1, 1), (2, 64), (3, 10_305), (4, 12_029_640)])
def test_the_estimate_is_close_enough_to_let_a_feasible_board_run(side, paths):
    table = neighbor_table(["x" * side] * side)
    assert estimate_paths(list(table), table.get) == pytest.approx(paths, rel=0.15)
    refuse_too_many_paths(list(table), table.get)


@pytest.mark.parametrize(("rows", "cols"), [(4, 5), (2, 11), (7, 7), (200, 200)])
def test_an_endless_naive_walk_is_refused(rows, cols):
    with pytest.raises(SearchTooLong, match=r"roughly \d.*solve_trie"):
        solve_naive(["x" * cols] * rows, ["go"])


@pytest.mark.parametrize("solver", [solve_naive, solve_trie])
def test_a_path_too_deep_for_the_stack_is_refused(solver):
    with pytest.raises(SearchTooLong, match="too deep"):
        solver(["a" + "b" * 3500], ["a" + "b" * 3500])
