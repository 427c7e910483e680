//! Lines of whole numbers.

use std::fmt::Display;
use std::ops::RangeInclusive;

use gridbreak_formats::Error;
use gridbreak_formats::internal::{Line, Lines};

use crate::read::text::{column_after, column_of, required_line};

/// An error quotes this much of a word that is not a number.
const MOST_QUOTED_CHARS: usize = 24;

/// A number of the input, with what errors need to point at it.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub name: &'a str,
    pub value: u64,
    pub line: usize,
    pub column: usize,
}

impl Written<'_> {
    /// The value, or an error if it is outside `range`.
    pub(super) fn within(self, range: &RangeInclusive<u32>) -> Result<u32, Error> {
        if let Ok(value) = u32::try_from(self.value)
            && range.contains(&value)
        {
            return Ok(value);
        }
        let Self { name, value, .. } = self;
        Err(self.error(format!("{name} is {value}, but it must be from {} to {}", range.start(), range.end())))
    }

    pub(super) fn error(self, cause: impl Display) -> Error {
        Error::at(self.line, self.column, cause)
    }
}

/// Reads a line that holds exactly one number for each name.
pub(super) fn read_numbers<'a>(
    lines: &mut Lines<'_>,
    names: &[&'a str],
    in_brackets: bool,
) -> Result<Vec<Written<'a>>, Error> {
    numbers_on(required_line(lines, || names.join(", "))?, names, in_brackets)
}

pub(super) fn numbers_on<'a>(line: Line<'_>, names: &[&'a str], in_brackets: bool) -> Result<Vec<Written<'a>>, Error> {
    let text = if in_brackets { line.text().replace(['[', ',', ']'], " ").into() } else { line.text() };
    let error_at = |column: usize, cause: &str| {
        Error::at(line.number, column, format!("{cause}; this line should hold {}", names.join(", ")))
    };

    let mut words = text.split_whitespace();
    let mut numbers = Vec::new();
    for &name in names {
        let Some(word) = words.next() else {
            return Err(error_at(column_after(&text), &format!("{name} is missing")));
        };
        let column = column_of(word, &text);
        let Ok(value) = word.parse() else {
            return Err(error_at(column, &why_not_a_number(word)));
        };
        numbers.push(Written { name, value, line: line.number, column });
    }
    if let Some(extra) = words.next() {
        return Err(error_at(column_of(extra, &text), "there is more than expected"));
    }
    Ok(numbers)
}

fn why_not_a_number(word: &str) -> String {
    let quoted: String = word.chars().take(MOST_QUOTED_CHARS).collect();
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("{quoted:?} is too large")
    } else {
        format!("{quoted:?} is not a whole number from 0")
    }
}
