//! What users declare, its checks, and the compiled form that searches read.

pub(crate) mod amounts;
pub(crate) mod compile;
pub(crate) mod declared;
pub(crate) mod model;
pub(crate) mod moves;
