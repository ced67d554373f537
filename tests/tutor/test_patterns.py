import pytest

from wordgrid.tutor.checking.mending.patterns import confused, rewrites
from wordgrid.tutor.checking.mending.source import Source


def edited(editor, line):
    """What each edit makes of the line, and what it asks about."""
    head = "def f(a, b):\n    "
    source = Source(f"{head}{line}\n", [])
    edits = [edit for node in source.nodes for edit in editor(source, node)]
    return [(source.edited(x.splices)[len(head) : -1], source.of(x.node)) for x in edits]


@pytest.mark.parametrize(
    ("rule", "line", "results"),
    [
        ("A + 1 | A - 1 -> A", "a[b - 1]", [("a[b]", "b - 1")]),
        ("A + 1 -> A", "a + True", []),
        ("A * B -> B * A", "(a + b) * 2", [("2 * (a + b)", "(a + b) * 2")]),
        ("A < B -> 0 <= IT", "not (a < b)", [("not (0 <= a < b)", "a < b")]),
        ("(VALUE := A.pop()) -> A", "a.pop(); f(b.pop())", [("a.pop(); f(b)", "b.pop()")]),
        ("f(A); -> return IT", "a = f(b)", []),
        ("f(LEFT, @A, RIGHT) -> f(LEFT, RIGHT)", "f(a, b)", [("f(b)", "a"), ("f(a)", "b")]),
        ("f(LEFT) -> f(LEFT, VARIABLE)", "f(a)", [("f(a, b)", "f(a)")]),
        ("A[B] -> assert B\nLINE", "return a[b]", [("assert b\n    return a[b]", "a[b]")]),
        ("len(A) where B in A -> B", "len(a), len(b), 7 in b", [("len(a), 7, 7 in b", "len(b)")]),
    ],
)
def test_a_rule_rewrites_what_it_matches(rule, line, results):
    assert edited(rewrites(rule), line) == results


def test_a_confused_word_is_changed_alone_and_never_in_a_string_or_a_comment():
    assert edited(confused("<, <="), '[a<b for a in "<"]  # <') == [
        ('[a<=b for a in "<"]  # <', "a<b")
    ]
