"""Assembles the plain values that a native world is built from."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native

RulesLike: TypeAlias = "Mapping[str, Any] | str | os.PathLike[str]"
Parts: TypeAlias = dict[str, Any]

IMPASSABLE = "impassable"


class Setup(TypedDict, total=False):
    """The keywords that every way of making a world takes."""

    breaks: int
    neighbors: int
    resources: Mapping[str, int]
    cost: ArrayLike
    spend: Mapping[str, ArrayLike]


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {_arrays.tile_name(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def rules_json(rules: RulesLike) -> str:
    if isinstance(rules, Mapping):
        return json.dumps(_plain(rules), allow_nan=False)
    return _native.read_rules(rules)


def from_kinds(names: list[str], kinds: NDArray[Any], rules: RulesLike | None) -> Parts:
    return {
        "rules": _native.default_rules() if rules is None else rules_json(rules),
        "shape": kinds.shape,
        "names": names,
        "kinds": kinds.astype("<u2").tobytes(),
        "cost": None,
        "spend": {},
        "starts": [],
        "goals": [],
        "frame": None,
    }


def from_source(source: bytes | os.PathLike[str], rules: RulesLike | None, **reading: str | float | None) -> Parts:
    defaults = dict.fromkeys(["format", "layer", "unknown", "radius"])
    return _native.read_map(source, {**defaults, **reading, "rules": None if rules is None else rules_json(rules)})


def from_layers(rules: RulesLike | None, setup: Setup) -> Parts:
    """All floor, in the shape of the cost or spend arrays."""
    layers = [layer for layer in (setup.get("cost"), *_spend(setup).values()) if layer is not None]
    if not layers:
        raise ValueError("a world needs tiles, cost= or spend=")
    return from_kinds(["."], np.zeros(_arrays.grid("cost or spend", layers[0]).shape, np.uint8), rules)


def _spend(setup: Setup) -> Mapping[str, ArrayLike]:
    spend = setup.get("spend")
    if spend is not None and not isinstance(spend, Mapping):
        raise ValueError('spend= maps each resource to an array, such as {"risk": risk}')
    return spend or {}


def _table(parent: dict[str, Any], key: str) -> dict[str, Any]:
    table = parent.setdefault(key, {})
    if not isinstance(table, dict):
        raise ValueError(f"rules: {key} must be a table")
    return table


def build(parts: Parts, setup: Setup) -> _native.World:
    if unknown := setup.keys() - Setup.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    rules = json.loads(parts["rules"])
    if setup.get("breaks") is not None and "breaks" not in _table(rules, "resources"):
        raise ValueError('breaks= needs rules that have the resource "breaks"')
    for name, amount in {"breaks": setup.get("breaks"), **(setup.get("resources") or {})}.items():
        if amount is not None:
            _table(_table(rules, "resources"), name)["start"] = amount
    if setup.get("neighbors") is not None:
        _table(rules, "movement")["neighbors"] = setup["neighbors"]
    for name, layer in _spend(setup).items():
        label = f"spend[{name!r}]"
        parts["spend"][name] = _arrays.amounts(label, _arrays.grid(label, layer, parts["shape"])).tobytes()
    if setup.get("cost") is not None:
        _add_cost(parts, rules, setup["cost"])
    return _native.World({**parts, "rules": rules_json(rules)})


def _add_cost(parts: Parts, rules: dict[str, Any], values: ArrayLike) -> None:
    cost = _arrays.numbers("cost", _arrays.grid("cost", values, parts["shape"])).astype("<f8")
    is_infinite = np.isposinf(cost)
    if is_infinite.any():
        _table(rules, "tiles").setdefault(IMPASSABLE, {"blocked": True})
        names = parts["names"] = list(dict.fromkeys([*parts["names"], IMPASSABLE]))
        kinds = np.frombuffer(parts["kinds"], "<u2").reshape(cost.shape)
        parts["kinds"] = np.where(is_infinite, names.index(IMPASSABLE), kinds).astype("<u2").tobytes()
        cost[is_infinite] = 1
    parts["cost"] = cost.tobytes()
