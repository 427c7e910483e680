//! From an input to what the judge expects.

pub(crate) mod judge;
pub(crate) mod pose;
mod regions;
pub(crate) mod search;
pub(crate) mod solution;
mod spread;
mod stack;
