//! One pass over one strip, visiting only the chunks beside a change.

use fearless_simd::{prelude::*, u8x32};

use super::kernel::{self, Change};
use super::layout::{BOTTOM, Layout, TOP};
use super::shape::{BLOCKS, LANES, Place};
use super::trail::Trail;

/// The chunks that one word of `Sweeper::dirty` stands for.
const WORD: usize = u64::BITS as usize;
/// A strip's last row begins this many chunks after its first.
const SKEW: usize = LANES / BLOCKS;

pub(super) struct Sweeper<'a, const PLANES: usize> {
    pub layout: Layout<'a, PLANES>,
    pub trail: Trail,
    /// Whether the gate is open for the even blocks of the first layer.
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
        let words_per_strip = layout.shape.chunks.div_ceil(WORD);
        Self { dirty: vec![0; layout.shape.strips * words_per_strip], layout, trail, even_is_open, words_per_strip }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.dirty.iter().all(|&word| word == 0)
    }

    /// Puts `level` on the start as if the first pass had just done so, and returns the chunk where that goes on.
    #[inline(always)]
    pub(super) fn seed<S: Simd>(&mut self, simd: S, start: Place, level: u8) -> usize {
        let chunk = start.block / BLOCKS;
        self.layout.seed(simd, start, level);
        let mut changes = Changes::default();
        changes.note(chunk % WORD, Change { lanes: 1 << start.lane, first: false, last: true });
        self.spread(start.strip, chunk / WORD, &changes);
        self.mark(start.strip, chunk + 1);
        chunk + 1
    }

    /// Visits the chunks of a strip that are dirty or become so, from `first_chunk` on.
    #[inline(always)]
    pub(super) fn sweep<S: Simd, const TRAIL: bool>(&mut self, simd: S, strip: usize, first_chunk: usize) -> Tally {
        let mut tally = Tally::default();
        // The chunks of the word at hand that this pass may visit.
        let mut reachable = u64::MAX << (first_chunk % WORD);
        let mut spills_over = false;
        for word in first_chunk / WORD..self.words_per_strip {
            let dirty = &mut self.dirty[strip * self.words_per_strip + word];
            let due = *dirty & reachable | u64::from(spills_over);
            *dirty &= !reachable;
            reachable = u64::MAX;
            spills_over = due != 0 && self.sweep_word::<S, TRAIL>(simd, strip, word, due, &mut tally);
        }
        tally
    }

    /// Visits the `due` chunks of one word. Says whether a change spills over into the next word.
    #[inline(always)]
    fn sweep_word<S: Simd, const TRAIL: bool>(
        &mut self,
        simd: S,
        strip: usize,
        word: usize,
        mut due: u64,
        tally: &mut Tally,
    ) -> bool {
        self.layout.build(simd, strip);
        let mut view = self.layout.strip(strip);
        let mut changes = Changes::default();
        let mut gains = u8x32::splat(simd, 0);
        let mut spills_over = false;
        while due != 0 {
            let bit = due.trailing_zeros() as usize;
            let place = (strip, word * WORD + bit);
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
            let next_chunk = 2 << bit;
            if due & next_chunk == 0 && std::hint::black_box(change.last) {
                due |= next_chunk;
                spills_over = bit == WORD - 1;
            }
        }
        let gains_by_lane = gains.as_slice().iter().map(|&count| u32::from(count));
        tally.gains += gains_by_lane.sum::<u32>() as usize;
        self.spread(strip, word, &changes);
        spills_over
    }

    /// Marks the chunks that hold a neighbor of a changed cell and that this pass over the strip has left behind.
    #[inline(always)]
    fn spread(&mut self, strip: usize, word: usize, changes: &Changes) {
        self.dirty[strip * self.words_per_strip + word] |= changes.anywhere | changes.first_block >> 1;
        if changes.first_block & 1 == 1 {
            self.mark(strip, (word * WORD).wrapping_sub(1));
        }
        for (side, mut chunks) in changes.sides.into_iter().enumerate() {
            while chunks != 0 {
                let chunk = word * WORD + chunks.trailing_zeros() as usize;
                chunks &= chunks - 1;
                self.layout.publish(strip, chunk, side);
                if side == TOP {
                    self.mark_pair(strip.wrapping_sub(1), chunk + SKEW - 1);
                } else {
                    self.mark_pair(strip + 1, chunk.wrapping_sub(SKEW));
                }
            }
        }
    }

    /// A chunk's edge touches two chunks of the strip beside it.
    #[inline(always)]
    fn mark_pair(&mut self, strip: usize, first_chunk: usize) {
        self.mark(strip, first_chunk);
        self.mark(strip, first_chunk.wrapping_add(1));
    }

    /// Does nothing for a place outside the window, such as one that has wrapped below 0.
    #[inline(always)]
    fn mark(&mut self, strip: usize, chunk: usize) {
        if strip < self.layout.shape.strips && chunk < self.layout.shape.chunks {
            self.dirty[strip * self.words_per_strip + chunk / WORD] |= 1 << (chunk % WORD);
        }
    }
}
