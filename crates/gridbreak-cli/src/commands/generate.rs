use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use gridbreak_judge::{Problem, test_set};

use crate::input;
use crate::output::{self, Exit};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridbreak gen 14442 --out tests --style kattis")]
pub struct Args {
    /// An id from `gridbreak problems`; a bare number means BOJ
    #[arg(value_parser = input::problem)]
    problem: &'static Problem,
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

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    /// .in and .out, for online-judge-tools
    Oj,
    /// .in and .ans
    Kattis,
}

pub fn run(args: &Args) -> Result<Exit> {
    let tests = test_set(args.problem, args.seed, args.cases);
    let (digits, extension) =
        (tests.len().to_string().len().max(3), if args.style == Style::Oj { "out" } else { "ans" });
    let files: Vec<_> = (1..)
        .zip(&tests)
        .flat_map(|(number, test)| {
            let path = |extension| args.out.join(format!("{number:0digits$}-{}.{extension}", test.name));
            [(path("in"), &test.input), (path(extension), &test.answer)]
        })
        .collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| !args.force && path.symlink_metadata().is_ok()) {
        bail!("{} exists, so nothing was written; --force overwrites", path.display());
    }
    std::fs::create_dir_all(&args.out).with_context(|| format!("cannot make the folder {}", args.out.display()))?;
    files.iter().try_for_each(|(path, text)| output::write_file(path, text.as_bytes()))?;
    output::note(format_args!("wrote {} tests to {}", tests.len(), args.out.display()));
    Ok(Exit::Done)
}
