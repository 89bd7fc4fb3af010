"""Puzzles that the tests share."""

from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[3]
KILLER = ROOT / "puzzles" / "killer.ninefold"

UNIQUE = "..1638..24.395.......47.319..9..75....4..5..8518..4..78...2..74..274...5.47.89.6."
BLANK = "." * 81
CLASHING = "11" + "." * 79
KAKURO = "0\\0|3\\0|4\\0\n0\\4|0|0\n0\\3|0|0"


def digits(text):
    return np.array([int(sign) for sign in text.replace(".", "0")], dtype=np.uint8)


def solves(puzzle, solution):
    """Check a classic solution without the library."""
    puzzle, grid = np.reshape(puzzle, (9, 9)), np.reshape(solution, (9, 9))
    boxes = grid.reshape(3, 3, 3, 3).swapaxes(1, 2).reshape(9, 9)
    houses = np.sort(np.concatenate([grid, grid.T, boxes]))
    return bool((houses == np.arange(1, 10)).all() and ((puzzle == 0) | (puzzle == grid)).all())


def shuffles(count):
    """Return different puzzles with one solution each."""
    random = np.random.default_rng(1)
    names = np.array([[0, *random.permutation(9) + 1] for _ in range(count)], dtype=np.uint8)
    return names[:, digits(UNIQUE)]
