use std::fmt;

/// A position on a grid, counted from 0 at the top left. Prints as `ROW,COL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows grow downward.
    pub row: usize,
    /// Columns grow to the right.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell at screen coordinates: `x` is the column and `y` the row.
    pub const fn from_xy(x: usize, y: usize) -> Self {
        Self { row: y, col: x }
    }

    /// The cell with number `index`, counting row by row on a grid of `cols` columns.
    #[inline]
    pub(crate) fn from_index(index: u32, cols: u32) -> Self {
        Self::new((index / cols) as usize, (index % cols) as usize)
    }

    /// The rows and the columns between two cells.
    #[inline]
    pub(crate) fn gaps(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// Stepping off the top or left edge wraps to a cell that no grid contains.
    #[inline]
    pub(crate) fn shifted(self, rows: isize, cols: isize) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}
