//! What each picture shows, and where.
//!
//! `subject` is the way in. It uses one of `route`, `heat` and `tradeoff`, which are built from the other files.

mod badges;
mod ballot;
mod board;
mod chart;
mod closing;
mod contours;
mod cost_scale;
mod ground;
mod heat;
mod keys;
mod layout;
mod legend;
mod levels;
mod links;
mod marker;
mod moment;
mod page;
mod palette;
mod pins;
mod route;
mod ruler;
mod shades;
mod signs;
pub(crate) mod subject;
mod swatches;
mod terrain;
mod timeline;
mod track;
mod tradeoff;
mod window;
