//! A grid that is written as one JSON array.

use std::fmt::{Display, Write};

use gridbreak_formats::Error;
use gridbreak_formats::internal::{Lines, locate_json};
use serde::de::DeserializeOwned;

use crate::problem::layout::Style;
use crate::read::text::required_line;

/// Web pages indent with it, and JSON does not count it as white space.
const NO_BREAK_SPACE: char = '\u{a0}';

pub(super) struct JsonGrid {
    /// The cells of each, with spaces between them if they were not in one string. They are not checked yet.
    pub rows: Vec<String>,
    /// Going by the first row.
    pub cols: usize,
    /// The line where the array begins.
    pub line: usize,
}

impl JsonGrid {
    pub(super) fn read(lines: &mut Lines<'_>, style: Style) -> Result<Self, Error> {
        let array = Bracketed::read(lines)?;
        let parsed = match style {
            Style::JsonStrings => serde_json::from_str(&array.text),
            Style::JsonChars => spaced_rows::<char>(&array.text),
            _ => spaced_rows::<i32>(&array.text),
        };
        let rows: Vec<String> = parsed.map_err(|error| locate_json(&error, array.first_line))?;
        let first = rows.first().map_or("", String::as_str);
        let cols = if style == Style::JsonStrings { first.chars().count() } else { first.split_whitespace().count() };
        Ok(Self { rows, cols, line: array.first_line })
    }
}

/// The text of an array. A statement has it on one line, but a pasted one may be spread over many.
struct Bracketed {
    text: String,
    first_line: usize,
}

impl Bracketed {
    /// Reads lines until every bracket is closed.
    fn read(lines: &mut Lines<'_>) -> Result<Self, Error> {
        let expected = || "a grid in brackets".to_owned();
        let mut line = required_line(lines, expected)?;
        let first_line = line.number;
        if line.bytes.split(|&byte| byte == b'[').next().is_some_and(|before| before.contains(&b'=')) {
            return Err(Error::at(first_line, 1, "give each argument on a line of its own, without its name"));
        }
        let mut text = String::new();
        let mut opened = 0;
        let mut closed = 0;
        loop {
            text.push_str(&line.text().replace(NO_BREAK_SPACE, " "));
            opened += memchr::memchr_iter(b'[', line.bytes).count();
            closed += memchr::memchr_iter(b']', line.bytes).count();
            if closed >= opened {
                return Ok(Self { text, first_line });
            }
            let previous_line = line.number;
            line = required_line(lines, expected)?;
            // Blank lines are put back, so that the parser's line numbers match the input's.
            text.extend(std::iter::repeat_n('\n', line.number - previous_line));
        }
    }
}

fn spaced_rows<T: DeserializeOwned + Display>(text: &str) -> serde_json::Result<Vec<String>> {
    let rows: Vec<Vec<T>> = serde_json::from_str(text)?;
    let spaced = |row: Vec<T>| {
        let mut text = String::new();
        for cell in row {
            let _ = write!(text, "{cell} ");
        }
        text.pop();
        text
    };
    Ok(rows.into_iter().map(spaced).collect())
}
