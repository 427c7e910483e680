//! The positional arguments that the commands on judge problems share.
//!
//! These structs have no doc comments. Commands are built on demand, after their summaries are set, so clap would
//! show such a comment in place of the command's own summary.

use std::path::PathBuf;

use gridbreak_judge::Problem;

use crate::input;

// PROBLEM
#[derive(clap::Args)]
#[group(skip)]
pub struct ProblemArg {
    /// An id from `gridbreak problems`; a bare number means BOJ
    #[arg(value_parser = input::problem)]
    problem: &'static Problem,
}

impl ProblemArg {
    pub fn get(&self) -> &'static Problem {
        self.problem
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
