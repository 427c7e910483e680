"""Runs the `pycon` blocks of the cookbook. With GRIDBREAK_BLESS set, it redraws their pictures."""

import doctest
import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = "docs/cookbook.md"
# Each picture, with the variable that it shows.
PICTURES = {"chase.svg": "chase", "flee.svg": "flee", "corridor.svg": "second"}


@pytest.fixture
def variables(monkeypatch):
    """What the recipes leave behind, once they have printed what the page says."""
    monkeypatch.chdir(ROOT)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / PAGE).read_text(encoding="utf-8"), re.DOTALL)
    recipes = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, PAGE, PAGE, 0)
    results = doctest.DocTestRunner().run(recipes, clear_globs=False)
    assert (results.failed, results.attempted > 0) == (0, True)
    return recipes.globs


@pytest.mark.parametrize("picture", PICTURES)
def test_pictures_are_current(variables, picture):
    path = ROOT / "docs/cookbook" / picture
    drawn = variables[PICTURES[picture]].svg()
    if "GRIDBREAK_BLESS" in os.environ:
        path.write_text(drawn, encoding="utf-8")
    assert drawn == path.read_text(encoding="utf-8"), "GRIDBREAK_BLESS=1 redraws it"


def test_the_two_units_never_meet_or_swap(variables):
    first = variables["first"].cells.tolist()
    second = variables["second"].cells.tolist()
    first += [first[-1]] * (len(second) - len(first))
    for step in range(1, len(second)):
        assert second[step] not in (first[step], first[step - 1])
