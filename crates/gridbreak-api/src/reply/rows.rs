//! A value for each cell, in JSON.

use gridbreak::{Cell, Grid};
use serde::{Serialize, Serializer};

/// Puts each row on a line of its own.
pub(super) const ROW_INDENT: &str = "\n ";

/// A list of rows, each a list of what `value_at` gives for its cells.
pub(super) struct Rows<'a, F> {
    pub grid: &'a Grid,
    pub value_at: F,
}

struct Row<'a, F> {
    rows: &'a Rows<'a, F>,
    index: usize,
}

impl<T: Serialize, F: Fn(Cell) -> T> Serialize for Rows<'_, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.grid.rows()).map(|index| Row { rows: self, index }))
    }
}

impl<T: Serialize, F: Fn(Cell) -> T> Serialize for Row<'_, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Rows { grid, value_at } = self.rows;
        serializer.collect_seq((0..grid.cols()).map(|col| value_at(Cell::new(self.index, col))))
    }
}
