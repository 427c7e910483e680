//! Dijkstra's algorithm over square blocks of cells, for ground that is mostly open.
//!
//! Neighboring blocks share their border cells, so every move lies within some block. The block with the cheapest
//! news on its border is settled by itself, and wakes each neighbor whose border it improves. Costs only fall, and each
//! fall is passed on, so every cost below the cheapest news is final.
//!
//! Where ways wind, as in a maze, a sweep gains too few cells to pay. The search then stops, and `buckets` goes on.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::block::{Bits, Block, Frame, Ground};
use super::line::SIDE;
use super::neighbors::Neighbors;
use super::weights::Weights;
use super::words::{EXACT_BELOW, Words};
use crate::base::hints::prefetch;
use crate::search::agenda::{Agenda, STEPS_PER_VISIT, STEPS_PER_WORK, Visit, is_wasteful};
use crate::search::answer::{Stop, UNREACHED};
use crate::search::engine::Tuning;
use crate::search::meter::Meter;

/// From one block to the next.
const STRIDE: usize = SIDE - 1;
const LAST: usize = SIDE - 1;
const WORDS_PER_CACHE_LINE: usize = 8;

pub(super) struct Blocks<'a, W> {
    neighbors: &'a Neighbors,
    weights: &'a W,
    words: &'a mut Words,
    seeds: &'a [u32],
    map_rows: usize,
    /// The blocks in a row.
    cols: usize,
    /// With the rows of each block that have news.
    agenda: Agenda<Bits>,
    /// Whether each block has been visited.
    is_touched: Vec<bool>,
    reached_cells: usize,
    /// Whether some cost may be beyond what a word holds exactly.
    is_too_dear: bool,
}

impl<'a, W: Weights> Blocks<'a, W> {
    /// The `seeds` have their costs already.
    pub(super) fn new(neighbors: &'a Neighbors, weights: &'a W, words: &'a mut Words, seeds: &'a [u32]) -> Self {
        let map_rows = neighbors.sides.len() / neighbors.cols;
        let [rows, cols] = [map_rows, neighbors.cols].map(|cells| (cells - 1).div_ceil(STRIDE).max(1));
        let mut blocks = Self {
            neighbors,
            weights,
            is_too_dear: seeds.iter().any(|&seed| words.cost(seed) >= EXACT_BELOW),
            words,
            seeds,
            map_rows,
            cols,
            agenda: Agenda::new(rows, cols),
            is_touched: vec![false; rows * cols],
            reached_cells: seeds.len(),
        };
        for &seed in seeds {
            blocks.wake_around(seed as usize);
        }
        blocks
    }

