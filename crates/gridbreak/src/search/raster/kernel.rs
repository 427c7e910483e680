//! The raster as a graph for `buckets`. Which neighbors improve is as good as random, so they have no branch on it.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch, i32x8, i64x4, prelude::*, u32x8};

use super::neighbors::{Neighbors, SIDES, STRAIGHT_SIDES, is_corner};
use super::weights::Weights;
use super::words::{SIDE_MASK, Words};
use crate::search::answer::UNREACHED;
use crate::search::buckets::Graph;

const ALL_SIDES: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
/// For the rows above, at and below a cell: the side that each lane of a vector stands for.
const SIDES_BY_ROW: [[i64; 4]; 3] = [[0, 1, 2, 0], [3, 0, 4, 0], [5, 6, 7, 0]];
/// For each set of sides and each row: all ones in the lanes of those sides.
static LANES_BY_SIDES: [[[i64; 4]; 3]; 256] = lanes_by_sides();

#[expect(clippy::large_stack_arrays, reason = "it runs at compile time")]
const fn lanes_by_sides() -> [[[i64; 4]; 3]; 256] {
    let mut table = [[[0; 4]; 3]; 256];
    let mut entry = 0;
    while entry < table.len() * SIDES.len() {
        let (sides, side) = (entry / SIDES.len(), entry % SIDES.len());
        let (down, across) = SIDES[side];
        table[sides][(1 + down) as usize][(1 + across) as usize] = -((sides >> side & 1) as i64);
        entry += 1;
    }
    table
}

pub(super) struct Kernel<'a, W> {
    neighbors: &'a Neighbors,
    weights: &'a W,
    pub words: Words,
    /// The cell whose cost is wanted, if only one is.
    target: Option<u32>,
    /// For each set of sides, their offsets in a row. Empty if vectors are not used.
    packed_offsets: Vec<[i32; 8]>,
    simd: Level,
}

impl<'a, W: Weights> Kernel<'a, W> {
    pub(super) fn new(
        neighbors: &'a Neighbors,
        weights: &'a W,
        words: Words,
        target: Option<u32>,
        simd: Level,
    ) -> Self {
        let mut packed_offsets = Vec::new();
        if !neighbors.has_only_straight_sides {
            packed_offsets.push([0; 8]);
            // The sets with one more side are those so far, with that side at the end.
            for offset in neighbors.offsets {
                for fewer_sides in 0..packed_offsets.len() {
                    let mut offsets = packed_offsets[fewer_sides];
                    offsets[fewer_sides.count_ones() as usize] = offset as i32;
                    packed_offsets.push(offsets);
                }
            }
        }
        Self { neighbors, weights, words, target, packed_offsets, simd }
    }

    /// Tries the three rows around each cell as three vectors.
    #[inline(always)]
    fn relax_rows<S: Simd>(&mut self, simd: S, cells: &[u32], improved: &mut [u32]) -> usize {
        let Self { neighbors, weights, .. } = *self;
        let words = self.words.by_cell.as_mut_slice();
        let (sides, cols) = (neighbors.sides.as_slice(), neighbors.cols);
        let packed_offsets = self.packed_offsets.as_slice();
        // A vector reaches two columns to the right.
        let inner_cells = cols + 1..sides.len().saturating_sub(cols + 2);
        let mut count = 0;
        for &cell in cells {
            let cell = cell as usize;
            if !inner_cells.contains(&cell) {
                count += relax_at_edge(neighbors, weights, words, cell, &mut improved[count..]);
                continue;
            }
            let legal_lanes = &LANES_BY_SIDES[usize::from(sides[cell])];
            let center = weights.center(cell);
            let here = i64x4::splat(simd, words[cell] & !SIDE_MASK);
            let mut better_lanes = [0; 3];
            for row in 0..3 {
                let first = cell + row * cols - cols - 1;
                let line = &mut words[first..first + 4];
                let known = i64x4::from_slice(simd, line);
                let offers = here - weights.to_row(simd, center, first, row == 1);
                let offers = offers & i64x4::load_array_ref(simd, &legal_lanes[row]);
                let is_better = offers.simd_gt(known);
                is_better.select(offers | i64x4::load_array(simd, SIDES_BY_ROW[row]), known).store_slice(line);
                better_lanes[row] = is_better.to_bitmask() as usize;
            }
            let [above, beside, below] = better_lanes;
            let better_sides = above | (beside & 1) << 3 | (beside & 4) << 2 | below << 5;
            let better_cells = i32x8::load_array_ref(simd, &packed_offsets[better_sides]) + cell as i32;
            better_cells.bitcast::<u32x8<S>>().store_slice(&mut improved[count..count + 8]);
            count += better_sides.count_ones() as usize;
        }
        count
    }
}

/// Tries the neighbors one by one.
#[inline(always)]
fn relax_each<const N: usize>(
    neighbors: &Neighbors,
    weights: &impl Weights,
    words: &mut [i64],
    cell: usize,
    sides: [usize; N],
    improved: &mut [u32],
) -> usize {
    let improved = &mut improved[..N];
    let legal_sides = neighbors.sides[cell];
    let center = weights.center(cell);
    let here = words[cell] & !SIDE_MASK;
    let mut count = 0;
    for side in sides {
        // In place of a barred neighbor the cell tries itself, which cannot improve.
        let offset = select_unpredictable(legal_sides >> side & 1 == 1, neighbors.offsets[side], 0);
        let neighbor = cell.wrapping_add_signed(offset);
        let offer = here - weights.to_neighbor(center, neighbor, is_corner(side));
        let known = words[neighbor];
        words[neighbor] = select_unpredictable(offer > known, offer | side as i64, known);
        improved[count % N] = neighbor as u32;
        count += usize::from(offer > known);
    }
    count
}

#[inline(never)]
fn relax_at_edge(
    neighbors: &Neighbors,
    weights: &impl Weights,
    words: &mut [i64],
    cell: usize,
    improved: &mut [u32],
) -> usize {
    relax_each(neighbors, weights, words, cell, ALL_SIDES, improved)
}

impl<W: Weights> Graph for Kernel<'_, W> {
    fn state_count(&self) -> usize {
        self.neighbors.sides.len()
    }

    #[inline(always)]
    fn cost(&self, cell: u32) -> u64 {
        self.words.cost(cell)
    }

    #[inline(always)]
    fn best_total(&self) -> u64 {
        self.target.map_or(UNREACHED, |cell| self.cost(cell))
    }

    fn most_children(&self) -> usize {
        SIDES.len()
    }

    #[inline(always)]
    fn expand(&mut self, cells: &[u32], improved: &mut [u32]) -> usize {
        if !self.neighbors.has_only_straight_sides {
            return dispatch!(self.simd, simd => self.relax_rows(simd, cells, improved));
        }
        let words = self.words.by_cell.as_mut_slice();
        let mut count = 0;
        for &cell in cells {
            count +=
                relax_each(self.neighbors, self.weights, words, cell as usize, STRAIGHT_SIDES, &mut improved[count..]);
        }
        count
    }

    fn bytes(&self) -> usize {
        Words::bytes(self.state_count()) + self.state_count()
    }
}
