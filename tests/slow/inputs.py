"""Seeded arguments for an exercise: many more than its cases, and made in another way."""

from random import Random

from wordgrid import Direction, Trie
from wordgrid.grid import cells, neighbors

# These searches may try every path, so their boards must have few.
EXHAUSTIVE = {"count_paths", "solve_naive", "wildcard"}
FEW_PATHS = [(1, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (1, 9), (11, 1)]


def arguments_for(exercise, seed):
    maker = Maker(Random(seed), exercise.name)
    if whole := getattr(maker, f"for_{exercise.name}", None):
        return whole()
    return tuple(getattr(maker, name)() for name in exercise._rules.parameters.split())


class Maker:
    """Arguments that suit one another: a method for each parameter, or for a whole exercise."""

    def __init__(self, dice, exercise):
        self.dice = dice
        self.alphabet = dice.choice(["ab", "abc", "end", "abcdefgh"])
        rows, cols = self.size(), self.size()
        if exercise in EXHAUSTIVE:
            rows, cols = dice.choice(FEW_PATHS)
        tiles = self.alphabet + ("?" if exercise == "wildcard" else "")
        self.grid = [dice.choices(tiles, k=cols) for _ in range(rows)]
        self.listed = list(dict.fromkeys(self.word() for _ in range(self.size())))
        self.text = "".join(dice.choices(self.alphabet, k=self.size(30)))
        self.pool = dice.choices(self.listed, k=self.size(30))

    def size(self, largest=12):
        return self.dice.randint(1, self.dice.choice([3, 5, largest]))

    def board(self):
        return self.grid

    maze = board

    def row(self):
        return self.dice.randrange(len(self.grid))

    def col(self):
        return self.dice.randrange(len(self.grid[0]))

    def direction(self):
        return self.dice.choice(list(Direction))

    def positions(self):
        return [(self.row(), self.col(), self.direction()) for _ in range(self.size() - 1)]

    def path(self):
        """Most steps go to a new cell that touches, but some jump, and some go back."""
        path = [(self.row(), self.col())]
        for _ in range(self.size() - 1):
            touching = neighbors(self.grid, *path[-1])
            fresh = [cell for cell in touching if cell not in path]
            choices = self.dice.choice([fresh] * 8 + [touching, cells(self.grid)])
            path.append(self.dice.choice(choices or path))
        return path

    def word(self):
        """Random letters, or those of a path, or of a straight line that may wrap around."""
        row, col, (down, across) = self.row(), self.col(), self.direction().step
        line = [(row + i * down, col + i * across) for i in range(self.size())]
        scattered = [(self.row(), self.col()) for _ in line]
        chosen = self.dice.choice([line, scattered, self.path()])
        text = "".join(self.grid[r % len(self.grid)][c % len(self.grid[0])] for r, c in chosen)
        if self.dice.random() < 0.2:
            text = text.replace(self.dice.choice(text), "z", 1)
        return text.replace("?", self.dice.choice("aez"))

    def words(self):
        """As in every word list of the lessons, there is at least one, and none comes twice."""
        return self.listed

    def trie(self):
        return Trie(self.listed[1:]).root

    def prefix(self):
        return self.dice.choice(self.listed)[: self.size()]

    def letters(self):
        return self.text

    def i(self):
        return self.dice.randrange(len(self.text))

    j = i

    def boards(self):
        return self.pool

    def scores(self):
        worth = {board: self.size(200) - 1 for board in self.listed}
        return [worth[board] for board in self.pool]

    def numbers(self, most):
        largest = self.dice.choice([3, 10, 100])
        return [self.dice.randint(1, largest) for _ in range(self.size(most) - 1)]

    def for_sum_to(self):
        return (self.size(180) - 1,)

    def for_backward(self):
        return (self.text[1:],)

    def for_flips(self):
        return "".join(self.dice.choices("HT", k=self.size() - 1)), self.size(9) - 1

    def for_complete(self):
        return self.trie(), self.prefix()[:-1]

    def for_points(self):
        return (self.text,)

    def for_is_safe(self):
        width = self.size(30)
        queens = []
        for col in self.dice.sample(range(width), self.size(30) % width):
            if all(abs(col - c) != len(queens) - r for r, c in enumerate(queens)):
                queens.append(col)
        return queens, self.dice.randrange(width)

    def for_pay(self):
        coins = self.numbers(12)
        return coins, self.dice.randint(0, sum(coins) + 1)

    def for_change(self):
        coins = tuple(dict.fromkeys(self.numbers(6))) or (1,)
        return coins, self.dice.randint(0, 3 * max(coins))

    def for_richest(self):
        largest = self.dice.choice([1, 9, 1000])
        grid = tuple(tuple(self.dice.randint(0, largest) for _ in row) for row in self.grid)
        return grid, self.row(), self.col()
