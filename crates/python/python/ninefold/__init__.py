"""Solves, checks, explains and makes Sudoku, its variants and Kakuro.

`Puzzle` works on one puzzle of any kind, and `ninefold.batch` on millions at once.
"""

from . import batch
from ._native import __version__
from ._puzzle import Puzzle, generate, read
from ._results import Explanation, Rating, Status, Step, Verdict

__all__ = [
    "Explanation",
    "Puzzle",
    "Rating",
    "Status",
    "Step",
    "Verdict",
    "__version__",
    "batch",
    "generate",
    "read",
]
