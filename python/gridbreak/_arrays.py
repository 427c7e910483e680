"""Users' arrays, checked and laid out for the native module."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

MAX_AMOUNT = (1 << 32) - 1
# The closing step of a cell that stays open.
NEVER = MAX_AMOUNT

# The decimal digits to try for a float16 and a float32, by their sizes in bytes. The last that fits wins: a float32
# that was computed, as from decimeters, may be off in its seventh digit.
SIGNIFICANT_DIGITS = {2: [3], 4: [7, 6]}
# An array whose values are all multiples of one part in this many is binary fixed point, and exact as it is.
BINARY_PARTS = 256
# Working on this many values at a time keeps the temporary arrays of a large map small.
BLOCK_SIZE = 1 << 16

# Values of `dtype.kind`.
OBJECT = "O"
BOOL = "b"
INTEGER = "iu"
COMPLEX = "c"
FLOAT = "f"
REAL = "biuf"
TEXT = "UST"


def _refuse(name: str, array: NDArray[Any], is_bad: NDArray[np.bool_], rule: str) -> None:
    """Raises ValueError for the first bad value, if there is one."""
    if is_bad.any():
        index = tuple(np.argwhere(is_bad)[0].tolist())
        raise ValueError(f"{name}{list(index)} is {array[index]}, but {rule}")


def as_array(name: str, values: ArrayLike) -> NDArray[Any]:
    """An array of any shape. One that already is an array is not copied."""
    if isinstance(values, np.ma.MaskedArray) and values.mask.any():
        raise ValueError(f"{name} has masked cells; fill them first")
    try:
        return np.asarray(values)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None


def grid(name: str, values: ArrayLike) -> NDArray[Any]:
    """A 2-D array of a size that a map can have."""
    array = as_array(name, values)
    if array.ndim != 2:
        raise ValueError(f"{name} must be a 2-D array, but its shape is {array.shape}")
    _native.check_size(*array.shape)
    return array


def numbers(name: str, array: NDArray[Any], *, nan_rule: str = "NaN has no meaning here") -> NDArray[Any]:
    """The array, if it holds real numbers and no NaN."""
    if array.dtype.kind == OBJECT:
        try:
            array = array.astype(np.float64)
        except (TypeError, ValueError, OverflowError):
            raise ValueError(f"{name} must hold numbers") from None
    if array.dtype.kind == COMPLEX:
        _refuse(name, array, array.imag != 0, "it must be real")
        array = array.real
    if array.dtype.kind not in REAL:
        raise ValueError(f"{name} must hold numbers, but its dtype is {array.dtype}")
    if array.dtype.kind == FLOAT:
        _refuse(name, array, np.isnan(array), nan_rule)
    return array


def costs(name: str, array: NDArray[Any]) -> NDArray[Any]:
    """Factors from 0, or inf."""
    array = numbers(name, array, nan_rule="NaN is no cost; inf blocks a cell")
    if array.dtype.kind != BOOL and array.min() < 0:
        _refuse(
            name,
            array,
            array < 0,
            "costs are never negative; inf blocks a cell, as in np.where(cost < 0, np.inf, cost)",
        )
    return array


def as_written(array: NDArray[Any]) -> NDArray[Any]:
    """The numbers, with a narrow float as the short decimal that it stands for, if there is one.

    A float32 holds 0.4 as 0.40000000596, which is more than 0.3 above its 0.1.
    """
    if array.dtype.kind != FLOAT or array.dtype.itemsize not in SIGNIFICANT_DIGITS:
        return array
    narrow = array.reshape(-1)
    wide = narrow.astype(np.float64)
    in_parts = wide * BINARY_PARTS
    if np.array_equal(in_parts, np.rint(in_parts)):
        return wide.reshape(array.shape)
    for begin in range(0, narrow.size, BLOCK_SIZE):
        block = slice(begin, begin + BLOCK_SIZE)
        for digits in SIGNIFICANT_DIGITS[array.dtype.itemsize]:
            decimals, is_near = _rounded(narrow[block], digits)
            np.copyto(wide[block], decimals, where=is_near)
    return wide.reshape(array.shape)


def _rounded(narrow: NDArray[Any], digits: int) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Each value to so many significant digits, and whether that is nearer to it than the next float of its type."""
    exact = narrow.astype(np.float64)
    # For 0 and inf this comes to NaN, which is near nothing.
    with np.errstate(all="ignore"):
        whole_digits = np.floor(np.log10(np.abs(exact))) + 1
        scale = 10 ** np.maximum(digits - whole_digits, 0)
        decimals = np.rint(exact * scale) / scale
        return decimals, np.abs(decimals - exact) < np.spacing(np.abs(narrow))


