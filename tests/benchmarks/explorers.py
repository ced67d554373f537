"""What one edit of a tile costs the kernel: the search, the picture and its PNG."""

import random
import statistics
import time
from string import ascii_uppercase

from wordgrid import BoggleExplorer, MazeExplorer, english, roll

EDITS = 21


def median_seconds(explorer):
    rows, times = [list(row) for row in explorer.grid.value], []
    for letter in ascii_uppercase[:EDITS]:
        rows[-1][-1], before = letter, explorer._image.value
        start = time.process_time()
        explorer.grid.value = rows
        times.append(time.process_time() - start)
        assert explorer._picture and explorer._image.value != before, repr(explorer)
    return statistics.median(times)


def run():
    dice = random.Random(0)
    rows = ["".join(dice.choices(ascii_uppercase, k=20)) for _ in range(19)] + ["Z" * 20]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    words = [line[3:10] for line in rows[:18:2] + columns[:18:2]] + ["ABSENT", "MISSING"]
    print("| One edit of a tile | Processor time, median |\n|---|---|")
    for name, explorer in [
        ("20x20 maze, 20 words", MazeExplorer(rows, words)),
        ("20x20 Boggle, 20 words", BoggleExplorer(rows, words)),
        ("4x4 Boggle, English", BoggleExplorer(roll(seed=1), english())),
    ]:
        print(f"| {name} | {median_seconds(explorer):.3f} s |")


if __name__ == "__main__":
    run()
