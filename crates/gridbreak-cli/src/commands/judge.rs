//! `gridbreak judge`: the output that a problem's judge expects.

use anyhow::Result;
use gridbreak::Solver;

use crate::input;
use crate::output::{self, Exit};
use crate::problem_args::InputArgs;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridbreak judge 14442 input.txt\n  gridbreak judge leetcode-1293 < input.txt")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Tell the engine chosen, why, and the work done, on standard error
    #[arg(long)]
    stats: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let problem = args.input.problem.load()?;
    problem.check_answerable()?;
    let mut solver = Solver::new();
    let answer = input::with(&args.input.file, |source| problem.judge(source, &mut solver))?;
    if args.stats {
        output::stats(solver.stats());
    }
    match answer {
        Ok(answer) => {
            output::line(answer)?;
            Ok(Exit::Done)
        }
        Err(limit) => {
            output::note(format_args!("the {limit} limit was reached; `gridbreak solve --problem` can raise it"));
            Ok(Exit::Limit)
        }
    }
}
