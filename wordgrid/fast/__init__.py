"""The tuned Boggle solvers. They give the same answers as the textbook ones, sooner.

solver.py picks the method:

- walk.py, under 500 cells: a trie whose nodes are made on the first visit.
- sweep.py, for larger boards and for many at once: a trie in NumPy arrays.
- hunt.py, for up to 20 words: one word at a time.

The first two leave a prefix *unsettled* if it has too many paths, and its words are then hunted.
"""
