//! Collects the rows of a problem's grid. On an easy map, this is most of the work that `judge` does.

use std::ops::RangeInclusive;

use gridbreak::{Grid, GridBuilder};
use gridbreak_formats::Error;

use crate::problem::declaration::{Ends, Problem};
use crate::read::strictness::Strictness;
use crate::read::text::column_after;

/// For a byte that is none of the problem's symbols. It is above every real kind.
const NO_KIND: u8 = u8::MAX;

pub(super) struct RowCollector {
    builder: GridBuilder,
    cols: usize,
    /// The symbol of each kind.
    symbols: Vec<u8>,
    /// The kind of each byte.
    kind_of: [u8; 256],
    tallies: Vec<Tally>,
    /// The kinds of the row being read.
    row: Vec<u8>,
}

/// Counts a symbol whose number is limited.
struct Tally {
    symbol: char,
    kind: u8,
    allowed: RangeInclusive<usize>,
    count: usize,
}

/// What is wrong with a row.
pub(super) struct Fault {
    pub column: usize,
    pub cause: String,
}

impl RowCollector {
    pub(super) fn new(problem: &Problem, cols: usize, strictness: Strictness) -> Result<Self, Error> {
        let mut builder = GridBuilder::new(cols);
        let mut kind_of = [NO_KIND; 256];
        for symbol in problem.symbols() {
            kind_of[usize::from(symbol)] = builder.kind(&char::from(symbol).to_string())? as u8;
        }
        let mut tallies = Vec::new();
        for special in problem.specials {
            for symbol in special.symbols.chars() {
                // Even a forgiving read needs to know where the route starts and ends.
                if strictness == Strictness::Strict || is_start_or_only_goal(problem, symbol) {
                    let kind = kind_of[symbol as usize];
                    tallies.push(Tally { symbol, kind, allowed: special.count.clone(), count: 0 });
                }
            }
        }
        Ok(Self { builder, cols, symbols: problem.symbols().collect(), kind_of, tallies, row: Vec::new() })
    }

    pub(super) fn push(&mut self, line: &[u8]) -> Result<(), Fault> {
        if !self.read_clean(line) {
            self.read_untidy(line)?;
        }
        self.count_symbols(line)?;
        self.builder.push_row(&self.row).map_err(|error| Fault { column: 1, cause: error.to_string() })
    }

    /// A symbol that never came is reported on `last_line`.
    pub(super) fn finish(self, last_line: usize) -> Result<Grid, Error> {
        for tally in &self.tallies {
            if tally.count < *tally.allowed.start() {
                return Err(Error::at(last_line, 1, format!("the map has no {:?}", tally.symbol)));
            }
        }
        Ok(self.builder.finish()?)
    }

    /// The fast path. Says whether the line was a whole row of nothing but symbols.
    ///
    /// It converts every byte first and checks afterwards, because loops with no early exit are vectorized.
    fn read_clean(&mut self, line: &[u8]) -> bool {
        self.row.clear();
        if line.len() != self.cols {
            return false;
        }
        if self.symbols == b"01" {
            // No table is needed: this gives 0 and 1 for the two digits, and more for any other byte.
            self.row.extend(line.iter().map(|byte| byte ^ b'0'));
        } else {
            self.row.extend(line.iter().map(|&byte| self.kind_of[usize::from(byte)]));
        }
        let mut highest_kind = 0;
        for &kind in &self.row {
            highest_kind = highest_kind.max(kind);
        }
        usize::from(highest_kind) < self.symbols.len()
    }

    /// Reads a row that has white space in it, or finds its first fault.
    fn read_untidy(&mut self, line: &[u8]) -> Result<(), Fault> {
        let text = String::from_utf8_lossy(line);
        self.row.clear();
        for (column, symbol) in columns_and_symbols(&text) {
            let kind = self.kind_of.get(symbol as usize).copied().unwrap_or(NO_KIND);
            if kind == NO_KIND {
                let known = String::from_utf8_lossy(&self.symbols);
                return Err(Fault { column, cause: format!("unknown symbol {symbol:?}; the symbols are {known:?}") });
            }
            if self.row.len() == self.cols {
                return Err(Fault { column, cause: self.wrong_length(&text) });
            }
            self.row.push(kind);
        }
        if self.row.len() < self.cols {
            return Err(Fault { column: column_after(&text), cause: self.wrong_length(&text) });
        }
        Ok(())
    }

    fn wrong_length(&self, text: &str) -> String {
        let cells = columns_and_symbols(text).count();
        let fault = if cells > self.cols { "long" } else { "short" };
        format!("this row is too {fault}: it has {cells} cells where {} are expected", self.cols)
    }

    /// Adds the row that was just read from `line` to the tallies.
    fn count_symbols(&mut self, line: &[u8]) -> Result<(), Fault> {
        for tally in &mut self.tallies {
            let most = *tally.allowed.end();
            for cell in memchr::memchr_iter(tally.kind, &self.row) {
                tally.count += 1;
                if tally.count > most {
                    let cause = format!("too many of {:?}; the most is {most}", tally.symbol);
                    return Err(Fault { column: column_of_cell(line, cell), cause });
                }
            }
        }
        Ok(())
    }
}

fn is_start_or_only_goal(problem: &Problem, symbol: char) -> bool {
    match problem.ends {
        Ends::Symbols { start, goals } => symbol == start || goals.chars().eq([symbol]),
        Ends::Corners { .. } | Ends::Header { .. } => false,
    }
}

/// The cells of a row, with white space skipped. Columns are counted from 1.
fn columns_and_symbols(text: &str) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(text.chars()).filter(|(_, symbol)| !symbol.is_whitespace())
}

fn column_of_cell(line: &[u8], cell: usize) -> usize {
    let text = String::from_utf8_lossy(line);
    match columns_and_symbols(&text).nth(cell) {
        Some((column, _)) => column,
        None => 1,
    }
}
