//! The planner and the engines behind it. Engines take a task and return bare moves.

pub(crate) mod answer;
mod backward;
mod bounds;
mod buckets;
mod budget;
mod dense;
pub(crate) mod engine;
mod first_try;
mod jump_points;
mod keys;
pub(crate) mod labels;
pub(crate) mod least_spend;
pub(crate) mod meter;
mod plain;
pub(crate) mod plan;
mod radix;
pub(crate) mod raster;
mod refills;
mod relaxation;
mod revisits;
pub(crate) mod run;
mod runs;
pub(crate) mod scratch;
pub(crate) mod stats;
pub(crate) mod straighten;
pub(crate) mod tree;
mod waypoints;
