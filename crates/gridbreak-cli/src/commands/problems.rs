//! `gridbreak problems`: the list of judge problems.

use anyhow::Result;
use gridbreak_judge::PROBLEMS;
use serde::Serialize;

use crate::output::{self, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Reply {
    problems: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    summary: &'static str,
}

pub fn run(args: &Args) -> Result<Exit> {
    if args.json {
        let problems = PROBLEMS.iter().map(|problem| Entry { id: problem.id, summary: problem.summary }).collect();
        output::line(serde_json::to_string(&Reply { problems })?)?;
    } else {
        output::stream(|out| {
            for problem in &PROBLEMS {
                writeln!(out, "{:<14} {}", problem.id, problem.summary)?;
            }
            Ok(())
        })?;
    }
    Ok(Exit::Done)
}
