"""Routes, and the states along them."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from . import _native, _stored
from ._arrays import frozen


class Maker(Protocol):
    """What a result needs of the `World` that made it: a map to be drawn on."""

    @property
    def _native(self) -> _native.World: ...


class Route:
    """A legal route, made by a `World`.

    Each array has one entry for the start and one for each step, waits included, and is read-only.
    In Jupyter a route draws itself, on its world as that is now.
    """

    def __init__(self, world: Maker, native: _native.Route) -> None:
        self._world = world
        self._native = native

    @property
    def cost(self) -> float:
        """The total cost."""
        return self._native.cost()

    @cached_property
    def cells(self) -> NDArray[np.int64]:
        """The (row, col) after each step, as an (n, 2) array."""
        return frozen(np.frombuffer(self._native.cells(), "<i8").reshape(-1, 2))

    @cached_property
    def costs(self) -> NDArray[np.float64]:
        """The cost so far after each step."""
        return frozen(np.frombuffer(self._native.costs(), "<f8"))

    @cached_property
    def resources(self) -> dict[str, NDArray[np.int64]]:
        """Each resource's level after each step."""
        names = self._native.resources()
        levels = frozen(np.frombuffer(self._native.levels(), "<i8").reshape(len(self), len(names)))
        return dict(zip(names, levels.T, strict=True))

    @cached_property
    def actions(self) -> NDArray[np.str_]:
        """What each step does: "start", "move", "jump", "link" or "wait"."""
        return frozen(np.array(self._native.actions()))

    @cached_property
    def phases(self) -> NDArray[np.str_] | None:
        """The phase that the clock shows after each step, or None without a clock."""
        phases = self._native.phases()
        return None if phases is None else frozen(np.array(phases))

    @cached_property
    def facings(self) -> NDArray[np.str_]:
        """The heading after each step, such as "up-left", or "" where there is none.

        Only rules with turns or slippery tiles give the traveler a heading.
        """
        return frozen(np.array(self._native.facings()))

    @cached_property
    def switches(self) -> dict[str, NDArray[np.bool_]]:
        """Whether each switch is on after each step."""
        names = self._native.switches()
        are_on = frozen(np.frombuffer(self._native.switches_on(), np.bool_).reshape(len(self), len(names)))
        return dict(zip(names, are_on.T, strict=True))

    @cached_property
    def picked_up(self) -> NDArray[np.bool_]:
        """Whether each step takes its cell's pickup. An `optional` one may be left lying."""
        return frozen(np.frombuffer(self._native.picked_up(), np.bool_))

    @property
    def meters(self) -> float | None:
        """The length on the ground, or None unless the map is a ROS map or a raster with a position."""
        return self._world._native.meters(self._native)

    @cached_property
    def points(self) -> NDArray[np.float64] | None:
        """The (x, y) of each cell's center, as an (n, 2) array, or None if the map has no position."""
        if self.meters is None:
            return None
        centers = self._world._native.centers_of(self.cells.astype("<u4").tobytes())
        return frozen(np.frombuffer(centers, "<f8").reshape(-1, 2))

    def geojson(self) -> str:
        """The route as a GeoJSON line, in the map's own coordinates. It raises ValueError if the map has none."""
        return self._world._native.geojson(self._native)

    def state(self, step: int) -> State:
        """The traveler's whole state after a step. Pass it as a start to plan on from there."""
        # A range resolves a negative step, and raises IndexError beyond either end.
        return State(self, range(len(self))[step])

    def svg(self) -> str:
        """The route on its map, with a chart of each resource."""
        return self._world._native.route_svg(self._native)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __len__(self) -> int:
        return len(self._native)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Route):
            return NotImplemented
        return self._native == other._native

    def __hash__(self) -> int:
        return hash((self.cost, len(self)))

    def __repr__(self) -> str:
        start = self.state(0).cell
        end = self.state(-1).cell
        return f"<Route from {start} to {end}: cost {self.cost:.10g} in {len(self) - 1} steps>"

    def __getstate__(self) -> dict[str, Any]:
        return _stored.stamped(world=self._world, route=self._native.to_json())

    def __setstate__(self, state: dict[str, Any]) -> None:
        _stored.check_version(state)
        self._world = state["world"]
        self._native = _native.Route.from_json(state["route"])


class State:
    """Everything about the traveler after a step, made by `Route.state`.

    States are equal, and hash alike, if all their properties are, whichever routes they come from.
    """

    def __init__(self, route: Route, step: int) -> None:
        self._route = route
        self._step = step

    @property
    def _place(self) -> tuple[_native.Route, int]:
        """What the native module reads to resume from here."""
        return self._route._native, self._step

    @property
    def cell(self) -> tuple[int, int]:
        """Where the traveler stands."""
        row, col = self._route.cells[self._step].tolist()
        return row, col

    @property
    def resources(self) -> dict[str, int]:
        """Each resource's level."""
        return {name: int(levels[self._step]) for name, levels in self._route.resources.items()}

    @property
    def phase(self) -> str | None:
        """The phase in which the next step is taken, or None without a clock."""
        phases = self._route.phases
        return None if phases is None else str(phases[self._step])

    @property
    def taken(self) -> list[tuple[int, int]]:
        """The `once` cells that have been picked up."""
        return self._route._native.taken(self._step)

    @property
    def opened(self) -> list[tuple[int, int]]:
        """The `stays_open` cells that have been opened."""
        return self._route._native.opened(self._step)

    @property
    def steps(self) -> int:
        """The steps taken so far, those before the route was resumed included. Closures go by this count."""
        return self._route._native.step_count(self._step)

    @property
    def facing(self) -> str | None:
        """The heading, or None if the traveler has none."""
        return str(self._route.facings[self._step]) or None

    @property
    def run(self) -> int:
        """The moves in a row along that heading."""
        return self._route._native.run(self._step)

    @property
    def switches(self) -> dict[str, bool]:
        """Whether each switch is on."""
        return {name: bool(is_on[self._step]) for name, is_on in self._route.switches.items()}

    @property
    def vias_passed(self) -> int:
        """How many via cells the route has passed. To plan on, give `via[state.vias_passed:]`."""
        return self._route._native.vias_passed(self._step)

    @cached_property
    def _value(self) -> tuple[object, ...]:
        held = frozenset(self.resources.items()), frozenset(self.switches.items())
        past = frozenset(self.taken), frozenset(self.opened), self.steps, self.vias_passed
        return self.cell, self.phase, self.facing, self.run, held, past

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._value == other._value

    def __hash__(self) -> int:
        return hash(self._value)

    def __repr__(self) -> str:
        return f"<State at {self.cell} with {self.resources}>"

    def __getstate__(self) -> dict[str, Any]:
        return _stored.stamped(route=self._route, step=self._step)

    def __setstate__(self, state: dict[str, Any]) -> None:
        _stored.check_version(state)
        self._route = state["route"]
        self._step = state["step"]
