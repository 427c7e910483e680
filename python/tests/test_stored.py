"""Pickles, among them those of every release. Never change the files in `fixtures/`."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import gridbreak as gb

FIXTURES = Path(__file__).parents[2] / "fixtures"


def sample():
    """What `fixtures/v1/objects.pickle` holds."""
    world = gb.World.from_file(
        FIXTURES / "v1/map.txt",
        FIXTURES / "v1/rules.toml",
        cost=np.arange(22).reshape(2, 11) / 7 + 1,
        spend={"battery": np.arange(22).reshape(2, 11) % 2},
    )
    route = world.solve()
    return world, route, route.state(3), world.tradeoff("battery"), world.check(route), world.shortfall(breaks=0)


def assert_whole(objects):
    world, route, state, tradeoff, verdict, shortfall = objects
    fresh, best, _, curve, _, _ = sample()
    assert np.array_equal(world.reach(), fresh.reach())
    assert route.cost == best.cost == world.cost()
    assert world.check(route).route == verdict.route == route
    assert world.cost(state) == pytest.approx(route.cost - route.costs[3])
    assert (tradeoff.budgets.tolist(), tradeoff.costs.tolist()) == (curve.budgets.tolist(), curve.costs.tolist())
    assert shortfall == fresh.shortfall(breaks=0) is not None


def test_a_round_trip_keeps_everything():
    assert_whole(pickle.loads(pickle.dumps(sample())))
    reached = pickle.loads(pickle.dumps(gb.LimitReached("work", 4.0, sample()[1])))
    assert (reached.limit, reached.best) == ("work", sample()[1])


def test_version_1_opens_whole():
    assert_whole(pickle.loads((FIXTURES / "v1/objects.pickle").read_bytes()))


def test_a_later_version_is_refused():
    with pytest.raises(ValueError, match="not 99"):
        gb.World.__new__(gb.World).__setstate__({"version": 99})
