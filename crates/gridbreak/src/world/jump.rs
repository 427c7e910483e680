//! Cells, directions and jumps, in the small, signed form that jump point search uses.

use crate::base::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    pub(crate) fn of(cell: Cell) -> Self {
        Self { row: cell.row as i32, col: cell.col as i32 }
    }

    #[inline(always)]
    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.row as usize, self.col as usize)
    }

    #[inline(always)]
    pub(crate) fn moved(self, heading: Heading, count: i32) -> Self {
        Self { row: self.row + i32::from(heading.rows) * count, col: self.col + i32::from(heading.cols) * count }
    }
}

/// The signs of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Heading {
    pub rows: i8,
    pub cols: i8,
}

impl Heading {
    /// At the start, from where a route can go any way.
    pub(crate) const NONE: Self = Self::new(0, 0);
    pub(crate) const STRAIGHT: [Self; 4] = [Self::new(-1, 0), Self::new(0, 1), Self::new(1, 0), Self::new(0, -1)];

    #[inline(always)]
    pub(crate) const fn new(rows: i8, cols: i8) -> Self {
        Self { rows, cols }
    }
}

/// Some diagonal moves, then some straight ones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Jump {
    pub to: Point,
    /// That of the last move.
    pub heading: Heading,
    pub diagonals: u16,
    pub straights: u16,
}

impl Jump {
    pub(crate) fn stay(at: Point) -> Self {
        Self { to: at, heading: Heading::NONE, diagonals: 0, straights: 0 }
    }
}
