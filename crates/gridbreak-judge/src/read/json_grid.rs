//! A grid that is written as one JSON array.

use gridbreak_formats::Error;
use gridbreak_formats::internal::{Lines, locate_json};

use crate::problem::input::Size;
use crate::problem::layout::Style;
use crate::read::text::required_line;

/// Web pages indent with it, and JSON does not count it as white space.
const NO_BREAK_SPACE: char = '\u{a0}';

pub(super) struct JsonGrid {
    /// A character for each cell. The symbols and the lengths are not checked yet.
    pub rows: Vec<String>,
    /// The line where the array begins.
    pub line: usize,
}

impl JsonGrid {
    pub(super) fn read(lines: &mut Lines<'_>, style: Style) -> Result<Self, Error> {
        let array = Bracketed::read(lines)?;
        let parsed = match style {
            Style::JsonStrings => serde_json::from_str(&array.text),
            _ => parse_rows_of_numbers(&array.text),
        };
        let rows = parsed.map_err(|error| locate_json(&error, array.first_line))?;
        Ok(Self { rows, line: array.first_line })
    }

    /// Going by the first row.
    pub(super) fn size(&self) -> Size {
        let cols = match self.rows.first() {
            Some(row) => row.chars().count(),
            None => 0,
        };
        Size { rows: self.rows.len(), cols }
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

fn parse_rows_of_numbers(text: &str) -> serde_json::Result<Vec<String>> {
    let rows: Vec<Vec<u8>> = serde_json::from_str(text)?;
    Ok(rows.into_iter().map(|row| row.into_iter().map(symbol_of).collect()).collect())
}

/// A number with several digits becomes a symbol that no problem has.
fn symbol_of(number: u8) -> char {
    char::from_digit(number.into(), 10).unwrap_or(char::REPLACEMENT_CHARACTER)
}