    /// Returns the cells from which `buckets` must go on. `None` if the search is over.
    pub(super) fn settle(
        mut self,
        target: Option<u32>,
        tuning: Tuning,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<u32>>, Stop> {
        let simd = tuning.simd();
        let mut block = Block::new();
        let mut steps = 0;
        let mut floor = 0;
        while !self.is_too_dear && !is_wasteful(steps, self.reached_cells) {
            let Some(visit) = self.agenda.pop() else { return Ok(None) };
            floor = visit.floor;
            if target.is_some_and(|cell| self.words.cost(cell) <= floor) {
                return Ok(None);
            }
            dispatch!(simd, simd => self.visit(simd, &visit, &mut block));
            let new_steps = std::mem::take(&mut block.steps) + STEPS_PER_VISIT;
            steps += new_steps;
            meter.charge(new_steps / STEPS_PER_WORK).map_err(|limit| Stop::at(limit, floor))?;
            if tuning.is_eager {
                break;
            }
        }
        Ok(Some(self.open_cells(floor)))
    }

    fn frame(&self, row: usize, col: usize) -> Frame {
        let (top, left) = (row * STRIDE, col * STRIDE);
        Frame {
            first_cell: top * self.neighbors.cols + left,
            rows: SIDE.min(self.map_rows - top),
            cols: SIDE.min(self.neighbors.cols - left),
        }
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, &Visit { row, col, stale, .. }: &Visit<Bits>, block: &mut Block) {
        let frame = self.frame(row, col);
        if !std::mem::replace(&mut self.is_touched[row * self.cols + col], true) {
            self.prefetch(frame);
        }
        let ground = Ground { neighbors: self.neighbors, weights: self.weights, words: &self.words.by_cell, frame };
        let mut improved_rows = block.settle(simd, &ground, stale);

        let dearest_exact = self.words.word_of(EXACT_BELOW - 1);
        while improved_rows != 0 {
            let line = improved_rows.trailing_zeros() as usize;
            improved_rows &= improved_rows - 1;
            let first = frame.first_cell + line * self.neighbors.cols;
            let new = &block.words[line].cells()[..frame.cols];
            let old = &mut self.words.by_cell[first..first + frame.cols];
            let news_in = |cols: Range<usize>| best_change(&old[cols.clone()], &new[cols]);
            let left = news_in(0..1);
            let right = if frame.cols == SIDE { news_in(LAST..SIDE) } else { 0 };
            let along = if line == 0 || line == LAST { news_in(0..frame.cols) } else { 0 };
            let (reached_cells, is_too_dear) = match (old.first_chunk_mut::<SIDE>(), new.first_chunk::<SIDE>()) {
                (Some(old), Some(new)) => store(old, new, dearest_exact),
                _ => store(old, new, dearest_exact),
            };
            self.reached_cells += reached_cells;
            self.is_too_dear |= is_too_dear;

            let [left, along, right] = [left, along, right].map(|word| self.words.cost_of(word));
            self.agenda.wake(row, col.wrapping_sub(1), 1 << line, left);
            self.agenda.wake(row, col + 1, 1 << line, right);
            if along != UNREACHED {
                let next_row = if line == 0 { row.wrapping_sub(1) } else { row + 1 };
                let shared_line = 1 << (LAST - line);
                self.agenda.wake(next_row, col.wrapping_sub(1), shared_line, left);
                self.agenda.wake(next_row, col, shared_line, along);
                self.agenda.wake(next_row, col + 1, shared_line, right);
            }
        }
    }

    /// The rows of a block are too far apart for the processor to foresee.
    #[inline(always)]
    fn prefetch(&self, frame: Frame) {
        for first in (frame.first_cell..).step_by(self.neighbors.cols).take(frame.rows) {
            for cell in (first..=first + SIDE).step_by(WORDS_PER_CACHE_LINE) {
                prefetch(&self.words.by_cell, cell);
                self.weights.prefetch(cell);
            }
            prefetch(&self.neighbors.sides, first + LAST);
        }
    }

    /// Tells each block that has a cell of its cost.
    fn wake_around(&mut self, cell: usize) {
        let (row, col) = (cell / self.neighbors.cols, cell % self.neighbors.cols);
        let blocks_with = |place: usize| place.saturating_sub(1) / STRIDE..=place / STRIDE;
        for block_row in blocks_with(row) {
            for block_col in blocks_with(col) {
                let line = row - block_row * STRIDE;
                self.agenda.wake(block_row, block_col, 1 << line, self.words.cost(cell as u32));
            }
        }
    }

    /// The cells that have been reached, at no less than `floor`.
    fn open_cells(&self, floor: u64) -> Vec<u32> {
        let is_open = |&cell: &u32| (floor..UNREACHED).contains(&self.words.cost(cell));
        let mut cells: Vec<u32> = self.seeds.iter().copied().filter(is_open).collect();
        for number in (0..self.is_touched.len()).filter(|&number| self.is_touched[number]) {
            let frame = self.frame(number / self.cols, number % self.cols);
            for first in (frame.first_cell..).step_by(self.neighbors.cols).take(frame.rows) {
                cells.extend((first as u32..(first + frame.cols) as u32).filter(is_open));
            }
        }
        cells
    }
}

/// The best of the `new` words that differ from the `old`, or 0.
#[inline(always)]
fn best_change(old: &[i64], new: &[i64]) -> i64 {
    old.iter().zip(new).map(|(old, &new)| if *old == new { 0 } else { new }).max().unwrap_or(0)
}

/// Returns how many cells are newly reached, and whether any has a word below `dearest_exact`.
#[inline(always)]
#[expect(clippy::needless_bitwise_bool, reason = "with no branch, the loop becomes vector instructions")]
fn store(old: &mut [i64], new: &[i64], dearest_exact: i64) -> (usize, bool) {
    let mut reached_cells = 0;
    let mut too_dear_cells = 0;
    for (old, &new) in old.iter_mut().zip(new) {
        reached_cells += usize::from((*old == 0) & (new != 0));
        too_dear_cells += usize::from((new < dearest_exact) & (new != 0));
        *old = new;
    }
    (reached_cells, too_dear_cells > 0)
}
