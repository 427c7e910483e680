"""A cost of inf blocks its cell, and leaves the map's endpoints where they are."""

import json
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pytest
from numpy import inf

import gridbreak as gb

Make: TypeAlias = Callable[..., gb.World]
Keep: TypeAlias = Callable[[gb.World], gb.World]


@pytest.fixture(params=["as made", "pickled"])
def keep(request: pytest.FixtureRequest) -> Keep:
    if request.param == "pickled":
        return lambda world: pickle.loads(pickle.dumps(world))
    return lambda world: world


@pytest.fixture(params=["array", "text", "file"])
def make(request: pytest.FixtureRequest, keep: Keep, tmp_path: Path) -> Make:
    def from_rows(rows: list[str], **setup: Any) -> gb.World:
        text = "\n".join(rows)
        if request.param == "array":
            return keep(gb.World(rows, **setup))
        if request.param == "text":
            return keep(gb.World(text, **setup))
        path = tmp_path / "map.txt"
        path.write_text(text)
        return keep(gb.World.from_file(path, **setup))

    return from_rows


def end_of(route: gb.Route | None) -> tuple[int, int]:
    assert route is not None
    return route.state(-1).cell


def test_a_goal_under_inf_cannot_be_reached(make: Make) -> None:
    world = make(["SE", ".."], cost=[[1, inf], [1, 1]])
    assert world.tile((0, 1)) == "impassable"
    assert world.solve() is None
    assert world.cost() == inf
    assert world.shortfall() is None
    assert len(world.tradeoff("breaks")) == 0
    assert end_of(world.closest()) == (0, 0)
    assert world.cost(goal=(1, 1)) == 2


def test_a_start_under_inf_is_a_blocked_start(make: Make) -> None:
    world = make([".S", ".E"], cost=[[1, inf], [1, 1]])
    for question in world.solve, world.reach:
        with pytest.raises(ValueError, match='the start 0,1 is on the blocked tile "impassable"'):
            question()
    assert world.cost((0, 0)) == 2


def test_inf_does_not_choose_among_several_starts(make: Make) -> None:
    with pytest.raises(ValueError, match="several start markers, at 0,0 and 0,1"):
        make(["SS", ".E"], cost=[[inf, 1], [1, 1]]).solve()


def test_of_several_goals_the_open_ones_remain(make: Make) -> None:
    rows = ["SE.", "G.."]
    assert end_of(make(rows, cost=[[1, inf, 1], [1, 1, 1]]).solve()) == (1, 0)
    assert make(rows, cost=[[1, inf, 1], [inf, 1, 1]]).solve() is None
    assert make(["SE.", "..G"], cost=[[1, inf, 1], [1, 1, inf]]).solve() is None


def test_markers_of_the_rules_count_too(make: Make) -> None:
    assert make(["ab", ".."], rules={"markers": {"start": "a", "goal": "b"}}, cost=[[1, inf], [1, 1]]).solve() is None


def test_an_edit_elsewhere_keeps_a_covered_goal(make: Make, keep: Keep) -> None:
    world = make(["SE", ".."], cost=[[1, inf], [1, 1]])
    world.set_tile((1, 0), "E")
    assert end_of(keep(world).solve()) == (1, 0)
    world.set_tile((1, 0), ".")
    assert keep(world).solve() is None


@pytest.mark.parametrize(("tile", "end"), [("E", (0, 1)), (".", (1, 1)), ("impassable", (1, 1))])
def test_set_tile_replaces_a_covered_goal(make: Make, keep: Keep, tile: str, end: tuple[int, int]) -> None:
    world = make(["SE", ".."], cost=[[1, inf], [1, 1]])
    world.set_tile((0, 1), tile)
    assert end_of(keep(world).solve()) == end


def test_a_covered_start_can_be_put_back_and_moved(make: Make, keep: Keep) -> None:
    world = make([".S.", "..E"], cost=[[1, inf, 1], [1, 1, 1]])
    world.set_tile((0, 1), "S")
    assert keep(world).cost() == 2
    world.set_tile((0, 1), ".")
    world.set_tile((1, 1), "S")
    assert keep(world).cost() == 1


def test_a_refused_edit_keeps_a_covered_goal(make: Make) -> None:
    world = make(["SE", ".."], cost=[[1, inf], [1, 1]])
    with pytest.raises(ValueError, match="unknown tile"):
        world.set_tile((0, 1), "?")
    assert world.solve() is None


def test_a_tiled_object_under_inf_outlasts_edits(keep: Keep) -> None:
    ground = {"type": "tilelayer", "name": "walls", "width": 2, "height": 2, "data": [0, 0, 0, 0]}
    objects = {"type": "objectgroup", "name": "ends", "objects": [{"name": "goal", "x": 12, "y": 4}]}
    size = {"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8}
    text = json.dumps({"orientation": "orthogonal", **size, "tilesets": [], "layers": [ground, objects]})
    world = keep(gb.World(text, cost=[[1.0, inf], [1.0, 1.0]]))
    assert world.solve() is None
    world.set_tile((0, 1), ".")
    assert end_of(world.solve()) == (0, 1)


def test_a_radius_keeps_off_the_maps_own_obstacles_only(tmp_path: Path) -> None:
    path = tmp_path / "map.txt"
    path.write_text("S.E\n...\n")
    assert gb.World.from_file(path, radius=1, cost=[[1.0, 1.0, 1.0], [1.0, inf, 1.0]]).cost() == 2


def test_inf_hides_a_tile_that_the_rules_lack() -> None:
    assert gb.World(np.array([[0, -9999], [0, 0]]), cost=[[1.0, inf], [1.0, 1.0]]).cost() == 2
