"""Map files, their overlays and their positions in the world."""

import json

import numpy as np
import pytest

import gridbreak as gb

ESRI = "ncols 3\nnrows 2\nxllcorner 500\nyllcorner 200\ncellsize 30\n1 9 2\n1 1 1\n"
# Red dots in the top corners, and a black wall between them.
DOTS = "P3 3 2 255\n255 0 0  0 0 0  255 0 0\n255 255 255  255 255 255  255 255 255\n"


@pytest.fixture
def raster(tmp_path):
    (tmp_path / "a.asc").write_text(ESRI)
    return tmp_path / "a.asc"


def test_numbers_are_costs_and_overlays_add_to_them(raster, tmp_path):
    np.save(tmp_path / "c.npy", np.full((2, 3), 2, np.float32))
    np.save(tmp_path / "mask.npy", np.array([[0, 0, 0], [0, 1, 0]], bool))

    def cost(**keywords):
        return gb.World.from_file(raster, costs=True, **keywords).cost((0, 0), (0, 2))

    assert cost() == 5
    assert cost(cost_map=tmp_path / "c.npy", cost=np.full((2, 3), 3)) == 30
    assert cost(avoid_map=tmp_path / "mask.npy") == 11


def test_a_route_has_meters_and_points(raster):
    route = gb.World.from_file(raster, costs=True).solve((1, 0), (1, 2))
    assert route.meters == 60
    assert route.points.tolist() == [[515, 215], [545, 215], [575, 215]]
    assert json.loads(route.geojson())["features"][0]["geometry"]["coordinates"] == route.points.tolist()
    plain = gb.World(["SE"]).solve()
    assert (plain.meters, plain.points) == (None, None)


def test_conversions_take_arrays(raster):
    world = gb.World.from_file(raster, costs=True)
    assert (world.cell_at(510, 250), world.center_of((0, 0))) == ((0, 0), (515, 245))
    assert world.cell_at([510, 580], 210).tolist() == [[1, 0], [1, 2]]
    cells = np.stack(np.indices(world.shape), axis=-1)
    assert np.array_equal(world.cell_at(*np.moveaxis(world.center_of(cells), -1, 0)), cells)
    with pytest.raises(ValueError, match="the point 0,210 is outside"):
        world.cell_at([510, 0], 210)


def test_each_question_opens_the_patches_of_its_own_ends(tmp_path):
    (tmp_path / "m.ppm").write_text(DOTS)
    with pytest.warns(UserWarning, match="m.ppm: the picture has colors"):
        world = gb.World.from_file(tmp_path / "m.ppm")
    route = world.solve((0, 0), (0, 2))
    assert route.cost == 4
    assert world.check(route)
    assert world.cost_many((1, 1), [(0, 0), (0, 2)]).tolist() == [2, 2]
    assert world.field((0, 2)).cost[1].tolist() == [3, 2, 1]
    assert world.reach((1, 1))[0].tolist() == [np.inf] * 3
    world.set_tile((0, 2), "#")
    assert world.solve((0, 0), (0, 2)) is None


def test_another_unit_keeps_the_thin_walls_of_a_maze():
    maze = gb.World("+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n")
    assert maze.with_rules({"movement": {"cost": 2}}).cost() == 6


def test_messages_name_keywords_and_the_likely_slip(raster):
    with pytest.raises(ValueError, match="use costs=True; if not, define the tile with rules="):
        gb.World.from_file(raster)
    with pytest.raises(ValueError, match="from_file"):
        gb.World(str(raster))
    with pytest.raises(TypeError, match="avoid= of a question"):
        gb.World.from_file(raster, avoid_map=np.zeros((2, 3)))
    with pytest.raises(ValueError, match="cell_at"):
        gb.World.from_file(raster, costs=True).solve((510.5, 250.0))