def amounts(name: str, array: NDArray[Any]) -> NDArray[np.uint32]:
    """Whole numbers from 0."""
    array = numbers(name, array)
    exact = array.astype(np.float64)
    is_bad = (exact < 0) | (exact > MAX_AMOUNT) | (exact != np.floor(exact))
    _refuse(name, array, is_bad, f"it must be a whole number from 0 to {MAX_AMOUNT}")
    return exact.astype("<u4")


def closing_steps(name: str, array: NDArray[Any]) -> NDArray[np.uint32]:
    """Whole numbers from 0, with `NEVER` in place of inf."""
    array = numbers(name, array)
    is_never = array == np.inf
    steps = amounts(name, np.where(is_never, 0, array))
    steps[is_never] = NEVER
    return steps


def frozen(array: NDArray[Any]) -> NDArray[Any]:
    """The same array, made read-only."""
    array.flags.writeable = False
    return array


def tile_name(value: object) -> str:
    """A tile's name. 1, 1.0 and True are all "1"."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return str(value)


def tiles(values: ArrayLike) -> tuple[list[str], NDArray[Any]]:
    """The names of the tiles, and each cell's position among them."""
    array = as_array("tiles", values)
    if _is_list_of_strings(array):
        array = as_array("tiles", [_native.symbols(tile_name(row)) for row in array])
    array = grid("tiles", array)
    if array.dtype.kind == OBJECT:
        array = np.vectorize(tile_name, otypes=[str])(array)
    elif array.dtype.kind not in TEXT:
        array = numbers("tiles", array)

    distinct = np.unique(array)
    if len(distinct) > _native.MAX_KINDS:
        raise ValueError(f"the map has more than {_native.MAX_KINDS} different tiles; pass numbers as cost= or spend=")
    names = [tile_name(value) for value in distinct]
    return names, np.searchsorted(distinct, array)


def _is_list_of_strings(array: NDArray[Any]) -> bool:
    if array.ndim != 1 or array.dtype.kind not in TEXT + OBJECT:
        return False
    return all(isinstance(row, str | bytes) for row in array)


def endpoints(starts: ArrayLike, goals: ArrayLike) -> bytes:
    """The row and column of each start and of its goal. A single cell on either side stands for all."""
    start_cells = cells("starts", starts)
    goal_cells = cells("goals", goals)
    has_single_side = len(start_cells) == 1 or len(goal_cells) == 1
    if len(start_cells) != len(goal_cells) and not has_single_side:
        raise ValueError(f"there are {len(start_cells)} starts but {len(goal_cells)} goals")
    side_by_side = np.hstack(np.broadcast_arrays(start_cells, goal_cells))
    return side_by_side.astype("<u8").tobytes()


def cells(name: str, values: ArrayLike) -> NDArray[np.uint32]:
    """One cell or any number of them, as an (n, 2) array."""
    array = as_array(name, values)
    if array.shape == (0,):
        array = array.reshape(0, 2)
    if array.ndim not in (1, 2) or array.shape[-1] != 2:
        raise ValueError(f"{name} must have the shape (n, 2) or (2,), not {array.shape}")
    return amounts(name, array).reshape(-1, 2)
