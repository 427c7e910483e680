//! Judge problems as data over [`gridbreak`], with test generators and a counterexample hunter.
//!
//! This crate serves the `gridbreak` command. Its API is not stable.

mod case;
mod generate;
mod hunt;
mod mistakes;
mod problem;
mod problems;
mod read;
mod regions;
mod rows;
mod validate;

pub use generate::{Test, test_set};
pub use hunt::{Counterexample, Direction, Failure, Hunt, HuntError, Program, Progress, Report, Usage};
pub use mistakes::Mistake;
pub use problem::{Answer, Problem};
pub use problems::PROBLEMS;
