//! `gridbreak gen`: a problem's test set, as files.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gridbreak_draw::counted;
use gridbreak_judge::{Grading, Problem, Sizes, Test, answers, killing_set, test_set};

use crate::files;
use crate::input;
use crate::output::{self, Exit};
use crate::problem_args::ProblemArg;
use crate::program_args::{ProgramArgs, until_interrupted};
use crate::report::progress::GradeBar;

/// Numbers in file names are padded to one width, so that the names sort in order.
const LEAST_DIGITS: usize = 3;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridbreak gen 14442 --out tests --sizes small,200x30
  gridbreak gen 14442 --out package --layout kattis --minimal --against wrong.cpp")]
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
    /// Where the files go
    #[arg(long, value_enum, default_value_t = Layout::Flat)]
    layout: Layout,
    /// Any of small, medium, large, a side such as 50, and rows and columns such as 20x300
    #[arg(long, value_name = "LIST", value_parser = input::sizes, value_delimiter = ',', default_value = "small,medium,large")]
    sizes: Vec<Sizes>,
    /// Keep only the fewest tests that still kill every known mistake, or every program of --against
    #[arg(long)]
    minimal: bool,
    /// Wrong programs for --minimal to kill
    #[arg(long, value_name = "PROGRAM", num_args = 1.., requires = "minimal")]
    against: Vec<PathBuf>,
    /// Overwrite files of the same names
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    programs: ProgramArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layout {
    /// All in the folder itself
    Flat,
    /// In data/sample and data/secret, with .ans, as in a Kattis problem package
    Kattis,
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

struct File {
    path: PathBuf,
    text: String,
}

pub fn run(args: &Args) -> Result<Exit> {
    let problem = args.problem.load()?;
    let runs_programs = args.programs.reference.is_some() || !args.against.is_empty();
    if runs_programs { until_interrupted(|| generate(args, &problem)) } else { generate(args, &problem) }
}

fn generate(args: &Args, problem: &Problem) -> Result<Exit> {
    let reference = args.programs.open_reference(problem)?;
    let mut sizes = args.sizes.clone();
    if args.layout == Layout::Kattis {
        sizes.insert(0, Sizes::Samples);
    }
    let tests = test_set(problem, args.seed, args.cases, &sizes)?;
    ensure!(!tests.is_empty(), "{} has no test of these sizes, so nothing was written", problem.id);
    let answers = answers(problem, &tests, reference.as_ref())?;
    let mut kept: Vec<_> = tests.into_iter().zip(answers).collect();
    if args.minimal {
        // A package shows its samples, so only the other tests can be trusted to kill.
        let is_shown = |(test, _): &(Test, String)| args.layout == Layout::Kattis && test.is_sample();
        let (tests, answers): (Vec<_>, Vec<_>) = kept.extract_if(.., |test| !is_shown(test)).unzip();
        let killers = fewest_killers(args, problem, &tests, &answers)?;
        let numbered = tests.into_iter().zip(answers).enumerate();
        kept.extend(numbered.filter(|(number, _)| killers.contains(number)).map(|(_, killer)| killer));
    }
    let count = kept.len();
    write_all(args, &files_of(args, kept))?;
    output::note(format_args!("wrote {} to {}", counted(count, "test"), args.out.display()));
    Ok(Exit::Done)
}

fn fewest_killers(args: &Args, problem: &Problem, tests: &[Test], answers: &[String]) -> Result<Vec<usize>> {
    let mut grades = Vec::new();
    for path in &args.against {
        let host = args.programs.open(path, problem)?;
        let bar = GradeBar::start(&path.to_string_lossy(), tests.len());
        let overrides = args.programs.overrides();
        let grade = Grading { problem, tests, answers, overrides, runs_all: true, on_progress: &|run| bar.show(run) }
            .run(&host)?;
        if grade.first_failed.is_none() {
            output::note(format_args!("note: {} passes every test, so none is kept for it", path.display()));
        }
        grades.push(grade);
    }
    let set = killing_set(problem, tests, &grades, args.against.is_empty());
    ensure!(!set.tests.is_empty(), "no test kills a wrong program, so nothing was written; --against names some");
    if !set.is_smallest {
        output::note("note: these are the fewest tests that were found; it is not proved that no fewer would do");
    }
    Ok(set.tests)
}

fn write_all(args: &Args, files: &[File]) -> Result<()> {
    if !args.force {
        for file in files {
            // A link that leads nowhere counts as a file too.
            let exists = file.path.symlink_metadata().is_ok();
            ensure!(!exists, "{} exists, so nothing was written; --force overwrites", file.path.display());
        }
    }
    for file in files {
        let folder = file.path.parent().unwrap_or(&args.out);
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        files::write(&file.path, file.text.as_bytes())?;
    }
    Ok(())
}

/// An input and an answer for each test, such as `085-large-snake.in`.
fn files_of(args: &Args, tests: Vec<(Test, String)>) -> Vec<File> {
    let digits = tests.len().to_string().len().max(LEAST_DIGITS);
    let mut files = Vec::new();
    for (number, (test, answer)) in (1..).zip(tests) {
        let (folder, style) = match args.layout {
            Layout::Flat => (args.out.clone(), args.style),
            Layout::Kattis => {
                (args.out.join("data").join(if test.is_sample() { "sample" } else { "secret" }), Style::Kattis)
            }
        };
        let path = |extension: &str| folder.join(format!("{number:0digits$}-{}.{extension}", test.name));
        files.push(File { path: path("in"), text: test.input });
        files.push(File { path: path(style.answer_extension()), text: answer + "\n" });
    }
    files
}
