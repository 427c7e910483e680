//! The positional arguments that the commands on judge problems share.
//!
//! These structs have no doc comments. Commands are built on demand, after their summaries are set, so clap would
//! show such a comment in place of the command's own summary.

use std::path::PathBuf;

use gridbreak_formats::Error;
use gridbreak_judge::Problem;

use crate::input;

// PROBLEM
#[derive(clap::Args)]
#[group(skip)]
pub struct ProblemArg {
    /// An id from `gridbreak problems`, where a bare number means BOJ, or a problem's .toml file
    #[arg(value_name = "PROBLEM")]
    pub name: PathBuf,
}

impl ProblemArg {
    pub fn load(&self) -> Result<Problem, Error> {
        input::problem(&self.name)
    }
}

// PROBLEM [FILE]
#[derive(clap::Args)]
#[group(skip)]
pub struct InputArgs {
    #[command(flatten)]
    pub problem: ProblemArg,
    /// The input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}
