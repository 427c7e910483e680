//! One visit of a pass to one chunk.

use fearless_simd::{prelude::*, u8x32};

use super::layout::{BLOCKS, Block, LANES, Strip};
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

/// `gains` counts, for each lane, the cells that changed. `place` is the strip and the chunk.
#[inline(always)]
pub(super) fn update<S: Simd, const PLANES: usize, const TRAIL: bool>(
    simd: S,
    strip: &mut Strip<'_, PLANES>,
    trail: &mut Trail,
    place: (usize, usize),
    even_is_open: bool,
    gains: &mut u8x32<S>,
) -> Change {
    let first_block = place.1 * BLOCKS;
    // Arrays of known length, so that the loop below checks no bounds.
    let blocks: &mut [[Block; PLANES]; BLOCKS + 2] = strip.blocks[first_block..].first_chunk_mut().expect(PADDED);
    let (mut above, mut below) = ([&[0; BLOCKS + LANES]; PLANES], [&[0; BLOCKS + LANES]; PLANES]);
    for plane in 1..PLANES {
        above[plane] = strip.above[plane][first_block..].first_chunk().expect(PADDED);
        below[plane] = strip.below[plane][first_block..].first_chunk().expect(PADDED);
    }
    let (zero, one) = (u8x32::splat(simd, 0), u8x32::splat(simd, 1));
    let shut_if = [
        u8x32::splat(simd, if even_is_open { 0 } else { 255 }),
        u8x32::splat(simd, if even_is_open { 255 } else { 0 }),
    ];
    let mut lefts = [zero; PLANES];
    for plane in 1..PLANES {
        lefts[plane] = u8x32::from_slice(simd, &blocks[0][plane]);
    }
    let mut gained = [[Gain { levels: zero, sideways: 0, forward: 0 }; BLOCKS]; PLANES];
    let (mut changed, mut first, mut last) = (zero, zero, zero);
    for at in 0..BLOCKS {
        let spend = u8x32::from_slice(simd, &blocks[at + 1][0]);
        // The last plane holds the best level so far, which a wait carries into the first.
        let mut best = u8x32::from_slice(simd, &blocks[at + 1][PLANES - 1]);
        last = zero;
        for plane in 1..PLANES {
            let (left, right) = (lefts[plane], u8x32::from_slice(simd, &blocks[at + 2][plane]));
            let up = u8x32::from_slice(simd, &above[plane][at..at + LANES]).slide::<{ LANES - 1 }>(left);
            let down = right.slide::<1>(u8x32::from_slice(simd, &below[plane][at..at + LANES]));
            let offered = right.max(down).max(left).max(up);
            let price = if PLANES == 2 {
                spend
            } else {
                spend | spend.simd_eq(zero).select(zero, shut_if[(at + plane - 1) % 2])
            };
            let level = offered.saturating_sub(price).max(best);
            if TRAIL {
                let (from_left, from_up) = (left.simd_eq(offered), up.simd_eq(offered));
                let (from_left, from_up) = (from_left.to_bitmask() as u32, from_up.to_bitmask() as u32);
                let from_right = right.simd_eq(offered).to_bitmask() as u32;
                gained[plane][at] = Gain {
                    levels: level.simd_eq(best).select(zero, level),
                    sideways: from_left | (from_right & !from_up),
                    forward: from_left | from_up,
                };
            }
            last |= level.saturating_sub(u8x32::from_slice(simd, &blocks[at + 1][plane]));
            level.store_slice(&mut blocks[at + 1][plane]);
            (lefts[plane], best) = (level, level);
        }
        changed += last.min(one);
        if at == 0 {
            first = last;
        }
    }
    *gains = gains.saturating_add(changed);
    let lanes = !changed.simd_eq(zero).to_bitmask() as u32;
    if TRAIL && lanes != 0 {
        trail.record(simd, place.0, place.1, &mut gained[1..]);
    }
    Change { lanes, first: first.simd_ne(zero).any_true(), last: last.simd_ne(zero).any_true() }
}
