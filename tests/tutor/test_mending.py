import copy

import pytest
from IPython.core.interactiveshell import InteractiveShell

from tests.tutor.attempts import define
from tests.tutor.slips import OWN, SLIPS
from wordgrid import Exercise, check
from wordgrid.tutor.checking import trial
from wordgrid.tutor.checking.exercise import WORDING
from wordgrid.tutor.checking.mending.kinds import KINDS, edits
from wordgrid.tutor.checking.mending.source import Source

TOTAL = OWN["total"]
OUT_OF_REACH = ["steps for cells"]
OFF_BY_ONE = "def mine(numbers):\n    {}\n    return sum(numbers) + 1\n"


@pytest.fixture
def shell():
    made = InteractiveShell.instance()
    yield made
    made.reset()
    InteractiveShell.clear_instance()


def run(shell, *cells):
    shell.user_ns.update(check=check, TOTAL=TOTAL)
    for cell in cells:
        shell.run_cell(cell, store_history=True).raise_error()
    return shell.user_ns["verdict"]


@pytest.mark.parametrize("name", [name for name in SLIPS if name not in OUT_OF_REACH])
def test_a_slip_is_mended_at_its_line_and_the_fix_passes(name):
    exercise, cell, lines = SLIPS[name]
    verdict = check(exercise, function := define(cell))
    assert verdict.line in lines
    exec(verdict.fix, function.__globals__)
    check(exercise, function.__globals__["mine"]).require()


def test_each_kind_of_edit_has_a_question():
    assert sorted(KINDS) == sorted(WORDING["edits"])


@pytest.mark.parametrize(
    ("name", "mistake", "words"),
    [
        ("no floor", "never_ends", "What is the smallest input"),
        ("dropped return", "no_return", "gives a value here. Where does that value go?"),
        ("queen never lifted", "no_unmark", "does not undo it"),
        ("unmarks the neighbor", "no_unmark", "does not undo it"),
        ("return in the loop", None, "This line is inside the block above it."),
        ("both edges loose", "past_the_edge", "Small changes at lines 5 and 7"),
    ],
)
def test_the_question_fits_the_edit(name, mistake, words):
    exercise, cell, _ = SLIPS[name]
    verdict = check(exercise, define(cell))
    assert verdict.mistake == mistake and words in " ".join(repr(verdict).split())


def test_two_different_slips_are_mended_and_keep_their_line_numbers():
    source = "def mine(numbers):\n    print(numbers[0] + mine(numbers[1:]))\n"
    verdict = check(TOTAL, define(source))
    assert verdict.line == 2
    assert check(TOTAL, define(verdict.fix)).passed


def test_a_first_case_that_takes_long_is_waited_for():
    source = "def mine(n):\n    for i in range(n):\n        totl += i\n    return total\n"
    source = source.replace("    for", "    total = 0\n    for")
    assert check(Exercise("long", [(5000, 12497500)]), define(source)).line == 4


def test_a_cell_is_not_run_again_and_its_numbers_are_the_editors(shell, capsys):
    helper = "seen = []\ndef first(numbers):\n    seen.append(1)\n    return numbers[0]"
    cell = """

import math
print("once")
def unused(): pass
def mine(numbers):
    if not numbers:
        return 1  # café
    return first(numbers) + mine(numbers[1:])
verdict = check(TOTAL, mine)
"""
    verdict = run(shell, helper, cell)
    assert capsys.readouterr() == ("once\n", "")
    assert verdict.line == 8 and ">  8          return 1" in repr(verdict)
    assert verdict.fix == cell[cell.index("def mine") : cell.index("verdict")].replace("n 1", "n 0")
    assert len(shell.user_ns["seen"]) == 20  # each case twice, and no edit


def test_a_helper_in_an_earlier_cell_is_not_edited(shell):
    helper = "def add(numbers):\n    return sum(numbers[1:])"
    verdict = run(shell, helper, "def mine(x):\n    return add(x)\nverdict = check(TOTAL, mine)")
    assert verdict.fix is None or "def add" not in verdict.fix


def test_a_misspelled_helper_is_found_in_an_earlier_cell(shell):
    cell = "def mine(x):\n    return add_upp(x)\nverdict = check(TOTAL, mine)"
    assert "add_up(x)" in run(shell, "def add_up(x):\n    return sum(x)", cell).fix


def test_edits_change_none_of_the_students_variables(capsys):
    source = """
found, weights = ["kept"], [1]
def mine(numbers):
    found = []
    for n in numbers:
        found.append(n * weights[0])
        print(found)
    return len(found) * 7
"""
    names = (function := define(source)).__globals__
    before = dict(names), copy.deepcopy([names["found"], names["weights"]])
    check(TOTAL, function)
    assert (names, [names["found"], names["weights"]]) == before
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("helper", "line", "count"),
    [
        ("class Tally:\n calls = 0", "Tally.calls += 1", "Tally.calls"),
        (
            "def make(n=0):\n def tick():\n  nonlocal n\n  n += 1\n  return n\n return tick\n"
            "tick = make()",
            "tick()",
            "tick() - 1",
        ),
        ("def note(): pass\nnote.calls = 0", "note.calls += 1", "note.calls"),
    ],
)
def test_edits_change_no_counter_in_an_earlier_cell(shell, helper, line, count):
    run(shell, helper, OFF_BY_ONE.format(line) + "verdict = check(TOTAL, mine)")
    assert shell.ev(count) == 10  # each case twice, and no edit


