//! Cells and directions in the small, signed form that runs use.

use crate::base::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    pub(super) fn of(cell: Cell) -> Self {
        Self { row: cell.row as i32, col: cell.col as i32 }
    }

    #[inline(always)]
    pub(super) fn cell(self) -> Cell {
        Cell::new(self.row as usize, self.col as usize)
    }

    #[inline(always)]
    pub(super) fn moved(self, heading: Heading, count: i32) -> Self {
        Self { row: self.row + i32::from(heading.rows) * count, col: self.col + i32::from(heading.cols) * count }
    }
}

/// The signs of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Heading {
    pub rows: i8,
    pub cols: i8,
}

impl Heading {
    /// At the start, from where a route can go any way.
    pub(super) const NONE: Self = Self::new(0, 0);

    #[inline(always)]
    pub(super) const fn new(rows: i8, cols: i8) -> Self {
        Self { rows, cols }
    }
}
