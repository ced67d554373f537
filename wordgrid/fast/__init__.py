"""The tuned Boggle solvers. They give the same answers as the textbook ones, sooner.

solver.py picks one of three methods: walk.py for a small board, sweep.py for a large one or for
many, and hunt.py for one word at a time. The first two follow a trie. They leave a prefix
*unsettled* if it has too many paths, and its words are then hunted.
"""
