"""Every kind of edit. Edits on different lines may each pass, so the likelier kinds come first.

A kind has its question in wording.toml. Its edits are rules (see `patterns`) or, where an edit must
look further than one node, functions.
"""

from typing import Any

from wordgrid.tutor.checking.mending import expressions, statements
from wordgrid.tutor.checking.mending.patterns import Editor, confused, rewrites
from wordgrid.tutor.checking.mending.source import Edit, Source

KINDS: dict[str, list[str | Editor]] = {
    "spelling": [expressions.spelling],
    "print_for_return": ["print(LEFT, A); -> return A"],
    "assignment": [
        "A == B; | A += B | A -= B | A *= B -> A = B | A += B | A -= B",
        "A = SOMETHING | A = +SOMETHING -> A += SOMETHING",
    ],
    "not_called": ["A.B -> IT()", "(VALUE := A()) -> A", "NAME(B) -> NAME[B]"],
    "gives_none": [
        "A = @METHOD_CALL -> METHOD_CALL",
        "(VALUE := A.append(B)) -> A + [B]",
        "(VALUE := A.add(B)) -> A.union({B})",
        "(VALUE := A.sort(RIGHT)) -> sorted(A, RIGHT)",
        "(VALUE := A.reverse()) -> A[::-1]",
    ],
    "outer_variable": [statements.outer_variable],
    "indented_too_far": [statements.indented_too_far],
    "indented_too_little": [statements.indented_too_little],
    "comparison": [
        confused("<=, <, >=, >, ==, !="),
        confused("in, not in", "==, in", "!=, not in", "is, ==", "is not, !="),
        "A == [B] | A == {B} | A == {B: C} | A == B -> B in A",
    ],
    "lower_bound": ["A < B | A <= B -> 0 <= IT", "A > B | A >= B | A == B -> (A < 0 or IT)"],
    "logic": [
        "A == B or CONSTANT -> A == B or A == CONSTANT",
        expressions.and_or,
        "not A -> A",
        confused("True, False"),
        "TESTED -> not IT",
    ],
    "indexes_swapped": ["A[B][C] -> A[C][B]"],
    "off_by_one": [
        "A + 1 | A - 1 -> A",
        expressions.next_number,
        "range(A) -> range(1, A + 1) | range(1, A)",
        "range(A, B) -> range(B)",
    ],
    "height_or_width": ["len(A[0]) -> len(A)", "len(A) -> len(A[0])"],
    "early_exit": [
        "return A -> continue | break | pass | A",
        "return | break | continue -> continue | break | pass",
        "break | continue -> return False | return True",
        statements.else_of_the_loop,
    ],
    "dropped_value": [
        "@A; -> return A | if A: return True | yield from A | VARIABLE += A | VARIABLE = A"
    ],
    "last_return": [statements.last_return, "return -> return EMPTY"],
    "not_in_place": ["@NAME = {A: B} -> NAME[A] = B", "@NAME = A -> NAME[:] = A"],
    "swapped": [expressions.swapped, "A.B(C) -> C.B(A)"],
    "undo": [statements.undo],
    "needless": ["STATEMENT -> pass"],
    "other_function": [
        confused("append, add, extend, update", "remove, pop", "min, max", "any, all", "sum, len"),
        confused("list, sorted, set", "keys, values, items"),
        confused("startswith, endswith", "index, count"),
    ],
    "shared_list": ["[A] * B -> [A for _ in range(B)]", "SHARED -> IT.copy()"],
    "sorting": [
        "return A -> return sorted(A) | return A[::-1]",
        "sorted(LEFT) -> sorted(LEFT, reverse=True)",
        "A.sort(LEFT) -> A.sort(LEFT, reverse=True)",
    ],
    "arithmetic": [confused("+, -", "+, *", "/, //"), "-A -> A"],
    "other_cell": [
        "A[ROW][COL] where (B, C) | D[B][C] -> A[B][C]",
        "A(LEFT, ROW, COL, RIGHT) where (B, C) | D[B][C] -> A(LEFT, B, C, RIGHT)",
        "(LEFT, ROW, COL, RIGHT) where (B, C) | D[B][C] -> (LEFT, B, C, RIGHT)",
    ],
    "missing_lookup": [
        "VALUE where A in VALUE | A not in VALUE -> VALUE[A]",
        "(A, B) in C -> C[A][B]",
        "(A, B) not in C -> not C[A][B]",
    ],
    "overwritten": [statements.overwritten],
    "if_or_while": [confused("if, while", "elif, if")],
    "needless_else": [statements.needless_else],
    "left_over": [statements.left_over],
    "missing_one": ["VALUE -> IT + 1 | IT - 1"],
    "order": [statements.order],
    "other_name": ["NAME | CONSTANT | [] | {} -> VARIABLE"],
    "returned_value": [
        "return | return A -> return VARIABLE | return EMPTY | return len(VARIABLE)"
    ],
    "missing_step": [statements.missing_step],
    "already_there": ["A[B] = C | A.C(B); -> if B not in A: IT"],
    "missing_key": [
        "(READ := A[B]) -> B in A",
        "(READ := A[B]) -> if B not in A: continue\nLINE | if B not in A: return False\nLINE",
    ],
    "argument_count": [
        "NAME(LEFT, A, RIGHT) -> NAME(LEFT, RIGHT)",
        "NAME(LEFT, RIGHT) -> NAME(LEFT, VARIABLE, RIGHT)",
        "(READ := (LEFT, A, RIGHT)) -> (LEFT, RIGHT)",
        "(READ := (LEFT, RIGHT)) -> (LEFT, VARIABLE, RIGHT)",
    ],
    "missing_test": [statements.missing_test],
    "repeats": ["return sorted(A) | return A -> return sorted(set(A))"],
    "base_case": [statements.base_case],
    "extra_condition": [
        "LEFT and @A and RIGHT -> LEFT and RIGHT",
        "LEFT or @A or RIGHT -> LEFT or RIGHT",
    ],
    "wrong_value": [
        "A[B] | B(A) | A.B() | range(len(A)) -> A",
        "[NAME, A] -> [*NAME, A]",
        "A + B | A - B | A * B -> A | B",
        "A[B][C] -> (B, C)",
        "[A, B, RIGHT] -> (A, B, RIGHT)",
        "A.B(C, D, RIGHT) -> A.B((C, D, RIGHT))",
        '[] | {} | () | TEXT -> [] | set() | {} | [""] | [[]] | "" | " "',
        "LOOPED -> range(IT) | range(len(IT)) | enumerate(IT) | IT.items() | IT[1:]",
        "COMPARED -> len(IT) | abs(IT) | IT[1] | IT[:VARIABLE]",
        'return @A -> return len(A) | return "".join(A)',
        "VALUE -> [IT] | IT[0] | IT[-1] | list(IT)",
        "NAME(LEFT, @A, RIGHT) -> NAME(LEFT, A[1:], RIGHT) | NAME(LEFT, *A, RIGHT)",
        'NAME(LEFT, @A, RIGHT) -> NAME(LEFT, "", RIGHT) | NAME(LEFT, VARIABLE + A, RIGHT)',
    ],
}
EDITORS = {
    kind: [rewrites(rule) if isinstance(rule, str) else rule for rule in rules]
    for kind, rules in KINDS.items()
}


def edits(kind: str, source: Source, node: Any) -> list[Edit]:
    """The edits of one kind at one node."""
    found = [edit for editor in EDITORS[kind] for edit in editor(source, node)]
    return [Edit(node, [source.replace(node, x)]) if isinstance(x, str) else x for x in found]
