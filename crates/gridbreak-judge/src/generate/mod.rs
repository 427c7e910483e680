//! Test inputs, in the order that finds mistakes soonest.
//!
//! Each case depends only on the problem, the seed and its own number, so a run can be repeated anywhere and
//! cases can be made in parallel. Every case is checked against the statement before it is used.
//!
//! The order of the random draws is part of what a seed means: a draw that is moved changes every later one.

pub(crate) mod boundary;
mod ends;
mod furnish;
pub(crate) mod generator;
pub(crate) mod inputs;
pub(crate) mod large;
pub(crate) mod random;
mod sizes;
mod terrain;
pub(crate) mod test_set;
pub(crate) mod tighten;
mod traps;
