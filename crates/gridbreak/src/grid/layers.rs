use std::collections::BTreeMap;

use crate::base::cell::Cell;
use crate::base::cost::{MAX_FACTOR, is_factor};
use crate::base::error::Error;

/// The values that a grid holds for each cell, row by row, beside its tiles.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    /// Multiplies the tile's cost.
    pub costs: Option<Vec<f64>>,
    /// Adds to the tile's spend, by the name of the resource.
    pub spends: BTreeMap<String, Vec<u32>>,
    /// Adds to the tile's height.
    pub heights: Option<Vec<f64>>,
    /// The first step that may not end on the cell, or `Grid::NEVER`.
    pub closing_steps: Option<Vec<u32>>,
}

pub(crate) fn check_cost(cost: f64, cell: impl FnOnce() -> Cell) -> Result<(), Error> {
    if is_factor(cost) {
        return Ok(());
    }
    Err(Error::at_cell(cell(), format!("the cost is {cost}, but costs run from 0 to 1000000")))
}

pub(crate) fn check_height(height: f64) -> Result<(), String> {
    if height.abs() <= MAX_FACTOR {
        return Ok(());
    }
    Err(format!("the height is {height}, but heights run from -1000000 to 1000000"))
}
