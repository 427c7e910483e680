//! One file for each command: its flags, and the calls that it makes.

pub mod batch;
pub mod check;
pub mod completions;
pub mod generate;
pub mod hunt;
pub mod judge;
pub mod problems;
pub mod reach;
pub mod solve;
pub mod tradeoff;
pub mod validate;

use anyhow::Result;
use gridbreak::Limit;

use crate::output::{self, Exit};

/// Ends a command that has nothing to show for a search that stopped early.
fn limit_reached(json: bool, limit: Limit) -> Result<Exit> {
    output::line(if json { "{\"status\": \"limit_reached\"}".to_owned() } else { output::stopped(limit) })?;
    Ok(Exit::Limit)
}
