//! A judge problem as data.

use std::ops::RangeInclusive;

use crate::problem::alphabet::Alphabet;
use crate::problem::expression::Condition;
use crate::problem::layout::{Layout, Line, Number, Role, Style};
use crate::problem::output::Output;
use crate::problem::question::{Allowances, Allowed, Ask, Question};
use crate::problem::rules::RulesTemplate;
use crate::words::language::Language;

/// A judge problem: its input, its rules, its question and its output.
pub struct Problem {
    /// Such as `boj-14442`, or the name of its file.
    pub id: String,
    /// What it is about, in a few words.
    pub summary: String,
    pub(crate) korean_summary: Option<String>,
    /// The same at length.
    pub about: About,
    /// Those of the statement, or usual ones if it has none.
    pub limits: Limits,
    /// The function that a solution may be, in place of a program.
    pub function: Option<Function>,
    /// The statement's own examples.
    pub samples: Vec<Sample>,
    /// The TOML that declares it.
    pub source: String,
    pub(crate) layout: Layout,
    /// In the order in which they become known.
    pub(crate) numbers: Vec<Number>,
    /// The amount that the answer most depends on, and of which more is never worse.
    pub(crate) budget: Option<usize>,
    pub(crate) alphabet: Alphabet,
    /// What every valid case meets.
    pub(crate) required: Vec<Condition>,
    /// What every generated case meets too.
    pub(crate) assumed: Vec<Condition>,
    pub(crate) allow: Allowances,
    pub(crate) rules: RulesTemplate,
    pub(crate) question: Question,
    pub(crate) output: Output,
}

/// An explanation for a person. Either language may be empty.
#[derive(Clone, Debug, Default)]
pub struct About {
    /// In English.
    pub english: String,
    /// In Korean.
    pub korean: String,
}

/// The time and memory that a judge gives a solution.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of CPU time.
    pub seconds: f64,
    /// Of 2^20 bytes each.
    pub megabytes: u32,
}

/// An input with its answer.
#[derive(Clone, Debug)]
pub struct Sample {
    /// With a final newline.
    pub input: String,
    /// Without one.
    pub output: String,
}

/// A function that gets each line of the input as an argument, and returns the answer.
#[derive(Clone, Debug)]
pub struct Function {
    /// Such as `shortestPath`.
    pub name: String,
    /// Whose customs it follows.
    pub site: Site,
    #[cfg_attr(not(any(unix, windows)), expect(dead_code, reason = "only compiled languages need them"))]
    pub(crate) arguments: Vec<Argument>,
}

/// A judge that takes functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A method of `class Solution`, with the usual imports given.
    LeetCode,
    /// A free function, except in Java, with imports of its own.
    Programmers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Number,
    Numbers,
    RowsOfNumbers,
    Strings,
    RowsOfChars,
}

impl Argument {
    /// `None` for a line that is not one JSON value.
    pub(crate) fn of(line: &Line, style: Style) -> Option<Self> {
        match (line, style) {
            (Line::Numbers { in_brackets: true, .. }, _) => Some(Self::Numbers),
            (Line::Numbers { numbers, .. }, _) if numbers.len() == 1 => Some(Self::Number),
            (Line::Grid, Style::JsonNumbers) => Some(Self::RowsOfNumbers),
            (Line::Grid, Style::JsonStrings) => Some(Self::Strings),
            (Line::Grid, Style::JsonChars) => Some(Self::RowsOfChars),
            _ => None,
        }
    }
}

impl Problem {
    /// The summary in a language, if there is one, and else as it is.
    #[must_use]
    pub fn summary_in(&self, language: Language) -> &str {
        language.pick(None, self.korean_summary.as_ref()).unwrap_or(&self.summary)
    }

    /// Whether its answer is the cost of one route.
    pub fn asks_for_route(&self) -> bool {
        self.question.ask == Ask::Route
    }

    /// Whether only a reference program can answer it.
    pub fn needs_reference(&self) -> bool {
        self.question.ask == Ask::Reference
    }

    /// The statement's limits on its numbers, such as `1 <= N <= 1000`.
    pub fn ranges(&self) -> Vec<&str> {
        let of_numbers = self.numbers.iter().filter_map(|number| number.stated.as_deref());
        of_numbers.chain(self.required.iter().map(|condition| condition.text.as_str())).collect()
    }

    pub(crate) fn number_with(&self, role: Role) -> Option<usize> {
        self.numbers.iter().position(|number| number.role == role)
    }

    /// The numbers that only the rules give a meaning, the budget among them.
    pub(crate) fn amounts(&self) -> impl Iterator<Item = usize> {
        (0..self.numbers.len()).filter(|&number| self.numbers[number].role == Role::Amount)
    }

    /// If the wall is blocked, there is then no route.
    pub(crate) fn may_start_on_wall(&self) -> bool {
        self.allow.wall_on_ends == Allowed::Yes && self.asks_for_route() && self.question.start.is_on_ground()
    }

    pub(crate) fn is_square(&self) -> bool {
        self.number_with(Role::Side).is_some()
    }

    /// What the statement allows for the map's length along an axis.
    pub(crate) fn lengths(&self, axis: usize) -> RangeInclusive<usize> {
        let number = self.numbers.iter().find(|number| number.is_length_along(axis));
        let (least, most) = number.and_then(Number::constant_range).unwrap_or(1..=1).into_inner();
        least as usize..=most as usize
    }
}
