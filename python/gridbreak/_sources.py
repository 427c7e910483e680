"""The `sources` of a question, checked and laid out for the native module."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native

Sources: TypeAlias = "ArrayLike | Mapping[tuple[int, int], float] | Iterable[tuple[int, int]]"

NAME = "sources"
NO_SOURCE_RULE = "only +inf marks a cell that is no source"
RECORD = np.dtype([("cell", "<u4", 2), ("cost", "<f8")])


def packed(sources: Sources, shape: tuple[int, int], *, may_be_empty: bool = False) -> bytes:
    """The row, the column and the starting cost of each source, on a map of this shape."""
    records = _from_any_form(sources, shape)
    if not records and not may_be_empty:
        raise ValueError(f"there is no source: {NAME} is empty, all inf or all False")
    return records


def _from_any_form(sources: Sources, shape: tuple[int, int]) -> bytes:
    if isinstance(sources, Mapping):
        cells = _arrays.cells(NAME, list(sources))
        costs = _arrays.as_array(NAME, list(sources.values()))
        if costs.shape != (len(cells),):
            raise ValueError(f"{NAME} must map each cell to one cost")
        return _records(cells, _arrays.numbers(f"the costs of {NAME}", costs, nan_rule=NO_SOURCE_RULE))

    listed: Any = list(sources) if isinstance(sources, Set | Iterator) else sources
    array = _arrays.as_array(NAME, listed)
    if _has_a_value_for_each_cell(array, shape):
        return _from_grid(array)
    if array.shape not in ((0,), (2,)) and array.shape[1:] != (2,):
        raise ValueError(
            f"the shape of {NAME} is {array.shape}, but it must be the map's, {shape}, or (n, 2) for cells"
        )
    if len(array) > _native.MAX_CELLS:
        raise ValueError(f"there are {len(array)} {NAME}, but the limit is {_native.MAX_CELLS}")
    cells = _arrays.cells(NAME, array)
    return _records(cells, np.zeros(len(cells)))


def _has_a_value_for_each_cell(array: NDArray[Any], shape: tuple[int, int]) -> bool:
    if array.shape != shape:
        return False
    if shape[1] == 2 and array.dtype.kind in _arrays.INTEGER:
        raise ValueError(
            f"{NAME} of shape {shape} could be cells or a cost for each cell; pass cells as a dict, or costs as floats"
        )
    return True


def _from_grid(array: NDArray[Any]) -> bytes:
    if array.dtype.kind == _arrays.BOOL:
        cells = np.argwhere(array)
        return _records(cells, np.zeros(len(cells)))
    costs = _arrays.numbers(NAME, array, nan_rule=NO_SOURCE_RULE)
    is_source = costs != np.inf
    return _records(np.argwhere(is_source), costs[is_source])


def _records(cells: NDArray[Any], costs: NDArray[Any]) -> bytes:
    """A cell whose cost is inf is no source."""
    if (costs < 0).any():
        lowest = costs.argmin()
        is_infinite = costs[lowest] == -np.inf
        rule = NO_SOURCE_RULE if is_infinite else "costs are never negative; add a constant to all of them"
        raise ValueError(f"the source {tuple(cells[lowest].tolist())} costs {costs[lowest]}, but {rule}")
    records = np.empty(len(cells), RECORD)
    records["cell"] = cells
    records["cost"] = _arrays.as_written(costs)
    is_source: NDArray[np.bool_] = costs != np.inf
    return records[is_source].tobytes()
