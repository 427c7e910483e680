//! Where a search of runs begins, and what it leaves behind for routes that are asked for later.

use crate::query::task::Source;
use crate::search::raster::neighbors::{Flow, Neighbors};

#[derive(Clone, Debug)]
pub(super) struct Outset {
    /// A field is searched backward. Read from its end, a route is still a chain of runs of the same lengths.
    pub flow: Flow,
    pub neighbors: Neighbors,
    /// The start or the sources, and for a field the goals. Sorted, with costs in ticks.
    pub origins: Vec<Source>,
}

impl Outset {
    /// In ticks, if the cell is an origin.
    pub(super) fn cost_of_origin(&self, cell: usize) -> Option<u64> {
        let number = self.origins.binary_search_by_key(&(cell as u32), |origin| origin.cell).ok()?;
        Some(self.origins[number].cost)
    }
}

/// All that it takes to trace the route of any cell.
#[derive(Clone, Debug)]
pub(crate) struct RunCosts {
    pub(super) outset: Outset,
    /// In ticks, by the cell and then by the number of the side.
    pub(super) costs: Vec<u64>,
}
