//! The engines for tasks where a cell is the whole state: no resource and no clock is in play.

mod astar;
mod expander;
mod frontier;
pub(super) mod generic;
pub(super) mod nodes;
