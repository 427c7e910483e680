//! What a run got wrong.

use std::cmp::Ordering;

use crate::hunt::host::Ending;
use crate::problem::declaration::{Output, Problem};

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

/// How a run failed; `None` if it gave the right answer. `actual` is its output, trimmed.
pub(super) fn failure_of(problem: &Problem, ending: Ending, expected: &str, actual: &str) -> Option<Failure> {
    match ending {
        Ending::TooSlow => Some(Failure::Timeout),
        Ending::TooMuchOutput => Some(Failure::WrongAnswer(Direction::Flood)),
        Ending::Crashed(how) => Some(Failure::Crash(how)),
        Ending::Finished if has_same_words(expected, actual) => None,
        Ending::Finished => Some(Failure::WrongAnswer(direction_of(problem, expected, actual))),
    }
}

fn has_same_words(expected: &str, actual: &str) -> bool {
    expected.split_whitespace().eq(actual.split_whitespace())
}

fn direction_of(problem: &Problem, expected: &str, actual: &str) -> Direction {
    if problem.output == Output::RegionSizes {
        return Direction::Other;
    }
    if actual == problem.no_route() {
        return Direction::MissedRoute;
    }
    if expected == problem.no_route() && claims_route(problem, actual) {
        return Direction::InventedRoute;
    }
    let Ok(right) = expected.parse::<u64>() else { return Direction::Other };
    let Ok(claimed) = actual.parse::<u64>() else { return Direction::Other };
    match claimed.cmp(&right) {
        Ordering::Greater => Direction::TooLong,
        Ordering::Less => Direction::TooShort,
        // The same number, written another way, such as `07`.
        Ordering::Equal => Direction::Other,
    }
}

fn claims_route(problem: &Problem, output: &str) -> bool {
    let says_yes = matches!(problem.output, Output::Verdict { yes, .. } if output == yes);
    says_yes || output.parse::<u64>().is_ok()
}
