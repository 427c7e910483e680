"""The version of what is pickled. Later releases must keep reading every version written here."""

from typing import Any

VERSION = 1


def stamped(**state: Any) -> dict[str, Any]:
    return {"version": VERSION, **state}


def check_version(state: dict[str, Any]) -> None:
    if state.get("version") != VERSION:
        raise ValueError(f"this release reads pickles of version {VERSION}, not {state.get('version')}")
