//! From an input to what the judge expects.

pub(crate) mod judge;
mod regions;
