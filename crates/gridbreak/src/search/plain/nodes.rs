//! What A* knows of each cell.

use crate::base::paged::Paged;
use crate::rules::moves::MoveId;
use crate::search::answer::UNREACHED;

/// A cell's cost, and the move that led to it.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(super) struct Node {
    pub cost: u64,
    pub via: MoveId,
}

#[derive(Default)]
pub(in crate::search) struct Nodes {
    pub(super) best: Paged<Node>,
    /// 1 for each cell that is settled or shut. Flat, since most moves end at this look.
    pub(super) closed: Vec<u8>,
    /// The cells to clear in `closed` for the next search.
    closed_cells: Vec<u32>,
}

impl Nodes {
    pub(super) fn reset(&mut self, area: usize) {
        for index in self.closed_cells.drain(..) {
            self.closed[index as usize] = 0;
        }
        if self.closed.len() < area {
            // Zeroed memory comes untouched from the system.
            self.closed = vec![0; area];
        }
        self.best.reset(area, Node { cost: UNREACHED, via: 0 });
    }

    #[inline(always)]
    pub(super) fn is_closed(&self, index: u32) -> bool {
        self.closed[index as usize] != 0
    }

    /// The cell must still be open.
    #[inline(always)]
    pub(super) fn close(&mut self, index: u32) {
        self.closed[index as usize] = 1;
        self.closed_cells.push(index);
    }

    pub(super) fn bytes(&self) -> usize {
        self.best.bytes() + self.closed_cells.len() * (size_of::<u8>() + size_of::<u32>())
    }
}
