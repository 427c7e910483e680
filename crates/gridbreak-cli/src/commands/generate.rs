//! `gridbreak gen`: a problem's test set, as files.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gridbreak_judge::{Test, test_set};

use crate::files;
use crate::output::{self, Exit};
use crate::problem_args::ProblemArg;

/// Numbers in file names are padded to one width, so that the names sort in order.
const LEAST_DIGITS: usize = 3;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak gen 14442 --out tests --style kattis")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The folder to write to; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The same seed gives the same set
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many random cases to add to the samples, boundary cases, traps and largest inputs
    #[arg(long, value_name = "N", default_value_t = 48, value_parser = clap::value_parser!(u64).range(..=100_000))]
    cases: u64,
    /// How answers are named
    #[arg(long, value_enum, default_value_t = Style::Oj)]
    style: Style,
    /// Overwrite files of the same names
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    /// .in and .out, for online-judge-tools
    Oj,
    /// .in and .ans
    Kattis,
}

impl Style {
    fn answer_extension(self) -> &'static str {
        match self {
            Self::Oj => "out",
            Self::Kattis => "ans",
        }
    }
}

struct File<'a> {
    path: PathBuf,
    text: &'a str,
}

pub fn run(args: &Args) -> Result<Exit> {
    let tests = test_set(args.problem.get(), args.seed, args.cases);
    let files = files_of(args, &tests);
    if !args.force {
        for file in &files {
            // A link that leads nowhere counts as a file too.
            let exists = file.path.symlink_metadata().is_ok();
            ensure!(!exists, "{} exists, so nothing was written; --force overwrites", file.path.display());
        }
    }
    std::fs::create_dir_all(&args.out).with_context(|| format!("cannot make the folder {}", args.out.display()))?;
    for file in &files {
        files::write(&file.path, file.text.as_bytes())?;
    }
    output::note(format_args!("wrote {} tests to {}", tests.len(), args.out.display()));
    Ok(Exit::Done)
}

/// An input and an answer for each test, such as `085-large-snake.in`.
fn files_of<'a>(args: &Args, tests: &'a [Test]) -> Vec<File<'a>> {
    let digits = tests.len().to_string().len().max(LEAST_DIGITS);
    let mut files = Vec::new();
    for (number, test) in (1..).zip(tests) {
        let path = |extension: &str| args.out.join(format!("{number:0digits$}-{}.{extension}", test.name));
        files.push(File { path: path("in"), text: &test.input });
        files.push(File { path: path(args.style.answer_extension()), text: &test.answer });
    }
    files
}
