//! Where the sweep puts each cell of a window.
//!
//! The window is cut into *strips* of `LANES` rows. A *block* is one anti-diagonal of a strip, one vector wide,
//! so a cell's four neighbors are in the blocks just before and after its own. `BLOCKS` blocks make a *chunk*.

use crate::base::cell::Cell;
use crate::search::budget::window::Window;

pub(super) const LANES: usize = 32;
/// Larger chunks cost less to keep track of, and waste more on a thin front.
pub(super) const BLOCKS: usize = 8;
/// The side of the squares in which rows are transposed into blocks.
pub(super) const SQUARE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub window: Window,
    pub flip_rows: bool,
    pub flip_cols: bool,
    /// Empty blocks at the head of each strip, so that the start falls on the last block of a chunk.
    pub lead: usize,
    pub strips: usize,
    pub chunks: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub strip: usize,
    pub block: usize,
    pub lane: usize,
}

impl Shape {
    pub(super) fn new(window: Window, start: Cell, goal: Cell) -> Self {
        let flip_rows = goal.row < start.row;
        let flip_cols = goal.col < start.col;
        let mut shape = Self { window, flip_rows, flip_cols, lead: 0, strips: window.rows.div_ceil(LANES), chunks: 0 };
        shape.lead = BLOCKS - 1 - shape.place(start).block % BLOCKS;
        // The last block holds no cell, so no change ever runs off the end of a strip.
        shape.chunks = (shape.lead + window.cols + LANES).next_multiple_of(SQUARE) / BLOCKS;
        shape
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        let row = self.flipped_row(cell.row - self.window.top);
        let col = flip(cell.col - self.window.left, self.window.cols, self.flip_cols);
        Place { strip: row / LANES, block: self.lead + col + row % LANES, lane: row % LANES }
    }

    /// Turns a row of the window into one of the sweep, or back.
    #[inline(always)]
    pub(super) fn flipped_row(&self, row: usize) -> usize {
        flip(row, self.window.rows, self.flip_rows)
    }

    /// The blocks of a strip, with an empty one at each end.
    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        self.chunks * BLOCKS + 2
    }

    /// Where a block is among those of all strips.
    #[inline(always)]
    pub(super) fn block_index(&self, strip: usize, block: usize) -> usize {
        strip * self.stride() + block + 1
    }

    /// The length of a strip's edge, with room to load a vector at any block.
    #[inline(always)]
    pub(super) fn edge_len(&self) -> usize {
        self.chunks * BLOCKS + 2 * LANES
    }
}

fn flip(position: usize, count: usize, is_flipped: bool) -> usize {
    if is_flipped { count - 1 - position } else { position }
}
