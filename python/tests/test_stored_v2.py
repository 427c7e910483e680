"""Pickles of version 2, which add the rules of movement. Never change the files in `fixtures/`."""

import pickle
from pathlib import Path

import numpy as np

import gridbreak as gb

FIXTURES = Path(__file__).parents[2] / "fixtures"
RULES = {
    "movement": {"hex": "odd-r", "wait": True, "climb": {"cost_up": 0.5}, "turns": {"cost": [0.25, 1, 2]}},
    "resources": {"mana": {}},
    "switches": {"red": False},
    "links": [{"from": (0, 4), "to": (0, 6), "spend": {"mana": 1}}],
    "closures": [{"cell": (0, 3), "until": 5}],
    "tiles": {
        "r": {"toggle": ["red"]},
        "R": {"when": {"red": True}},
        "p": {"refill": {"mana": 1}, "once": True, "optional": True},
    },
}
VIA = [(0, 2), (0, 7)]


def sample():
    """What `fixtures/v2/objects.pickle` holds."""
    closing_steps = np.full((2, 9), np.inf)
    closing_steps[1, 8] = 3
    world = gb.World(
        ["Srp.R#..E", "########."], RULES, heights=np.arange(18).reshape(2, 9) % 3, closing_steps=closing_steps
    )
    route = world.solve(via=VIA, facing="left")
    state = route.state(5)
    return world, route, state, world.solve(state, via=VIA[state.vias_passed :])


def assert_whole(objects):
    world, route, state, rest = objects
    fresh, best, _, _ = sample()
    assert world.rules == fresh.rules
    assert np.array_equal(world.reach(), fresh.reach())
    assert world.cost(goal=(1, 8)) == np.inf
    assert route.cost == best.cost
    assert world.check(route, via=VIA, facing="left").route == route
    assert ("link" in route.actions, route.picked_up.sum(), route.facings[0]) == (True, 1, "left")
    assert (state.steps, state.facing, state.switches, state.vias_passed) == (5, "right", {"red": True}, 1)
    assert state.run == 3
    assert world.cost(state, via=VIA[1:]) == rest.cost == route.cost - route.costs[5]
    assert rest.state(-1).steps == len(route) - 1


def test_a_round_trip_keeps_everything():
    assert_whole(pickle.loads(pickle.dumps(sample())))


def test_version_2_opens_whole():
    assert_whole(pickle.loads((FIXTURES / "v2/objects.pickle").read_bytes()))
