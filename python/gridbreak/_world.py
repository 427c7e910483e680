"""A map with its rules, and the questions that it answers."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _avoid, _map, _native, _sources, _stored
from ._field import Field, MovementRange
from ._map import FilePath, Overrides, Reading, RulesLike, Setup
from ._results import LimitReached, Shortfall, Tradeoff, TradeoffPoint, Verdict
from ._route import Route, State
from ._sources import Sources

if TYPE_CHECKING:
    from typing_extensions import Unpack

T = TypeVar("T")
Start: TypeAlias = "ArrayLike | State | None"
Cells: TypeAlias = "ArrayLike | Iterable[tuple[int, int]]"
Goal: TypeAlias = "Cells | None"
Closures: TypeAlias = "ArrayLike | Mapping[str, Any] | Iterable[Mapping[str, Any] | ArrayLike]"


class Options(TypedDict, total=False):
    """The keywords that every question takes."""

    breaks: int | None
    set: Mapping[str, int] | None
    avoid: Cells | None
    via: Cells | None
    facing: str | None
    closures: Closures | None
    max_cost: float | None
    max_work: int | None
    timeout: float | None
    max_memory: int | None


class World:
    """A map with its rules. Cells are (row, col), from 0 at the top left.

    `tiles` is a 2-D array of numbers or names, a list of strings, or the text of a map. Without it, the map
    is all floor, in the shape of the arrays below. `rules` is a dict or the path of a TOML file. Without
    it, "." and 0 are floor, "#" and 1 are walls that take one of "breaks", and "X" is blocked.

    Every way of making a world takes these keywords:
        breaks: The starting amount of "breaks".
        neighbors: 4 or 8.
        resources: Starting amounts by name. A name that the rules lack is declared.
        cost: An array that multiplies the cost of entering each cell; inf blocks the cell, and a marker there
            still counts.
        spend: For each resource, an array of what entering each cell takes.
        heights: An array that adds to the height of each cell's tile, for `movement.climb`.
        closing_steps: An array of the first step that may not end on each cell, with inf for never.

    Every question takes these:
        start: A cell or a `State`. By default, the start marker or else the top left.
        goal: A cell or several. By default, the goal markers or else the bottom right.
        breaks, set: Other starting amounts, of "breaks" and by name.
        avoid: Cells never to enter, or an array of the map's shape that is true on them.
        via: Cells to be on, in this order, before the goal. `reach` and `movement_range` refuse them, and
            `closest` ignores them.
        facing: The heading at the start, such as "up" or "down-left".
        closures: Cells that are closed for a time, besides those of the rules: dicts of "cell", "from" and
            "until", or an array with rows of (row, col), (row, col, from) or (row, col, from, until).
        max_cost: Routes that cost more are ignored.
        max_work, timeout, max_memory: Limits, in units of work, seconds and bytes (2 GiB by default).
            Reaching one raises `LimitReached`.

    `reach`, `movement_range` and `field` also take `sources`, which are cells with starting costs from 0: a
    mapping from cell to cost, an array of the map's shape with inf for no source, or else a list of cells or a
    boolean array of the map's shape, for sources that cost 0.

    Bad input raises ValueError. Searches release the GIL and stop on Ctrl-C.
    """

    def __init__(self, tiles: ArrayLike | None = None, rules: RulesLike | None = None, **setup: Unpack[Setup]) -> None:
        if tiles is None:
            self._native = _map.load(_map.all_floor(setup), rules, setup)
        elif isinstance(tiles, str):
            self._native = _map.load_text(tiles, rules, setup)
        else:
            self._native = _map.load(_map.tiles(*_arrays.tiles(tiles)), rules, setup)

    @classmethod
    def _around(cls, native: _native.World) -> World:
        world = cls.__new__(cls)
        world._native = native
        return world

    @classmethod
    def from_walls(cls, walls: ArrayLike, **setup: Unpack[Setup]) -> World:
        """A world from any 2-D array, where nonzero is a wall ("#") and zero is floor (".")."""
        is_wall = _arrays.numbers("walls", _arrays.grid("walls", walls)) != 0
        return cls._around(_map.load(_map.tiles([".", "#"], is_wall), None, setup))

    @classmethod
    def from_file(
        cls,
        path: FilePath,
        rules: RulesLike | None = None,
        *,
        format: str | None = None,
        layer: str | None = None,
        unknown: str | None = None,
        radius: float | None = None,
        costs: bool = False,
        cost_map: FilePath | None = None,
        height_map: FilePath | None = None,
        avoid_map: FilePath | None = None,
        inflation_radius: float | None = None,
        cost_scaling_factor: float | None = None,
        cost_travel_multiplier: float | None = None,
        **setup: Unpack[Setup],
    ) -> World:
        """A world from any map file that the command line reads. The keywords are its flags of the same names.

        What the command line notes about a file is a `UserWarning` here.
        """
        reading = Reading(
            format=format,
            layer=layer,
            unknown=unknown,
            radius=radius,
            costs=costs,
            cost_map=cost_map,
            height_map=height_map,
            avoid_map=avoid_map,
            inflation_radius=inflation_radius,
            cost_scaling_factor=cost_scaling_factor,
            cost_travel_multiplier=cost_travel_multiplier,
        )
        return cls._around(_map.load(Path(path), rules, setup, reading))

    def with_rules(self, rules: RulesLike | None = None, **overrides: Unpack[Overrides]) -> World:
        """The same map for another type of unit. The two share its memory until an edit, which changes only one.

        `breaks`, `neighbors` and `resources` change `rules`, or without those the present rules. The map keeps its
        arrays, endpoints, hexagons and position in the world. A tile that `rules` lack stays blocked if it was, and
        stays the same as "." or "#" if it was. Any other tile on the map must be defined.
        """
        return self._around(_map.with_rules(self._native, rules, overrides))

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and the columns."""
        return self._native.shape()

    @property
    def rules(self) -> dict[str, Any]:
        """A copy of the rules, with every default filled in."""
        rules: dict[str, Any] = json.loads(self._native.rules())
        return rules

    def solve(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> Route | None:
        """The cheapest route, or None if there is none."""
        return self._route(self._unwrap(self._native.solve(start, goal, self._packed(options))))

    def cost(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> float:
        """The cost of the cheapest route, or inf. This is faster than `solve`."""
        return self._cost(self._native.cost(start, goal, self._packed(options)))

    def reach(
        self, start: Start = None, *, sources: Sources | None = None, **options: Unpack[Options]
    ) -> NDArray[np.float64]:
        """The least cost of every cell, with inf where it is unreachable. `movement_range` also has the routes."""
        packed = None if sources is None else _sources.packed(sources, self.shape)
        costs = self._unwrap(self._native.reach(start, packed, self._packed(options)))
        assert costs is not None, "a reach always has an answer"
        return np.frombuffer(costs, "<f8").reshape(self.shape)

    def movement_range(
        self, start: Start = None, *, sources: Sources | None = None, **options: Unpack[Options]
    ) -> MovementRange:
        """As `reach`, with the route to each cell. `max_cost` says how far a unit can go."""
        packed = None if sources is None else _sources.packed(sources, self.shape)
        found = self._unwrap(self._native.movement_range(start, packed, self._packed(options)))
        assert found is not None, "a reach always has an answer"
        return MovementRange(self, found)

    def field(
        self,
        goal: Goal = None,
        *,
        sources: Sources | None = None,
        start: State | None = None,
        **options: Unpack[Options],
    ) -> Field:
        """What `solve` would find from every cell, in one search.

        Routes end at a goal, or at one of `sources`, whose cost is then added. With `start`, it is as if that
        traveler stood on each cell; this does not combine with `sources`.
        """
        if start is not None and not isinstance(start, State):
            raise ValueError("a field starts from every cell, so its start can only be a State")
        packed = None if sources is None else _sources.packed(sources, self.shape, may_be_empty=goal is not None)
        found = self._unwrap(self._native.field(start, goal, packed, self._packed(options)))
        assert found is not None, "a field with no routes is still a field"
        return Field(self, found)

    def tradeoff(self, resource: str, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> Tradeoff:
        """Each amount of `resource`, from its min up to its starting amount, at which the cost strictly falls."""
        points = self._unwrap(self._native.tradeoff(resource, start, goal, self._packed(options))) or []
        return Tradeoff(resource, tuple(TradeoffPoint(budget, Route(self, route)) for budget, route in points))

    def shortfall(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> Shortfall | None:
        """The resource that falls short. None if there is a route, or if no single resource would give one."""
        found = self._unwrap(self._native.shortfall(start, goal, self._packed(options)))
        return None if found is None else Shortfall(**found)

    def why(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> str | None:
        """Why there is no route, in words for a person, or None if there is one.

        It names a blocked goal, `max_cost`, avoided cells, the radius, a walled-off region or a `shortfall`.
        """
        return self._unwrap(self._native.why(start, goal, self._packed(options)))

    def closest(self, start: Start = None, goal: Goal = None, **options: Unpack[Options]) -> Route:
        """The route to the reachable cell that is nearest to a goal in a straight line.

        It raises ValueError for a `State` in the middle of a slide or a run that can stop nowhere.
        """
        route = self._unwrap(self._native.closest(start, goal, self._packed(options)))
        if route is None:
            raise ValueError("the traveler is in the middle of a slide or a run, and can stop nowhere")
        return Route(self, route)

    def check(
        self, route: Route | Cells, start: Start = None, goal: Goal = None, **options: Unpack[Options]
    ) -> Verdict:
        """Replays a route or a list of cells. Without `start` or `goal`, it may begin or end anywhere.

        A `Route` is held to its actions and to its choices of optional pickups. For cells, any legal reading counts.

        A `Route` begins with its own heading, unless `facing` or a state says otherwise. Repeat its other options, such
        as `breaks`, `set`, `via` and the state that it was resumed from.
        """
        steps = route._native if isinstance(route, Route) else route
        checked = self._native.check(steps, start, goal, self._packed(options))
        if isinstance(checked, _native.Route):
            return Verdict(Route(self, checked))
        return Verdict(**checked)

    def solve_many(self, starts: ArrayLike, goals: ArrayLike, **options: Unpack[Options]) -> list[Route | None]:
        """`solve` for each pair of cells, on all cores. Each side is an (n, 2) array, or one cell for all."""
        replies = self._native.solve_many(_arrays.endpoints(starts, goals), self._packed(options))
        return [self._route(self._unwrap(reply)) for reply in replies]

    def cost_many(self, starts: ArrayLike, goals: ArrayLike, **options: Unpack[Options]) -> NDArray[np.float64]:
        """As `solve_many`, for the costs alone, with inf where there is no route."""
        replies = self._native.cost_many(_arrays.endpoints(starts, goals), self._packed(options))
        return np.array([self._cost(reply) for reply in replies], np.float64)

    def tile(self, cell: ArrayLike) -> str:
        """The name of the tile on a cell."""
        return self._native.tile(cell)

    def set_tile(self, cell: ArrayLike, tile: str | float) -> None:
        """Puts a tile on a cell, with no rebuild."""
        self._native.set_tile(cell, _arrays.tile_name(tile))

    def set_cost(self, cell: ArrayLike, cost: float) -> None:
        """Sets a cell's cost factor, from 0 to 1,000,000. Only `set_tile` blocks a cell, or clears one."""
        if cost < 0 or cost == math.inf:
            advice = "to block a cell, give it a blocked tile with set_tile, or inf in the array cost="
            raise ValueError(f"the cost is {cost}, but costs run from 0 to 1000000; {advice}")
        self._native.set_cost(cell, cost)

    def set_spend(self, cell: ArrayLike, resource: str, amount: int) -> None:
        """Sets what a cell takes of a resource, on top of its tile's spend."""
        self._native.set_spend(cell, resource, amount)

    def set_height(self, cell: ArrayLike, height: float) -> None:
        """Sets a cell's height, on top of its tile's."""
        self._native.set_height(cell, _map.height(height))

    def set_closing_step(self, cell: ArrayLike, step: float | None) -> None:
        """Closes a cell for good from a step on. With None or inf, it stays open."""
        self._native.set_closing_step(cell, step)

    @overload
    def cell_at(self, x: float, y: float) -> tuple[int, int]: ...

    @overload
    def cell_at(self, x: ArrayLike, y: ArrayLike) -> tuple[int, int] | NDArray[np.int64]: ...

    def cell_at(self, x: Any, y: Any) -> tuple[int, int] | NDArray[np.int64]:
        """On a ROS map or a raster, the cell that holds a point. Arrays give one with a last axis of (row, col)."""
        if np.ndim(x) == 0 and np.ndim(y) == 0:
            return self._native.cell_at(x, y)
        points = np.stack(np.broadcast_arrays(x, y), axis=-1)
        cells = self._native.cells_at(_arrays.numbers("the points", points).astype("<f8").tobytes())
        return np.frombuffer(cells, "<i8").reshape(points.shape)

    @overload
    def center_of(self, cell: tuple[int, int]) -> tuple[float, float]: ...

    @overload
    def center_of(self, cell: ArrayLike) -> tuple[float, float] | NDArray[np.float64]: ...

    def center_of(self, cell: ArrayLike) -> tuple[float, float] | NDArray[np.float64]:
        """On a ROS map or a raster, the (x, y) of a cell's center. An array of cells gives one of the same shape."""
        cells = _arrays.as_array("cells", cell)
        if cells.ndim < 2:
            return self._native.center_of(cell)
        if cells.shape[-1] != 2:
            raise ValueError(f"the last axis of cells must be (row, col), but their shape is {cells.shape}")
        centers = self._native.centers_of(_arrays.amounts("cells", cells).tobytes())
        return np.frombuffer(centers, "<f8").reshape(cells.shape)

    def _packed(self, options: Options) -> Mapping[str, object]:
        return options if options.get("avoid") is None else _avoid.with_mask_packed(dict(options), self.shape)

    def _unwrap(self, reply: _native._Reply[T]) -> T | None:
        """The answer, or None if there is no route. Raises if a limit was reached."""
        if isinstance(reply, _native.Stopped):
            raise LimitReached(reply.limit, reply.lower_bound, self._route(reply.best))
        return reply

    def _route(self, native: _native.Route | None) -> Route | None:
        return None if native is None else Route(self, native)

    def _cost(self, reply: _native._Reply[float]) -> float:
        cost = self._unwrap(reply)
        return math.inf if cost is None else cost

    def __repr__(self) -> str:
        amounts = {name: resource["start"] for name, resource in self.rules["resources"].items()}
        return f"<World of {self.shape[0]}x{self.shape[1]} cells with {amounts}>"

    def __getstate__(self) -> dict[str, Any]:
        return _stored.stamped(**self._native.store())

    def __setstate__(self, state: dict[str, Any]) -> None:
        _stored.check_version(state)
        self._native = _native.World.restore(state)
