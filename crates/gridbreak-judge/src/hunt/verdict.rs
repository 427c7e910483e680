//! What a run got wrong.

use std::cmp::Ordering;

use crate::hunt::host::Ending;
use crate::problem::declaration::Problem;
use crate::problem::question::Ask;

/// How a program fails on an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It printed something else.
    WrongAnswer(Direction),
    /// It ended badly; the text says how.
    Crash(String),
    /// It ran past the time limit.
    Timeout,
    /// It neither ended nor used the CPU, as one that sleeps or waits for more input does.
    Idle,
    /// It held more memory than it may.
    Memory,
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
    /// It printed nothing, or its function returned nothing.
    Nothing,
    /// Its output is not comparable to the answer.
    Other,
}

/// How a run failed; `None` if it gave the right answer. `actual` is its output, trimmed.
pub(super) fn failure_of(problem: &Problem, ending: Ending, expected: &str, actual: &str) -> Option<Failure> {
    match ending {
        Ending::TooSlow => Some(Failure::Timeout),
        Ending::Idle => Some(Failure::Idle),
        Ending::TooMuchMemory => Some(Failure::Memory),
        Ending::TooMuchOutput => Some(Failure::WrongAnswer(Direction::Flood)),
        Ending::Crashed(how) => Some(Failure::Crash(how)),
        Ending::Finished if has_same_words(expected, actual) => None,
        Ending::Finished if ["", "null", "undefined"].contains(&actual) => {
            Some(Failure::WrongAnswer(Direction::Nothing))
        }
        Ending::Finished => Some(Failure::WrongAnswer(direction_of(problem, expected, actual))),
    }
}

pub(super) fn tidied(output: &str) -> String {
    output.trim().replace("\r\n", "\n")
}

pub(crate) fn has_same_words(expected: &str, actual: &str) -> bool {
    expected.split_whitespace().eq(actual.split_whitespace())
}

/// Goes by the first case that is wrong.
fn direction_of(problem: &Problem, expected: &str, actual: &str) -> Direction {
    let mut lines = (1..).zip(expected.lines().zip(actual.lines()));
    let first_wrong = lines.find(|(_, (right, claimed))| !has_same_words(right, claimed));
    let has_a_line_for_each = expected.lines().count() == actual.lines().count();
    let (Ask::Route | Ask::Farthest, true, Some((case, (right, claimed)))) =
        (problem.question.ask, has_a_line_for_each, first_wrong)
    else {
        return Direction::Other;
    };
    let output = &problem.output;
    let no_route = output.none.text(0, case);
    if has_same_words(claimed, &no_route) {
        return Direction::MissedRoute;
    }
    let claimed_cost = output.found.number_in(claimed, case);
    if has_same_words(right, &no_route)
        && (claimed_cost.is_some() || has_same_words(claimed, &output.found.text(0, case)))
    {
        return Direction::InventedRoute;
    }
    match claimed_cost.zip(output.found.number_in(right, case)).map(|(claimed, right)| claimed.cmp(&right)) {
        Some(Ordering::Greater) => Direction::TooLong,
        Some(Ordering::Less) => Direction::TooShort,
        // The same number may be written another way, such as `07`.
        Some(Ordering::Equal) | None => Direction::Other,
    }
}
