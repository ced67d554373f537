"""Brute-force answers to the homework, which prove the answers that the package stores."""

from itertools import pairwise, product

from wordgrid import Direction


def spellings(board, word):
    cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    fitting = [[(r, c) for r, c in cells if board[r][c] in (letter, "?")] for letter in word]
    for path in product(*fitting):
        if len(set(path)) == len(path):
            steps = [max(abs(r - s), abs(c - d)) for (r, c), (s, d) in pairwise(path)]
            if all(step == 1 for step in steps):
                yield path


def count_word_paths(board, word):
    return len(list(spellings(board, word)))


def wildcard(board, words):
    return sorted(word for word in words if any(spellings(board, word)))


def locate_wrapped(maze, word):
    rows, cols, found = len(maze), len(maze[0]), []
    for row in range(rows):
        for col in range(cols):
            for direction in Direction:
                dr, dc = direction.step
                run = [((row + i * dr) % rows, (col + i * dc) % cols) for i in range(len(word))]
                if len(set(run)) == len(run) and "".join(maze[r][c] for r, c in run) == word:
                    found.append((row, col, direction))
    return found
