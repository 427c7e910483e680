use anyhow::Result;
use gridbreak_judge::PROBLEMS;
use serde_json::json;

use crate::output::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    if args.json {
        let problems: Vec<_> =
            PROBLEMS.iter().map(|problem| json!({"id": problem.id, "summary": problem.summary})).collect();
        output::line(json!({"problems": problems}))?;
    } else {
        output::stream(|out| {
            PROBLEMS.iter().try_for_each(|problem| writeln!(out, "{:<14} {}", problem.id, problem.summary))
        })?;
    }
    Ok(Exit::Done)
}
