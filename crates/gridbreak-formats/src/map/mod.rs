//! What reading gives: a draft, and then a map.

pub(crate) mod clearance;
pub(crate) mod draft;
pub(crate) mod frame;
pub(crate) mod inflation;
pub(crate) mod loaded;
mod obstacles;
pub(crate) mod overlay;
pub(crate) mod patches;
pub(crate) mod setting;
pub(crate) mod tiles;
