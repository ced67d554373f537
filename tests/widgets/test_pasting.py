import pytest

from wordgrid import Grid
from wordgrid.files.notes import collecting_notes
from wordgrid.widgets.pasting import read_paste

OLD = Grid("gp/do")
WORDS = ["PLUM", "ICE CREAM", "FIG", "BANANA", "LEMON", "MANGO", "DATE", "KIWI", "PEAR", "LIME"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n"])
@pytest.mark.parametrize("side", [3, 10])
@pytest.mark.parametrize("is_list_first", [False, True])
def test_letters_on_lines_of_their_own_touch_a_list_with_a_phrase(line_end, side, is_list_first):
    rows = [("WORDSEARCH" * 2)[row : row + side] for row in range(side)]
    letters = list("".join(rows))
    lines = WORDS + letters if is_list_first else letters + WORDS
    with collecting_notes() as notes:
        assert read_paste(line_end.join(lines), OLD) == (Grid(rows), WORDS)
    [note] = notes
    assert f"put in rows of {side}" in note


@pytest.mark.parametrize(
    "rows",
    [
        ["c  "] * 9 + ["dog"],
        [" " * row + "x" + " " * (8 - row) for row in range(9)],
    ],
)
def test_a_shape_with_one_letter_in_a_row_keeps_its_holes(rows):
    text = "\n".join(" ".join(row.replace(" ", ".")) for row in rows)
    assert read_paste(text, OLD).grid == Grid(list(map(list, rows)))


def test_the_file_readers_notes_reach_the_widget():
    with collecting_notes() as notes:
        assert read_paste("Farm\n\nc a t\no x e", OLD) == (Grid("cat/oxe"), [])
    [note] = notes
    assert "'Farm' on line 1" in note
