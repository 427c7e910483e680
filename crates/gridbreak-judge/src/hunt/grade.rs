//! Runs a program on fixed tests, under the judge's own limits.

use crate::case::editable::Case;
use crate::generate::test_set::Test;
use crate::hunt::error::HuntError;
use crate::hunt::host::{Allowance, Host, Usage};
use crate::hunt::overrides::Overrides;
use crate::hunt::report::Counterexample;
use crate::hunt::trial::Tester;
use crate::hunt::verdict::Failure;
use crate::problem::declaration::Problem;

/// A test with more cells is run with the machine to itself.
const MOST_SHARED_CELLS: usize = 10_000;
/// A program that has timed out on this many small tests hangs, and is not waited for again.
const MOST_HANGS: usize = 3;

/// The settings of a grading.
pub struct Grading<'a> {
    /// The problem that the program is meant to solve.
    pub problem: &'a Problem,
    /// In the order in which they are run.
    pub tests: &'a [Test],
    /// One for each test.
    pub answers: &'a [String],
    /// By default a run has what the judge would give the program's language.
    pub overrides: Overrides,
    /// Whether to go on after a test has failed.
    pub runs_all: bool,
    /// Told how many tests have been run.
    pub on_progress: &'a dyn Fn(usize),
}

/// How a program did.
#[derive(Debug)]
pub struct Grade {
    /// What one run could take.
    pub allowance: Allowance,
    /// The worst time and memory of any run.
    pub usage: Usage,
    /// For each test that was run, in their order, how it failed.
    pub failures: Vec<Option<Failure>>,
    /// The first test that failed, and what the program did on it.
    pub first_failed: Option<(usize, Counterexample)>,
}

impl Grading<'_> {
    /// Grades the program that `host` runs.
    ///
    /// # Errors
    /// If the program cannot be run, or the grading is stopped.
    pub fn run(&self, host: &impl Host) -> Result<Grade, HuntError> {
        let Self { problem, tests, answers, .. } = *self;
        let allowance = self.overrides.allowance(problem, host, 1.0);
        let tester = Tester { problem, host, reference: None, allowance };
        let mut grade = Grade { allowance, usage: Usage::default(), failures: Vec::new(), first_failed: None };
        let mut hangs = 0;
        while grade.failures.len() < tests.len() {
            let first = grade.failures.len();
            let shared = tests[first..].iter().take(host.parallelism()).take_while(|test| is_small(test)).count();
            let batch = (first..first + shared.max(1)).collect();
            for trial in host.batch(batch, |number: usize| {
                tester.try_against(tests[number].cases.clone(), answers[number].clone())
            })? {
                // The verdict rests on the first failure, so only that is worth a second run.
                let trial = if grade.first_failed.is_none() { tester.confirmed(trial)? } else { trial };
                let number = grade.failures.len();
                hangs += usize::from(trial.has_timed_out() && shared > 0);
                grade.usage = grade.usage.worst(trial.usage);
                grade.failures.push(trial.failure.clone());
                if trial.has_failed() && grade.first_failed.is_none() {
                    grade.first_failed = trial.into_counterexample(problem).map(|found| (number, found));
                }
                (self.on_progress)(number + 1);
                if hangs == MOST_HANGS || (grade.first_failed.is_some() && !self.runs_all) {
                    return Ok(grade);
                }
            }
        }
        Ok(grade)
    }
}

fn is_small(test: &Test) -> bool {
    test.cases.iter().map(Case::area).sum::<usize>() <= MOST_SHARED_CELLS
}
