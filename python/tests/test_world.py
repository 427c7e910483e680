import string
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import gridbreak as gb

EXAMPLES = Path(__file__).parents[2] / "examples"
WALLS = np.array([[0, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]])
KEY = {
    "resources": {"breaks": {"start": 1}, "key": {}},
    "tiles": {
        "#": {"spend": {"breaks": 1}, "stays_open": True},
        "k": {"refill": {"key": 1}},
        "D": {"needs": {"key": 1}},
    },
}


def tour():
    """A search that never ends: 26 keys, in the best order, with a battery that makes them more than bits."""
    tiles = np.full((24, 24), ".")
    tiles[::4, ::4] = np.resize(list(string.ascii_lowercase), (6, 6))
    rules = {
        "movement": {"spend": {"battery": 1}},
        "resources": {"battery": {"start": 1000}} | {key: {} for key in string.ascii_lowercase},
        "tiles": {key: {"refill": {key: 1}} for key in string.ascii_lowercase},
        "goal": {"needs": dict.fromkeys(string.ascii_lowercase, 1)},
    }
    return gb.World(tiles, rules)


@pytest.mark.parametrize("dtype", [bool, "i1", "u8", ">i4", "f2", "f8", complex, object])
def test_any_dtype_order_or_stride(dtype):
    walls = WALLS.astype(dtype)
    for layout in walls, np.asfortranarray(walls), np.repeat(walls[::-1], 2, axis=1)[::-1, ::2]:
        for world in gb.World.from_walls(layout), gb.World(layout):
            assert world.reach().tolist() == [[0, np.inf, 8, 7], [1, np.inf, np.inf, 6], [2, 3, 4, 5]]
            assert world.cost(np.array([0, 0]), (np.int8(0), 2), breaks=np.int64(1)) == 2


@pytest.mark.parametrize("shape", [(3, 9000), (130, 129), (9000, 1)])
def test_large_arrays_cross_whole_in_both_directions(shape):
    rows, cols = np.indices(shape)
    # The top row and the left column are the cheapest ways along themselves.
    costs = np.asfortranarray(np.where(rows == 0, 1, 2 + rows % 3 + cols), np.float32)
    reach = gb.World(cost=costs).reach((0, 0))
    assert reach.flags.writeable
    assert np.array_equal(reach[0], cols[0])
    assert np.array_equal(reach[:, 0], costs[:, 0].cumsum(dtype=float) - 1)


@pytest.mark.parametrize("tiles", ["k#SDE", "\n  k#SDE\n", ["k#SDE"], [list("k#SDE")], np.array([list("k#SDE")], "S1")])
def test_routes_come_as_arrays(tiles):
    route = gb.World(tiles, KEY).solve()
    assert route.cost == 6
    assert route.cells.tolist() == [[0, col] for col in (2, 1, 0, 1, 2, 3, 4)]
    assert route.resources["key"].tolist() == [0, 0, 1, 1, 1, 1, 1]
    assert (route.actions[0], route.costs[3], route.phases) == ("start", 3, None)
    assert repr(route) == "<Route from (0, 2) to (0, 4): cost 6 in 6 steps>"


def test_cost_and_spend_arrays():
    cost, risk = [[1, 1, 1], [2, 2.5, 2], [1, np.inf, 1]], [[0, 5, 0], [0, 0, 0], [0, 0, 0]]
    world = gb.World(cost=cost, spend={"risk": risk}, resources={"risk": 9})
    curve = world.tradeoff("risk", (0, 0), (0, 2))
    assert (curve.budgets.tolist(), curve.costs.tolist()) == ([0, 5], [7.5, 2])
    assert world.solve((0, 0), (2, 1)) is None
    world.set_spend((0, 1), "risk", 10)
    world.set_cost((1, 1), 0)
    assert world.cost((0, 0), (0, 2)) == 5


def test_goals_edits_replanning_and_reasons():
    world = gb.World("k#SDE", KEY)
    state = world.solve().state(2)
    assert (state.cell, state.resources, state.opened) == ((0, 0), {"breaks": 0, "key": 1}, [(0, 1)])
    assert world.solve(state).cost == 4
    assert world.solve(goal=[(0, 4), (0, 0)]).cost == 2
    assert world.shortfall() is None
    assert world.shortfall(breaks=0) == gb.Shortfall("breaks", 0, 1)
    assert world.closest(state, avoid=(0, 3)).cells[-1].tolist() == [0, 2]
    world.set_tile((0, 3), "E")
    assert (world.tile((0, 3)), world.cost()) == ("E", 1)


def test_check():
    world = gb.World.from_walls(WALLS)
    route = world.solve((0, 0), (0, 2), breaks=1)
    assert world.check(route, breaks=1).route == route
    verdict = world.check(route.cells)
    assert (bool(verdict), verdict.step, verdict.cell) == (False, 1, (0, 1))


def test_many_queries_agree_with_single_ones():
    rng = np.random.default_rng(1)
    world = gb.World.from_walls(rng.random((40, 40)) < 0.45, breaks=1)
    starts, goals = rng.integers(0, 40, (2, 200, 2))
    assert world.solve_many(starts, goals) == [world.solve(*ends) for ends in zip(starts, goals, strict=True)]
    assert world.cost_many((3, 3), goals).tolist() == world.reach((3, 3))[tuple(goals.T)].tolist()
    assert world.solve_many([], []) == []


