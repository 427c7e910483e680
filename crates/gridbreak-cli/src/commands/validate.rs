//! `gridbreak validate`: whether a statement allows an input.

use anyhow::Result;
use gridbreak_formats::Error;
use serde::Serialize;

use crate::input;
use crate::output::{self, Exit};
use crate::problem_args::InputArgs;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak validate 14442 input.txt")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Reply<'a> {
    Valid,
    Invalid { line: Option<usize>, column: Option<usize>, reason: &'a str },
}

impl<'a> Reply<'a> {
    fn new(validity: &'a Result<(), Error>) -> Self {
        let Err(fault) = validity else { return Self::Valid };
        let (line, column) = fault.position().unzip();
        Self::Invalid { line, column, reason: fault.cause() }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let file = &args.input.file;
    let validity = args.input.problem.load()?.validate(&input::bytes(file)?);
    let exit = if validity.is_ok() { Exit::Done } else { Exit::No };
    if args.json {
        output::line(serde_json::to_string(&Reply::new(&validity))?)?;
    } else if let Err(fault) = validity {
        output::line(format_args!("invalid: {}", fault.in_file(input::name(file))))?;
    } else {
        output::line("valid")?;
    }
    Ok(exit)
}
