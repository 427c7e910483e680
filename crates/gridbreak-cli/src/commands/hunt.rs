//! `gridbreak hunt`: an input that the user's program gets wrong.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use gridbreak_judge::{Hunt, HuntError, NativeHost, Program, Report};

use crate::files;
use crate::input;
use crate::output::{self, Exit};
use crate::problem_args::ProblemArg;
use crate::report::json::Reply;
use crate::report::language::Language;
use crate::report::progress::Bar;
use crate::report::text;

/// Raised by Ctrl-C, so that the program is killed and its files are removed before we exit.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(after_help = "\
The program runs with your own rights. This is not a sandbox.

Examples:
  gridbreak hunt 14442 mine.cpp
  gridbreak hunt 22944 --lang ko --save case.txt -- pypy3 mine.py")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// A source file in C, C++, Rust, Java, Kotlin, Go, Python or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or, after `--`, the command that runs your program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The most cases to try
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// How long to search, not counting compiling and shrinking
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = input::seconds)]
    timeout: Duration,
    /// The time for one run [default: three times what the judge gives the language]
    #[arg(long, value_name = "SECONDS", value_parser = input::seconds)]
    time_limit: Option<Duration>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The report's language [default: by locale]
    #[arg(long, value_enum)]
    lang: Option<Language>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    if let Some(save) = &args.save {
        files::check_writable(save)?;
        if let Some(source) = &args.source {
            ensure!(!is_same_file(save, source), "--save would overwrite the source file");
        }
    }
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let report = match hunt(args) {
        Ok(report) => report,
        // Ctrl-C also reaches a compiler, so it can show as any error.
        Err(_) if INTERRUPTED.load(Ordering::Relaxed) => return Ok(Exit::Interrupted),
        Err(error) => return Err(error.into()),
    };
    print(args, &report)?;

    let Some(counterexample) = report.counterexample else { return Ok(Exit::Done) };
    if let Some(save) = &args.save {
        files::write(save, counterexample.input.as_bytes())?;
    }
    Ok(Exit::No)
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    match (first.canonicalize(), second.canonicalize()) {
        (Ok(first), Ok(second)) => first == second,
        _ => false,
    }
}

fn hunt(args: &Args) -> Result<Report, HuntError> {
    let program = match &args.source {
        Some(source) => Program::compile(source)?,
        None => Program::command(args.command.clone())?,
    };
    let bar = Bar::start(args.cases, args.timeout);
    let hunt = Hunt {
        problem: args.problem.get(),
        seed: args.seed,
        cases: args.cases,
        timeout: args.timeout,
        time_limit: args.time_limit,
        on_progress: &|progress| bar.show(progress),
    };
    let report = hunt.run(&NativeHost::new(program, &INTERRUPTED));
    bar.clear();
    report
}

fn print(args: &Args, report: &Report) -> Result<()> {
    if args.json {
        output::line(serde_json::to_string(&Reply::new(report, args.seed))?)
    } else {
        let language = args.lang.unwrap_or_else(Language::of_locale);
        output::styled(&text::write(language, args.problem.get(), args.seed, report))
    }
}
