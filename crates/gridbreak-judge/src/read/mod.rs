//! From text to an input.
//!
//! The text is read as it streams in, so a header never makes us take memory that rows do not fill.

mod cells;
mod grid;
mod json_grid;
mod numbers;
pub(crate) mod reader;
mod rows;
pub(crate) mod strictness;
mod text;
mod values;
