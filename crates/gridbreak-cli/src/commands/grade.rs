//! `gridbreak grade`: a verdict on a fixed test set.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use gridbreak_judge::{Grading, HuntError, Language, Problem, Program, Sizes, answers, test_set};

use crate::files;
use crate::output::{self, Exit};
use crate::problem_args::ProblemArg;
use crate::program_args::{Host, ProgramArgs, host, until_interrupted};
use crate::report::grade_json::GradeReply;
use crate::report::grade_text::{self, Graded};
use crate::report::locale;
use crate::report::progress::GradeBar;

// The set is that of `gridbreak gen --seed 1 --cases 128`.
const SEED: u64 = 1;
const RANDOM_CASES: u64 = 128;

#[derive(clap::Args)]
#[command(after_help = "\
The programs run with your own rights. This is not a sandbox.

Examples:
  gridbreak grade 14442 mine.cpp
  gridbreak grade 7576 class/*.py --json")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Source files or executables. One gets a verdict, and several a table of which test kills which
    #[arg(value_name = "PROGRAM", required_unless_present = "command")]
    sources: Vec<PathBuf>,
    /// Or, after `--`, the command that runs a program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Write the first failing input to this file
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
    args.programs.check_save(args.save.as_deref(), &args.sources, &args.problem.name)?;
    until_interrupted(|| grade(args, &problem))
}

fn grade(args: &Args, problem: &Problem) -> Result<Exit> {
    let reference = args.programs.open_reference(problem)?;
    let programs = build_all(args, problem)?;
    let tests = test_set(problem, SEED, RANDOM_CASES, &Sizes::ALL)?;
    let answers = answers(problem, &tests, reference.as_ref())?;
    let runs_all = programs.len() > 1;
    let mut graded = Vec::new();
    for (name, host) in programs {
        let bar = GradeBar::start(&name, tests.len());
        let overrides = args.programs.overrides();
        let grading = Grading {
            problem,
            tests: &tests,
            answers: &answers,
            overrides,
            runs_all,
            on_progress: &|run| bar.show(run),
        };
        graded.push(Graded { name, grade: host.map(|host| grading.run(&host)).transpose()? });
    }

    if args.json {
        output::line(serde_json::to_string(&GradeReply::new(&tests, &graded))?)?;
    } else {
        output::styled(&grade_text::write(args.lang.unwrap_or_else(locale::language), &tests, &graded))?;
    }
    let first_failed = graded.iter().find_map(|program| program.grade.as_ref()?.first_failed.as_ref());
    if let (Some(save), Some((_, found))) = (&args.save, first_failed) {
        files::write(save, found.input.as_bytes())?;
    }
    Ok(if graded.iter().all(Graded::has_passed) { Exit::Done } else { Exit::No })
}

/// Each with its name. One that does not compile has no host, since that is a verdict.
fn build_all(args: &Args, problem: &Problem) -> Result<Vec<(String, Option<Host>)>> {
    let mut programs = Vec::new();
    for source in &args.sources {
        let host = match args.programs.open(source, problem) {
            Err(HuntError::Compile(_)) => None,
            Err(HuntError::Unsuitable(cause)) => {
                output::note(format_args!("{}: {cause}", source.display()));
                None
            }
            opened => Some(opened?),
        };
        programs.push((source.display().to_string(), host));
    }
    if !args.command.is_empty() {
        let name = args.command.join(" ".as_ref()).to_string_lossy().into_owned();
        programs.push((name, Some(host(Program::command(args.command.clone())?))));
    }
    Ok(programs)
}
