"""The trie exercises: adding a word, looking up a prefix, and completing one."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from string import ascii_lowercase

from wordgrid.trie import END, Node, Trie, follow, prefixes
from wordgrid.tutor.checking.exercise import BuiltIn, Rules
from wordgrid.tutor.exercises.boards import LONG_WORD


def insert(
    trie: Node,
    word: str,
    stays_at_root: bool = False,
    overwrites_from: int | None = None,  # from this letter on, it makes new nodes over old ones
    marked: Callable[[list[Node]], list[Node]] = lambda nodes: nodes[-1:],
) -> Node:
    nodes = [deepcopy(trie)]  # the root, then the node for each letter
    for i, letter in enumerate(word):
        node = nodes[-1]
        if letter not in node or (overwrites_from is not None and i >= overwrites_from % len(word)):
            node[letter] = {}
        nodes.append(node if stays_at_root else node[letter])
    for node in marked(nodes):
        node[END] = True
    return nodes[0]


def has_prefix(trie: Node, prefix: str, counts: Callable[[Node], bool] = bool) -> bool:
    node = follow(trie, prefix)
    return node is not None and counts(node)


def complete(trie: Node, prefix: str) -> set[str]:
    return {text for text, node in prefixes(trie) if END in node and text.startswith(prefix)}


def cases(*texts: str) -> list[tuple[Node, str]]:
    """Read "to top: a t" as the trie of `to` and `top`, once with `a` and once with `t`.

    A dash stands for the empty prefix.
    """
    pairs = [text.split(":") for text in texts]
    return [(Trie(words).root, word.strip("-")) for words, tried in pairs for word in tried.split()]


WIDE = " ".join(f"{letter} z{letter}" for letter in ascii_lowercase)
DEEP = f"{LONG_WORD} {LONG_WORD[:-1]}x {LONG_WORD[:-5]}"
LARGE = [
    "counter counterexample: c counterexam counterexan counterexamples",
    f"{WIDE}: z zz zzz",
    f"{DEEP}: p {LONG_WORD[:-2]} {LONG_WORD[:-1]}y",
]

EXERCISES = [
    BuiltIn(
        "insert",
        Rules(
            parameters="trie word",
            model=insert,
            mistakes={
                "stays_at_root": [partial(insert, stays_at_root=True)],
                "child_overwritten": [
                    partial(insert, overwrites_from=0),
                    partial(insert, overwrites_from=-1),
                ],
                "no_end_mark": [
                    partial(insert, marked=lambda nodes: []),
                    partial(insert, marked=lambda nodes: [] if nodes[-1] else nodes[-1:]),  # if new
                ],
                "end_misplaced": [
                    partial(insert, marked=lambda nodes: nodes[1:]),
                    partial(insert, marked=lambda nodes: nodes[:1]),
                    partial(insert, marked=lambda nodes: nodes[-2:-1]),
                ],
            },
            in_place=True,
        ),
        cases(
            ": a at aa", "a: a b at", "at: a an to at", "ten to: tent tea te net end toot", *LARGE
        ),
    ),
    BuiltIn(
        "has_prefix",
        Rules(
            parameters="trie prefix",
            model=has_prefix,
            mistakes={
                "stays_at_root": [lambda trie, prefix: set(prefix) <= set(trie)],
                "first_letter_only": [lambda trie, prefix: prefix[0] in trie],
                "whole_words_only": [partial(has_prefix, counts=lambda node: END in node)],
                "whole_word_refused": [
                    partial(has_prefix, counts=lambda node: END not in node),
                    partial(has_prefix, counts=lambda node: set(node) != {END}),  # at a leaf
                ],
            },
            keeps="trie",
        ),
        cases(
            "a: a b aa",
            ": a",
            "at: a at t an ta ate",
            "a at to: a at ao t to tt",
            "ten tent to: te ten tent tents tn tet txn end tend xten",
            "end: e en end ends nd",
            *LARGE,
        ),
    ),
    BuiltIn(
        "complete",
        Rules(parameters="trie prefix", model=complete, keeps="trie"),
        cases(
            "a: a b",
            ": a",
            "at: a at t ate",
            "a an at to: a t -",
            "tea ten tent end: t te ten tn txn xten tents e",
            *LARGE,
        ),
    ),
]
