import subprocess
import sys
from contextlib import suppress
from itertools import count, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.benchmarks.families import FAMILIES, cases
from tests.fast.puzzles import HARD_BOARD, HARD_WORD, puzzles, random_board, spelled
from wordgrid import (
    Grid,
    InputError,
    Lexicon,
    SearchTooLong,
    english,
    find_path,
    roll,
    solve,
    solve_naive,
    solve_trie,
)
from wordgrid.fast import array_trie, clock, solver, sweep, walk
from wordgrid.fast.solver import best_attempt
from wordgrid.inputs.letters import fold

WALK = {(solver, "FEW_WORDS"): 0}
SWEEP = WALK | {(solver, "MANY_CELLS"): 0}
# Settings that send a small puzzle down each of the roads that large ones take.
METHODS = {
    "hunt": {},
    "walk": WALK,
    "walk, crowded": WALK | {(walk, "FEW_PATHS"): 0.01, (walk, "MOST_VISITS"): 2},
    "walk, too deep": WALK | {(walk, "FEW_PATHS"): 0.01, (walk, "DEEPEST"): 2},
    "sweep": SWEEP,
    "sweep, crowded": SWEEP | {(sweep, "MOST_VISITS"): 2, (sweep, "STARTS_AT_ONCE"): 3},
    "sweep, too deep": SWEEP | {(array_trie, "DEEPEST"): 3},
    "sweep, in parts": SWEEP | {(sweep, "PATHS_AT_ONCE"): 2, (array_trie, "LARGEST_TABLE"): 20},
}


@pytest.mark.parametrize("method", METHODS)
@given(puzzle=puzzles(), diagonals=st.booleans())
def test_each_method_agrees_with_the_textbook(method, puzzle, diagonals):
    with pytest.MonkeyPatch.context() as patch:
        for (module, name), value in METHODS[method].items():
            patch.setattr(module, name, value)
        assert solve(*puzzle, diagonals=diagonals) == solve_trie(*puzzle, diagonals=diagonals)


@given(puzzles(), st.booleans())
def test_paths_spell_as_much_as_can_be_spelled(puzzle, diagonals):
    board, words = puzzle
    for word in words:
        letters = fold(word)
        prefixes = [letters[:end] for end in range(1, len(letters) + 1)]
        longest = max(solve_trie(board, prefixes, diagonals=diagonals), key=len, default="")
        assert spelled(board, best_attempt(board, word, diagonals=diagonals), diagonals) == longest
        path = find_path(board, word, diagonals=diagonals)
        if word and longest == letters:
            assert spelled(board, path, diagonals) == letters
        else:
            assert path is None


@pytest.mark.parametrize("family", FAMILIES)
def test_hard_families(family):
    for board, words in cases(family, seed="test", count=3):
        found = solve(board, words)
        for word, is_there in words.items():
            assert is_there in (None, word in found)
        assert all(spelled(board, find_path(board, word)) == word for word in found)


@pytest.mark.parametrize("board", [roll(seed=0), roll("big", seed=3), random_board(25, "etaoinsr")])
def test_a_real_list(board):
    words = list(english())[::3]
    assert solve(board, words) == solve_trie(board, words)


def test_an_alphabet_of_hundreds():
    board = random_board(25, [chr(0x4E00 + n) for n in range(300)])
    words = ["".join(row[c : c + 3]) for row in board for c in range(20)]
    words += [word[0] + word[2] for word in words]
    assert solve(board, words) == solve_trie(board, words)


@pytest.mark.parametrize("side", [7, 30])
def test_hard_words_among_ordinary_ones(side):
    board = [list(row) for row in random_board(side, "etoinsr")]
    for row in board[:6]:
        row[:6] = "x" * 6
    words = list(english())[::5]
    hard = ["x" * 36, "x" * 37, "x" * 35 + "b"]
    assert solve(board, words + hard) == sorted([*solve_trie(board, words), "x" * 36])


@pytest.mark.parametrize("others", [[], [f"b{n}" for n in range(50)]])
@pytest.mark.parametrize("diagonals", [True, False])
def test_a_path_of_thousands_of_cells(others, diagonals):
    board, word = ["a" * 60] * 60, "a" * 3600
    assert solve(board, [word, word + "a", *others], diagonals=diagonals) == [word]
    assert spelled(board, find_path(board, word, diagonals=diagonals), diagonals) == word


