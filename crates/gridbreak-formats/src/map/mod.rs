//! What reading gives: a draft, and then a map.

pub(crate) mod clearance;
pub(crate) mod draft;
pub(crate) mod frame;
pub(crate) mod loaded;
