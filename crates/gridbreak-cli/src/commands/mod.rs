//! One file for each command: its flags, and the calls that it makes.

pub mod batch;
pub mod check;
pub mod completions;
pub mod field;
pub mod generate;
pub mod grade;
pub mod hunt;
pub mod judge;
pub mod problems;
pub mod reach;
pub mod solve;
pub mod tradeoff;
pub mod validate;
