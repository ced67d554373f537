import pytest

from tests.tutor import styles
from tests.tutor.attempts import STYLES, define, edited
from tests.tutor.test_following import FOLLOWED
from wordgrid import record


@pytest.mark.parametrize(
    ("style", "variable"),
    [("nested helper", "visited"), ("try and except", "seen")],
)
def test_a_forgotten_unmark_shows(style, variable):
    source = edited(STYLES[style].source, STYLES[style].edits[0])
    steps = record(define(source), [list("atx")], ["at", "xt"]).steps
    (step,) = [step for step in steps if step.sentence.startswith("Start on the X")]
    assert step.sentence.endswith(f"Off the path, 2 cells are still marked in `{variable}`.")
    assert step.stale == {(0, 0), (0, 1)}


def test_a_set_that_only_grows_shows():
    def walk(board):
        def go(row, col):
            used.add((row, col))
            text = board[row][col]
            return [text, *(go(*x) for x in styles.neighbors(board, row, col) if x not in used)]

        used = set()
        return go(0, 1)

    (step,) = [step for step in record(walk, ["cat"]).steps if "the T" in step.sentence]
    assert (step.path, step.stale) == (((0, 1), (0, 2)), {(0, 0)})


VISITED = [[False] * 4 for _ in range(4)]


def test_every_marked_cell_of_a_global_is_counted_on_four_by_four():
    def go(board, row=0, col=0, text=""):
        VISITED[row][col] = True
        for r, c in styles.neighbors(board, row, col):
            if not VISITED[r][c]:
                go(board, r, c, text + board[row][col])

    def forgetful(board):
        for cell in (0, 0), (3, 3):
            go(board, *cell)

    steps = record(forgetful, "abcd/efgh/ijkl/mnop").steps
    (step,) = [step for step in steps if step.sentence.startswith("Start on the P")]
    assert step.sentence.endswith("15 cells are still marked in `VISITED`.")
    assert len(step.stale) == 15


@pytest.mark.parametrize("name", sorted(set(FOLLOWED.split()) - {"never_unmarks"}))
def test_a_search_that_unmarks_leaves_nothing_shaded(name):
    for board in ["te", "an"], ["tent"]:
        steps = record(getattr(styles, name), [list(row) for row in board], ["ten", "net"]).steps
        assert steps and not any(step.stale for step in steps)


def test_a_log_of_cells_is_not_shown_as_marks():
    def logging(board, words):
        def go(row, col, text):
            log.append((row, col))
            text += board[row][col]
            if any(word.startswith(text) for word in words):
                for cell in styles.neighbors(board, row, col):
                    go(*cell, text)

        log = []
        go(0, 1, "")

    recording = record(logging, ["cat"], ["ac", "at"])
    assert recording.followed and not any(step.stale for step in recording.steps)


def test_a_flat_list_of_flags_is_not_read_as_the_numbers_of_cells():
    def flagging(board, words):
        def go(row, col, text):
            used[2 * row + col] = 1
            for r, c in styles.neighbors(board, row, col):
                if not used[2 * r + c] and words[0].startswith(text + board[r][c]):
                    go(r, c, text + board[r][c])
            used[2 * row + col] = 0

        used = [0] * 4
        for row, col in styles.cells(board):
            go(row, col, board[row][col])

    recording = record(flagging, ["ab", "cd"], ["bx"])
    assert recording.followed and not any(step.stale for step in recording.steps)
