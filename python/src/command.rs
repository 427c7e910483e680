//! The `gridbreak` command.

use std::ffi::OsString;

use pyo3::prelude::*;

#[pyfunction]
pub fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| gridbreak_cli::main(words))
}
