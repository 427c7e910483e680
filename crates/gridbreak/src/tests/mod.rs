//! One suite, run through every engine and compared with a naive search over whole states.

mod blocks;
mod budget;
mod cases;
mod cliffs;
mod corridors;
mod errors;
mod everyday;
mod getters;
mod handover;
mod jump_points;
mod layers;
mod limits;
mod lineup;
mod oracle;
mod planner;
mod properties;
mod random;
mod scene;
mod schema;
mod shortfall;
mod solving;
mod work;
mod workloads;
