//! `gridbreak hunt`: an input that the user's program gets wrong.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gridbreak_judge::{Hunt, Language, Problem, Program, Report};

use crate::files;
use crate::input;
use crate::output::{self, Exit};
use crate::problem_args::ProblemArg;
use crate::program_args::{ProgramArgs, host, until_interrupted};
use crate::report::json::Reply;
use crate::report::locale;
use crate::report::progress::HuntBar;
use crate::report::text;

#[derive(clap::Args)]
#[command(after_help = "\
The program runs with your own rights. This is not a sandbox.

Examples:
  gridbreak hunt 14442 mine.cpp
  gridbreak hunt leetcode-1293 Solution.java
  gridbreak hunt my-problem.toml mine.py --reference right.cpp
  gridbreak hunt 22944 --lang ko --save case.txt -- pypy3 mine.py")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// A source file in C, C++, Rust, Java, Kotlin, Go, Python or JavaScript, or an executable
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
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The report's language [default: by locale]
    #[arg(long, value_enum)]
    lang: Option<Language>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    programs: ProgramArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let problem = args.problem.load()?;
    args.programs.check_save(args.save.as_deref(), args.source.as_slice(), &args.problem.name)?;
    until_interrupted(|| {
        let report = hunt(args, &problem)?;
        print(args, &problem, &report)?;
        let Some(counterexample) = report.counterexample else { return Ok(Exit::Done) };
        if let Some(save) = &args.save {
            files::write(save, counterexample.input.as_bytes())?;
        }
        Ok(Exit::No)
    })
}

fn hunt(args: &Args, problem: &Problem) -> Result<Report> {
    let reference = args.programs.open_reference(problem)?;
    let program = match &args.source {
        Some(source) => args.programs.open(source, problem)?,
        None => host(Program::command(args.command.clone())?),
    };
    let bar = HuntBar::start(args.cases, args.timeout);
    let hunt = Hunt {
        problem,
        seed: args.seed,
        cases: args.cases,
        timeout: args.timeout,
        overrides: args.programs.overrides(),
        on_progress: &|progress| bar.show(progress),
    };
    Ok(hunt.run(&program, reference.as_ref())?)
}

fn print(args: &Args, problem: &Problem, report: &Report) -> Result<()> {
    if args.json {
        return output::line(serde_json::to_string(&Reply::new(report, args.seed))?);
    }
    let language = args.lang.unwrap_or_else(locale::language);
    let draws_route = args.programs.reference.is_none();
    output::styled(&text::write(language, problem, args.seed, report, draws_route))
}
