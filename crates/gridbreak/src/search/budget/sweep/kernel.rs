//! One visit of a pass to one chunk.

use fearless_simd::{prelude::*, u8x32};

use super::layout::{Block, Strip};
use super::shape::{BLOCKS, LANES};
use super::trail::{Gain, Trail};

const PADDED: &str = "strips and edges are padded";

/// What a visit changed.
#[derive(Clone, Copy)]
pub(super) struct Change {
    /// A bit for each lane that changed in any block.
    pub lanes: u32,
    /// Whether the first and the last block changed.
    pub first: bool,
    pub last: bool,
}

/// The levels of a block's four neighbors, lane by lane.
#[derive(Clone, Copy)]
struct Neighbors<S: Simd> {
    left: u8x32<S>,
    up: u8x32<S>,
    right: u8x32<S>,
    down: u8x32<S>,
}

impl<S: Simd> Neighbors<S> {
    /// Left comes last, since it is what the block before has just worked out.
    #[inline(always)]
    fn best(self) -> u8x32<S> {
        self.right.max(self.down).max(self.left).max(self.up)
    }

    /// Notes where each lane's `offered` level came from, for the `levels` that are new.
    #[inline(always)]
    fn gain(self, offered: u8x32<S>, levels: u8x32<S>) -> Gain<S> {
        let from_left = self.left.simd_eq(offered).to_bitmask() as u32;
        let from_up = self.up.simd_eq(offered).to_bitmask() as u32;
        let from_right = self.right.simd_eq(offered).to_bitmask() as u32;
        Gain { levels, sideways: from_left | (from_right & !from_up), forward: from_left | from_up }
    }
}

/// Gives each cell of a chunk the best level that its neighbors offer. `gains` counts, for each lane, the cells
/// that changed.
#[inline(always)]
pub(super) fn update<S: Simd, const PLANES: usize, const TRAIL: bool>(
    simd: S,
    strip: &mut Strip<'_, PLANES>,
    trail: &mut Trail,
    (strip_number, chunk): (usize, usize),
    even_is_open: bool,
    gains: &mut u8x32<S>,
) -> Change {
    // Arrays of known length, so that the loop below checks no bounds. `blocks` has one more at each end.
    let first_block = chunk * BLOCKS;
    let blocks: &mut [[Block; PLANES]; BLOCKS + 2] = strip.blocks[first_block..].first_chunk_mut().expect(PADDED);
    let mut above = [&[0; BLOCKS + LANES]; PLANES];
    let mut below = [&[0; BLOCKS + LANES]; PLANES];
    for plane in 1..PLANES {
        above[plane] = strip.above[plane][first_block..].first_chunk().expect(PADDED);
        below[plane] = strip.below[plane][first_block..].first_chunk().expect(PADDED);
    }

    let zero = u8x32::splat(simd, 0);
    let one = u8x32::splat(simd, 1);
    // What the gate adds to the spend of an even block and of an odd one: nothing, or more than any budget.
    let gate_by_parity = [
        u8x32::splat(simd, if even_is_open { 0 } else { u8::MAX }),
        u8x32::splat(simd, if even_is_open { u8::MAX } else { 0 }),
    ];
    // The levels of the block before, in each plane.
    let mut lefts = [zero; PLANES];
    for plane in 1..PLANES {
        lefts[plane] = u8x32::from_slice(simd, &blocks[0][plane]);
    }
    let mut gained = [[Gain { levels: zero, sideways: 0, forward: 0 }; BLOCKS]; PLANES];
    let mut changes_by_lane = zero;
    let mut first_rise = zero;
    let mut rise = zero;

    for at in 0..BLOCKS {
        let spend = u8x32::from_slice(simd, &blocks[at + 1][0]);
        // The last plane holds the best level so far, which a wait carries into the first.
        let mut best = u8x32::from_slice(simd, &blocks[at + 1][PLANES - 1]);
        rise = zero;
        for plane in 1..PLANES {
            let left = lefts[plane];
            let right = u8x32::from_slice(simd, &blocks[at + 2][plane]);
            let up = u8x32::from_slice(simd, &above[plane][at..at + LANES]).slide::<{ LANES - 1 }>(left);
            let down = right.slide::<1>(u8x32::from_slice(simd, &below[plane][at..at + LANES]));
            let neighbors = Neighbors { left, up, right, down };
            let offered = neighbors.best();
            let has_clock = PLANES > 2;
            let price = if has_clock {
                spend | spend.simd_eq(zero).select(zero, gate_by_parity[(at + plane - 1) % 2])
            } else {
                spend
            };
            let level = offered.saturating_sub(price).max(best);
            if TRAIL {
                gained[plane][at] = neighbors.gain(offered, level.simd_eq(best).select(zero, level));
            }
            rise |= level.saturating_sub(u8x32::from_slice(simd, &blocks[at + 1][plane]));
            level.store_slice(&mut blocks[at + 1][plane]);
            lefts[plane] = level;
            best = level;
        }
        changes_by_lane += rise.min(one);
        if at == 0 {
            first_rise = rise;
        }
    }

    *gains = gains.saturating_add(changes_by_lane);
    let lanes = !changes_by_lane.simd_eq(zero).to_bitmask() as u32;
    if TRAIL && lanes != 0 {
        trail.record(simd, strip_number, chunk, &mut gained[1..]);
    }
    Change { lanes, first: first_rise.simd_ne(zero).any_true(), last: rise.simd_ne(zero).any_true() }
}
