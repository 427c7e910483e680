//! Collects the rows of a grid of numbers.

use std::ops::RangeInclusive;

use crate::problem::alphabet::{Meaning, Symbol, Values};
use crate::read::cells::{Cutting, Fault};
use crate::read::strictness::Strictness;

/// The library's bound on a cost or a height.
const LARGEST_VALUE: Symbol = 1_000_000;

pub(super) struct ValueRows {
    pub values: Vec<Symbol>,
    cols: usize,
    allowed: RangeInclusive<Symbol>,
}

impl ValueRows {
    pub(super) fn new(values: &Values, cols: usize, strictness: Strictness) -> Self {
        let allowed = match (strictness, values.meaning) {
            (Strictness::Strict, _) => values.range.clone(),
            (Strictness::Forgiving, Meaning::Costs) => 0..=LARGEST_VALUE,
            (Strictness::Forgiving, Meaning::Heights) => -LARGEST_VALUE..=LARGEST_VALUE,
        };
        Self { values: Vec::new(), cols, allowed }
    }

    pub(super) fn push(&mut self, line: &[u8], cutting: Cutting) -> Result<(), Fault> {
        let before = self.values.len();
        for (cell, word) in cutting.cells(&String::from_utf8_lossy(line)).enumerate() {
            let Some(value) = word.parse().ok().filter(|value| self.allowed.contains(value)) else {
                let (least, most) = self.allowed.clone().into_inner();
                return Err(Fault {
                    cell,
                    cause: format!("a cell is a whole number from {least} to {most}, not {word:.24}"),
                });
            };
            self.values.push(value);
        }
        let cells = self.values.len() - before;
        if cells == self.cols { Ok(()) } else { Err(Fault::of_length(cells, self.cols)) }
    }
}
