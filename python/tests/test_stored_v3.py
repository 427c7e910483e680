"""Pickles of version 3, which add rasters' positions and pictures' colors. Never change the files in `fixtures/`."""

import json
import pickle
import warnings
from pathlib import Path

import gridbreak as gb

FIXTURES = Path(__file__).parents[2] / "fixtures"


def sample():
    """What `fixtures/v3/objects.pickle` holds."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        raster = gb.World.from_file(FIXTURES / "v3/raster.asc", costs=True)
        return raster.solve(), gb.World.from_file(FIXTURES / "v3/dots.ppm")


def assert_whole(objects):
    route, picture = objects
    assert (route.cost, round(route.meters, 3)) == (4, 21.336)
    assert route.points[-1].tolist() == [575, 205]
    assert json.loads(route.geojson())["crs"]["properties"]["name"] == "urn:ogc:def:crs:EPSG::2222"
    assert picture.cost((0, 0), (0, 2)) == 4


def test_a_round_trip_keeps_everything():
    assert_whole(pickle.loads(pickle.dumps(sample())))


def test_version_3_opens_whole():
    assert_whole(pickle.loads((FIXTURES / "v3/objects.pickle").read_bytes()))
