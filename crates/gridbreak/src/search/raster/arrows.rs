//! The routes of all cells, as the neighbor by which each was reached.

use std::hint::select_unpredictable;

use super::neighbors::SIDES;
use crate::base::cell::Cell;
use crate::query::task::Task;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::MoveId;
use crate::space::topology::travel;

/// For a seed, and for a cell that was not reached.
pub(super) const NO_ARROW: u8 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Arrows {
    /// For each cell, the side of its parent that it lies on.
    sides: Vec<u8>,
    offsets: [isize; 8],
}

impl Arrows {
    pub(super) fn new(sides: Vec<u8>, offsets: [isize; 8]) -> Self {
        Self { sides, offsets }
    }

    #[inline]
    fn parent(&self, cell: u32) -> Option<u32> {
        let offset = self.offsets.get(usize::from(self.sides[cell as usize]))?;
        Some((cell as isize - offset) as u32)
    }

    /// The same for a cell and its index, with no division.
    #[inline]
    pub(crate) fn parent_cell(&self, cell: Cell, index: u32) -> Option<Cell> {
        let side = self.sides[index as usize];
        let (rows, cols) = SIDES[usize::from(side) % SIDES.len()];
        select_unpredictable(side == NO_ARROW, None, Some(cell.shifted(-rows, -cols)))
    }

    /// A cell, and the cells from it to its seed.
    pub(crate) fn way_from(&self, cell: u32) -> Vec<u32> {
        std::iter::successors(Some(cell), |&cell| self.parent(cell)).collect()
    }
}

/// The route along some cells, each an ordinary move from the last. There must be at least one.
pub(crate) fn itinerary_along(task: &Task<'_>, cells: &[u32]) -> Itinerary {
    let moves = cells.array_windows().filter_map(|&[from, to]| move_between(task, from, to));
    Itinerary { start: cells[0], moves: moves.collect(), ..Itinerary::default() }
}

pub(in crate::search) fn move_between(task: &Task<'_>, from: u32, to: u32) -> Option<MoveId> {
    let grid = &task.world.grid;
    let movement = &task.world.model.movement;
    let (from, to) = (grid.cell(from), grid.cell(to));
    let position = movement.moves.iter().position(|step| travel(movement.hex, from, step, 1) == to)?;
    Some(position as MoveId)
}
