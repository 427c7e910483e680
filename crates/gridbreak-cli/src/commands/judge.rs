use std::path::PathBuf;

use anyhow::Result;
use gridbreak::Solver;
use gridbreak_judge::Problem;

use crate::input;
use crate::output::{self, Exit};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridbreak judge 14442 input.txt\n  gridbreak judge leetcode-1293 < input.txt")]
pub struct Args {
    /// An id from `gridbreak problems`; a bare number means BOJ
    #[arg(value_parser = input::problem)]
    problem: &'static Problem,
    /// The input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Tell the engine chosen, why, and the work done, on standard error
    #[arg(long)]
    stats: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let mut solver = Solver::new();
    let answer = input::with(&args.file, |source| args.problem.judge(source, &mut solver))?;
    if args.stats {
        output::stats(solver.stats());
    }
    match answer {
        Ok(answer) => output::line(answer).map(|()| Exit::Done),
        Err(limit) => {
            output::note(format_args!("the {limit} limit was reached; `gridbreak solve --problem` can raise it"));
            Ok(Exit::Limit)
        }
    }
}
