//! Reads the grid of a case, in any style.

use gridbreak_formats::Error;
use gridbreak_formats::internal::{Lines, check_memory};

use crate::problem::alphabet::{Alphabet, Symbol};
use crate::problem::declaration::Problem;
use crate::problem::input::Cells;
use crate::problem::size::Size;
use crate::read::cells::{Cutting, Fault};
use crate::read::json_grid::JsonGrid;
use crate::read::rows::SymbolRows;
use crate::read::strictness::Strictness;
use crate::read::text::required_line;
use crate::read::values::ValueRows;

pub(super) struct GridReader<'a> {
    rows: Rows<'a>,
    cutting: Cutting,
}

enum Rows<'a> {
    OfSymbols(Box<SymbolRows<'a>>),
    OfValues(ValueRows),
}

impl<'a> GridReader<'a> {
    pub(super) fn new(problem: &'a Problem, cols: usize, strictness: Strictness) -> Result<Self, Error> {
        let rows = match &problem.alphabet {
            Alphabet::Symbols(_) => Rows::OfSymbols(Box::new(SymbolRows::new(problem, cols, strictness)?)),
            Alphabet::Values(values) => Rows::OfValues(ValueRows::new(values, cols, strictness)),
        };
        Ok(Self { rows, cutting: Cutting::of(&problem.alphabet, problem.layout.style) })
    }

    pub(super) fn read_text(mut self, lines: &mut Lines<'_>, size: Size) -> Result<Cells, Error> {
        let height = size.height();
        for row in 1..=height {
            let line = required_line(lines, || format!("row {row} of {height}"))?;
            if let Err(Fault { cell, cause }) = self.push(line.bytes) {
                return Err(Error::at(line.number, self.cutting.column(&line.text(), cell), cause));
            }
        }
        self.finish(lines.number())
    }

    /// Errors in its rows point at the line where it begins.
    pub(super) fn read_json(mut self, json: &JsonGrid) -> Result<Cells, Error> {
        for (number, row) in (1..).zip(&json.rows) {
            if let Err(Fault { cell, cause }) = self.push(row.as_bytes()) {
                return Err(Error::at(json.line, 1, format!("row {number}, cell {}: {cause}", cell + 1)));
            }
        }
        self.finish(json.line)
    }

    fn push(&mut self, line: &[u8]) -> Result<(), Fault> {
        match &mut self.rows {
            Rows::OfSymbols(rows) => rows.push(line, self.cutting),
            Rows::OfValues(rows) => rows.push(line, self.cutting),
        }
    }

    fn finish(self, last_line: usize) -> Result<Cells, Error> {
        Ok(match self.rows {
            Rows::OfSymbols(rows) => Cells::Tiles(rows.finish(last_line)?),
            Rows::OfValues(rows) => Cells::Values(rows.values),
        })
    }
}

/// For an input that gives only the size.
pub(super) fn all_floor(alphabet: &Alphabet, size: Size) -> Result<Cells, Error> {
    check_memory(size.area() * size_of::<Symbol>())?;
    Cells::new(alphabet, size, vec![alphabet.floor(); size.area()])
}