def test_a_million_cells():
    rows = ["a" * 1000] * 1000
    rows[500], rows[0] = "a" * 999 + "b", "c" + "a" * 999
    words = ["a" * 3000, "a" * 12 + "b", "a" * 30 + "bc", "bab"]
    assert solve(rows, words) == sorted(words[:2])


def test_a_million_words():
    assert solve("12/34", map(str, range(1_000_000)), min_length=4)[:2] == ["1234", "1243"]


def test_sharp_s():
    board, words = [list("STRASSE")], ["Straße", "STRASSE", "strasse"]
    assert solve(board, words) == solve_naive(board, words) == ["strasse", "straße"]
    assert solve(board, words, min_length=7) == ["strasse"]


def test_min_length_counts_letters_not_tiles_or_marks():
    board = [["qu", "i", "t", "é"]]
    assert solve(board, ["qui", "it", "te\u0301"], min_length=3) == ["qui"]


def test_arguments_are_left_alone():
    board, words = [["G", "p"], ["d", "o"]], ["op", "GO"]
    assert solve(board, words, time_limit=None) == ["go", "op"]
    assert (board, words) == ([["G", "p"], ["d", "o"]], ["op", "GO"])


@pytest.mark.parametrize(
    "search",
    [
        lambda: solve(HARD_BOARD, [HARD_WORD], time_limit=50),
        lambda: find_path(HARD_BOARD, HARD_WORD, time_limit=50),
        lambda: best_attempt(HARD_BOARD, HARD_WORD, time_limit=50),
        lambda: solve(random_board(20, "etaoinsr"), english(), time_limit=50),
        lambda: solve(random_board(200, "etaoinsr"), english(), time_limit=50),
    ],
)
def test_the_time_limit_stops_each_method(search, monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr(clock, "monotonic", lambda: next(ticks))
    with pytest.raises(SearchTooLong, match="time limit of 50 s"):
        search()


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_long_search_shows_progress_to_a_person_only(is_terminal, monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    solve("gp/do", "go")
    assert capsys.readouterr().err == ""
    ticks = iter(range(1000))
    monkeypatch.setattr(clock, "monotonic", lambda: next(ticks))
    with pytest.raises(SearchTooLong):
        solve(HARD_BOARD, [HARD_WORD], time_limit=50)
    shown = capsys.readouterr().err
    assert "Searching: 2 s of the 50 s allowed" in shown if is_terminal else shown == ""


@pytest.mark.parametrize("side", [8, 25], ids=["walk", "sweep"])
def test_a_search_that_was_stopped_leaves_the_lexicon_whole(side, monkeypatch):
    """The clock ticks once at each look, so the search is stopped at each of its stages."""
    board, words = random_board(side, "etaoinsr"), list(english())[::20]
    answer = solve_trie(board, words)
    monkeypatch.setattr(clock, "monotonic", count().__next__)
    for ticks in range(1, 30, 2):
        lexicon = Lexicon(words)
        with suppress(SearchTooLong):
            solve(board, lexicon, time_limit=ticks)
            assert ticks > 5, "The search must be stopped part of the way through."
        assert solve(board, lexicon, time_limit=None) == answer


@pytest.mark.parametrize("value", [-1, "3", float("nan")])
@pytest.mark.parametrize("name", ["time_limit", "min_length"])
def test_bad_options(name, value):
    with pytest.raises(InputError, match=name):
        solve("gp/do", "go", **{name: value})


def test_find_path_takes_one_word():
    with pytest.raises(InputError, match="one string"):
        find_path("gp/do", ["go"])


def test_a_word_always_gets_the_same_path():
    paths = [find_path(Grid(HARD_BOARD), HARD_WORD[:30]) for _ in range(3)]
    assert paths[0] and all(a == b for a, b in pairwise(paths))


def test_small_work_does_not_load_numpy():
    code = (
        "import sys; from wordgrid import english, roll, solve;"
        "solve(['a' * 7] * 7, ['a' * 49, 'a' * 48 + 'b']); solve(roll(), english());"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
