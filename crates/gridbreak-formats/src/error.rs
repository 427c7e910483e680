//! The one error type, which says where the input is at fault.

use std::fmt;
use std::path::{Path, PathBuf};

use gridbreak::internal::{dotted_path, printable};

/// Input that cannot be read. Prints as `FILE: line L, column C: CAUSE`, with the parts that are known.
#[derive(Debug)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` on a hot path stays small.
#[derive(Debug)]
struct Details {
    file: Option<PathBuf>,
    position: Option<(usize, usize)>,
    cause: String,
    io: Option<std::io::ErrorKind>,
    /// The keys that lead to the faulty part of the rules. Empty if the fault lies elsewhere.
    rule_path: Vec<String>,
}

impl Error {
    #[doc(hidden)]
    pub fn new(cause: impl fmt::Display) -> Self {
        // A cause may quote the input, which must not be able to command a terminal.
        let cause = printable(&cause.to_string());
        Self(Box::new(Details { file: None, position: None, cause, io: None, rule_path: Vec::new() }))
    }

    #[doc(hidden)]
    pub fn at(line: usize, column: usize, cause: impl fmt::Display) -> Self {
        Self::new(cause).placed(line, column)
    }

    /// A fault in the rules, at the key that `path` leads to.
    pub(crate) fn at_rule(path: &[impl AsRef<str>], cause: impl fmt::Display) -> Self {
        let path: Vec<String> = path.iter().map(|key| key.as_ref().to_owned()).collect();
        let mut error = Self::new(format!("{}: {cause}", dotted_path(&path)));
        error.0.rule_path = path;
        error
    }

    pub(crate) fn rule_path(&self) -> &[String] {
        &self.0.rule_path
    }

    /// At a byte offset into `text`.
    pub(crate) fn in_text(text: &str, offset: usize, cause: impl fmt::Display) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        let line = memchr::memchr_iter(b'\n', before).count() + 1;
        let line_start = match memchr::memrchr(b'\n', before) {
            Some(line_break) => line_break + 1,
            None => 0,
        };
        // The offset may fall within a character.
        let column = String::from_utf8_lossy(&before[line_start..]).chars().count() + 1;
        Self::at(line, column, cause)
    }

    /// Puts a place that has no line, such as a cell, before the cause.
    pub(crate) fn within(mut self, place: &str) -> Self {
        self.0.cause = format!("{}: {}", printable(place), self.0.cause);
        self
    }

    /// Gives the error a position, unless it already has one.
    pub(crate) fn placed(mut self, line: usize, column: usize) -> Self {
        self.0.position.get_or_insert((line, column));
        self
    }

    /// Names the file that the input came from, unless the error already names one.
    #[must_use]
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        self.0.file.get_or_insert_with(|| file.as_ref().to_owned());
        self
    }

    /// The file at fault.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// The line and the column at fault, from 1. Columns count characters, or in a table, cells.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.position
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The system's reason, if the input could not be read at all.
    pub fn io_kind(&self) -> Option<std::io::ErrorKind> {
        self.0.io
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = self.file() {
            write!(f, "{}: ", printable(&file.to_string_lossy()))?;
        }
        if let Some((line, column)) = self.position() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.cause())
    }
}

impl std::error::Error for Error {}

impl From<gridbreak::Error> for Error {
    fn from(error: gridbreak::Error) -> Self {
        match error.rule_path() {
            Some(path) => Self::at_rule(path, error.cause()),
            None => Self::new(error),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        let mut converted = Self::new(&error);
        converted.0.io = Some(error.kind());
        converted
    }
}
