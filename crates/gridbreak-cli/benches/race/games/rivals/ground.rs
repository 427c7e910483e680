//! A map in a blocked frame, so that no move needs to look for the edge.

use std::f64::consts::SQRT_2;

use super::ring::Ring;
use crate::games::maps::BLOCKED;

pub struct Ground {
    pub tiles: Vec<u8>,
    pub side: usize,
    pub start: usize,
    pub goal: usize,
}

/// The cost of entering a tile that is not blocked.
#[inline(always)]
pub fn weight(tile: u8) -> u32 {
    if tile.is_ascii_digit() { u32::from(tile - b'0') } else { 1 }
}

impl Ground {
    pub fn new(text: &[u8]) -> Self {
        let side = text.iter().position(|&byte| byte == b'\n').unwrap();
        let frame = vec![BLOCKED; side + 2];
        let mut tiles = [&frame, text, &frame].concat();
        // Each line break is the frame between two rows.
        for tile in tiles.iter_mut().step_by(side + 1) {
            *tile = BLOCKED;
        }
        Self { tiles, side, start: frame.len(), goal: frame.len() + text.len() - 2 }
    }

    /// What a move adds to a cell, with wrapping, clockwise from the right.
    pub fn offsets(&self) -> [usize; 4] {
        let stride = self.side + 1;
        [1, stride, 1_usize.wrapping_neg(), stride.wrapping_neg()]
    }

    /// Calls `visit` with each neighbor and the length of the move to it. A diagonal move cuts no corner.
    #[inline(always)]
    pub fn visit_neighbors<const DIAGONALS: bool>(&self, cell: usize, mut visit: impl FnMut(usize, f64)) {
        let stride = self.side + 1;
        let [above, level, below] =
            [cell - stride, cell, cell + stride].map(|middle| &self.tiles[middle - 1..middle + 2]);
        let (is_left_open, is_right_open) = (level[0] != BLOCKED, level[2] != BLOCKED);
        if is_left_open {
            visit(cell - 1, 1.0);
        }
        if is_right_open {
            visit(cell + 1, 1.0);
        }
        for (middle, tiles) in [(cell - stride, above), (cell + stride, below)] {
            if tiles[1] == BLOCKED {
                continue;
            }
            visit(middle, 1.0);
            if DIAGONALS && is_left_open && tiles[0] != BLOCKED {
                visit(middle - 1, SQRT_2);
            }
            if DIAGONALS && is_right_open && tiles[2] != BLOCKED {
                visit(middle + 1, SQRT_2);
            }
        }
    }

    /// Dial's algorithm, until the cell `last` is settled. A move costs at least 1, so a bucket needs no order.
    pub fn costs_to_goal<const DIAGONALS: bool>(&self, last: Option<usize>) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.tiles.len()];
        let mut is_settled = vec![false; self.tiles.len()];
        let mut queue = Ring::<u32, 16>::starting_at(0);
        let mut batch = Vec::new();
        costs[self.goal] = 0.0;
        queue.push(0, self.goal as u32);
        while !last.is_some_and(|last| is_settled[last]) && queue.take_cheapest(&mut batch).is_some() {
            for cell in batch.iter().map(|&cell| cell as usize) {
                if std::mem::replace(&mut is_settled[cell], true) {
                    continue;
                }
                let (cost, factor) = (costs[cell], f64::from(weight(self.tiles[cell])));
                self.visit_neighbors::<DIAGONALS>(
                    cell,
                    #[inline(always)]
                    |from, length| {
                        let offer = cost + factor * length;
                        if offer < costs[from] {
                            costs[from] = offer;
                            queue.push(offer as u32, from as u32);
                        }
                    },
                );
            }
        }
        costs
    }
}
