"""gridbreak beside its Python peers in one run, set-up included and answers checked.

pip install ".[bench]" && python python/benches/peers.py
"""

import timeit
from collections.abc import Callable
from functools import partial
from statistics import geometric_mean

import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray

import gridbreak as gb

SIDE = 512
GOAL = (SIDE - 1, SIDE - 1)
Walls = NDArray[np.bool_]


def rubble(density: float, breaks: int) -> Walls:
    """The first seeded map of this density that has a route."""
    rng = np.random.default_rng(1)
    while True:
        walls = rng.random((SIDE, SIDE)) < density
        walls[0, 0] = walls[GOAL] = False
        if gb.World.from_walls(walls, breaks=breaks).solve() is not None:
            return walls


def snake() -> Walls:
    walls = np.zeros((SIDE, SIDE), bool)
    walls[1:-1:2] = True
    walls[1::4, -1] = walls[3::4, 0] = False
    return walls


def by_gridbreak(walls: Walls, breaks: int) -> int:
    route = gb.World.from_walls(walls, breaks=breaks).solve((0, 0), GOAL)
    return 0 if route is None else len(route.cells)


def by_pyastar2d(walls: Walls, _breaks: int) -> int:
    return len(pyastar2d.astar_path(np.where(walls, np.float32(np.inf), np.float32(1)), (0, 0), GOAL))


def by_tcod(walls: Walls, breaks: int) -> int:
    """One layer for each number of breaks left, searched from the goal in all of them at once."""
    shape = (breaks + 1, *walls.shape)
    floor = np.broadcast_to((~walls).astype(np.int8), shape)
    wall = np.broadcast_to(walls.astype(np.int8), shape)
    graph = tcod.path.CustomGraph(shape)
    for offset in (0, 1), (1, 0), (0, -1), (-1, 0):
        graph.add_edge((0, *offset), cost=floor)
        graph.add_edge((1, *offset), cost=wall)
    graph.set_heuristic(cardinal=1)
    finder = tcod.path.Pathfinder(graph)
    for layer in range(breaks + 1):
        finder.add_root((layer, *GOAL))
    return len(finder.path_to((breaks, 0, 0)))


def best_seconds(run: Callable[[], object], calls: int = 1) -> float:
    return min(timeit.repeat(run, number=calls, repeat=7)) / calls


def race(peer: Callable[[Walls, int], int], breaks: int) -> None:
    print(f"\n{breaks} breaks: milliseconds, and the speed-up over {peer.__name__.removeprefix('by_')}")
    maps = {f"scatter-{percent}": rubble(percent / 100, breaks) for percent in (0, 20, 30, 35)}
    maps["snake"] = snake()
    ratios = []
    for name, walls in maps.items():
        assert by_gridbreak(walls, breaks) == peer(walls, breaks), name
        ours = best_seconds(partial(by_gridbreak, walls, breaks))
        theirs = best_seconds(partial(peer, walls, breaks))
        ratios.append(theirs / ours)
        print(f"{name:14} {ours * 1e3:8.2f} {theirs / ours:8.1f}x")
    print(f"{'geometric mean':23} {geometric_mean(ratios):8.1f}x")


def main() -> None:
    race(by_pyastar2d, 0)
    race(by_tcod, 3)
    world = gb.World.from_walls(np.zeros((8, 8)), breaks=1)
    call = best_seconds(lambda: world.solve((0, 0), (7, 7)), 10_000)
    print(f"\na whole call on a prepared 8x8 world, the search included: {call * 1e6:.1f} us")


if __name__ == "__main__":
    main()
