"""Pictures show what their question asked."""

import pickle

import pytest

import gridbreak as gb

START = (0, 0)
GOAL = (0, 3)
ANSWERS = {
    "solve": lambda world, **options: world.solve(START, GOAL, **options),
    "solve_many": lambda world, **options: world.solve_many([START], GOAL, **options)[0],
    "closest": lambda world, **options: world.closest(START, GOAL, **options),
    "check": lambda world, **options: world.check([START, (0, 1)], **options).route,
    "tradeoff": lambda world, **options: world.tradeoff("breaks", START, GOAL, **options),
    "field": lambda world, **options: world.field(GOAL, **options),
    "field's route": lambda world, **options: world.field(GOAL, **options).route(START),
    "range's route": lambda world, **options: world.movement_range(START, **options).route(GOAL),
}


@pytest.fixture
def world():
    return gb.World(["....", "...."])


@pytest.mark.parametrize("name", ANSWERS)
def test_closed_and_avoided_cells_are_drawn(world, name):
    svg = ANSWERS[name](world, closures=iter([(1, 1, 2)]), avoid=[(1, 2)]).svg()
    assert ">closes<" in svg
    assert ">avoided<" in svg
    assert ">closes<" not in ANSWERS[name](world).svg()


@pytest.mark.parametrize("name", ["solve", "tradeoff", "field"])
def test_via_cells_are_drawn(world, name):
    assert ">via<" in ANSWERS[name](world, via=[(1, 1)]).svg()


def test_a_route_with_closures_equals_its_pickle(world):
    route = world.solve(START, GOAL, closures=[(1, 1)])
    assert pickle.loads(pickle.dumps(route)) == route
