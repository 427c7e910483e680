"""The answers to questions other than "which route"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._route import Route

# What would help, for each limit.
REMEDIES = {
    "work": "raise max_work",
    "time": "raise timeout",
    "memory": "raise max_memory if the machine has more to give, or narrow the search with max_cost",
}


class LimitReached(Exception):
    """A search stopped before it could prove an answer.

    Attributes:
        limit: "work", "time" or "memory".
        lower_bound: No route costs less.
        best: The cheapest legal route known, which may not be optimal, or None.
    """

    def __init__(self, limit: str, lower_bound: float, best: Route | None) -> None:
        super().__init__(limit, lower_bound, best)
        self.limit = limit
        self.lower_bound = lower_bound
        self.best = best

    def __str__(self) -> str:
        known = f"; no route costs less than {self.lower_bound:.10g}" if self.lower_bound > 0 else ""
        return f"the {self.limit} limit was reached{known}; {REMEDIES.get(self.limit, 'ask again')}"


@dataclass(frozen=True)
class Shortfall:
    """With `need` of `resource` in place of `have`, there would be a route."""

    resource: str
    have: int
    need: int

    def __str__(self) -> str:
        return f"needs {self.need - self.have} more {self.resource}"


@dataclass(frozen=True)
class Verdict:
    """Whether a route obeys the rules. It is true if so, and `route` then has its costs and levels.

    Otherwise `step`, `cell` and `reason` name the first illegal step.
    """

    route: Route | None = None
    step: int | None = None
    cell: tuple[int, int] | None = None
    reason: str | None = None

    def __bool__(self) -> bool:
        return self.route is not None


@dataclass(frozen=True)
class TradeoffPoint:
    """A starting amount at which the cheapest route gets cheaper, and that route."""

    budget: int
    route: Route


@dataclass(frozen=True, repr=False)
class Tradeoff:
    """What each extra unit of a resource buys, by rising budget. It is empty if there is no route.

    In Jupyter it draws its curve and its routes.
    """

    resource: str
    points: tuple[TradeoffPoint, ...]

    @property
    def budgets(self) -> NDArray[np.int64]:
        """The budget of each point."""
        return np.array([point.budget for point in self], np.int64)

    @property
    def costs(self) -> NDArray[np.float64]:
        """The cost of each point."""
        return np.array([point.route.cost for point in self], np.float64)

    def svg(self) -> str | None:
        """The curve and its routes on the map, or None if there are no points."""
        if not self.points:
            return None
        world = self.points[0].route._world
        points = [(point.budget, point.route._native) for point in self]
        return world._native.tradeoff_svg(self.resource, points)

    def _repr_svg_(self) -> str | None:
        return self.svg()

    def __len__(self) -> int:
        return len(self.points)

    def __iter__(self) -> Iterator[TradeoffPoint]:
        return iter(self.points)

    def __getitem__(self, index: int) -> TradeoffPoint:
        return self.points[index]

    def __repr__(self) -> str:
        points = ", ".join(f"{point.budget}: {point.route.cost:.10g}" for point in self)
        return f"<Tradeoff of {self.resource} to cost: {{{points}}}>"
