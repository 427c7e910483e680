"""The arguments that make a world, checked and laid out for the native module."""

from __future__ import annotations

import json
import math
import os
import warnings
from collections.abc import Iterator, Mapping, Sized
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native

FilePath: TypeAlias = "str | os.PathLike[str]"
RulesLike: TypeAlias = "Mapping[str, Any] | FilePath"

# The library's limits on the lists in rules, which are checked here too so that nothing beyond them is copied.
MAX_LENGTHS = {"links": _native.MAX_LINKS, "closures": _native.MAX_CLOSURES}
# The keys of rules whose values are heights.
HEIGHT_KEYS = {"height", "max_up", "max_down"}


class Overrides(TypedDict, total=False):
    """The keywords that change rules."""

    breaks: int
    neighbors: int
    resources: Mapping[str, int]


class Setup(Overrides, total=False):
    """The keywords that every way of making a world takes."""

    cost: ArrayLike
    spend: Mapping[str, ArrayLike]
    heights: ArrayLike
    closing_steps: ArrayLike


class Reading(TypedDict):
    """How to read a map file."""

    format: str | None
    layer: str | None
    unknown: str | None
    radius: float | None
    costs: bool
    cost_map: FilePath | None
    height_map: FilePath | None
    avoid_map: FilePath | None
    inflation_radius: float | None
    cost_scaling_factor: float | None
    cost_travel_multiplier: float | None


class PackedArray(TypedDict):
    """A 2-D array as little-endian bytes, row by row."""

    rows: int
    cols: int
    pieces: Iterator[bytes]


class Tiles(TypedDict):
    """The names of a map's tiles, and each cell's position among them."""

    names: list[str]
    kinds: PackedArray


# An array, the contents of a map file, or its path.
Source: TypeAlias = "Tiles | bytes | os.PathLike[str]"


def tiles(names: list[str], kinds: NDArray[Any]) -> Tiles:
    return {"names": names, "kinds": _packed(kinds, "<u2")}


def all_floor(setup: Setup) -> Tiles:
    """Floor in the shape of the first array that is given."""
    for layer in (setup.get("cost"), *_spend_arrays(setup).values()):
        if layer is not None:
            shape = _arrays.grid("cost or spend", layer).shape
            return tiles(["."], np.zeros(shape, np.uint8))
    for name, layer in ("heights", setup.get("heights")), ("closing_steps", setup.get("closing_steps")):
        if layer is not None:
            return tiles(["."], np.zeros(_arrays.grid(name, layer).shape, np.uint8))
    raise ValueError("a world needs tiles, cost= or spend=, or else heights= or closing_steps=")


def load(
    source: Source, rules: RulesLike | None, setup: Setup, reading: Reading | None = None, *, stacklevel: int = 3
) -> _native.World:
    _check_keywords(setup, Setup.__annotations__)
    if reading is not None:
        _check_overlays_are_files(reading)
    arguments = {
        "source": source,
        "rules": _rules_arguments(rules, setup),
        "spend": _spend_layers(setup),
        "cost": _cost_layer(setup.get("cost")),
        "heights": _height_layer(setup.get("heights")),
        "closing_steps": _closing_layer(setup.get("closing_steps")),
    }
    world = _native.World(arguments, reading)
    for note in world.notes():
        warnings.warn(f"{source}: {note}" if isinstance(source, os.PathLike) else note, stacklevel=stacklevel)
    return world


def _check_overlays_are_files(reading: Mapping[str, object]) -> None:
    keywords_for_arrays = {"cost_map": "cost=", "height_map": "heights=", "avoid_map": "avoid= of a question"}
    for name, keyword in keywords_for_arrays.items():
        if not isinstance(reading[name], str | os.PathLike | None):
            raise TypeError(f"{name} is the path of a file; an array goes in {keyword}")


def load_text(text: str, rules: RulesLike | None, setup: Setup) -> _native.World:
    try:
        return load(text.encode(), rules, setup, stacklevel=4)
    except ValueError as error:
        if os.path.isfile(text):
            raise ValueError(f"{text!r} is read as the text of a map; World.from_file reads the file") from error
        raise


def with_rules(world: _native.World, rules: RulesLike | None, overrides: Overrides) -> _native.World:
    _check_keywords(overrides, Overrides.__annotations__)
    return world.with_rules(_rules_arguments(rules, overrides))


