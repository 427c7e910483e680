//! What each picture shows, and where.
//!
//! `subject` is the way in. It uses one of `route`, `reach` and `tradeoff`, which are built from the other files.

mod board;
mod chart;
mod legend;
mod levels;
mod marker;
mod page;
mod reach;
mod route;
mod shades;
pub(crate) mod subject;
mod track;
mod tradeoff;