def test_files(tmp_path):
    assert gb.World.from_file(EXAMPLES / "walls.txt", breaks=2).cost() == gb.World(
        (EXAMPLES / "walls.txt").read_text()
    ).cost(breaks=2)
    (tmp_path / "map.pgm").write_text("P2 3 1 255 254 205 254\n")
    (tmp_path / "map.yaml").write_text(
        "image: map.pgm\nresolution: 0.5\norigin: [1, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.1\n"
    )
    world = gb.World.from_file(tmp_path / "map.yaml", unknown="free")
    assert (world.cost(), world.cell_at(2.1, 0.2), world.center_of((0, 0))) == (2, (0, 2), (1.25, 0.25))
    with pytest.raises(FileNotFoundError):
        gb.World.from_file(tmp_path / "missing.txt")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: gb.World.from_walls([0, 1]), "2-D"),
        (lambda: gb.World.from_walls([[0, 1], [0]]), "differ in length"),
        (lambda: gb.World.from_walls(np.zeros((0, 3))), "no cells"),
        (lambda: gb.World.from_walls(np.broadcast_to(0, (99_999, 99_999))), "too large"),
        (lambda: gb.World.from_walls([[0, np.nan]]), r"walls\[0, 1\] is nan"),
        (lambda: gb.World.from_walls(WALLS, breaks=-1), "whole number"),
        (lambda: gb.World.from_walls(WALLS, cost=np.ones((2, 2))), "shape"),
        (lambda: gb.World(cost=[[1, -2]]), r"cost\[0, 1\] is -2.*inf blocks a cell"),
        (lambda: gb.World(spend={"risk": [[0.5]]}, resources={"risk": 1}), "whole number"),
        (lambda: gb.World(spend={"risk": [[1]]}), "unknown resource"),
        (lambda: gb.World(["S?"]), "cell 0,1: unknown tile"),
        (lambda: gb.World(["S"], {"tiles": {"a": {"cots": 1}}}), "did you mean `cost`"),
        (lambda: gb.World(WALLS).solve((0, -1)), "whole numbers from 0"),
        (lambda: gb.World(WALLS).solve((0, 0), (9, 9)), "outside the map"),
        (lambda: gb.World(WALLS).solve((0, 0), []), "no goal"),
        (lambda: gb.World(WALLS).solve(timeout=float("nan")), "timeout"),
        (lambda: gb.World(WALLS).solve_many([(0, 0), (9, 9)], (1, 1)), "query 1"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_limit_carries_the_best_route():
    world = gb.World.from_file(EXAMPLES / "dungeon.txt", EXAMPLES / "dungeon.toml")
    optimum, bests = world.cost(), []
    for work in range(0, 1_000_000, 250):
        try:
            world.solve(max_work=work)
            break
        except gb.LimitReached as reached:
            assert (reached.limit, reached.lower_bound <= optimum) == ("work", True)
            bests.append(reached.best)
    assert bests[0] is None
    assert world.check(bests[-1]).route.cost >= optimum


@pytest.mark.parametrize("call", ["solve_many", "cost_many"])
def test_the_first_limit_ends_a_batch(call):
    # Run to their limits, these queries would take hours.
    starts = [(0, 0)] * 100_000
    ask = getattr(tour(), call)
    with pytest.raises(gb.LimitReached) as raised:
        ask(starts, (23, 23), max_work=20_000)
    assert raised.value.limit == "work"
    with pytest.raises(ValueError, match="query 100000"):
        ask([*starts, (99, 99)], (23, 23), max_work=20_000)


def test_a_search_releases_the_gil():
    world, ticks, is_done = tour(), [], threading.Event()

    def tick():
        while not is_done.wait(0.001):
            ticks.append(None)

    thread = threading.Thread(target=tick)
    thread.start()
    with pytest.raises(gb.LimitReached):
        world.solve(max_work=1_000_000)
    is_done.set()
    thread.join()
    assert len(ticks) > 5


@pytest.mark.parametrize("call", ["solve()", "solve_many([(0, 0)] * 4, (23, 23))"])
def test_ctrl_c_stops_a_search(call):
    # A background job starts with Ctrl-C ignored.
    listen = "import _thread, signal, threading; signal.signal(signal.SIGINT, signal.default_int_handler)"
    interrupt = "threading.Timer(0.2, _thread.interrupt_main).start()"
    script = f"{listen}; import test_world; world = test_world.tour(); {interrupt}; world.{call}"
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parent, capture_output=True, text=True)
    assert done.stderr.strip().endswith("KeyboardInterrupt")
    assert "LimitReached" not in done.stderr


def test_results_draw_themselves():
    world = gb.World.from_walls(WALLS, breaks=2)
    for result in world.solve(), world.tradeoff("breaks", (0, 0), (0, 2)):
        assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("svg")
    assert repr(world) == "<World of 3x4 cells with {'breaks': 2}>"
