//! A line of a text map that remembers where it came from.

use crate::error::Error;
use crate::input::symbols::{is_space, symbol_count, symbols};
use crate::input::text::numbered_lines;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// The column of the first character of `text`, from 1.
    pub column: usize,
    pub text: &'a str,
}

/// Every line that is not empty. A line of spaces is kept, since it may be a row of floor.
pub(super) fn rows_of(text: &str) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (line, text) in numbered_lines(text) {
        if !text.is_empty() {
            rows.push(Row { line, column: 1, text });
        }
    }
    rows
}

/// The rows without the white space around them, and without those that hold nothing else.
pub(super) fn without_margins<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    rows.iter().filter(|row| !row.is_blank()).map(|row| row.trimmed()).collect()
}

impl<'a> Row<'a> {
    pub(super) fn width(self) -> usize {
        symbol_count(self.text)
    }

    pub(super) fn indent(self) -> usize {
        self.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
    }

    pub(super) fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether there is white space between two other characters.
    pub(super) fn has_gap(self) -> bool {
        let text = self.text.trim();
        if text.is_ascii() {
            memchr::memchr2(b' ', b'\t', text.as_bytes()).is_some()
        } else {
            text.contains(char::is_whitespace)
        }
    }

    pub(super) fn has_symbol(self, symbol: u8) -> bool {
        memchr::memchr(symbol, self.text.as_bytes()).is_some()
    }

    pub(super) fn trimmed(self) -> Self {
        Self { line: self.line, column: self.column + self.indent(), text: self.text.trim() }
    }

    /// The row without its first `count` characters.
    pub(super) fn skipping(self, count: usize) -> Self {
        let text = match self.text.char_indices().nth(count) {
            Some((offset, _)) => &self.text[offset..],
            None => "",
        };
        Self { line: self.line, column: self.column + count, text }
    }

    pub(super) fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split_whitespace()
    }

    /// Each character that is not white space.
    pub(super) fn symbols(self) -> impl Iterator<Item = &'a str> {
        symbols(self.text).filter(|symbol| !is_space(symbol))
    }

    /// The column of `part`, which must be a slice of this row's text.
    pub(super) fn column_of(self, part: &str) -> usize {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.column + symbol_count(&self.text[..offset])
    }

    /// An error at the start of this row.
    pub(super) fn fault(self, cause: &str) -> Error {
        Error::at(self.line, self.column, cause)
    }
}
