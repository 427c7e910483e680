use std::collections::BTreeMap;

use crate::base::cell::Cell;
use crate::base::cost::is_factor;
use crate::base::error::Error;

/// The values that a grid holds for each cell, row by row, beside its tiles.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    /// Multiplies the tile's cost.
    pub costs: Option<Vec<f64>>,
    /// Adds to the tile's spend, by the name of the resource.
    pub spends: BTreeMap<String, Vec<u32>>,
}

pub(crate) fn check_cost(cost: f64, cell: impl FnOnce() -> Cell) -> Result<(), Error> {
    if is_factor(cost) {
        return Ok(());
    }
    Err(Error::at_cell(cell(), format!("the cost is {cost}, but costs run from 0 to 1000000")))
}
