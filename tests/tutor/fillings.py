"""Searches that fill a grid in, as students write them."""

SMALL_SUDOKU = [[1, 0, 0, 0], [0, 0, 3, 0], [0, 4, 0, 0], [0, 0, 0, 2]]
NEWSPAPER = "530070000 600195000 098000060 800060003 400803001 700020006 060000280 000419005"
LARGE_SUDOKU = [list(map(int, row)) for row in f"{NEWSPAPER} 000080079".split()]
LEAPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def is_allowed(grid, row, col, digit):
    side = int(len(grid) ** 0.5)
    for i in range(len(grid)):
        if grid[row][i] == digit or grid[i][col] == digit:
            return False
    for r in range(row - row % side, row - row % side + side):
        for c in range(col - col % side, col - col % side + side):
            if grid[r][c] == digit:
                return False
    return True


def sudoku_by_scanning(grid):
    for row in range(len(grid)):
        for col in range(len(grid)):
            if grid[row][col] == 0:
                for digit in range(1, len(grid) + 1):
                    if is_allowed(grid, row, col, digit):
                        grid[row][col] = digit
                        if sudoku_by_scanning(grid):
                            return True
                        grid[row][col] = 0
                return False
    return True


def sudoku_by_position(grid, row=0, col=0):
    if col == len(grid):
        row, col = row + 1, 0
    if row == len(grid):
        return True
    if grid[row][col]:
        return sudoku_by_position(grid, row, col + 1)
    for digit in range(1, len(grid) + 1):
        if is_allowed(grid, row, col, digit):
            grid[row][col] = digit
            if sudoku_by_position(grid, row, col + 1):
                return True
    grid[row][col] = 0
    return False


def sudoku_by_sets(puzzle):
    size, side = len(puzzle), int(len(puzzle) ** 0.5)
    cells = [(r, c) for r in range(size) for c in range(size)]

    def options(row, col):
        box = row // side, col // side
        taken = {puzzle[r][c] for r, c in cells if r == row or c == col}
        taken |= {puzzle[r][c] for r, c in cells if (r // side, c // side) == box}
        return sorted(set(range(1, size + 1)) - taken)

    def fill(blanks):
        if not blanks:
            return True
        row, col = blanks[0]
        for digit in options(row, col):
            puzzle[row][col] = digit
            if fill(blanks[1:]):
                return True
            puzzle[row][col] = 0
        return False

    return fill([(r, c) for r, c in cells if not puzzle[r][c]])


def sudoku_in_a_loop(grid):
    blanks = [(r, c) for r in range(len(grid)) for c in range(len(grid)) if not grid[r][c]]
    index = 0
    while 0 <= index < len(blanks):
        row, col = blanks[index]
        digit = grid[row][col] + 1
        while digit <= len(grid) and not is_allowed(grid, row, col, digit):
            digit += 1
        grid[row][col] = digit % (len(grid) + 1)
        index += 1 if grid[row][col] else -1
    return index > 0


def queens_of_size(n):
    board = [["."] * n for _ in range(n)]

    def is_safe(row, col):
        for r in range(row):
            if "Q" in [board[r][c] for c in range(n) if abs(c - col) in (0, row - r)]:
                return False
        return True

    def place(row):
        if row == n:
            return True
        for col in range(n):
            if is_safe(row, col):
                board[row][col] = "Q"
                if place(row + 1):
                    return True
                board[row][col] = "."
        return False

    return place(0)


def tour(board, row, col, number):
    board[row][col] = number
    if number == len(board) * len(board[0]):
        return True
    for down, across in LEAPS:
        r, c = row + down, col + across
        is_free = 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == 0
        if is_free and tour(board, r, c, number + 1):
            return True
    board[row][col] = 0
    return False


def tour_of_size(rows, cols):
    board = [[-1] * cols for _ in range(rows)]
    board[0][0] = 0

    def go(x, y, count):
        if count == rows * cols:
            return True
        for dx, dy in LEAPS:
            if 0 <= x + dx < rows and 0 <= y + dy < cols and board[x + dx][y + dy] == -1:
                board[x + dx][y + dy] = count
                if go(x + dx, y + dy, count + 1):
                    return True
                board[x + dx][y + dy] = -1
        return False

    return go(0, 0, 1)


def flood_with_a_stack(image, row, col, color):
    old, stack = image[row][col], [(row, col)]
    while stack:
        r, c = stack.pop()
        if 0 <= r < len(image) and 0 <= c < len(image[0]) and image[r][c] == old:
            image[r][c] = color
            stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
