//! The `gridbreak` command, as a function so that the Python package can carry it too. No stable API.

mod commands;
mod files;
mod geojson;
mod input;
mod map_args;
mod output;
mod picture;
mod problem_args;
mod program_args;
mod reading_args;
mod report;
mod story;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{
    batch, check, completions, field, generate, grade, hunt, judge, problems, reach, solve, tradeoff, validate,
};
use crate::output::Exit;

const EXAMPLES: &str = "\
Examples:
  gridbreak solve examples/walls.txt --breaks 2
  gridbreak solve examples/dungeon.txt --rules examples/dungeon.toml --picture route.svg
  gridbreak judge 14442 input.txt
  gridbreak hunt 14442 mine.cpp

Cells are ROW,COL, from 0 at the top left. `-` is standard input.
Exit codes: 0 done, 1 the answer is no, 2 bad usage or input, 3 a limit was reached.";

/// Exact shortest routes on grids for a traveler who carries resources
#[derive(Parser)]
#[command(name = "gridbreak", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Building every command's flags takes as long as solving an easy map.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Find the cheapest route
    Solve(solve::Args),
    /// Show what each extra unit of a resource buys
    Tradeoff(tradeoff::Args),
    /// Find the least cost to every cell
    Reach(reach::Args),
    /// Find the least cost from every cell to a goal
    Field(field::Args),
    /// Answer many queries on one map, on all cores
    Batch(batch::Args),
    /// Replay a route and name its first illegal step
    Check(check::Args),
    /// Print exactly what a problem's judge expects
    Judge(judge::Args),
    /// Find and shrink an input that your program gets wrong
    Hunt(hunt::Args),
    /// Give programs a verdict on a fixed test set, under the problem's limits
    Grade(grade::Args),
    /// Write a problem's test set, with answers
    Gen(generate::Args),
    /// Check an input strictly against a problem's format and limits
    Validate(validate::Args),
    /// List the judge problems, or explain one
    Problems(problems::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

fn run(command: &Command) -> anyhow::Result<Exit> {
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Tradeoff(args) => tradeoff::run(args),
        Command::Reach(args) => reach::run(args),
        Command::Field(args) => field::run(args),
        Command::Batch(args) => batch::run(args),
        Command::Check(args) => check::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Hunt(args) => hunt::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Problems(args) => problems::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
    }
}

fn is_out_of_memory(error: &anyhow::Error) -> bool {
    error.downcast_ref::<gridbreak_formats::Error>().and_then(gridbreak_formats::Error::io_kind)
        == Some(ErrorKind::OutOfMemory)
}

/// Runs a command line, whose first word is the program's name, and gives the exit code.
///
/// It takes the process for its own: it may set the handler of Ctrl-C, kill every child, or exit.
pub fn main(words: impl IntoIterator<Item = OsString>) -> u8 {
    let exit = match run(&Cli::parse_from(words).command) {
        Ok(exit) => exit,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            if is_out_of_memory(&error) { Exit::Limit } else { Exit::BadInput }
        }
    };
    // Within Python, nothing else would.
    let _ = std::io::stdout().flush();
    exit as u8
}
