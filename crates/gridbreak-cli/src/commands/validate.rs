use std::path::PathBuf;

use anyhow::Result;
use gridbreak_judge::Problem;
use serde_json::json;

use crate::input;
use crate::output::{self, Exit};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak validate 14442 input.txt")]
pub struct Args {
    /// An id from `gridbreak problems`; a bare number means BOJ
    #[arg(value_parser = input::problem)]
    problem: &'static Problem,
    /// The input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let fault = args.problem.validate(&input::bytes(&args.file)?).err();
    let exit = if fault.is_some() { Exit::No } else { Exit::Done };
    match (fault, args.json) {
        (None, true) => output::line(json!({"status": "valid"}))?,
        (None, false) => output::line("valid")?,
        (Some(fault), true) => {
            let (line, column) = fault.position().unzip();
            output::line(json!({"status": "invalid", "line": line, "column": column, "reason": fault.cause()}))?;
        }
        (Some(fault), false) => output::line(format_args!("invalid: {}", fault.in_file(input::name(&args.file))))?,
    }
    Ok(exit)
}
