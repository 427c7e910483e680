//! Where the cells of a hexagonal grid lie.

use std::fmt;

use crate::base::cell::Cell;
use crate::base::direction::{Direction, Directions};

/// Which lines of a hexagonal grid are shifted by half a cell. Prints as in a rules file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Hex {
    /// Odd rows are shifted right. There is no `up` or `down`.
    OddR,
    /// Even rows are shifted right. There is no `up` or `down`.
    EvenR,
    /// Odd columns are shifted down. There is no `left` or `right`.
    OddQ,
    /// Even columns are shifted down. There is no `left` or `right`.
    EvenQ,
}

/// A place on the plane in whole numbers: a line (a row or a column), and half cells along it.
///
/// Unlike rows and columns, these change by the same amount for a move in one direction, wherever it begins.
#[derive(Clone, Copy)]
pub(crate) struct HexPoint {
    pub line: isize,
    pub halves: isize,
}

impl Hex {
    /// Whether the shifted lines are rows.
    pub(crate) fn shifts_rows(self) -> bool {
        matches!(self, Self::OddR | Self::EvenR)
    }

    /// 1 for a line that is shifted, and 0 for the others.
    #[inline]
    fn shift_of(self, line: isize) -> isize {
        let shifts_even = matches!(self, Self::EvenR | Self::EvenQ);
        (line + isize::from(shifts_even)) & 1
    }

    pub(crate) fn directions(self) -> Directions {
        let absent =
            if self.shifts_rows() { [Direction::Up, Direction::Down] } else { [Direction::Left, Direction::Right] };
        Directions::ALL.without(absent.into_iter().collect())
    }

    #[inline]
    pub(crate) fn point_of(self, cell: Cell) -> HexPoint {
        let (line, along) = if self.shifts_rows() { (cell.row, cell.col) } else { (cell.col, cell.row) };
        let line = line as isize;
        HexPoint { line, halves: 2 * along as isize + self.shift_of(line) }
    }

    /// A point before the first row or column wraps to a cell that no grid contains.
    #[inline]
    pub(crate) fn cell_at(self, point: HexPoint) -> Cell {
        let line = point.line as usize;
        let along = ((point.halves - self.shift_of(point.line)) >> 1) as usize;
        if self.shifts_rows() { Cell::new(line, along) } else { Cell::new(along, line) }
    }

    /// The square of the distance between two centers, in halves of the distance between neighbors.
    pub(crate) fn squared_gap(self, one: Cell, other: Cell) -> u64 {
        let one = self.point_of(one);
        let other = self.point_of(other);
        (one.halves.abs_diff(other.halves) as u64).pow(2) + 3 * (one.line.abs_diff(other.line) as u64).pow(2)
    }

    /// The x and y of a cell's center, where neighbors are 1 apart and y grows downward.
    pub fn center_of(self, cell: Cell) -> (f64, f64) {
        let point = self.point_of(cell);
        let along = point.halves as f64 / 2.0;
        let across = point.line as f64 * 3.0_f64.sqrt() / 2.0;
        if self.shifts_rows() { (along, across) } else { (across, along) }
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OddR => "odd-r",
            Self::EvenR => "even-r",
            Self::OddQ => "odd-q",
            Self::EvenQ => "even-q",
        })
    }
}
