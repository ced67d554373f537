from itertools import count
from types import SimpleNamespace

import pytest

from wordgrid import InputError, watch_climb
from wordgrid.widgets import climb


@pytest.fixture
def plots(monkeypatch):
    """The scores and the title of each picture that a notebook would have shown."""
    drawn = []
    output = SimpleNamespace(update=lambda bundle, raw: None)
    monkeypatch.setattr(climb, "display", lambda bundle, **options: output)
    monkeypatch.setattr(
        climb, "paint_climb", lambda ax, scores, title: drawn.append((scores, title))
    )
    return drawn


def test_each_round_is_plotted_and_the_best_returned(plots, capsys):
    assert watch_climb([("a", 1), ("b", 9), ("c", 4)]) == ("b", 9)
    assert [scores for scores, _ in plots[:-1]] == [[], [1], [1, 9], [1, 9, 4]]
    assert plots[-1] == ([1, 9, 4], "Finished after 3 rounds\nb scores 9")
    assert capsys.readouterr().out == ""


def test_an_interrupt_keeps_the_best_so_far_and_says_that_it_stopped(plots, capsys):
    def rounds():
        yield "a", 5
        raise KeyboardInterrupt

    assert watch_climb(rounds()) == ("a", 5)
    assert plots[-1][1].startswith("Stopped by you after 1 round\n")
    assert "Stopped by you" in capsys.readouterr().out


def test_an_endless_climb_is_cut_short_and_says_so(plots):
    assert watch_climb((("a", n) for n in count()), most_rounds=2) == ("a", 1)
    assert plots[-1][1].startswith("Stopped by most_rounds after 2 rounds")


def test_an_empty_climb_is_refused():
    with pytest.raises(InputError, match=r"gave no \(board, score\)"):
        watch_climb([])


@pytest.mark.parametrize("rounds", [None, [3], ["ab"], [("a", 1, 2)]])
def test_rounds_that_are_not_pairs_are_refused(plots, rounds):
    with pytest.raises(InputError, match=r"\(board, score\)"):
        watch_climb(rounds)
