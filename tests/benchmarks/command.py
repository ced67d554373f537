"""What the paths of `wordgrid boggle --json` cost, beside the words alone.

python -m tests.benchmarks.command
"""

import json
import random
import resource
import subprocess
import sys

from wordgrid.game.dice import DICE

FACES = [face[0] for die in DICE["modern"] for face in die]


def boggle(board, *options):
    """The shortest processor time of three whole runs, and the output."""
    times = []
    for _ in range(3):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "wordgrid", "boggle", "-", *options]
        done = subprocess.run(command, input=board, capture_output=True, text=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times), done.stdout


def run():
    print("| Board | Words | `boggle` | `boggle --json` | Ratio |\n|---|---|---|---|---|")
    for side in (4, 20, 126, 400):
        chance = random.Random(side)
        board = "\n".join(" ".join(chance.choices(FACES, k=side)) for _ in range(side))
        (alone, _), (both, report) = boggle(board), boggle(board, "--json")
        found = len(json.loads(report)["words"])
        print(f"| {side}x{side} | {found:,} | {alone:.2f} s | {both:.2f} s | {both / alone:.1f}x |")


if __name__ == "__main__":
    run()
