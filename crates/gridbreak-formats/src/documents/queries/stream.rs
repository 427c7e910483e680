//! Reads a file of queries line by line, in the syntax that its first line shows.

use std::io::Read;

use gridbreak::Grid;

use super::query_line::QueryLine;
use super::{json, scenario};
use crate::error::Error;
use crate::input::lines::Lines;

/// Reads queries as they arrive. A faulty line yields an error, and the lines after it are still read.
pub struct Queries<'a> {
    lines: Lines<'a>,
    map_size: (usize, usize),
    syntax: Syntax,
    /// The source itself failed, so no further line can be trusted to come.
    source_failed: bool,
}

#[derive(Clone, Copy)]
enum Syntax {
    Undecided,
    Json,
    Scenario,
}

impl<'a> Queries<'a> {
    /// Starts reading the queries for `grid`.
    ///
    /// # Errors
    /// If the source cannot be read.
    pub fn new(source: impl Read + 'a, grid: &Grid) -> Result<Self, Error> {
        Ok(Self {
            lines: Lines::new(source)?,
            map_size: (grid.rows(), grid.cols()),
            syntax: Syntax::Undecided,
            source_failed: false,
        })
    }

    /// Whether the next line has already arrived, so that reading it will not wait.
    pub fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }
}

impl Iterator for Queries<'_> {
    type Item = Result<QueryLine, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.source_failed {
            return None;
        }
        let line = match self.lines.next_filled() {
            Ok(Some(line)) => line,
            Ok(None) => return None,
            Err(error) => {
                self.source_failed = true;
                return Some(Err(error));
            }
        };
        let text = line.text();
        match self.syntax {
            Syntax::Undecided if scenario::is_header(&text) => {
                self.syntax = Syntax::Scenario;
                self.next()
            }
            Syntax::Undecided | Syntax::Json => {
                self.syntax = Syntax::Json;
                Some(json::parse(line.number, &text))
            }
            Syntax::Scenario => Some(scenario::parse(line.number, &text, self.map_size)),
        }
    }
}
