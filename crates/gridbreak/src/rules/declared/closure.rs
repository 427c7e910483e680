use super::pair::CellPair;
use crate::base::cell::Cell;

/// A cell on which no step may end for a time, a wait included. Steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Closure {
    /// The cell that is closed.
    #[cfg_attr(test, schemars(with = "[u32; 2]"))]
    pub(in crate::rules) cell: CellPair,
    /// The first step that may not end there.
    #[cfg_attr(feature = "serde", serde(default))]
    pub(in crate::rules) from: u32,
    /// The first step that may again. By default it never reopens.
    #[cfg_attr(feature = "serde", serde(default))]
    pub(in crate::rules) until: Option<u32>,
}

impl Closure {
    /// Closes `cell` from the start, for good.
    pub fn new(cell: Cell) -> Self {
        Self { cell: CellPair(cell), from: 0, until: None }
    }

    /// The first step that may not end on the cell.
    pub fn from(mut self, step: u32) -> Self {
        self.from = step;
        self
    }

    /// The first step that may end on it again.
    pub fn until(mut self, step: u32) -> Self {
        self.until = Some(step);
        self
    }

    /// The cell that is closed.
    pub fn get_cell(&self) -> Cell {
        self.cell.0
    }

    /// The first step that may not end on it.
    pub fn get_from(&self) -> u32 {
        self.from
    }

    /// The first step that may again, if it reopens.
    pub fn get_until(&self) -> Option<u32> {
        self.until
    }
}
