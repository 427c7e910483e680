"""gridbreak beside scikit-image on a raster of costs, and beside tcod on a turn of monsters, with answers checked.

pip install ".[bench]" && python python/benches/rasters.py
"""

import timeit
from collections.abc import Callable
from typing import Any

import numpy as np
import tcod.path
from numpy.typing import NDArray
from skimage.graph import MCP_Geometric

import gridbreak as gb

RASTER_SIDE = 2000
LEVEL_SIDE = 256
MONSTERS = 50
# What `MCP_Geometric` computes.
GEOMETRIC = {"movement": {"neighbors": 8, "corners": "free", "average_cost": True}}


def race(name: str, ours: Callable[[], Any], theirs: Callable[[], Any], repeats: int) -> None:
    assert np.allclose(ours(), theirs()), name
    our_seconds, their_seconds = (min(timeit.repeat(run, number=1, repeat=repeats)) for run in (ours, theirs))
    print(f"{name:34} {our_seconds * 1e3:8.2f} ms {their_seconds / our_seconds:6.1f}x")


def race_on_raster(name: str, costs: NDArray[np.float64]) -> None:
    """Making the world is part of the time."""
    start, goal = (0, 0), (RASTER_SIDE - 1, RASTER_SIDE - 1)

    def our_route() -> float:
        route = gb.World(cost=costs, rules=GEOMETRIC).solve(start, goal)
        assert route is not None and len(route.cells) >= RASTER_SIDE
        return route.cost

    def their_route() -> float:
        finder = MCP_Geometric(costs)
        accumulated, _ = finder.find_costs([start], [goal])
        assert len(finder.traceback(goal)) >= RASTER_SIDE
        return float(accumulated[goal])

    race(f"{name}: route", our_route, their_route, repeats=3)
    race(
        f"{name}: accumulated cost",
        lambda: gb.World(cost=costs, rules=GEOMETRIC).reach(start),
        lambda: MCP_Geometric(costs).find_costs([start])[0],
        repeats=3,
    )


def race_on_level(neighbors: int, rng: np.random.Generator) -> None:
    """Each monster finds its next cell toward the player. Both sides return what the way by that cell costs."""
    is_floor = rng.random((LEVEL_SIDE, LEVEL_SIDE)) >= 0.2
    player = (LEVEL_SIDE // 2, LEVEL_SIDE // 2)
    is_floor[player] = True
    straight, diagonal = 2, 3
    movement = {"neighbors": neighbors, "corners": "free", "cost": straight, "diagonal_cost": diagonal}
    world = gb.World(np.where(is_floor, ".", "#"), {"movement": movement})
    distances = world.reach(player)
    monsters = rng.choice(np.argwhere(np.isfinite(distances) & (distances > 0)), MONSTERS, replace=False)
    offsets = np.array([(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)][:neighbors])
    step_costs = np.where(offsets.all(axis=1), diagonal, straight)
    costs = is_floor.astype(np.int8)

    def cost_by_way_of(cells: NDArray[np.int64]) -> NDArray[np.float64]:
        is_diagonal = (cells != monsters).all(axis=1)
        total: NDArray[np.float64] = distances[cells[:, 0], cells[:, 1]] + np.where(is_diagonal, diagonal, straight)
        return total

    def our_turn() -> NDArray[np.float64]:
        next_cells = world.field(player).next
        assert next_cells is not None
        return cost_by_way_of(next_cells[monsters[:, 0], monsters[:, 1]])

    def their_turn() -> NDArray[np.float64]:
        field = tcod.path.maxarray(costs.shape, np.int32)
        field[player] = 0
        tcod.path.dijkstra2d(field, costs, straight, diagonal if neighbors == 8 else 0, out=field)
        around = (monsters[:, np.newaxis] + offsets).clip(0, LEVEL_SIDE - 1)
        best = (field[around[..., 0], around[..., 1]] + step_costs).argmin(axis=1)
        return cost_by_way_of(around[np.arange(MONSTERS), best])

    race(f"{MONSTERS} monsters, {neighbors} neighbors", our_turn, their_turn, repeats=50)


def main() -> None:
    rng = np.random.default_rng(1)
    wave = np.sin(np.arange(RASTER_SIDE) / 50)
    noise = rng.random((RASTER_SIDE, RASTER_SIDE))
    race_on_raster("noise", 1 + 9 * noise)
    race_on_raster("hills", 5 + 4 * np.outer(wave, wave) + noise)
    for neighbors in (4, 8):
        race_on_level(neighbors, rng)


if __name__ == "__main__":
    main()
