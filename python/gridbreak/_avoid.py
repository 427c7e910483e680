"""The `avoid` of a question, where that is a mask and no list of cells."""

from __future__ import annotations

import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _arrays

NAME = "avoid"


def with_mask_packed(options: dict[str, Any], shape: tuple[int, int]) -> dict[str, Any]:
    """The options, with the cells of a mask laid out for the native module."""
    _check_not_rows_and_columns(options[NAME])
    mask = _as_mask(options[NAME], shape)
    if mask is None:
        return options
    return {**options, NAME: None, "_avoid_packed": np.argwhere(mask).astype("<u4").tobytes()}


def _check_not_rows_and_columns(avoid: object) -> None:
    """`np.where` gives an array of rows and one of columns, which for two cells looks like two other cells."""
    if not isinstance(avoid, tuple) or len(avoid) != 2 or not all(isinstance(part, np.ndarray) for part in avoid):
        return
    advice = "for what np.where(mask) gives, pass the mask itself"
    if avoid[0].shape == (2,):
        warnings.warn(f"{NAME} is read as two cells; {advice}", stacklevel=2)
    elif avoid[0].ndim == 1 and avoid[0].dtype.kind in _arrays.INTEGER:
        raise ValueError(f"{NAME} is a pair of arrays, and no list of cells; {advice}")


def _as_mask(avoid: Any, shape: tuple[int, int]) -> NDArray[Any] | None:
    if not hasattr(avoid, "__array__") and not _is_nested_mask(avoid):
        return None
    array = _arrays.as_array(NAME, avoid)
    # Pairs of numbers are cells, even on a map of two columns.
    if array.ndim != 2 or (array.shape[1] == 2 and array.dtype.kind != _arrays.BOOL):
        return None
    if array.shape != shape:
        raise ValueError(
            f"the shape of {NAME} is {array.shape}, but it must be the map's, {shape}, or (n, 2) for cells"
        )
    return _arrays.numbers(NAME, array).astype(bool)


def _is_nested_mask(avoid: object) -> bool:
    """Whether this is a list whose first item is a row, and no cell."""
    if not isinstance(avoid, list | tuple) or not avoid or not isinstance(avoid[0], list | tuple) or not avoid[0]:
        return False
    return len(avoid[0]) != 2 or isinstance(avoid[0][0], bool | np.bool_)
