//! Maps as text. Colors are ANSI codes, for the output stream to keep or strip; no meaning rests on them.

mod costs;
mod glyph;
mod map;
mod route;
mod sheet;
mod via;

pub use costs::{field, reach};
pub use route::route;
