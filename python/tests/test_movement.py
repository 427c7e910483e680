"""The rules of movement, the arrays that go with them, and the keywords of questions."""

import numpy as np
import pytest

import gridbreak as gb

FLOOR = np.zeros((3, 4))
SWITCH = {"switches": {"red": False}, "tiles": {"r": {"toggle": ["red"]}, "R": {"when": {"red": True}}}}
POTION = {
    "resources": {"health": {"start": 2, "max": 2}},
    "tiles": {"p": {"refill": {"health": 2}, "once": True, "optional": True}, "^": {"spend": {"health": 2}}},
}
SQUARES = {
    "movement": {
        "neighbors": 8,
        "diagonal_spend": {"fuel": 2},
        "average_cost": True,
        "climb": {"max_up": 2, "max_down": 3, "cost_up": 1, "cost_down": 0.5},
        "turns": {"cost": np.array([0.5, 1]), "spend": {"fuel": 1}, "min_run": 1, "max_run": 3},
    },
    "resources": {"fuel": {"start": 9}},
    "switches": {"red": np.True_},
    "links": [{"from": (0, 0), "to": np.array([2, 3]), "both_ways": True, "cost": 9, "spend": {"fuel": 1}}],
    "closures": [{"cell": (np.int8(1), 1), "from": 2, "until": np.int64(5)}, {"cell": (0, 3)}],
    "tiles": {
        0: {"enter": ("right", "down"), "leave": ["right", "down"], "walls": ["up"], "height": 1},
        "O": {"portal": {"cost": 0}, "slippery": True, "toggle": ["red"], "when": {"red": True}},
    },
}


@pytest.mark.parametrize(
    "rules", [SQUARES, {"movement": {"hex": "odd-q"}}, {"movement": {"size": (1, 2)}}, {"movement": {"size": 2}}]
)
def test_rules_make_a_round_trip(rules):
    world = gb.World(FLOOR, {"tiles": {0: {}}, **rules})
    again = gb.World(FLOOR, world.rules)
    assert again.rules == world.rules
    assert np.array_equal(again.reach(), world.reach())
    assert np.isfinite(world.reach()).sum() > 1


