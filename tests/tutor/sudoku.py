"""A right answer that is quick in plain Python, but runs more lines than the tracer allows."""


def grid(text):
    return [[int(digit) for digit in row] for row in text.split()]


PUZZLE = grid(
    "800000000 003600000 070090200 050007000 000045700 000100030 001000068 008500010 090000400"
)
SOLVED = grid(
    "812753649 943682175 675491283 154237896 369845721 287169534 521974368 438526917 796318452"
)
SOLVER = """
def allowed(grid, row, col, digit):
    for k in range(9):
        if grid[row][k] == digit or grid[k][col] == digit:
            return False
        if grid[row // 3 * 3 + k // 3][col // 3 * 3 + k % 3] == digit:
            return False
    return True


def mine(grid):
    for row in range(9):
        for col in range(9):
            if grid[row][col] == 0:
                for digit in range(1, 10):
                    if allowed(grid, row, col, digit):
                        grid[row][col] = digit
                        if mine(grid):
                            return True
                        grid[row][col] = 0
                return False
    return True
"""
