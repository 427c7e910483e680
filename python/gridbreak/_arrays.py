"""Users' arrays, checked and laid out for the native module."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

MAX_KINDS = 1 << 16
MAX_AMOUNT = (1 << 32) - 1


def _refuse(name: str, array: NDArray[Any], is_bad: NDArray[np.bool_], rule: str) -> None:
    if is_bad.any():
        index = tuple(np.argwhere(is_bad)[0].tolist())
        raise ValueError(f"{name}{list(index)} is {array[index]}, but {rule}")


def _array(name: str, values: ArrayLike) -> NDArray[Any]:
    if isinstance(values, np.ma.MaskedArray) and values.mask.any():
        raise ValueError(f"{name} has masked cells; fill them first")
    try:
        return np.asarray(values)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None


def grid(name: str, values: ArrayLike, shape: tuple[int, ...] | None = None) -> NDArray[Any]:
    """A 2-D array of a size that a map can have."""
    array = _array(name, values)
    if array.ndim != 2:
        raise ValueError(f"{name} must be a 2-D array, but its shape is {array.shape}")
    if shape is not None and array.shape != shape:
        raise ValueError(f"the shape of {name} is {array.shape}, but that of the map is {shape}")
    _native.check_size(*array.shape)
    return array


def numbers(name: str, array: NDArray[Any]) -> NDArray[Any]:
    """The array, if it holds real numbers and no NaN."""
    if array.dtype.kind == "O":
        try:
            array = array.astype(np.float64)
        except (TypeError, ValueError, OverflowError):
            raise ValueError(f"{name} must hold numbers") from None
    if array.dtype.kind == "c":
        _refuse(name, array, array.imag != 0, "it must be real")
        array = array.real
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{name} must hold numbers, but its dtype is {array.dtype}")
    if array.dtype.kind == "f":
        _refuse(name, array, np.isnan(array), "NaN has no meaning here")
    return array


def amounts(name: str, array: NDArray[Any]) -> NDArray[np.uint32]:
    """Whole numbers from 0."""
    array = numbers(name, array)
    exact = array.astype(np.float64)
    is_bad = (exact < 0) | (exact > MAX_AMOUNT) | (exact != np.floor(exact))
    _refuse(name, array, is_bad, f"it must be a whole number from 0 to {MAX_AMOUNT}")
    return exact.astype("<u4")


def tile_name(value: object) -> str:
    """A tile's name. 1, 1.0 and True are all "1"."""
    value = value.item() if isinstance(value, np.generic) else value
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return str(value)


def tiles(values: ArrayLike) -> tuple[list[str], NDArray[Any]]:
    """The names of the tiles, and each cell's position among them."""
    array = _array("tiles", values)
    if array.ndim == 1 and array.dtype.kind in "USO" and all(isinstance(row, str | bytes) for row in array):
        array = _array("tiles", [list(tile_name(row)) for row in array])
    array = grid("tiles", array)
    if array.dtype.kind == "O":
        array = np.vectorize(tile_name, otypes=[str])(array)
    elif array.dtype.kind not in "UST":
        array = numbers("tiles", array)
    distinct = np.unique(array)
    if len(distinct) > MAX_KINDS:
        raise ValueError(f"the map has more than {MAX_KINDS} different tiles; pass numbers as cost= or spend=")
    return [tile_name(value) for value in distinct], np.searchsorted(distinct, array)


def endpoints(starts: ArrayLike, goals: ArrayLike) -> bytes:
    """Pairs of cells. A single cell on either side stands for all."""
    sides = []
    for name, values in (("starts", starts), ("goals", goals)):
        array = _array(name, values)
        array = array.reshape(0, 2) if array.shape == (0,) else array
        if array.ndim not in (1, 2) or array.shape[-1] != 2:
            raise ValueError(f"{name} must have the shape (n, 2) or (2,), not {array.shape}")
        sides.append(amounts(name, array).reshape(-1, 2))
    if len({len(side) for side in sides} - {1}) > 1:
        raise ValueError(f"there are {len(sides[0])} starts but {len(sides[1])} goals")
    return np.hstack(np.broadcast_arrays(*sides)).astype("<u8").tobytes()
