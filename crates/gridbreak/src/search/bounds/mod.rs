//! Lower bounds on what a route has yet to cost or spend. They all come from the step model.

pub(super) mod field;
mod forecast;
pub(super) mod heuristic;
mod incumbent;
mod ladder;
mod price;
pub(super) mod tiers;
pub(super) mod unit;
