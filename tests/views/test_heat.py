from tests.views import drawn
from wordgrid import Grid
from wordgrid.views.heat import Heat, heat_maps


def test_the_same_count_has_the_same_shade_on_every_board():
    heats = [Heat("a", "", "", {(0, 0): 5, (0, 1): 900}), Heat("b", "", "", {(0, 0): 1, (0, 1): 5})]
    (ax,) = heat_maps(Grid("gp"), heats).axes
    boards = drawn.marks(ax, "tiles")
    (five, many), (one, five_again) = (tiles.get_facecolors().tolist() for tiles in boards)
    assert five == five_again
    assert sum(many) < sum(five) < sum(one)


def test_a_search_with_no_count_shows_no_numbers():
    picture = heat_maps(Grid("gp"), [Heat("a", "refused to search", "Too long")])
    assert picture.caption == "a: refused to search. Too long."
    assert not any(text.get_text().isdigit() for text in picture.axes[0].texts)


def test_a_rout_looks_like_one():
    heats = [Heat("a", "", "", {(0, 0): 10_305}), Heat("b", "", "", {(0, 0): 296})]
    (ax,) = heat_maps(Grid("g"), heats).axes
    _, long, _, short = (bar.get_width() for bar in ax.findobj(lambda x: x.get_gid() == "bar"))
    dark, pale = (x.get_facecolors()[0][0] for x in ax.collections if x.get_gid() == "tiles")
    assert round(long / short) == 35 and dark < 0.1 and pale > 0.9
