"""Fields, movement ranges and their sources."""

import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import gridbreak as gb

ROOM = ["S.#.", "..#E", "....", "###.", ".#.."]
INF = np.inf


@pytest.mark.parametrize("breaks", [0, 1])
def test_a_field_agrees_with_solve(breaks):
    world = gb.World(ROOM, breaks=breaks)
    field = world.field()
    for cell in np.argwhere(np.array([list(row) for row in ROOM]) != "#"):
        route = field.route(cell)
        assert field.cost[tuple(cell)] == world.cost(cell) == (INF if route is None else route.cost)
        assert route is None or world.check(route, cell, (1, 3))
    assert (field.next is None) == (breaks > 0)


def test_next_leads_to_the_goal():
    field = gb.World(["..E#."], {}).field()
    assert field.next.tolist() == [[[0, 1], [0, 2], [-1, -1], [-1, -1], [-1, -1]]]
    assert repr(field) == "<Field with routes from 3 of 5 cells>"


def test_a_field_for_a_traveler_in_the_middle_of_a_route():
    world = gb.World(["S#.#E"], breaks=2)
    state = world.solve().state(2)
    assert world.field(start=state, breaks=0).cost[0, 2] == INF
    assert world.field(start=state).cost[0, 0] == 4
    assert world.field(breaks=1).cost[0, 0] == INF


def test_a_movement_range_has_the_route_to_each_cell():
    world = gb.World(ROOM, breaks=1)
    moves = world.movement_range(max_cost=3)
    assert np.array_equal(moves.cost, world.reach(max_cost=3))
    for cell in np.ndindex(world.shape):
        route = moves.route(cell)
        assert moves.cost[cell] == (INF if route is None else route.cost)
        assert route is None or world.check(route, (0, 0), cell)


@pytest.mark.parametrize(
    ("sources", "costs"),
    [
        ({(0, 0): 0.5, (0, 3): 2, (0, 1): INF}, [0.5, 1.5, 2.5, 2]),
        ([[0.5, INF, INF, 2]], [0.5, 1.5, 2.5, 2]),
        ([[9, 0, 9, 1]], [1, 0, 1, 1]),
        ([[True, False, False, True]], [0, 1, 1, 0]),
        ([(0, 0), (0, 3)], [0, 1, 1, 0]),
        ({(0, 0), (0, 3)}, [0, 1, 1, 0]),
        ((0, 1), [1, 0, 1, 2]),
    ],
)
def test_each_form_of_sources(sources, costs):
    world = gb.World(["...."])
    assert world.reach(sources=sources).tolist() == [costs]
    assert world.movement_range(sources=sources).cost.tolist() == [costs]
    assert world.field(sources=sources).cost.tolist() == [costs]


@pytest.mark.parametrize("sources", [[[INF] * 3], [[False] * 3], {(0, 0): INF}, {}, []])
def test_sources_with_no_source_say_so(sources):
    world = gb.World(["..E"])
    for question in world.field, world.reach, world.movement_range:
        with pytest.raises(ValueError, match="no source: sources is empty, all inf or all False"):
            question(sources=sources)
    assert world.field((0, 0), sources=sources).cost.tolist() == [[0, 1, 2]]


def test_a_route_leaves_out_the_cost_of_its_source():
    world = gb.World(["S..S"])
    assert world.field(sources={(0, 0): 5}).route((0, 2)).cost == 2
    assert world.movement_range(sources={(0, 0): 5}).route((0, 2)).cost == 2


def test_a_field_needs_no_start():
    assert gb.World(["SES"]).field().cost.tolist() == [[1, 0, 1]]


def test_results_outlive_edits():
    world = gb.World(["S.E"])
    field = world.field()
    moves = world.movement_range()
    world.set_tile((0, 1), "X")
    assert (field.route((0, 0)).cost, moves.route((0, 2)).cost, world.cost()) == (2, 2, INF)
    assert (field.cost[0, 0], moves.cost[0, 2]) == (2, 2)


def test_a_field_draws_itself():
    world = gb.World(ROOM)
    for field in world.field(), world.field(sources={(0, 0): 1}):
        assert ElementTree.fromstring(field._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("question", ["field", "movement_range"])
def test_limits_and_pickles_raise(question):
    ask = getattr(gb.World(np.zeros((200, 200))), question)
    with pytest.raises(gb.LimitReached):
        ask(max_work=0)
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(ask())


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda world: world.field(sources={(0, 1): -1}), r"\(0, 1\) costs -1"),
        (lambda world: world.field(sources={(0, 1): (1, 2)}), "one cost"),
        (lambda world: world.field(sources={(0, 1): "far"}), "numbers"),
        (lambda world: world.field(sources={0: 1, 1: 1}), "one cost"),
        (lambda world: world.field(sources=np.full(world.shape, np.nan)), r"is nan, but only \+inf marks"),
        (lambda world: world.field(sources={(0, 1): np.nan}), r"is nan, but only \+inf marks"),
        (lambda world: world.field(sources=np.full(world.shape, -np.inf)), r"costs -inf, but only \+inf marks"),
        (lambda world: world.field(sources=np.zeros((3, 3))), "shape of sources"),
        (lambda world: world.field(sources=[(0, 0), (1, 1)]), "could be cells or a cost"),
        (lambda world: world.field(sources=np.broadcast_to(0, (10**10, 2))), "limit"),
        (lambda world: world.field(sources=[(9, 9)]), "outside the map"),
        (lambda world: world.field(start=(0, 0)), "State"),
        (lambda world: world.field().route((9, 9)), "outside the map"),
        (lambda world: world.movement_range().route((9, 9)), "outside the map"),
        (lambda world: world.reach((0, 0), sources=[(0, 0)]), "exclude each other"),
    ],
)
def test_bad_input_names_its_cause(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask(gb.World(["..", ".."]))