def test_edits_are_not_run_through_code_that_cannot_be_copied(shell):
    helper = "log = []\nclass Adder:\n def add(self, x):\n  log.append(x)\n  return sum(x)"
    cell = "def mine(x):\n    return Adder().add(x) + 1\nverdict = check(TOTAL, mine)"
    assert run(shell, helper, cell).line is None
    assert run(shell, helper.replace("log.append(x)", "pass"), cell).line == 2


@pytest.mark.parametrize(
    ("above", "line"),
    [
        ("", "open(PATH, 'a').close()"),
        ("", "numbers is None and input()"),
        ("", "import os"),
        ("ask = input", "numbers is None and ask()"),
        ("import os", "os.stat(PATH)"),
        ("import os", "getattr(os, 'getcwd')()"),
        ("from os import stat", "stat(PATH)"),
        ("import subprocess", "numbers is None and subprocess.run([])"),
        ("import pathlib\nfile = pathlib.Path(PATH)", "file.touch()"),
        ("import pathlib\nfiles = [pathlib.Path(PATH)]", "files[0].touch()"),
        ("import pathlib\ntouch = pathlib.Path(PATH).touch", "touch()"),
        ("def note():\n    open(PATH).close()", "note()"),
        ("import numpy", "numpy.savez_compressed(PATH, 1)"),
        ("import numpy", "numpy.random.rand()"),
        ("import wordgrid", "wordgrid.read_words(PATH)"),
    ],
)
def test_code_that_reaches_outside_is_not_edited(above, line, tmp_path):
    (path := tmp_path / "words.txt").write_text("cat")
    start = f"PATH = {str(path)!r}\n{above}\n"
    assert check(TOTAL, define(start + OFF_BY_ONE.format("pass"))).line
    verdict = check(TOTAL, define(start + OFF_BY_ONE.format(line)))
    assert (verdict.passed, verdict.line) == (False, None) and "Error" not in repr(verdict)


@pytest.mark.parametrize(
    "source",
    [
        "class Adder:\n    def add(self, x):\n        return sum(x) + 1\nmine = Adder().add",
        "import functools\n@functools.cache\ndef add(x): return sum(x) + 1\nmine = lambda: 0\n"
        "def mine(x): return add(tuple(x))",
        "def make(extra):\n    def mine(x):\n        return sum(x) + extra + 1\n    return mine\n"
        "mine = make(0)",
        "import numpy as np\ndef mine(x):\n\treturn int(np.sum(x)) + 1",
    ],
)
def test_methods_decorators_closures_and_tabs_are_mended(source):
    assert check(TOTAL, define(source)).line == 3


def test_no_kind_of_edit_trips_over_unusual_code():
    text = """
@wraps(1)
def f(a, /, b=0, *c, d=-1, **e):
    "é"; x: int = 1; y = z = [*c][::-1]
    global g
    async def h(): await a
    with a as (p, q), b: del a[0], b
    try: assert (n := -2) < 3 < 4, f"{a!r:{b}}"
    except E as error: raise
    else: return
    finally: pass
    match a:
        case [1, -2, *_] | {"k": True} if b: yield from ()
    class K(a, k=1): v = lambda s=1: {**e, 1: 2}
    while not a:
        if b: continue
        elif c: break
        else: return f(*c, **e)
    else: a @= (b
        + 1)
    for a.b, c[0] in {x for x in y if 0}: print()
"""
    source = Source(text, ["g"])
    for kind in KINDS:
        for edit in [edit for node in source.nodes for edit in edits(kind, source, node)]:
            assert source.of(edit.node) and source.edited(edit.splices)


def test_a_function_without_source_still_gets_a_verdict():
    exec(OFF_BY_ONE.format("pass"), names := {})
    verdict = check(TOTAL, names["mine"])
    assert (verdict.passed, verdict.line, verdict.fix) == (False, None, None)


def test_an_error_in_a_function_without_source_still_gets_a_verdict():
    exec("\n" * 5 + OFF_BY_ONE.format("1 / 0"), names := {})
    assert "ZeroDivisionError" in repr(check(TOTAL, names["mine"]))


def test_an_error_inside_python_itself_is_shown_at_the_students_line():
    verdict = check(TOTAL, define("import os\ndef mine(numbers):\n    os.path.join(1)"))
    assert ">  3      os.path.join(1)" in repr(verdict)


def test_a_mend_returns_false_and_not_zero_where_answers_are_true_or_false():
    source = "def mine(n):\n    if n % 2:\n        return True\n"
    odd = Exercise("odd", [(1, True), (2, False), (3, True), (4, False)])
    assert check(odd, define(source)).fix == source + "    return False\n"


def test_the_search_ends_with_the_budget(monkeypatch):
    monkeypatch.setattr(trial, "MOST_STEPS", 2000)
    assert check(TOTAL, define(SLIPS["never smaller"][1])).line is None
