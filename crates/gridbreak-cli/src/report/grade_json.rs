//! The report of a grading, for a program.

use gridbreak_judge::Test;
use serde::Serialize;

use crate::report::grade_text::Graded;
use crate::report::json::Verdict;

/// Every key is always there. What does not apply is `null`.
#[derive(Serialize)]
pub struct GradeReply<'a> {
    /// That of the first program that does not pass.
    verdict: Verdict,
    programs: Vec<Program<'a>>,
    tests: Vec<&'a str>,
}

#[derive(Serialize)]
struct Program<'a> {
    #[serde(rename = "program")]
    name: &'a str,
    verdict: Verdict,
    seconds: Option<f64>,
    bytes: Option<u64>,
    tests_run: usize,
    failed: Vec<Failed<'a>>,
}

#[derive(Serialize)]
struct Failed<'a> {
    test: &'a str,
    verdict: Verdict,
}

impl<'a> GradeReply<'a> {
    pub fn new(tests: &'a [Test], graded: &'a [Graded]) -> Self {
        let programs: Vec<_> = graded.iter().map(|program| Program::new(tests, program)).collect();
        let first_failure =
            programs.iter().map(|program| program.verdict).find(|verdict| !matches!(verdict, Verdict::Passed));
        Self {
            verdict: first_failure.unwrap_or(Verdict::Passed),
            programs,
            tests: tests.iter().map(|test| test.name.as_str()).collect(),
        }
    }
}

impl<'a> Program<'a> {
    fn new(tests: &'a [Test], Graded { name, grade }: &'a Graded) -> Self {
        let Some(grade) = grade else {
            return Self {
                name,
                verdict: Verdict::CompileError,
                seconds: None,
                bytes: None,
                tests_run: 0,
                failed: Vec::new(),
            };
        };
        let results = tests.iter().zip(&grade.failures);
        let failed: Vec<_> = results
            .filter_map(|(test, failure)| Some(Failed { test: &test.name, verdict: failure.as_ref()?.into() }))
            .collect();
        Self {
            name,
            verdict: failed.first().map_or(Verdict::Passed, |first| first.verdict),
            seconds: Some(grade.usage.time.as_secs_f64()),
            bytes: grade.usage.memory,
            tests_run: grade.failures.len(),
            failed,
        }
    }
}
