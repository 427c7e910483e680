//! The native half of the Python package. It converts arguments into the specs of [`gridbreak_api`], and answers into
//! Python's values. The Python half owns the arrays, the documentation and the public names.

mod arguments;
mod bytes;
mod closures;
mod command;
mod error;
mod field;
mod interrupt;
mod map;
mod picture;
mod positions;
mod query;
mod reply;
mod route;
mod rules;
mod stored;
mod world;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::field::{Field, MovementRange};
    #[pymodule_export]
    use crate::map::{check_size, symbols};
    #[pymodule_export]
    use crate::reply::Stopped;
    #[pymodule_export]
    use crate::route::Route;
    #[pymodule_export]
    use crate::rules::Rules;
    #[pymodule_export]
    use crate::world::World;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MAX_CELLS: usize = gridbreak::Grid::MAX_CELLS;
    #[pymodule_export]
    const MAX_KINDS: usize = gridbreak::Grid::MAX_KINDS;
    #[pymodule_export]
    const MAX_LINKS: usize = gridbreak::internal::MAX_LINKS;
    #[pymodule_export]
    const PIECE_BYTES: usize = crate::bytes::PIECE_BYTES;
    #[pymodule_export]
    const MAX_CLOSURES: usize = gridbreak::internal::MAX_CLOSURES;
}
