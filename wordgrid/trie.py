"""A trie: a tree of letters in which words that begin alike share a branch."""

from collections.abc import Iterator
from typing import Any

from wordgrid.inputs.letters import Words, fold, word_list

Node = dict[str, Any]  # from each letter that can come next to the node that it leads to

END = "end"  # the key that marks a whole word; it is too long to be taken for a letter


class Trie:
    """Words stored as dicts inside dicts, starting from `.root`.

    >>> trie = Trie(["to", "top"])
    >>> trie.root
    {'t': {'o': {'end': True, 'p': {'end': True}}}}
    >>> "t" in trie, trie.has_prefix("t")
    (False, True)
    """

    def __init__(self, words: Words = ()) -> None:
        self.root: Node = {}
        for word in word_list(words):
            self.insert(word)

    def insert(self, word: str) -> None:
        """Add a word, making only the nodes that are missing."""
        node = self.root
        for letter in fold(word):
            if letter not in node:
                node[letter] = {}
            node = node[letter]
        node[END] = True

    def has_prefix(self, prefix: str) -> bool:
        """Does any word start this way?"""
        return bool(follow(self.root, fold(prefix)))

    def __contains__(self, word: str) -> bool:
        return END in (follow(self.root, fold(word)) or {})

    def __iter__(self) -> Iterator[str]:
        return (prefix for prefix, node in prefixes(self.root) if END in node)

    def __repr__(self) -> str:
        return f"Trie({list(self)})"


def follow(node: Node, letters: str) -> Node | None:
    """The node that these letters lead to, or None if no word goes that way."""
    for letter in letters:
        if letter not in node:
            return None
        node = node[letter]
    return node


def prefixes(root: Node) -> Iterator[tuple[str, Node]]:
    """Every node with the letters that lead to it, in sorted order."""
    stack = [("", root)]
    while stack:
        prefix, node = stack.pop()
        yield prefix, node
        stack += [(prefix + key, node[key]) for key in sorted(node, reverse=True) if key != END]
