use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridbreak_judge::{Failure, Hunt, HuntError, Problem, Program, Progress, Report};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::input;
use crate::output::{self, Exit};
use crate::report::{self, Language};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(after_help = "\
The program runs with your own rights. This is not a sandbox.

Examples:
  gridbreak hunt 14442 mine.cpp
  gridbreak hunt 22944 --lang ko --save case.txt -- pypy3 mine.py")]
pub struct Args {
    /// An id from `gridbreak problems`; a bare number means BOJ
    #[arg(value_parser = input::problem)]
    problem: &'static Problem,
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
        output::check_writable(save)?;
        let is_source =
            |source: &PathBuf| save.canonicalize().is_ok_and(|save| source.canonicalize().is_ok_and(|it| it == save));
        ensure!(!args.source.as_ref().is_some_and(is_source), "--save would overwrite the source file");
    }
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let found = match hunt(args) {
        Err(_) if INTERRUPTED.load(Ordering::Relaxed) => return Ok(Exit::Interrupted),
        found => found?,
    };
    if args.json {
        output::line(to_json(args, &found))?;
    } else {
        output::styled(&report::write(args.lang.unwrap_or_else(Language::of_locale), args.problem, args.seed, &found))?;
    }
    let Some(counterexample) = found.counterexample else { return Ok(Exit::Done) };
    args.save.iter().try_for_each(|save| output::write_file(save, counterexample.input.as_bytes()))?;
    Ok(Exit::No)
}

fn hunt(args: &Args) -> Result<Report, HuntError> {
    let program = args
        .source
        .as_ref()
        .map_or_else(|| Program::command(args.command.clone()), |source| Program::compile(source))?;
    let style = ProgressStyle::with_template("{bar:30} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let (bar, began) = (ProgressBar::new(1000).with_style(style), Instant::now());
    let on_progress = |progress| match progress {
        Progress::Searching(cases) => {
            let share = (cases as f64 / args.cases as f64).max(began.elapsed().div_duration_f64(args.timeout));
            bar.set_position((share.min(1.0) * 1000.0) as u64);
            bar.set_message(format!("{cases} cases passed"));
        }
        Progress::Shrinking(cells) => bar.set_message(format!("found one; shrinking it, now {cells} cells")),
        Progress::Diagnosing => bar.set_message("comparing with known mistakes"),
    };
    let Args { problem, seed, cases, timeout: budget, time_limit, .. } = *args;
    let found =
        Hunt { problem, seed, cases, budget, time_limit, stop: &INTERRUPTED, on_progress: &on_progress }.run(&program);
    bar.finish_and_clear();
    found
}

fn to_json(args: &Args, report: &Report) -> Value {
    let found = report.counterexample.as_ref();
    json!({
        "verdict": match found.map(|found| &found.failure) {
            None => "passed",
            Some(Failure::WrongAnswer(_)) => "wrong_answer",
            Some(Failure::Crash(_)) => "crash",
            Some(Failure::Timeout) => "timeout",
        },
        "input": found.map(|found| &found.input),
        "expected": found.map(|found| &found.expected),
        "actual": found.map(|found| &found.actual),
        "mistake": found.and_then(|found| Some(found.mistake?.name())),
        "cases": report.cases,
        "seed": args.seed,
        "largest": report.largest.map(|usage| json!({"seconds": usage.time.as_secs_f64(), "bytes": usage.memory})),
    })
}
