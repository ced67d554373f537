from wordgrid import score


def test_points_by_length():
    assert [score(["a" * n]) for n in range(11)] == [0, 0, 0, 1, 1, 2, 3, 5, 11, 11, 11]


def test_each_word_counts_once():
    assert score("quiet, QUIET quite") == 4
    assert score(["Straße"]) == 3
    assert score(["Straße", "STRASSE"]) == score(["STRASSE", "Straße"]) == 5
    assert score(["cafe\u0301", "café"]) == 1
