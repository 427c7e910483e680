//! What users can ask. Each question runs one or more searches, and replays the moves that they find.

pub(crate) mod check;
mod closest;
pub(crate) mod field;
pub(crate) mod outcome;
#[cfg(feature = "parallel")]
mod parallel;
pub(crate) mod range;
pub(crate) mod reach;
mod retrace;
pub(crate) mod session;
pub(crate) mod shortfall;
pub(crate) mod solver;
pub(crate) mod tradeoff;
mod ways;