def test_a_fault_against_the_map_names_its_line(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text("[[links]]\nfrom = [0, 0]\nto = [9, 9]\n")
    for make in lambda: gb.World(["."], path), lambda: gb.World(["."]).with_rules(path):
        with pytest.raises(ValueError, match=r"rules\.toml: line 3.*outside the map"):
            make()


def test_heights():
    world = gb.World(rules={"movement": {"climb": {"max_up": 2, "cost_up": 1}}}, heights=[[-1, 1, 4]])
    assert world.reach().tolist() == [[0, 3, np.inf]]
    world.set_height((0, 2), 1.5)
    assert world.cost() == 4.5


@pytest.mark.parametrize(
    ("heights", "bound"),
    [
        *((np.array([0.1, 0.4, 0.1], dtype), 0.3) for dtype in ("f2", "f4", ">f4", "f8", "c8")),
        (np.array([-0.3, 0, 0.3], "f4"), 0.3),
        (np.array([4807.561, 4807.861], "f4"), 0.3),
        (np.arange(70_000, dtype="f4") * np.float32(0.1), 0.1),
        (np.array([1024, 1024.0625, 1024.125], "f4"), 0.0625),
        ((600 + np.arange(6) / 32).astype("f4"), 1 / 32),
        ((64 + np.arange(6) / 4).astype("f2"), 1 / 4),
        (np.array([0, 0.7, 0]), np.float32(0.7)),
    ],
)
def test_narrow_floats_climb_exactly_to_the_bound(heights, bound):
    def cost(most):
        rules = {"movement": {"climb": {"max_up": most, "max_down": most}}}
        return gb.World(rules=rules, heights=heights.reshape(1, -1)).cost()

    assert (cost(bound), cost(bound - 1e-6)) == (len(heights) - 1, np.inf)


def test_single_narrow_floats_are_read_as_arrays_are():
    world = gb.World([".a."], {"movement": {"climb": {"max_up": 0.3}}, "tiles": {"a": {"height": np.float32(0.3)}}})
    world.set_height((0, 2), np.float32(0.6))
    assert world.cost() == 2
    assert world.reach(sources={(0, 0): np.float32(0.1)}, max_cost=1.1).tolist() == [[0.1, 1.1, np.inf]]


@pytest.mark.parametrize("dtype", ["f2", "f8", object])
def test_closing_steps(dtype):
    world = gb.World(closing_steps=np.array([[np.inf, 2, 2]], dtype))
    assert world.reach().tolist() == [[0, 1, np.inf]]
    for never in None, np.inf:
        world.set_closing_step((0, 2), never)
        assert world.cost() == 2
        world.set_closing_step((0, 2), 1)
        assert world.solve() is None


def test_links_and_switches_show_on_a_route():
    route = gb.World(["SrR#E"], {**SWITCH, "links": [{"from": (0, 2), "to": (0, 4)}]}).solve()
    assert route.actions.tolist() == ["start", "move", "move", "link"]
    assert route.switches["red"].tolist() == [False, True, True, True]
    assert (route.state(0).switches, route.state(1).switches) == ({"red": False}, {"red": True})
    assert (route.facings.tolist(), route.state(1).facing) == ([""] * 4, None)


def test_facing_and_via_cells_carry_over_to_a_state():
    world = gb.World(["..."], {"movement": {"turns": {"cost": [1, 5]}}})
    assert (world.cost(), world.cost(facing="up"), world.cost(facing="left")) == (2, 3, 7)
    via = [(0, 2), (0, 1)]
    route = world.solve((0, 0), (0, 0), via=np.array(via))
    assert route.facings.tolist() == ["", "right", "right", "left", "left"]
    state = route.state(2)
    assert (state.steps, state.facing, state.run, state.vias_passed) == (2, "right", 2, 1)
    rest = world.solve(state, (0, 0), via=via[state.vias_passed :])
    assert (rest.cost, rest.state(-1).steps) == (7, 4)
    assert world.cost_many((0, 0), [(0, 0), (0, 1)], via=(0, 2)).tolist() == [9, 8]


@pytest.mark.parametrize(
    ("closures", "cost"),
    [
        ([], 2),
        (np.empty((0, 4)), 2),
        ({"cell": (0, 1), "until": 3}, 4),
        ([{"cell": (0, 1), "from": 1, "until": 2}, (0, 2, 3, 5)], 5),
        ([{"cell": (0, 1), "until": None}], np.inf),
        (np.array([[0, 1]]), np.inf),
        (np.array([[0, 1, 2]]), 2),
        (np.array([[0, 1, 0, 3], [0, 0, 9, np.inf]]), 4),
    ],
)
def test_closures(closures, cost):
    assert gb.World(["..."], {"movement": {"wait": True}}).cost(closures=closures) == cost


def test_check_honors_the_choice_of_a_pickup():
    world = gb.World(["^pS", "#^#", "#E#"], POTION)
    route = world.solve(via=(0, 0))
    assert route.picked_up.tolist() == [False, False, False, True, False, False]
    assert world.check(route, via=(0, 0)).route == route
    assert world.check(route.cells)
    assert not world.check(route, set={"health": 0})
    assert world.check(route.cells[:3], set={"health": 0})


def test_check_takes_the_heading_from_a_route():
    world = gb.World(["..."], {"movement": {"turns": {"cost": [1, 5]}}})
    route = world.solve(facing="left")
    assert world.check(route).route == world.check(route, (0, 0)).route == route
    assert (route.cost, world.check(route, facing="up").route.cost, world.check(route.cells).route.cost) == (7, 3, 2)


@pytest.mark.parametrize(
    ("row", "rules"),
    [
        ("SrRE", SWITCH),
        ("Sk.DE", {"resources": {"key": {}}, "tiles": {"k": {"refill": {"key": 1}}, "D": {"needs": {"key": 1}}}}),
        ("p^E", {**POTION, "resources": {"health": {"max": 2}}}),
        ("S..E", {"movement": {"turns": {"min_run": 3}}}),
        ("S..E", {"movement": {"wait": True}, "closures": [{"cell": (0, 2), "until": 4}]}),
        ("S.nE", {"movement": {"wait": True}, "clock": {"phases": list("abc")}, "tiles": {"n": {"during": ["c"]}}}),
    ],
)
def test_a_resumed_route_checks_as_itself_from_its_state(row, rules):
    world = gb.World([row], rules)
    whole = world.solve()
    for step in range(len(whole)):
        rest = world.solve(whole.state(step))
        assert world.check(rest, whole.state(step)).route == rest


def test_check_holds_a_resumed_route_to_the_amounts_of_the_world():
    world = gb.World(["S.#E"])
    rest = world.solve(world.solve(breaks=1).state(1))
    assert not world.check(rest)
    assert world.check(rest, breaks=1)


@pytest.mark.parametrize("kind", [set, frozenset])
def test_via_cells_need_an_order(kind):
    with pytest.raises(TypeError, match="a set has none"):
        gb.World(["S..E"]).solve(via=kind([(0, 1), (0, 2)]))


def test_why_there_is_no_route():
    large = gb.World(["...", "..."], {"movement": {"size": 2}})
    assert large.why().startswith("the goal 1,2 has no room for a body of 2x2")
    assert large.why(goal=(0, 1), via=(1, 0)).startswith("the via cell 1,0 has no room")
    assert large.why(goal=(0, 1)) is None
    assert gb.World(["S#E"]).why() == "the goal 0,2 is walled off from the start 0,0; it needs 1 more breaks"
    assert gb.World(["SXE"]).why() == "the goal 0,2 is walled off from the start 0,0"
    assert gb.World(["S.E"], {}).why(max_cost=1) == "the cheapest route costs 2, and max_cost is 1"


def test_another_unit_has_its_own_rules_and_edits():
    walker = gb.World(["S~E"], {"tiles": {"~": {"cost": 5}}}, cost=[[1, 2, 1]])
    boat = walker.with_rules({"tiles": {"~": {}}})
    assert (walker.cost(), boat.cost()) == (11, 3)
    boat.set_tile((0, 1), "E")
    assert (walker.cost(), boat.cost()) == (11, 2)
    with pytest.raises(ValueError, match='unknown tile "~"'):
        walker.with_rules({})
    with pytest.raises(TypeError, match="cost"):
        walker.with_rules({}, cost=[[1, 1, 1]])


def test_keywords_alone_change_the_present_rules():
    world = gb.World.from_walls([[0, 1], [1, 0]])
    assert (world.cost(), world.with_rules(breaks=1).cost()) == (np.inf, 2)


def test_another_unit_may_give_up_diagonals():
    world = gb.World(["S.", ".E"], {"movement": {"neighbors": 8, "diagonal_cost": 1, "diagonal_spend": {}}})
    assert (world.cost(), world.with_rules(neighbors=4).cost()) == (1, 2)


def test_another_unit_keeps_what_belongs_to_the_map(tmp_path):
    covered = gb.World(["E.S."], cost=[[np.inf, 1, 1, 1]]).with_rules({})
    assert (covered.solve(), covered.reach().tolist()) == (None, [[np.inf, 1, 0, 1]])

    hexagons = gb.World(["..", ".."], {"movement": {"hex": "even-r"}}).with_rules({"movement": {"cost": 3}})
    assert hexagons.cost() == 3

    # Here S is swamp, G is ground, and T is the same as a wall.
    terrain = gb.World("type octile\nheight 1\nwidth 5\nmap\n.GTS.\n")
    assert terrain.with_rules({"tiles": {"#": {"cost": 7}}}).cost() == 10

    (tmp_path / "map.pgm").write_text("P2 3 1 255 254 205 254\n")
    (tmp_path / "map.yaml").write_text(
        "image: map.pgm\nresolution: 0.5\norigin: [1, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.1\n"
    )
    robot = gb.World.from_file(tmp_path / "map.yaml", unknown="free").with_rules({"tiles": {".": {"cost": 2}}})
    assert (robot.cost(), robot.cell_at(2.1, 0.2)) == (4, (0, 2))


def test_another_unit_may_have_other_markers():
    first = gb.World(["aS.E"], {"markers": {"start": "a"}, "tiles": {"S": {}}})
    second = first.with_rules({})
    assert (first.cost(), second.cost(), second.with_rules({"markers": {"start": "a"}}).cost()) == (3, 2, 3)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: gb.World(FLOOR, heights=np.zeros((2, 2))), "shape of heights"),
        (lambda: gb.World(heights=[[np.nan]]), r"heights\[0, 0\] is nan"),
        (lambda: gb.World(heights=[[np.inf]]), "height is inf"),
        (lambda: gb.World(heights=np.broadcast_to(0, (99_999, 99_999))), "too large"),
        (lambda: gb.World(closing_steps=[[1, -np.inf]]), r"closing_steps\[0, 1\]"),
        (lambda: gb.World(closing_steps=[[0.5]]), "whole number"),
        (lambda: gb.World(FLOOR).set_closing_step((0, 0), -1), "closing step is -1"),
        (lambda: gb.World(FLOOR).set_height((9, 9), 1), "outside the map"),
        (lambda: gb.World(["."], {"links": [{"from": (0, 0), "to": (0, 1)}]}), "links.*outside the map"),
        (lambda: gb.World(["."], {"links": np.broadcast_to(None, 10**9)}), "limit"),
        (lambda: gb.World(["."], {"closures": [{"cell": (0, 0), "until": np.inf}]}), "until is inf"),
        (lambda: gb.World(["."], {"tiles": {".": {"toggle": ["red"]}}}), "unknown switch"),
        (lambda: gb.World(["."], {"movement": {"hex": "odd-r"}}, neighbors=8), "neighbors"),
        (lambda: gb.World(FLOOR).solve(facing="north"), "facing: .*north"),
        (lambda: gb.World(FLOOR).solve(facing="up-left"), "up-left"),
        (lambda: gb.World(FLOOR).solve(facing=(0, 1)), "facing is"),
        (lambda: gb.World(FLOOR).solve(via=(9, 9)), "outside the map"),
        (lambda: gb.World(FLOOR).solve(via=np.broadcast_to(0, (10**9, 2))), "limit"),
        (lambda: gb.World(FLOOR).reach(via=(1, 1)), "via"),
        (lambda: gb.World(FLOOR).solve(closures=np.broadcast_to(0, (10**9, 2))), "limit"),
        (lambda: gb.World(FLOOR).solve(closures=3), "list or an array"),
        (lambda: gb.World(FLOOR).solve(closures=[(0, 1, 2, 3, 4)]), r"closures\[0\]: a closure is"),
        (lambda: gb.World(FLOOR).solve(closures=[(0, 1), (0, 1, -1)]), r"closures\[1\]: from is -1"),
        (lambda: gb.World(FLOOR).solve(closures=[{"cell": (0, 1), "to": 2}]), "unknown key 'to'"),
        (lambda: gb.World(FLOOR).solve(closures=[{"from": 2}]), "needs a cell"),
        (lambda: gb.World(FLOOR).solve(closures=[(9, 9)]), "outside the map"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
