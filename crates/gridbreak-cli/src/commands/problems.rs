//! `gridbreak problems`: the list of judge problems, and what each is.

use std::path::PathBuf;

use anyhow::Result;
use gridbreak::internal::printable;
use gridbreak_judge::{Language, Problem};
use serde::Serialize;

use crate::input;
use crate::output::{self, Exit};
use crate::report::problem::explain;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridbreak problems\n  gridbreak problems 7576 --lang ko\n  gridbreak problems 4179 --toml > mine.toml"
)]
pub struct Args {
    /// Explain this one: an id, or a problem's .toml file, which is checked too
    problem: Option<PathBuf>,
    /// The language [default: English for the list, both for an explanation]
    #[arg(long, value_enum)]
    lang: Option<Language>,
    /// Print the problem's file, as a start for one of your own
    #[arg(long, requires = "problem", conflicts_with = "json")]
    toml: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct List<'a> {
    problems: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    summary: &'a str,
}

#[derive(Serialize)]
struct Details<'a> {
    #[serde(flatten)]
    entry: Entry<'a>,
    en: &'a str,
    ko: &'a str,
    seconds: f64,
    megabytes: u32,
}

impl<'a> From<&'a Problem> for Entry<'a> {
    fn from(problem: &'a Problem) -> Self {
        Self { id: &problem.id, summary: &problem.summary }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let text = match &args.problem {
        Some(name) => describe(args, &input::problem(name)?)?,
        None => list(args)?,
    };
    output::line(text)?;
    Ok(Exit::Done)
}

fn list(args: &Args) -> Result<String> {
    let problems: Vec<Problem> = Problem::ids().map(Problem::find).collect::<Result<_, _>>()?;
    if args.json {
        return Ok(serde_json::to_string(&List { problems: problems.iter().map(Entry::from).collect() })?);
    }
    let width = Problem::ids().map(str::len).max().unwrap_or(0);
    Ok(problems
        .iter()
        .map(|problem| format!("{:width$} {}", problem.id, problem.summary_in(args.lang.unwrap_or(Language::En))))
        .collect::<Vec<_>>()
        .join("\n"))
}

fn describe(args: &Args, problem: &Problem) -> Result<String> {
    if args.toml {
        return Ok(problem
            .source
            .lines()
            .map(|line| printable(&line.replace('\t', " ")))
            .collect::<Vec<_>>()
            .join("\n"));
    }
    if !args.json {
        return Ok(explain(problem, args.lang));
    }
    Ok(serde_json::to_string(&Details {
        entry: problem.into(),
        en: problem.about.english.trim(),
        ko: problem.about.korean.trim(),
        seconds: problem.limits.seconds,
        megabytes: problem.limits.megabytes,
    })?)
}
