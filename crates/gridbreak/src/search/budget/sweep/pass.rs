//! One pass over one strip, visiting only the chunks beside a change.

use fearless_simd::{prelude::*, u8x32};

use super::kernel::{self, Change};
use super::layout::{BLOCKS, BOTTOM, LANES, Layout, Place, TOP};
use super::trail::Trail;

pub(super) struct Sweeper<'a, const PLANES: usize> {
    pub layout: Layout<'a, PLANES>,
    pub trail: Trail,
    even_is_open: bool,
    /// A bit for each chunk that needs a visit, strip by strip.
    dirty: Vec<u64>,
    words_per_strip: usize,
}

#[derive(Default)]
pub(super) struct Tally {
    pub visits: usize,
    /// Cells that changed. Where they are very dense, fewer are counted.
    pub gains: usize,
}

impl Tally {
    pub(super) fn work(&self) -> usize {
        self.visits * BLOCKS
    }
}

/// What changed in the chunks of one word, a bit for each chunk.
#[derive(Default)]
struct Changes {
    anywhere: u64,
    first_block: u64,
    sides: [u64; 2],
}

impl Changes {
    #[inline(always)]
    fn note(&mut self, bit: usize, change: Change) {
        self.anywhere |= u64::from(change.lanes != 0) << bit;
        self.first_block |= u64::from(change.first) << bit;
        self.sides[TOP] |= u64::from(change.lanes & 1) << bit;
        self.sides[BOTTOM] |= u64::from(change.lanes >> (LANES - 1)) << bit;
    }
}

impl<'a, const PLANES: usize> Sweeper<'a, PLANES> {
    pub(super) fn new(layout: Layout<'a, PLANES>, trail: Trail, even_is_open: bool) -> Self {
        let words_per_strip = layout.shape.chunks.div_ceil(64);
        Self { dirty: vec![0; layout.shape.strips * words_per_strip], layout, trail, even_is_open, words_per_strip }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.dirty.iter().all(|&word| word == 0)
    }

    /// Puts `level` on the start as if the first pass had just done so, and returns the chunk where that goes on.
    #[inline(always)]
    pub(super) fn seed<S: Simd>(&mut self, simd: S, start: Place, level: u8) -> usize {
        let (chunk, mut changes) = (start.block / BLOCKS, Changes::default());
        self.layout.seed(simd, start, level);
        changes.note(chunk % 64, Change { lanes: 1 << start.lane, first: false, last: true });
        self.spread(start.strip, chunk / 64, &changes);
        self.mark(start.strip, chunk + 1);
        chunk + 1
    }

    #[inline(always)]
    pub(super) fn sweep<S: Simd, const TRAIL: bool>(&mut self, simd: S, strip: usize, from: usize) -> Tally {
        let (mut tally, mut carry, mut ahead) = (Tally::default(), 0, u64::MAX << (from % 64));
        for word in from / 64..self.words_per_strip {
            let dirty = &mut self.dirty[strip * self.words_per_strip + word];
            let mut due = *dirty & ahead | std::mem::take(&mut carry);
            (*dirty, ahead) = (*dirty & !ahead, u64::MAX);
            if due == 0 {
                continue;
            }
            self.layout.build(simd, strip);
            let (mut view, mut changes, mut gains) =
                (self.layout.strip(strip), Changes::default(), u8x32::splat(simd, 0));
            while due != 0 {
                let bit = due.trailing_zeros() as usize;
                let place = (strip, word * 64 + bit);
                let change = kernel::update::<S, PLANES, TRAIL>(
                    simd,
                    &mut view,
                    &mut self.trail,
                    place,
                    self.even_is_open,
                    &mut gains,
                );
                changes.note(bit, change);
                tally.visits += 1;
                due &= due - 1;
                // A branch, so that the next visit need not wait for this one's result when it is due anyway.
                if due >> bit & 2 == 0 && std::hint::black_box(change.last) {
                    (due, carry) = (due | 2 << bit, u64::from(bit == 63));
                }
            }
            tally.gains += gains.as_slice().iter().map(|&count| u32::from(count)).sum::<u32>() as usize;
            self.spread(strip, word, &changes);
        }
        tally
    }

    /// Marks the chunks that hold a neighbor of a changed cell and that this pass over the strip has left behind.
    #[inline(always)]
    fn spread(&mut self, strip: usize, word: usize, changes: &Changes) {
        const SKEW: usize = LANES / BLOCKS;
        self.dirty[strip * self.words_per_strip + word] |= changes.anywhere | changes.first_block >> 1;
        if changes.first_block & 1 == 1 {
            self.mark(strip, (word * 64).wrapping_sub(1));
        }
        for (side, mut chunks) in changes.sides.into_iter().enumerate() {
            while chunks != 0 {
                let chunk = word * 64 + chunks.trailing_zeros() as usize;
                chunks &= chunks - 1;
                self.layout.publish(strip, chunk, side);
                let (beside, first) = if side == TOP {
                    (strip.wrapping_sub(1), chunk + SKEW - 1)
                } else {
                    (strip + 1, chunk.wrapping_sub(SKEW))
                };
                self.mark(beside, first);
                self.mark(beside, first.wrapping_add(1));
            }
        }
    }

    #[inline(always)]
    fn mark(&mut self, strip: usize, chunk: usize) {
        if strip < self.layout.shape.strips && chunk < self.layout.shape.chunks {
            self.dirty[strip * self.words_per_strip + chunk / 64] |= 1 << (chunk % 64);
        }
    }
}
