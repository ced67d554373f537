"""Solvers that forget to unmark. Each keeps its marks in `held`, a name that gives no hint."""

from tests.tutor.styles import cells, neighbors, spell


def one_set(board, words):
    held, found = set(), set()

    def go(row, col, text):
        if (row, col) in held:
            return
        held.add((row, col))
        text += board[row][col]
        found.update({text} & set(words))
        for r, c in neighbors(board, row, col):
            go(r, c, text)

    for row, col in cells(board):
        held.clear()
        go(row, col, "")
    return sorted(found)


def table_for_each_start(board, words):
    found = set()

    def go(row, col, text, held):
        held[row][col] = True
        text += board[row][col]
        found.update({text} & set(words))
        for r, c in neighbors(board, row, col):
            if not held[r][c]:
                go(r, c, text, held)

    for row, col in cells(board):
        go(row, col, "", [[False] * len(board[0]) for _ in board])
    return sorted(found)


def list_never_popped(board, words):
    found = set()

    def go(cell, held):
        held.append(cell)
        found.update({spell(board, held)} & set(words))
        for other in neighbors(board, *cell):
            if other not in held:
                go(other, held)

    for cell in cells(board):
        go(cell, [])
    return sorted(found)


def marked_by_the_caller(board, words):
    found = set()

    def go(row, col, text):
        found.update({text} & set(words))
        for r, c in neighbors(board, row, col):
            if held[r][c] == 0:
                held[r][c] = 1
                go(r, c, text + board[r][c])

    for row, col in cells(board):
        held = [[0] * len(board[0]) for _ in board]
        held[row][col] = 1
        go(row, col, board[row][col])
    return sorted(found)


def tested_by_a_helper(board, words):
    def is_free(cell, others):
        return cell not in others

    def go(row, col, text, held):
        held[row, col] = True
        text += board[row][col]
        found = {text} & set(words)
        for cell in neighbors(board, row, col):
            if is_free(cell, held):
                found |= go(*cell, text, held)
        return found

    return sorted({word for cell in cells(board) for word in go(*cell, "", {})})


def letters_wiped(board, words):
    found = set()

    def go(held, row, col, text):
        letter = held[row][col]
        if letter == "#":
            return
        held[row][col] = "#"
        found.update({text + letter} & set(words))
        for r, c in neighbors(board, row, col):
            go(held, r, c, text + letter)

    for row, col in cells(board):
        go([list(line) for line in board], row, col, "")
    return sorted(found)
