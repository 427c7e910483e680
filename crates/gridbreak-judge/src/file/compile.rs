//! Puts the parts of a file together.

use gridbreak_formats::Error;
use gridbreak_formats::internal::{at_toml_key, parse_toml};

use crate::file::alphabet::alphabet;
use crate::file::fault::{Fault, ensure};
use crate::file::layout::{function, layout};
use crate::file::numbers::{numbers, resolve};
use crate::file::question::{allowances, output, question};
use crate::file::schema::{self, File, Versioned};
use crate::problem::declaration::{About, Limits, Problem, Sample};
use crate::problem::expression::{Condition, Name, Resolve, Variable};
use crate::problem::rules::{BadHole, RulesTemplate};

const VERSION: u32 = 1;
/// For a statement that gives none.
const USUAL_LIMITS: Limits = Limits { seconds: 2.0, megabytes: 256 };
const MOST_SECONDS: f64 = 3600.0;
const MOST_MEGABYTES: u32 = 1 << 20;

/// Checks what can be checked without an input. The rules and the samples are not among that.
pub(crate) fn compile(id: &str, text: &str) -> Result<Problem, Error> {
    let compiled = match parse_toml::<File>(text) {
        Ok(file) => check_version(file.version).and_then(|()| problem(id, text, file)),
        // A later version may have keys that this one does not know.
        Err(error) => match parse_toml::<Versioned>(text).map(|file| check_version(file.version)) {
            Ok(Err(fault)) => Err(fault),
            _ => return Err(error),
        },
    };
    compiled.map_err(|fault| at_toml_key(text, &fault.keys, &fault.cause))
}

/// The same for a file of this version that was converted to `json` beforehand.
pub(crate) fn compile_converted(id: &str, text: &str, json: &str) -> Result<Problem, Error> {
    let file = serde_json::from_str(json).map_err(|error| Error::new(format!("{id}: {error}")))?;
    problem(id, text, file).map_err(|fault| at_toml_key(text, &fault.keys, &fault.cause))
}

fn check_version(version: u32) -> Result<(), Fault> {
    ensure(
        version == VERSION,
        &["version"],
        format_args!("this gridbreak reads version {VERSION} of problem files, not {version}"),
    )
}

fn problem(id: &str, text: &str, mut file: File) -> Result<Problem, Fault> {
    let style = file.grid.style.into();
    let numbers = numbers(&file, style)?;
    let layout = layout(&file, &numbers)?;
    let alphabet = alphabet(&file, style)?;
    let resolve = |name: Name<'_>| resolve(name, &numbers, &alphabet);
    let rules = RulesTemplate::new(std::mem::take(&mut file.rules).into(), &resolve);
    let mut problem = Problem {
        id: id.to_owned(),
        source: text.to_owned(),
        limits: limits(&file.limits)?,
        function: file.function.as_ref().map(|written| function(written, &layout)).transpose()?,
        required: conditions(&file.input.require, "require", &resolve)?,
        assumed: conditions(&file.input.assume, "assume", &resolve)?,
        allow: allowances(&file.allow),
        rules: rules
            .map_err(|BadHole { keys, cause }| Fault { keys: [vec!["rules".to_owned()], keys].concat(), cause })?,
        question: question(&file, &alphabet, &resolve)?,
        output: output(&file.output)?,
        summary: file.summary,
        korean_summary: file.summary_ko,
        about: About { english: file.about.en, korean: file.about.ko },
        samples: file.samples.iter().map(sample).collect(),
        budget: None,
        layout,
        numbers,
        alphabet,
    };
    problem.budget = budget(&problem);
    Ok(problem)
}

fn limits(written: &schema::Limits) -> Result<Limits, Fault> {
    let seconds = written.seconds.unwrap_or(USUAL_LIMITS.seconds);
    let megabytes = written.megabytes.unwrap_or(USUAL_LIMITS.megabytes);
    ensure(
        seconds > 0.0 && seconds <= MOST_SECONDS,
        &["limits", "seconds"],
        format_args!("it must be above 0 and at most {MOST_SECONDS}"),
    )?;
    ensure(
        (1..=MOST_MEGABYTES).contains(&megabytes),
        &["limits", "megabytes"],
        format_args!("it must be from 1 to {MOST_MEGABYTES}"),
    )?;
    Ok(Limits { seconds, megabytes })
}

fn conditions(texts: &[String], key: &str, resolve: Resolve<'_>) -> Result<Vec<Condition>, Fault> {
    let condition = |(index, text): (usize, &String)| {
        Condition::parse(text, resolve).map_err(|cause| Fault::at(&["input", key, &index.to_string()], cause))
    };
    texts.iter().enumerate().map(condition).collect()
}

fn sample(written: &schema::Sample) -> Sample {
    Sample { input: format!("{}\n", written.input.trim()), output: written.output.trim().to_owned() }
}

/// The first amount that a resource starts with, or that bounds the cost.
fn budget(problem: &Problem) -> Option<usize> {
    let resources = problem.rules.get(&["resources"]).map_or(&[][..], RulesTemplate::entries);
    problem.amounts().find(|&number| {
        let is_it = |variable| variable == Variable::Number(number);
        let starts_resource =
            resources.iter().any(|(_, resource)| resource.get(&["start"]).is_some_and(|start| start.uses(&is_it)));
        starts_resource || problem.question.max_cost.as_ref().is_some_and(|most| most.uses(&is_it))
    })
}
