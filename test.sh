#!/usr/bin/env bash
# Runs the Rust and the Python tests. Needs Rust and Python 3.10 or later; the rest goes into .venv.
set -euo pipefail
cd "$(dirname "$0")"

cargo test --workspace --locked

[ -x .venv/bin/pip ] || python3 -m venv .venv
MATURIN_PEP517_ARGS="--profile dev --locked" .venv/bin/pip install --quiet ".[test]"
.venv/bin/pytest --quiet
