"""Break the kit with each mistake that a lesson teaches: nbval must then fail that lesson."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[2]


class Fault(NamedTuple):
    """In `module`, each `right` becomes `wrong`."""

    lesson: str
    module: str
    right: str
    wrong: str


NEIGHBORS = "return [(r, c) for r, c in around if on_grid(tiles, r, c) and tiles[r][c] != HOLE]"
WRAPPED_NEIGHBORS = "return [(r % len(tiles), c % len(tiles[0])) for r, c in around]"
LETTER_TEST = "        if not on_grid(tiles, row, col) or not letters.startswith("
ONE_MORE_FOUND = "found.append(Position(row, col, direction))"
UNLESS_IT_OVERLAPS = """found += [Position(row, col, direction)] * all(
    (row, col) not in match(tiles, letters, *old) for old in found if old.direction == direction
)"""

FAULTS = {
    "paths wrap around": Fault("01", "grid", NEIGHBORS, WRAPPED_NEIGHBORS),
    "a cell is used twice": Fault(
        "01", "boggle", "if not visited[r][c]:", "if not visited[r][c] or len(text) == 2:"
    ),
    "no unmarking": Fault("01", "boggle", "visited[row][col] = False", "pass"),
    "a word ends the path": Fault(
        "01",
        "boggle",
        "found.add(text)",
        "found.add(text); visited[row][col] = False; return",
    ),
    "a direction is missing": Fault("01", "grid", "(0, 1), (1, -1),", "(0, 1), (-1, 1),"),
    "the words are not sorted": Fault(
        "01",
        "inputs/letters",
        "sorted({answer for word in found for answer in listed[word]})",
        "[answer for word in listed if word in found for answer in listed[word]]",
    ),
    "only a leaf is a word": Fault("02", "boggle", "if END in node:", "if list(node) == [END]:"),
    "a prefix is a word": Fault("02", "trie", "node[letter] = {}", "node[letter] = {END: True}"),
    "a child is replaced": Fault(
        "02",
        "trie",
        "if letter not in node:\n                node[letter] = {}",
        "node[letter] = {}",
    ),
    "no unmarking at a leaf": Fault(
        "02",
        "boggle",
        "if END in node:\n            found.add(text)",
        "if END in node:\n            found.add(text)\n        if len(node) == 1 and END in node:"
        "\n            return",
    ),
    "a word wraps at the top": Fault("03", "grid", "0 <= row <", "-len(tiles) <= row <"),
    "a word wraps at the left": Fault("03", "grid", "0 <= col <", "-len(tiles[0]) <= col <"),
    "a word wraps at the bottom": Fault(
        "03", "maze", LETTER_TEST, f"        row = 0 if row == len(tiles) else row\n{LETTER_TEST}"
    ),
    "a word wraps at the right": Fault(
        "03",
        "maze",
        LETTER_TEST,
        f"        col = 0 if col == len(tiles[0]) else col\n{LETTER_TEST}",
    ),
    "locate skips an overlap": Fault(
        "03", "maze", f"{ONE_MORE_FOUND}\n    return", f"{UNLESS_IT_OVERLAPS}\n    return"
    ),
    "a ray skips an overlap": Fault(
        "03", "maze", f"{ONE_MORE_FOUND}\n        row,", f"{UNLESS_IT_OVERLAPS}\n        row,"
    ),
    "a palindrome counts once": Fault(
        "03",
        "maze",
        "for direction in directions:",
        "for direction in directions[2:] if letters == letters[::-1] else directions:",
    ),
    "trimming blanks too early": Fault(
        "03",
        "maze",
        "for position in locate(grid, word, diagonals=diagonals):",
        "for position in (p for p in locate(grid, word, diagonals=diagonals) if p[2] >= 2):",
    ),
    "a word that fills the board is ruled out": Fault(
        "04",
        "fast/solver",
        "if hunt(masked, word, clock)]",
        "if len(word) < board.area and hunt(masked, word, clock)]",
    ),
    "a word scores twice": Fault(
        "05",
        "game/scoring",
        "for alike in spellings(words).values()",
        "for alike in ([word] for word in words)",
    ),
}


@pytest.fixture
def kit(tmp_path):
    """A copy of the package and its lessons."""
    for folder in "wordgrid", "notebooks":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=lambda *_: ["__pycache__"])
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def nbval(kit, lesson):
    [notebook] = (kit / "notebooks").glob(f"{lesson}_*.ipynb")
    command = [sys.executable, "-m", "pytest", "-n0", "--exitfirst", notebook]
    environment = os.environ | {"PYTHONPATH": str(kit)}
    return subprocess.run(command, cwd=kit, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("lesson", sorted({fault.lesson for fault in FAULTS.values()}))
def test_the_unbroken_copy_passes(kit, lesson):
    run = nbval(kit, lesson)
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_lesson_fails_when_the_kit_makes_its_mistake(kit, fault):
    module = kit / "wordgrid" / f"{fault.module}.py"
    source = module.read_text("utf-8")
    assert fault.right in source, "The solver was reworded, so this fault must be too."
    module.write_text(source.replace(fault.right, fault.wrong), "utf-8")
    # A wrong answer must be what is caught, and not an error in the broken code.
    run = nbval(kit, fault.lesson)
    assert "Cell outputs differ" in run.stdout, run.stdout
