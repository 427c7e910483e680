//! The native half of the Python package. Arrays cross as little-endian bytes; the Python half owns the arrays,
//! the documentation and the public names.

mod interrupt;
mod parts;
mod query;
mod route;
mod world;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

fn invalid(error: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn packed<const N: usize>(py: Python<'_>, values: impl Iterator<Item = [u8; N]>) -> Bound<'_, PyByteArray> {
    PyByteArray::new(py, values.collect::<Vec<_>>().as_flattened())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::parts::{check_size, default_rules, read_map, read_rules};
    #[pymodule_export]
    use crate::route::Route;
    #[pymodule_export]
    use crate::world::World;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
