"""The trie exercises: adding a word, looking up a prefix, and completing one."""

from copy import deepcopy

from wordgrid.trie import END, Node, Trie, prefixes
from wordgrid.tutor.checking.exercise import built_in
from wordgrid.tutor.exercises.slips import Slips, mistakes, rules_of


def insert(slip: Slips, trie: Node, word: str) -> Node:
    root = node = parent = deepcopy(trie)
    for letter in word:
        if letter not in node or slip["child_overwritten"] == "any":
            node[letter] = {}
        parent, node = node, node if slip["stays_at_root"] else node[letter]
        if slip["end_misplaced"] == "everywhere":
            node[END] = True
    if slip["child_overwritten"] == "last":
        node.clear()
    if not slip["no_end_mark"] or (slip["no_end_mark"] == "on old nodes" and not node):
        {"root": root, "parent": parent}.get(slip["end_misplaced"], node)[END] = True
    return root


def has_prefix(slip: Slips, trie: Node, prefix: str) -> bool:
    node = trie
    for letter in prefix[:1] if slip["first_letter_only"] else prefix:
        if letter not in node:
            return False
        node = node if slip["stays_at_root"] else node[letter]
    if slip["whole_word_refused"]:
        return END not in node if slip["whole_word_refused"] == "any" else set(node) != {END}
    return END in node or not slip["whole_words_only"]


def complete(slip: Slips, trie: Node, prefix: str) -> set[str]:
    return {text for text, node in prefixes(trie) if END in node and text.startswith(prefix)}


def cases(*texts: str) -> list[tuple[Node, str]]:
    """Read "to top: a t" as the trie of `to` and `top`, once with `a` and once with `t`."""
    pairs = [text.split(":") for text in texts]
    return [(Trie(words).root, word) for words, tried in pairs for word in tried.split()]


EXERCISES = [
    built_in(
        "insert",
        rules_of(
            "trie word",
            insert,
            mistakes(
                "stays_at_root",
                child_overwritten=["any", "last"],
                no_end_mark=["anywhere", "on old nodes"],
                end_misplaced=["everywhere", "root", "parent"],
            ),
            in_place=True,
        ),
        cases(": a at aa", "a: a b at", "at: a an to at", "ten to: tent tea te net end toot"),
    ),
    built_in(
        "has_prefix",
        rules_of(
            "trie prefix",
            has_prefix,
            mistakes(
                "stays_at_root whole_words_only first_letter_only",
                whole_word_refused=["any", "leaf"],
            ),
            keeps="trie",
        ),
        cases(
            "a: a b aa",
            ": a",
            "at: a at t an ta ate",
            "a at to: a at ao t to tt",
            "ten tent to: te ten tent tents tn tet txn end tend xten",
            "end: e en end ends nd",
        ),
    ),
    built_in(
        "complete",
        rules_of("trie prefix", complete, keeps="trie"),
        cases("a: a b", "at: a at t ate", "a an at to: a t", "tea ten tent end: t te ten tn e"),
    ),
]
