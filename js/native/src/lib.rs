//! The WebAssembly half of the npm package. It turns arrays into the specs of [`gridbreak_api`], and answers into arrays.
//! The TypeScript half owns the checks on types, the documentation, the public names and the lifetimes.
//!
//! Cells cross as a row and a column in turn, in one flat array.
#![expect(missing_docs, clippy::missing_errors_doc, reason = "this is no API; `js/src` documents what it gives")]

mod cells;
mod map_args;
mod outcome;
mod question;
mod route;
mod stored;
mod tables;
mod world;

pub use map_args::MapArgs;
pub use question::Question;
pub use route::Route;
pub use world::World;
