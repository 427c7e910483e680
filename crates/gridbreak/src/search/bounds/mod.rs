//! Lower bounds on what a route has yet to cost or spend. They all come from the step model.

mod field;
pub(super) mod heuristic;
mod price;
pub(super) mod tiers;
