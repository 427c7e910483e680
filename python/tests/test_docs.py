import doctest
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import gridbreak as gb

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_pages(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, page, page, 0))
    assert (results.failed, results.attempted > 0) == (0, True)


def test_docstrings():
    assert doctest.testmod(gb) == (0, 3)
    for name in gb.__all__:
        public = [member for key, member in vars(getattr(gb, name)).items() if not key.startswith("_") and member]
        assert all(member.__doc__ for member in [getattr(gb, name), *public]), name


def test_the_dask_example_matches_one_machine():
    pytest.importorskip("dask.distributed")
    rng = np.random.default_rng(1)
    costs = gb.World.from_walls(rng.random((200, 200)) < 0.35, breaks=3).cost_many(*rng.integers(0, 200, (2, 4000, 2)))
    found = costs[np.isfinite(costs)]
    printed = subprocess.run(
        [sys.executable, ROOT / "examples/dask_batch.py"], capture_output=True, text=True, check=True
    )
    assert printed.stdout == f"{len(found)} of 4000 have a route, costing {found.sum():.0f} in all\n"
