"""Turning users' arrays and nested lists into arrays of integers, or saying what is wrong."""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Integers: TypeAlias = NDArray[np.integer[Any]]


def is_missing(value: object) -> bool:
    """Tell whether a value is None, NaN or pandas' NA."""
    is_nan = isinstance(value, float | np.floating) and math.isnan(value)
    return value is None or is_nan or type(value).__name__ == "NAType"


def integers(data: object, grid_shape: tuple[int, ...] | None = None) -> Integers:
    """Return `data` as integers that Rust can read, without a copy if it is so already.

    If rows differ in shape, those unlike `grid_shape` and its flat form are to blame.
    """
    if isinstance(data, np.ma.MaskedArray) and np.any(data.mask):
        raise ValueError(f"row {np.argwhere(np.atleast_1d(data.mask))[0][0]}: a value is missing")
    try:
        array = np.asarray(data)
    except ValueError:
        raise ValueError(_uneven_row(data, grid_shape)) from None
    if array.ndim == 0:
        raise TypeError(f"expected an array or nested lists, not {type(data).__name__}")
    if array.dtype.kind == "f" and array.size:
        _refuse_floats(array)
    if array.dtype.kind not in "iu":
        _refuse_all_but_integers(data if isinstance(data, list | tuple) else array)
        array = array.astype(np.int64)
    return np.require(array, array.dtype.newbyteorder("="), "A")


def _uneven_row(rows: Any, grid_shape: tuple[int, ...] | None) -> str:  # noqa: ANN401
    shapes = [np.asarray(row, dtype=object).shape for row in rows]
    fitting = [s for s in shapes if grid_shape and s in (grid_shape, (math.prod(grid_shape),))]
    usual = fitting[0] if fitting else grid_shape or max(set(shapes), key=shapes.count)
    for row, shape in enumerate(shapes):
        if shape != usual:
            cause = "a value is missing" if is_missing(rows[row]) else f"its shape is {shape}"
            return f"row {row}: {cause}, where {usual} was expected"
    _refuse_all_but_integers(rows)
    return "the rows differ in shape"


def _refuse_floats(array: NDArray[Any]) -> None:
    missing = np.isnan(array)
    if missing.any():
        raise ValueError(f"row {np.argwhere(missing)[0][0]}: a value is missing")
    place = np.unravel_index(np.argmax(array != np.floor(array)), array.shape)
    raise TypeError(f"row {place[0]}: {array[place]} is a float, but cells hold integers")


def _refuse_all_but_integers(rows: Any) -> None:  # noqa: ANN401
    for row, values in enumerate(rows):
        for value in np.asarray(values, dtype=object).flat:
            if is_missing(value):
                raise ValueError(f"row {row}: a value is missing")
            if isinstance(value, bool) or not isinstance(value, int | np.integer):
                kind = type(value).__name__
                raise TypeError(f"row {row}: {value!r:.40} is a {kind}, but cells hold integers")
            if abs(int(value)) >= 2**63:
                raise ValueError(f"row {row}: a number is far too large for a cell")


def grid_bytes(array: Integers, rows: int, cols: int, largest: int) -> bytes:
    """Return the cells of one grid, which may be flat, in reading order."""
    if array.shape not in ((rows, cols), (rows * cols,)):
        raise ValueError(f"wrong shape: the grid is {rows}x{cols}, not {array.shape}")
    grid = array.reshape(rows, cols)
    for row, col in np.argwhere((grid < 0) | (grid > largest))[:1]:
        place = f"row {row}: r{row + 1}c{col + 1}"
        raise ValueError(f"{place} holds {grid[row, col]}, but cells hold 0 to {largest}")
    return grid.astype(np.uint8).tobytes()
