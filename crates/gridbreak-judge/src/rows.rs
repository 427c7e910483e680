//! Collects the rows of a problem's grid. A symbol's kind is its position among the problem's symbols.

use std::ops::RangeInclusive;

use gridbreak::{Grid, GridBuilder};
use gridbreak_formats::Error;

use crate::problem::{Ends, Problem};

const NO_KIND: u8 = u8::MAX;

pub(crate) struct Rows {
    builder: GridBuilder,
    cols: usize,
    symbols: Vec<u8>,
    kind_of: [u8; 256],
    /// Symbols whose number is limited: the kind, the numbers allowed, and the number so far.
    counted: Vec<(u8, RangeInclusive<usize>, usize)>,
    kinds: Vec<u8>,
}

/// A column and a cause.
type Fault = (usize, String);

impl Rows {
    pub(crate) fn new(problem: &Problem, cols: usize, strict: bool) -> Result<Self, Error> {
        let mut builder = GridBuilder::new(cols);
        let mut kind_of = [NO_KIND; 256];
        for symbol in problem.symbols() {
            kind_of[usize::from(symbol)] = builder.kind(&char::from(symbol).to_string())? as u8;
        }
        let is_endpoint = |symbol: char| matches!(problem.ends, Ends::Symbols(start, goal) if symbol == start || goal.chars().eq([symbol]));
        let specials =
            problem.specials.iter().flat_map(|special| special.symbols.chars().map(|symbol| (symbol, &special.count)));
        let counted = specials.filter(|&(symbol, _)| strict || is_endpoint(symbol));
        let counted = counted.map(|(symbol, count)| (kind_of[symbol as usize], count.clone(), 0)).collect();
        Ok(Self { builder, cols, symbols: problem.symbols().collect(), kind_of, counted, kinds: Vec::new() })
    }

    pub(crate) fn push(&mut self, line: &[u8]) -> Result<(), Fault> {
        if !self.read_clean(line) {
            self.read_untidy(line)?;
        }
        for (kind, allowed, count) in &mut self.counted {
            for cell in memchr::memchr_iter(*kind, &self.kinds) {
                *count += 1;
                if *count > *allowed.end() {
                    let column = cells(&String::from_utf8_lossy(line)).nth(cell).map_or(1, |(column, _)| column);
                    let symbol = char::from(self.symbols[usize::from(*kind)]);
                    return Err((column, format!("too many of {symbol:?}; the most is {}", allowed.end())));
                }
            }
        }
        self.builder.push_row(&self.kinds).map_err(|error| (1, error.to_string()))
    }

    /// The fast path, for a row of nothing but symbols.
    fn read_clean(&mut self, line: &[u8]) -> bool {
        self.kinds.clear();
        if line.len() != self.cols {
            return false;
        }
        if self.symbols == b"01" {
            self.kinds.extend(line.iter().map(|byte| byte ^ b'0'));
        } else {
            self.kinds.extend(line.iter().map(|&byte| self.kind_of[usize::from(byte)]));
        }
        usize::from(self.kinds.iter().copied().fold(0, u8::max)) < self.symbols.len()
    }

    fn read_untidy(&mut self, line: &[u8]) -> Result<(), Fault> {
        let text = String::from_utf8_lossy(line);
        let wrong_length = |word: &str| {
            format!("this row is too {word}: it has {} cells where {} are expected", cells(&text).count(), self.cols)
        };
        self.kinds.clear();
        for (column, symbol) in cells(&text) {
            let Some(&kind) = self.kind_of.get(symbol as usize).filter(|&&kind| kind != NO_KIND) else {
                let known = String::from_utf8_lossy(&self.symbols);
                return Err((column, format!("unknown symbol {symbol:?}; the symbols are {known:?}")));
            };
            if self.kinds.len() == self.cols {
                return Err((column, wrong_length("long")));
            }
            self.kinds.push(kind);
        }
        if self.kinds.len() < self.cols {
            Err((text.trim_end().chars().count() + 1, wrong_length("short")))
        } else {
            Ok(())
        }
    }

    pub(crate) fn finish(self, last_line: usize) -> Result<Grid, Error> {
        match self.counted.iter().find(|(_, allowed, count)| count < allowed.start()) {
            Some(&(kind, ..)) => Err(Error::at(
                last_line,
                1,
                format!("the map has no {:?}", char::from(self.symbols[usize::from(kind)])),
            )),
            None => Ok(self.builder.finish()?),
        }
    }
}

/// The symbols of a row, with their columns.
fn cells(text: &str) -> impl Iterator<Item = (usize, char)> {
    (1..).zip(text.chars()).filter(|(_, symbol)| !symbol.is_whitespace())
}
