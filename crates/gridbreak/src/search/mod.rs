//! The planner and the engines behind it. Engines take a task and return bare moves.

pub(crate) mod answer;
mod bounds;
mod budget;
pub(crate) mod engine;
pub(crate) mod labels;
pub(crate) mod meter;
mod plain;
pub(crate) mod plan;
mod radix;
pub(crate) mod scratch;
pub(crate) mod stats;
mod straighten;
mod waypoints;
