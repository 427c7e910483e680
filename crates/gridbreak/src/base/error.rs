use std::fmt;

use super::cell::Cell;
use super::text::dotted_path;

/// Input that cannot be used: bad rules, a bad grid, or a query that does not fit its world.
///
/// "No route" and "limit reached" are not errors; they are [`Outcome`](crate::Outcome)s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    place: Place,
}

/// What is at fault in an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rules. [`Error::rule_path`] says where.
    Rules,
    /// The grid, one of its layers, or an edit: a wrong size, a bad value, or a name that the rules lack.
    Map,
    /// The query, or the route given to be checked.
    Query,
    /// The answer would pass the largest [`Cost`](crate::Cost).
    Overflow,
    /// A bug in gridbreak.
    Internal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Nowhere,
    Cell(Cell),
    Rule(Vec<String>),
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self { kind, cause: cause.into(), place: Place::Nowhere }
    }

    pub(crate) fn in_map(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Map, cause)
    }

    pub(crate) fn in_query(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Query, cause)
    }

    pub(crate) fn at_cell(cell: Cell, cause: impl Into<String>) -> Self {
        Self { place: Place::Cell(cell), ..Self::in_map(cause) }
    }

    pub(crate) fn at_rule(path: &[&str], cause: impl Into<String>) -> Self {
        let path = path.iter().map(|&key| key.to_owned()).collect();
        Self { place: Place::Rule(path), ..Self::new(ErrorKind::Rules, cause) }
    }

    pub(crate) fn bug(symptom: &str) -> Self {
        Self::new(ErrorKind::Internal, format!("{symptom}; this is a bug in gridbreak"))
    }

    /// What is at fault, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The cell of the grid that is at fault, if one is.
    pub fn cell(&self) -> Option<Cell> {
        if let Place::Cell(cell) = self.place { Some(cell) } else { None }
    }

    /// The keys and list positions that lead to the faulty part of the rules, if one is at fault.
    pub fn rule_path(&self) -> Option<&[String]> {
        if let Place::Rule(path) = &self.place { Some(path) } else { None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Nowhere => f.write_str(&self.cause),
            Place::Cell(cell) => write!(f, "cell {cell}: {}", self.cause),
            Place::Rule(path) => write!(f, "{}: {}", dotted_path(path), self.cause),
        }
    }
}

impl std::error::Error for Error {}
