"""Exact shortest routes on grids for a traveler who carries resources.

>>> import gridbreak as gb
>>> world = gb.World.from_walls([[0, 1, 0], [0, 1, 0]], breaks=1)
>>> world.solve((0, 0), (0, 2)).cells.tolist()
[[0, 0], [0, 1], [0, 2]]
"""

from ._field import Field, MovementRange
from ._native import VERSION as _VERSION
from ._results import LimitReached, Shortfall, Tradeoff, TradeoffPoint, Verdict
from ._route import Route, State
from ._world import World

__version__: str = _VERSION
__all__ = [
    "Field",
    "LimitReached",
    "MovementRange",
    "Route",
    "Shortfall",
    "State",
    "Tradeoff",
    "TradeoffPoint",
    "Verdict",
    "World",
]

# Pickles name classes by module, so they must name the one that will never move.
for _name in __all__:
    globals()[_name].__module__ = __name__
