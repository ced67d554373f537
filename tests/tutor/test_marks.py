import pytest

from tests.tutor import forgetful, pruning_styles, styles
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
    assert step.stale == {(0, 0), (0, 1)}
    assert any(f"Off the path, `{variable}` still holds" in step.sentence for step in steps)


@pytest.mark.parametrize(
    ("solver", "reason"),
    [
        (forgetful.one_set, "`(row, col) in held` is true"),
        (forgetful.table_for_each_start, "`held[r][c]` is true"),
        (forgetful.list_never_popped, "`other not in held` is false"),
        (forgetful.marked_by_the_caller, "`held[r][c] == 0` is false"),
        (forgetful.letters_wiped, '`letter == "#"` is true'),
        (forgetful.tested_by_a_helper, None),
    ],
)
def test_a_cell_that_stays_marked_shows_as_its_call_returns(solver, reason):
    moves = [step for step in record(solver, "gp/do", ["go"]).steps if step.is_move]
    first = next(step for step in moves if step.stale)
    assert first is next(step for step in moves if step.sentence.startswith("Done"))
    assert first.sentence.endswith("Off the path, `held` still holds (1, 1).")
    assert (first.path, first.stale) == (((0, 0), (0, 1), (1, 0)), {(1, 1)})
    refusals = [step for step in moves if step.path == ((0, 0),) and step.cell == (1, 1)]
    assert not reason or refusals[0].sentence.endswith(f"{reason}, so it turns back.")


def test_a_mark_that_an_early_return_leaves_behind_shows():
    def hasty(board, words):
        def go(row, col, text):
            taken.add((row, col))
            text += board[row][col]
            if not any(word.startswith(text) for word in words):
                return
            for cell in styles.neighbors(board, row, col):
                if cell not in taken:
                    go(*cell, text)
            taken.remove((row, col))

        taken = set()
        go(0, 0, "")

    look = next(step for step in record(hasty, "gp/do", ["gop"]).steps if step.cell == (0, 1))
    assert look.sentence.endswith("Off the path, `taken` still holds (0, 1).")


@pytest.mark.parametrize("as_dict", [False, True])
@pytest.mark.parametrize(
    ("free", "taken"), [(False, True), (0, 1), (-1, 5), (None, 1), (".", "x"), ("free", "taken")]
)
def test_a_table_that_is_unmarked_shades_nothing_whatever_its_values(free, taken, as_dict):
    def careful(board, unmark):
        def go(row, col, text):
            line, key = (table, (row, col)) if as_dict else (table[row], col)
            if line[key] == free:
                line[key] = taken
                text += board[row][col]
                for cell in styles.neighbors(board, row, col):
                    go(*cell, text)
                line[key] = unmark

        table = dict.fromkeys(styles.cells(board), free) if as_dict else [[free] * 2, [free] * 2]
        go(0, 0, "")

    recording = record(careful, "gp/do", free)
    assert recording.followed and not any(step.stale for step in recording.steps)
    forgetting = record(careful, "gp/do", taken)
    # A dict of None is a collection of its keys, and "free" is not known to be a blank.
    is_unclear = free == "free" or (as_dict and free is None)
    assert any(step.stale for step in forgetting.steps) != is_unclear


def test_marks_show_on_a_board_with_a_hole():
    steps = record(forgetful.table_for_each_start, [["g", "p"], [" ", "o"]], ["go"]).steps
    assert any((1, 1) in step.stale for step in steps)


def test_a_variable_is_drawn_as_it_stands_at_each_step():
    recording = record(forgetful.table_for_each_start, "gp/do", ["go"])
    held = zip(recording.steps, recording._held["held"], strict=True)
    at_starts = [cells for step, cells in held if step.sentence.startswith("Start on")]
    assert at_starts == [{}] * 4 and max(map(len, filter(None, recording._held["held"]))) == 4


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
    assert len(step.stale) == 15


@pytest.mark.parametrize("name", sorted(set(FOLLOWED.split()) - {"never_unmarks"}))
def test_a_search_that_unmarks_leaves_nothing_shaded(name):
    for board in ["te", "an"], ["tent"]:
        steps = record(getattr(styles, name), [list(row) for row in board], ["ten", "net"]).steps
        assert steps and not any(step.stale for step in steps)


def test_a_log_beside_the_marks_is_drawn_but_shades_nothing():
    def logging(board, words):
        def go(row, col, text):
            log.append((row, col))
            taken.add((row, col))
            text += board[row][col]
            for cell in styles.neighbors(board, row, col):
                if cell not in taken:
                    go(*cell, text)
            taken.remove((row, col))

        log, taken = [], set()
        go(0, 1, "")

    recording = record(logging, ["cat"], ["ac", "at"])
    assert recording.followed and not any(step.stale for step in recording.steps)
    assert list(recording._held) == ["taken", "log"]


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


def test_a_table_that_is_full_from_the_start_is_not_taken_for_marks():
    steps = record(pruning_styles.letter_codes, [list("te"), list("an")], ["ten"]).steps
    assert not any(step.stale for step in steps)
