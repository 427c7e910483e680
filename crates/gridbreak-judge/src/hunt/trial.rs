//! One case, one run, and what the run got wrong.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridbreak::Solver;
use rayon::prelude::*;

use super::runner::{self, Ending};
use super::{HuntError, Program, Usage, process};
use crate::case::Case;
use crate::problem::{Output, Problem};

/// How a program fails on an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It printed something else.
    WrongAnswer(Direction),
    /// It ended badly; the text says how.
    Crash(String),
    /// It ran past the time limit.
    Timeout,
}

/// Which way a wrong answer errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// It says that there is no route, but there is.
    MissedRoute,
    /// It claims a route where there is none.
    InventedRoute,
    /// A cheaper route exists.
    TooLong,
    /// No legal route is that cheap.
    TooShort,
    /// It kept printing until it was stopped.
    Flood,
    /// Its output is not comparable to the answer.
    Other,
}

#[derive(Clone)]
pub(super) struct Trial {
    pub case: Case,
    pub expected: String,
    pub actual: String,
    pub errors: String,
    pub usage: Usage,
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy)]
pub(super) struct Tester<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub time_limit: Duration,
    pub stop: &'a AtomicBool,
}

impl Tester<'_> {
    /// Tries the cases on all cores. The trials are in the order of the cases.
    pub(super) fn try_all(self, cases: impl IntoParallelIterator<Item = Case>) -> Result<Vec<Trial>, HuntError> {
        let trials = cases.into_par_iter().map(|case| self.attempt(case)).collect();
        process::clear_strays();
        trials
    }

    /// Tries one case with the machine to itself, so that its time counts.
    pub(super) fn try_alone(self, case: Case) -> Result<Trial, HuntError> {
        let trial = self.attempt(case);
        process::clear_strays();
        trial
    }

    fn attempt(self, case: Case) -> Result<Trial, HuntError> {
        let unanswered = || HuntError::Setup("gridbreak could not answer a case of its own; this is a bug".to_owned());
        let expected = case.answer(self.problem, &mut Solver::new()).ok_or_else(unanswered)?;
        let execution = runner::run(self.program, &case.text(self.problem), self.time_limit, self.stop)?;
        let actual = execution.output.trim().replace("\r\n", "\n");
        let failure = match execution.ending {
            Ending::TooSlow => Some(Failure::Timeout),
            Ending::TooMuchOutput => Some(Failure::WrongAnswer(Direction::Flood)),
            Ending::TooMuchMemory => Some(Failure::Crash("stopped at 4 GiB of memory".to_owned())),
            Ending::Exited(status) if !status.success() => Some(Failure::Crash(status.to_string())),
            Ending::Exited(_) if actual.split_whitespace().eq(expected.split_whitespace()) => None,
            Ending::Exited(_) => Some(Failure::WrongAnswer(direction(self.problem, &expected, &actual))),
        };
        Ok(Trial { case, expected, actual, errors: execution.errors, usage: execution.usage, failure })
    }
}

fn direction(problem: &Problem, expected: &str, actual: &str) -> Direction {
    let says_yes = matches!(problem.output, Output::Verdict(yes, _) if actual == yes);
    match (expected.parse::<u64>(), actual.parse::<u64>()) {
        _ if problem.output == Output::RegionSizes => Direction::Other,
        _ if actual == problem.no_route() => Direction::MissedRoute,
        (_, claimed) if expected == problem.no_route() && (says_yes || claimed.is_ok()) => Direction::InventedRoute,
        (Ok(right), Ok(claimed)) if claimed > right => Direction::TooLong,
        (Ok(right), Ok(claimed)) if claimed < right => Direction::TooShort,
        _ => Direction::Other,
    }
}
