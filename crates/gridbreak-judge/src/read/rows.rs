//! Collects the rows of a grid of symbols. On an easy map, this is most of the work that `judge` does.

use std::ops::RangeInclusive;

use gridbreak::{Grid, GridBuilder};
use gridbreak_formats::Error;

use crate::problem::alphabet::{ANY, Symbol};
use crate::problem::declaration::Problem;
use crate::problem::question::{Ask, Place};
use crate::read::cells::{Cutting, Fault};
use crate::read::strictness::Strictness;

/// For a byte that is none of the problem's symbols. It is above every real kind.
const NO_KIND: u8 = u8::MAX;

pub(super) struct SymbolRows<'a> {
    builder: GridBuilder,
    cols: usize,
    /// The symbol of each kind.
    names: &'a [String],
    /// The kind of each byte that is a symbol by itself.
    kind_of: [u8; 256],
    tallies: Vec<Tally>,
    /// The kinds of the row being read.
    row: Vec<u8>,
}

/// Counts a symbol whose number is limited.
struct Tally {
    kind: u8,
    allowed: RangeInclusive<usize>,
    count: usize,
}

impl<'a> SymbolRows<'a> {
    pub(super) fn new(problem: &'a Problem, cols: usize, strictness: Strictness) -> Result<Self, Error> {
        let names = problem.alphabet.names();
        let mut builder = GridBuilder::new(cols);
        let mut kind_of = [NO_KIND; 256];
        for name in names {
            let kind = builder.kind(name)? as u8;
            if let &[byte] = name.as_bytes() {
                kind_of[usize::from(byte)] = kind;
            }
        }
        let mut tallies = Vec::new();
        for (symbol, allowed) in problem.alphabet.specials() {
            // Even a forgiving read needs to know where the route starts and ends.
            if *allowed != (0..=ANY) && (strictness == Strictness::Strict || is_only_symbol_of_an_end(problem, symbol))
            {
                tallies.push(Tally { kind: symbol as u8, allowed: allowed.clone(), count: 0 });
            }
        }
        Ok(Self { builder, cols, names, kind_of, tallies, row: Vec::new() })
    }

    pub(super) fn push(&mut self, line: &[u8], cutting: Cutting) -> Result<(), Fault> {
        let is_read = (cutting == Cutting::Chars && self.read_packed(line)) || self.read_spaced(line);
        if !is_read {
            self.read_untidy(line, cutting)?;
        }
        self.count_symbols()?;
        self.builder.push_row(&self.row).map_err(|error| Fault { cell: 0, cause: error.to_string() })
    }

    /// A symbol that came too seldom is reported on `last_line`.
    pub(super) fn finish(self, last_line: usize) -> Result<Grid, Error> {
        for Tally { kind, allowed, count } in &self.tallies {
            let name = &self.names[usize::from(*kind)];
            match (count, allowed.start()) {
                (_, least) if count >= least => {}
                (0, _) => return Err(Error::at(last_line, 1, format!("the map has no '{name}'"))),
                (_, least) => {
                    return Err(Error::at(last_line, 1, format!("too few of '{name}'; the least is {least}")));
                }
            }
        }
        Ok(self.builder.finish()?)
    }

    /// The fast path. Says whether the line was a whole row of nothing but symbols.
    ///
    /// It converts every byte first and checks afterwards, because loops with no early exit are vectorized.
    fn read_packed(&mut self, line: &[u8]) -> bool {
        if line.len() != self.cols {
            return false;
        }
        if self.names == ["0", "1"] {
            return self.read_binary(line);
        }
        self.row.clear();
        self.row.extend(line.iter().map(|&byte| self.kind_of[usize::from(byte)]));
        self.is_whole_row()
    }

    /// Needs no table, so one pass both converts and checks.
    fn read_binary(&mut self, line: &[u8]) -> bool {
        self.row.resize(line.len(), 0);
        let mut bits_seen = 0;
        for (kind, byte) in self.row.iter_mut().zip(line) {
            // This gives 0 and 1 for the two digits, and more for any other byte.
            *kind = byte ^ b'0';
            bits_seen |= *kind;
        }
        bits_seen <= 1
    }

    /// The same for symbols with one space between them.
    fn read_spaced(&mut self, line: &[u8]) -> bool {
        self.row.clear();
        for word in line.trim_ascii_end().split(|&byte| byte == b' ').take(self.cols + 1) {
            self.row.push(self.kind_of_word(word));
        }
        self.is_whole_row()
    }

    fn kind_of_word(&self, word: &[u8]) -> u8 {
        match word {
            &[byte] => self.kind_of[usize::from(byte)],
            _ => self.names.iter().position(|name| name.as_bytes() == word).map_or(NO_KIND, |kind| kind as u8),
        }
    }

    fn is_whole_row(&self) -> bool {
        let mut highest_kind = 0;
        for &kind in &self.row {
            highest_kind = highest_kind.max(kind);
        }
        self.row.len() == self.cols && usize::from(highest_kind) < self.names.len()
    }

    /// Reads a row that has other white space in it, or finds its first fault.
    fn read_untidy(&mut self, line: &[u8], cutting: Cutting) -> Result<(), Fault> {
        let text = String::from_utf8_lossy(line);
        self.row.clear();
        for (cell, word) in cutting.cells(&text).enumerate().take(self.cols + 1) {
            let kind = self.kind_of_word(word.as_bytes());
            if kind == NO_KIND {
                let known = self.names.join(" ");
                return Err(Fault { cell, cause: format!("unknown symbol '{word:.24}'; the symbols are {known}") });
            }
            self.row.push(kind);
        }
        if self.row.len() == self.cols {
            Ok(())
        } else {
            Err(Fault::of_length(cutting.cells(&text).count(), self.cols))
        }
    }

    /// Adds the row that was just read to the tallies.
    fn count_symbols(&mut self) -> Result<(), Fault> {
        for tally in &mut self.tallies {
            let most = *tally.allowed.end();
            for cell in memchr::memchr_iter(tally.kind, &self.row) {
                tally.count += 1;
                if tally.count > most {
                    let name = &self.names[usize::from(tally.kind)];
                    return Err(Fault { cell, cause: format!("too many of '{name}'; the most is {most}") });
                }
            }
        }
        Ok(())
    }
}

fn is_only_symbol_of_an_end(problem: &Problem, symbol: Symbol) -> bool {
    let ends = [&problem.question.start, &problem.question.goal];
    problem.question.ask != Ask::Farthest && ends.iter().any(|end| end.place == Place::Drawn && end.symbols == [symbol])
}
