//! Values that a rules file writes as a pair of numbers.

use crate::base::cell::Cell;

/// A cell, as `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Vec<usize>", into = "[usize; 2]")
)]
pub(in crate::rules) struct CellPair(pub Cell);

// Read as a list: some readers fill a pair from a longer list without complaint.
impl TryFrom<Vec<usize>> for CellPair {
    type Error = String;

    fn try_from(numbers: Vec<usize>) -> Result<Self, String> {
        match numbers[..] {
            [row, col] => Ok(Self(Cell::new(row, col))),
            _ => Err(format!("a cell is [row, col], not a list of {}", numbers.len())),
        }
    }
}

impl From<CellPair> for [usize; 2] {
    fn from(CellPair(cell): CellPair) -> Self {
        [cell.row, cell.col]
    }
}

/// The side of a square, or `[rows, cols]`.
#[derive(Clone, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(untagged, expecting = "expected a whole number from 1, or [rows, cols]")
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(in crate::rules) enum Size {
    Square(u32),
    Sides(#[cfg_attr(test, schemars(with = "[u32; 2]"))] Vec<u32>),
}

impl Size {
    /// The rows and the columns, unless the list is no pair.
    pub(in crate::rules) fn sides(&self) -> Option<(u32, u32)> {
        match self {
            Self::Square(side) => Some((*side, *side)),
            Self::Sides(sides) => <[u32; 2]>::try_from(sides.as_slice()).ok().map(Into::into),
        }
    }
}

impl PartialEq for Size {
    fn eq(&self, other: &Self) -> bool {
        self.sides() == other.sides()
    }
}
