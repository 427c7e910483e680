//! Where each level of each cell came from, in two bits. A cell reaches a level at most once.

use fearless_simd::{prelude::*, u8x32};

use super::layout::Layout;
use super::shape::{BLOCKS, LANES, Shape};
use crate::base::cell::Cell;
use crate::rules::moves::{DOWN, LEFT, MoveId, RIGHT, STRAIGHT, UP};

/// The levels that one block newly reached (0 elsewhere), and a bit for each lane on where they came from.
#[derive(Clone, Copy)]
pub(super) struct Gain<S: Simd> {
    pub levels: u8x32<S>,
    /// The move was along a row.
    pub sideways: u32,
    /// The move was toward the goal.
    pub forward: u32,
}

/// For each block of a chunk: the `sideways` bits, and above them the `forward` bits.
type Marks = [u64; BLOCKS];

pub(super) struct Trail {
    /// By level, then strip, then chunk: a place in `marks`, or 0 until the chunk reaches the level.
    places: Vec<u32>,
    /// A chunk reaches few of the levels of a large budget, so its marks are made on demand.
    marks: Vec<Marks>,
    shape: Shape,
}

impl Trail {
    /// What a trail takes before anything is recorded.
    pub(super) fn least_bytes(shape: &Shape, levels: usize) -> usize {
        levels * shape.strips * shape.chunks * size_of::<u32>()
    }

    pub(super) fn new(shape: &Shape, levels: usize) -> Self {
        Self { places: vec![0; levels * shape.strips * shape.chunks], marks: vec![[0; BLOCKS]], shape: *shape }
    }

    /// What the records have added to that.
    #[inline(always)]
    pub(super) fn recorded_bytes(&self) -> usize {
        size_of_val(self.marks.as_slice())
    }

    #[inline(always)]
    fn marks_mut(&mut self, index: usize) -> &mut Marks {
        if self.places[index] == 0 {
            self.places[index] = self.marks.len() as u32;
            self.marks.push([0; BLOCKS]);
        }
        &mut self.marks[self.places[index] as usize]
    }

    #[inline(always)]
    fn index(&self, level: usize, strip: usize, chunk: usize) -> usize {
        ((level - 1) * self.shape.strips + strip) * self.shape.chunks + chunk
    }

    /// Files a chunk's gains, one distinct level at a time. There are seldom more than a few.
    #[inline(always)]
    pub(super) fn record<S: Simd>(&mut self, simd: S, strip: usize, chunk: usize, layers: &mut [[Gain<S>; BLOCKS]]) {
        let zero = u8x32::splat(simd, 0);
        for gains in layers {
            let mut unfiled = zero;
            for gain in &*gains {
                unfiled = unfiled.max(gain.levels);
            }
            while let level @ 1.. = unfiled.reduce_max() {
                let index = self.index(level.into(), strip, chunk);
                unfiled = zero;
                for (marks, gain) in self.marks_mut(index).iter_mut().zip(&mut *gains) {
                    let at_level = gain.levels.simd_eq(u8x32::splat(simd, level));
                    let lanes = at_level.to_bitmask();
                    let origins = u64::from(gain.sideways) | u64::from(gain.forward) << LANES;
                    *marks |= origins & (lanes | lanes << LANES);
                    gain.levels = at_level.select(zero, gain.levels);
                    unfiled = unfiled.max(gain.levels);
                }
            }
        }
    }

    /// The moves that brought `level` to the goal.
    pub(super) fn trace<const PLANES: usize>(
        &self,
        layout: &Layout<'_, PLANES>,
        start: Cell,
        goal: Cell,
        level: u32,
    ) -> Vec<MoveId> {
        let mut cell = goal;
        let mut level = level as usize;
        let mut moves = Vec::new();
        while cell != start {
            let place = self.shape.place(cell);
            let index = self.index(level, place.strip, place.block / BLOCKS);
            let marks = self.marks[self.places[index] as usize][place.block % BLOCKS];
            let is_sideways = marks >> place.lane & 1 == 1;
            let is_forward = marks >> LANES >> place.lane & 1 == 1;
            let via = if is_sideways {
                if is_forward == self.shape.flip_cols { LEFT } else { RIGHT }
            } else if is_forward == self.shape.flip_rows {
                UP
            } else {
                DOWN
            };
            let (rows, cols) = STRAIGHT[usize::from(via)];
            cell = cell.shifted(-rows, -cols);
            level += usize::from(layout.level(place, 0));
            moves.push(via);
        }
        moves.reverse();
        moves
    }
}
