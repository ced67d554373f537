import pytest

from wordgrid import Grid
from wordgrid.views.attempt import explain


@pytest.mark.parametrize(
    ("board", "word", "length", "sentence", "crossed"),
    [
        ("gp/do", "GO", 2, "starts at (0, 0) and ends at (1, 1)", []),
        ("gp/do", "no", 0, "cannot start: no tile is “n”", []),
        ("gp/do", "got", 2, "as far as “go”, but no tile is “t”", []),
        ("gp/do", "pp", 1, "every “p” on the board is already in the path", [(0, 1)]),
        ("caxt", "cat", 2, "no “t” touches (0, 1)", [(0, 3)]),
        ("daxd", "dad", 2, "each “d” beside (0, 1) is already in the path", [(0, 0)]),
        ("a Qu i", "aqi", 1, "the tile “qu” must be used whole", []),
        ("newyork", "new york", 0, "No path can spell the space", []),
    ],
)
def test_an_attempt_says_how_far_it_got_and_why(board, word, length, sentence, crossed):
    tried = explain(Grid(board), word, time_limit=30)
    assert sentence in tried.sentence
    assert (len(tried.path), tried.out_of_reach) == (length, crossed)
