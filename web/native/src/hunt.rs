//! A hunt whose program is run by the worker that this module is in.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use gridbreak_judge::{
    Allowance, Ending, Execution, Failure, Form, Host, Hunt, HuntError, Language, Overrides, Problem, Progress, Report,
    Usage,
};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::fault::Fault;

/// Fewer than the command's, since making a case does not count toward the time here.
const MOST_CASES: u64 = 600;
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// What a run that hangs counts as, so that nobody waits for many of them.
const HANG_TIME: Duration = Duration::from_secs(30);

#[wasm_bindgen(js_namespace = gridbreakHost)]
extern "C" {
    /// Gives a `Run` as JSON.
    fn run(input: &str) -> String;
    fn progress(stage: &str, count: f64);
}

#[derive(Deserialize)]
struct Run {
    ending: End,
    output: String,
    errors: String,
    seconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum End {
    Finished,
    Crashed,
    Slow,
    Flood,
    /// The program needs what a browser lacks, which is no fault of its own.
    Unsupported,
}

/// Its clock counts only the runs. So a new worker that is told the same runs makes the same choices.
#[derive(Default)]
struct Worker {
    clock: Mutex<Duration>,
}

impl Host for Worker {
    fn run(&self, input: &str, _: Allowance) -> Result<Execution, HuntError> {
        let Run { ending, output, errors, seconds } =
            serde_json::from_str(&run(input)).map_err(|error| HuntError::Setup(error.to_string()))?;
        let ending = match ending {
            End::Finished => Ending::Finished,
            End::Crashed => Ending::Crashed("exit status: 1".to_owned()),
            End::Slow => Ending::TooSlow,
            End::Flood => Ending::TooMuchOutput,
            End::Unsupported => return Err(HuntError::Setup(errors)),
        };
        let time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        if let Ok(mut clock) = self.clock.lock() {
            *clock += if ending == Ending::TooSlow { HANG_TIME } else { time };
        }
        Ok(Execution { ending, output, errors, usage: Usage { time, memory: None } })
    }

    fn now(&self) -> Duration {
        self.clock.lock().map(|clock| *clock).unwrap_or_default()
    }
}

/// `whole`, `function` or `either`.
#[wasm_bindgen(js_name = formOf)]
pub fn form_of(id: &str, file: &str, source: &str) -> Result<String, Fault> {
    let problem = Problem::find(id)?;
    let name = match Form::of(Path::new(file), source.as_bytes(), &problem).map_err(Fault::new)? {
        Form::Whole => "whole",
        Form::Function(_) => "function",
        Form::Either(_) => "either",
    };
    Ok(name.to_owned())
}

/// `seconds` is what one run may take.
#[wasm_bindgen]
pub fn hunt(id: &str, seed: u32, seconds: f64) -> Result<String, Fault> {
    let time = Duration::try_from_secs_f64(seconds).map_err(Fault::new)?;
    let hunt = Hunt {
        problem: &Problem::find(id)?,
        seed: seed.into(),
        cases: MOST_CASES,
        timeout: SEARCH_TIME,
        overrides: Overrides { time: Some(time), megabytes: None },
        on_progress: &|stage| match stage {
            Progress::Searching(cases) => progress("searching", cases as f64),
            Progress::Shrinking(cells) => progress("shrinking", cells as f64),
            Progress::Diagnosing => progress("diagnosing", 0.0),
        },
    };
    Ok(describe(&hunt.run(&Worker::default(), None).map_err(Fault::new)?).to_string())
}

fn describe(report: &Report) -> Value {
    let languages = [Language::En, Language::Ko];
    let failure = report.counterexample.as_ref().map(|found| {
        json!({
            "isTimeout": found.failure == Failure::Timeout,
            "verdict": languages.map(|language| found.failure.verdict(language)),
            "detail": languages.map(|language| found.failure.what_happened(language, report.allowance)),
            "advice": found.mistake.map(|mistake| languages.map(|language| mistake.advice(language))),
            "input": found.input,
            "expected": found.expected,
            "actual": found.actual,
            "errors": found.errors,
        })
    });
    json!({ "cases": report.cases, "failure": failure })
}
