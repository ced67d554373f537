import re
from xml.etree import ElementTree

import pytest

from wordgrid import Direction, Grid, english
from wordgrid.views.frames import STALE, Scene, marks_svg, trie_svg
from wordgrid.views.style import PATH, STOP


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("text")]


def rings(svg, color):
    return [c for c in ElementTree.fromstring(svg).iter("circle") if c.get("stroke") == color]


def test_a_reused_cell_and_a_refused_one_are_marked_by_more_than_color():
    scene = Scene(Grid("gp/do"), ((0, 0), (1, 1), (0, 0)), False, (0, 1), None, None, {})
    assert sorted(texts(marks_svg(scene))) == ["g", "o", "p", "×2", "✕"]


def test_a_path_keeps_its_letters_where_the_code_has_marked_the_board():
    scene = Scene(Grid("gp/do"), ((0, 0),), False, None, None, None, {(0, 0): "#", (1, 1): "#"})
    assert texts(marks_svg(scene)) == ["g", "#"]


def test_a_cell_left_marked_is_shaded():
    scene = Scene(Grid("gp/do"), (), False, None, None, None, {}, frozenset([(1, 0)]))
    (tile,) = ElementTree.fromstring(marks_svg(scene)).iter("rect")
    assert (tile.get("fill"), texts(marks_svg(scene))) == (STALE, ["d"])


def test_a_maze_search_points_the_way_that_it_reads():
    scene = Scene(Grid("gp/do"), ((1, 0),), False, None, None, Direction.TOP, {})
    assert scene.ahead == ((1, 0), (0, 0))
    assert scene._replace(is_word=True).ahead is None


@pytest.mark.parametrize(("text", "on", "off"), [("", 0, 0), ("go", 2, 0), ("gdp", 1, 2)])
def test_the_trie_lights_the_prefix_and_shows_what_has_left_it(text, on, off):
    svg = trie_svg(["go", "god", "op"], text)
    assert (len(rings(svg, PATH)), len(rings(svg, STOP))) == (on, off)


def test_a_large_trie_shows_only_what_is_near():
    svg = trie_svg(sorted(english()), "quit")
    assert len(rings(svg, PATH)) == 4
    assert "e" in texts(svg) and "…" in texts(svg) and len(texts(svg)) < 30


def test_a_large_trie_keeps_its_scale_from_step_to_step():
    words = sorted(english())
    pictures = [trie_svg(words, text) for text in ["", "c", "cx", "strangers"]]
    assert len({tuple(re.search('viewBox="(.*?)"', p)[1].split()[2:]) for p in pictures}) == 1
