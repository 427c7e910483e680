//! Where a route starts and ends when nobody says.

use super::World;
use crate::base::cell::Cell;
use crate::base::error::Error;
use crate::grid::Grid;

impl World {
    /// The cells with a start marker.
    pub fn starts(&self) -> Vec<Cell> {
        self.marked(&self.model.start_markers)
    }

    /// The cells with a goal marker.
    pub fn goals(&self) -> Vec<Cell> {
        self.marked(&self.model.goal_markers)
    }

    fn marked(&self, markers: &[String]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = markers.iter().flat_map(|name| self.grid.find(name)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// The one marked start, or else the top-left cell.
///
/// # Errors
/// If several cells are marked.
pub fn default_start(marked: &[Cell]) -> Result<Cell, Error> {
    match *marked {
        [] => Ok(Cell::new(0, 0)),
        [start] => Ok(start),
        [first, second, ..] => {
            Err(Error::at_cell(second, format!("there are several start markers, at {first} and {second}")))
        }
    }
}

/// Whether the traveler can ever stand on a cell.
pub fn can_stand_on(world: &World, cell: Cell) -> bool {
    world.grid.contains(cell) && world.fits(world.grid.index(cell))
}

/// The marked goals, or else the bottom-right cell.
pub fn default_goals(grid: &Grid, marked: &[Cell]) -> Vec<Cell> {
    if marked.is_empty() { vec![grid.bottom_right()] } else { marked.to_vec() }
}
