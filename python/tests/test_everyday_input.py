"""Values as people have them at hand: whole floats, narrow floats, masks and glyphs."""

import pickle

import numpy as np
import pytest

import gridbreak as gb


def test_a_whole_float_is_an_amount():
    rules = {
        "resources": {"fuel": {"start": 2.0, "max": np.float32(9)}},
        "movement": {"spend": {"fuel": np.float64(1)}, "neighbors": 4.0},
        "tiles": {"c": {"refill": {"fuel": 3.0}}},
    }
    assert gb.World(["S.c.E"], rules).cost() == 4
    assert gb.World(["S#E"], breaks=1.0, neighbors=8.0, resources={"fuel": np.float64(2)}).cost() == 2
    assert gb.World(["S#E"]).with_rules(breaks=np.float32(1)).cost() == 2
    with pytest.raises(ValueError, match="whole number"):
        gb.World(["S#E"], breaks=1.5)


@pytest.mark.parametrize("name", [0.1, "0.1", np.float32(0.1), float(np.float32(0.1))])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_float32_names_the_tile_of_its_decimal(name, dtype):
    world = gb.World(np.array([[0, 0.1, 0]], dtype), {"tiles": {0: {}, name: {"cost": 5}}})
    assert world.cost() == 6
    world.set_tile((0, 2), dtype(0.1))
    assert world.cost() == 10


@pytest.mark.skipif(not hasattr(np.dtypes, "StringDType"), reason="needs NumPy 2")
def test_rows_may_be_strings_of_any_width():
    assert gb.World(np.array(["S#E", "..."], np.dtypes.StringDType())).cost() == 4


def test_rows_may_be_emoji():
    assert gb.World(["⬜\ufe0f⬛\ufe0f⬜", "⬜⬜⬜"]).cost((0, 0), (0, 2)) == 4


def test_states_compare_and_hash_by_value():
    world = gb.World(["S#..", "...E"], breaks=1)
    one, other = world.solve(goal=(0, 2)).state(1), world.solve(goal=(0, 3)).state(1)
    assert one == other == pickle.loads(pickle.dumps(one))
    assert len({one, other, world.solve(goal=(0, 2), breaks=2).state(1), world.solve().state(0)}) == 3
    assert one != one.cell


def test_avoid_takes_a_mask():
    world = gb.World(["S.E", "..."])
    mask = np.array([[0, 1, 0], [0, 0, 0]])
    for avoid in mask == 1, mask, mask * 0.5, mask.tolist(), np.argwhere(mask), [(0, 1)], {(0, 1)}:
        assert world.cost(avoid=avoid) == 4
    assert world.reach(avoid=mask == 1)[0].tolist() == [0, np.inf, 4]
    assert world.cost_many((0, 0), [(0, 2)], avoid=mask == 1).tolist() == [4]
    with pytest.raises(ValueError, match=r"the shape of avoid is \(3, 2\)"):
        world.cost(avoid=mask.T == 1)


def test_pairs_of_numbers_are_cells_even_on_a_map_of_two_columns():
    world = gb.World(["S.", "E."])
    assert world.cost(avoid=np.array([[0, 1], [1, 1]])) == 1
    assert world.cost(avoid=[[False, False], [True, False]]) == np.inf


def test_errors_say_what_would_help():
    for cost in -1, np.nan:
        with pytest.raises(ValueError, match=r"cost\[0, 1\].*inf blocks"):
            gb.World(cost=[[1, cost]])
    with pytest.raises(ValueError, match=r'cell 0,1: unknown tile "7".*`cost`'):
        gb.World([[0, 7]])
    with pytest.raises(gb.LimitReached, match="raise max_work"):
        gb.World(["S#E", "..."]).solve(max_work=0)
    assert gb.World(["S.E"]).why(max_cost=1) == "the cheapest route costs 2, and max_cost is 1"


def test_the_result_of_where_is_not_silently_taken_for_cells():
    world = gb.World(["...", "...", "..."])
    with pytest.raises(ValueError, match="pass the mask itself"):
        world.cost(avoid=np.where(np.eye(3)))
    with pytest.warns(UserWarning, match="two cells"):
        world.cost(avoid=np.where(np.eye(3, k=1)))
