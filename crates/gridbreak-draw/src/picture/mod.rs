//! What each picture shows, and where.
//!
//! `subject` is the way in. It uses one of `route`, `heat` and `tradeoff`, which are built from the other files.

mod board;
mod chart;
mod closing;
mod ground;
mod heat;
mod layout;
mod legend;
mod levels;
mod marker;
mod moment;
mod page;
mod pins;
mod route;
mod shades;
mod signs;
pub(crate) mod subject;
mod terrain;
mod track;
mod tradeoff;