def _check_keywords(given: Mapping[str, object], known: Mapping[str, object]) -> None:
    if unknown := given.keys() - known.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def _rules_arguments(rules: RulesLike | None, overrides: Overrides) -> dict[str, Any]:
    return {
        "rules": _rules(rules),
        "breaks": _whole("breaks", overrides.get("breaks")),
        "resources": _starting_amounts(overrides),
        "neighbors": _whole("neighbors", overrides.get("neighbors")),
    }


def _rules(rules: RulesLike | None) -> _native.Rules | None:
    if rules is None:
        return None
    if isinstance(rules, Mapping):
        _check_lengths(rules)
        return _native.Rules.from_json(json.dumps(_plain(rules), allow_nan=False))
    return _native.Rules.read(rules)


def _check_lengths(rules: Mapping[str, Any]) -> None:
    for key, limit in MAX_LENGTHS.items():
        items = rules.get(key)
        if isinstance(items, Sized) and len(items) > limit:
            raise ValueError(f"rules: there are {len(items)} {key}, but the limit is {limit}")


def _plain(value: Any) -> Any:
    """The value with strings for keys, and Python's own types in place of NumPy's, and whole floats as integers."""
    if isinstance(value, Mapping):
        return {_arrays.tile_name(key): _plain_entry(key, item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
        return _plain(value) if isinstance(value, list | float) else value
    if isinstance(value, float) and value.is_integer() and abs(value) <= _arrays.MAX_AMOUNT:
        return int(value)
    return value


def _plain_entry(key: object, value: Any) -> Any:
    if key in HEIGHT_KEYS and isinstance(value, np.floating):
        value = height(value)
    value = _plain(value)
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"rules: {key} is {value}, but it must be finite; for no bound, leave the key out")
    return value


def _whole(name: str, value: object) -> int | None:
    """A number that goes into the rules. As there, a bool will not do."""
    number = _plain(value)
    if number is None:
        return None
    if isinstance(number, int) and not isinstance(number, bool) and 0 <= number <= _arrays.MAX_AMOUNT:
        return number
    # This raises TypeError for a type that rules cannot hold at all.
    shown = json.dumps(number)
    raise ValueError(f"{name} is {shown}, but it must be a whole number from 0 to {_arrays.MAX_AMOUNT}")


def _starting_amounts(overrides: Overrides) -> list[tuple[str, int]]:
    amounts = []
    # Unpacking takes anything that acts as a mapping, and raises TypeError for the rest.
    for key, value in {**(overrides.get("resources") or {})}.items():
        name = _arrays.tile_name(key)
        amount = _whole(f"resources[{name!r}]", value)
        if amount is not None:
            amounts.append((name, amount))
    return amounts


def _spend_arrays(setup: Setup) -> Mapping[str, ArrayLike]:
    spend = setup.get("spend")
    if spend is None:
        return {}
    if not isinstance(spend, Mapping):
        raise ValueError('spend= maps each resource to an array, such as {"risk": risk}')
    return spend


def _spend_layers(setup: Setup) -> dict[str, PackedArray]:
    layers = {}
    for resource, values in _spend_arrays(setup).items():
        name = f"spend[{resource!r}]"
        amounts = _arrays.amounts(name, _arrays.grid(name, values))
        layers[resource] = _packed(amounts, "<u4")
    return layers


def _cost_layer(values: ArrayLike | None) -> PackedArray | None:
    if values is None:
        return None
    name = "cost"
    return _packed(_arrays.costs(name, _arrays.grid(name, values)), "<f8")


def _height_layer(values: ArrayLike | None) -> PackedArray | None:
    if values is None:
        return None
    name = "heights"
    return _packed(_arrays.as_written(_arrays.numbers(name, _arrays.grid(name, values))), "<f8")


def height(value: Any) -> Any:
    """One height, read as those of an array are."""
    return _arrays.as_written(np.asarray(value)).item() if isinstance(value, np.floating) else value


def _closing_layer(values: ArrayLike | None) -> PackedArray | None:
    if values is None:
        return None
    name = "closing_steps"
    return _packed(_arrays.closing_steps(name, _arrays.grid(name, values)), "<u4")


def _packed(array: NDArray[Any], dtype: str) -> PackedArray:
    rows, cols = array.shape
    rows_per_piece = max(1, _native.PIECE_BYTES // (cols * np.dtype(dtype).itemsize))
    pieces = (array[first : first + rows_per_piece] for first in range(0, rows, rows_per_piece))
    return {"rows": rows, "cols": cols, "pieces": (piece.astype(dtype, copy=False).tobytes() for piece in pieces)}
