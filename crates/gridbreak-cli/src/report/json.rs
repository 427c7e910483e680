//! The report of a hunt, for a program.

use gridbreak_judge::{Failure, Mistake, Report, Usage};
use serde::Serialize;

/// Every key is always there. What does not apply is `null`.
#[derive(Serialize)]
pub struct Reply<'a> {
    verdict: Verdict,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
    mistake: Option<String>,
    cases: u64,
    seed: u64,
    largest: Option<Largest>,
}

impl<'a> Reply<'a> {
    pub fn new(report: &'a Report, seed: u64) -> Self {
        let passed = Self {
            verdict: Verdict::Passed,
            input: None,
            expected: None,
            actual: None,
            mistake: None,
            cases: report.cases,
            seed,
            largest: report.largest.map(Largest::from),
        };
        let Some(found) = &report.counterexample else { return passed };
        Self {
            verdict: Verdict::from(&found.failure),
            input: Some(&found.input),
            expected: Some(&found.expected),
            actual: Some(&found.actual),
            mistake: found.mistake.map(Mistake::name),
            ..passed
        }
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    Timeout,
    Memory,
    /// Only in a grading.
    CompileError,
}

impl From<&Failure> for Verdict {
    fn from(failure: &Failure) -> Self {
        match failure {
            Failure::WrongAnswer(_) => Self::WrongAnswer,
            Failure::Crash(_) => Self::Crash,
            Failure::Timeout | Failure::Idle => Self::Timeout,
            Failure::Memory => Self::Memory,
        }
    }
}

/// The worst time and memory on the largest inputs.
#[derive(Serialize)]
struct Largest {
    seconds: f64,
    bytes: Option<u64>,
}

impl From<Usage> for Largest {
    fn from(usage: Usage) -> Self {
        Self { seconds: usage.time.as_secs_f64(), bytes: usage.memory }
    }
}
