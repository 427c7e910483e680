//! Lines that an input must have.

use gridbreak_formats::Error;
use gridbreak_formats::internal::{Line, Lines};

/// The next line that is not blank. If there is none, the error says what was `expected`.
pub(super) fn required_line<'a>(lines: &'a mut Lines<'_>, expected: impl Fn() -> String) -> Result<Line<'a>, Error> {
    let lines_read = lines.number();
    if let Some(line) = lines.next_filled()? {
        return Ok(line);
    }
    let cause = if lines_read == 0 { "the input is empty" } else { "the input ends here" };
    Err(Error::at(lines_read + 1, 1, format!("{cause}; expected {}", expected())))
}

/// The column just past the last visible character of a line, where something is missing.
pub(super) fn column_after(line: &str) -> usize {
    line.trim_end().chars().count() + 1
}

/// The column where `word` begins. It must be a slice of `line`.
pub(super) fn column_of(word: &str, line: &str) -> usize {
    let offset = word.as_ptr().addr() - line.as_ptr().addr();
    line[..offset].chars().count() + 1
}
