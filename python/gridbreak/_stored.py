"""The version of what is pickled. Later releases must keep reading every version written here."""

from typing import Any

VERSION = 3


def stamped(**state: Any) -> dict[str, Any]:
    return {"version": VERSION, **state}


def check_version(state: dict[str, Any]) -> None:
    if state.get("version") not in range(1, VERSION + 1):
        raise ValueError(f"this release reads pickles of versions 1 to {VERSION}, not {state.get('version')}")
