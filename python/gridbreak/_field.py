"""Answers for every cell, which give routes without another search."""

from __future__ import annotations

from functools import cached_property
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import frozen
from ._route import Maker, Route


class Field:
    """The cheapest way to a goal from every cell, made by `World.field`.

    It describes the world as that was then, whatever is edited later. Its arrays are read-only, and it does not
    pickle. In Jupyter it draws itself.
    """

    def __init__(self, world: Maker, native: _native.Field) -> None:
        self._world = world
        self._native = native

    @cached_property
    def cost(self) -> NDArray[np.float64]:
        """The cost from each cell, that of its source included, with inf where there is no route."""
        return frozen(np.frombuffer(self._native.costs(), "<f8").reshape(self._world._native.shape()))

    @cached_property
    def next(self) -> NDArray[np.int64] | None:
        """The cell to step to from each cell, as a (rows, cols, 2) array, with -1 where a route ends or there is none.

        It is None if the best step depends on more than the cell: a resource, the time, a heading, a switch or a via
        cell. `route` works then too.
        """
        cells = self._native.next()
        if cells is None:
            return None
        return frozen(np.frombuffer(cells, "<i8").reshape(*self._world._native.shape(), 2))

    def route(self, cell: ArrayLike) -> Route | None:
        """The cheapest route from a cell, or None if there is none. Its cost leaves out that of its source."""
        route = self._native.route(cell)
        return None if route is None else Route(self._world, route)

    def svg(self) -> str:
        """The costs on the map."""
        return self._native.svg()

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Field with routes from {_share_of_cells(self.cost)}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Field cannot be pickled; pickle its arrays, its routes or its world")


class MovementRange:
    """The cheapest way to every cell, made by `World.movement_range`.

    It describes the world as that was then, whatever is edited later. Its array is read-only, and it does not pickle.
    """

    def __init__(self, world: Maker, native: _native.MovementRange) -> None:
        self._world = world
        self._native = native

    @cached_property
    def cost(self) -> NDArray[np.float64]:
        """The cost of each cell, that of its source included, with inf where it is out of range."""
        return frozen(np.frombuffer(self._native.costs(), "<f8").reshape(self._world._native.shape()))

    def route(self, cell: ArrayLike) -> Route | None:
        """The cheapest route to a cell, or None if it is out of range. Its cost leaves out that of its source."""
        route = self._native.route(cell)
        return None if route is None else Route(self._world, route)

    def __repr__(self) -> str:
        return f"<MovementRange with routes to {_share_of_cells(self.cost)}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a MovementRange cannot be pickled; pickle its array, its routes or its world")


def _share_of_cells(cost: NDArray[np.float64]) -> str:
    return f"{np.isfinite(cost).sum()} of {cost.size} cells"
