//! Dijkstra's algorithm over square blocks of cells, for ground that is mostly open.
//!
//! Neighboring blocks share their border cells, so every move lies within some block. The block with the cheapest
//! news on its border is settled by itself, and wakes each neighbor whose border it improves. Costs only fall, and each
//! fall is passed on, so every cost below the cheapest news is final.
//!
//! Where ways wind, as in a maze, a sweep gains too few cells to pay. The search then stops, and `buckets` goes on.

use std::collections::BinaryHeap;

use fearless_simd::{dispatch, prelude::*};

use super::block::{Bits, Block, Frame, Ground, SIDE};
use super::neighbors::Neighbors;
use super::weights::Weights;
use super::words::{EXACT_BELOW, SIDE_MASK, Words};
use crate::base::hints::prefetch;
use crate::search::answer::Stop;
use crate::search::engine::Tuning;
use crate::search::meter::Meter;

/// From one block to the next.
const STRIDE: usize = SIDE - 1;
const LAST: usize = SIDE - 1;
/// Finding a block and waking its neighbors takes about as long as this many steps of a sweep.
const STEPS_PER_VISIT: usize = 8;
/// A step takes about as long as a cell does in `buckets`. A search may take this many more steps than it has reached
/// cells, so that a slow beginning does not end it.
const PATIENCE: usize = 4096;
const STEPS_PER_WORK: usize = 4;
const WORDS_PER_CACHE_LINE: usize = 8;

/// What is known of a block.
#[derive(Clone, Copy, Default)]
struct Status {
    /// The best word that it has not passed on, or 0.
    news: i64,
    /// The rows that have such words.
    stale_rows: Bits,
    is_touched: bool,
}

pub(super) struct Blocks<'a, W> {
    neighbors: &'a Neighbors,
    weights: &'a W,
    words: &'a mut Words,
    /// The rows of the map, and those of blocks and their columns.
    map_rows: usize,
    rows: usize,
    cols: usize,
    statuses: Vec<Status>,
    queue: BinaryHeap<(i64, usize)>,
    reached_cells: usize,
    /// Whether some cost may be beyond what a word holds exactly.
    is_too_dear: bool,
}

impl<'a, W: Weights> Blocks<'a, W> {
    /// The `seeds` have their costs already.
    pub(super) fn new(neighbors: &'a Neighbors, weights: &'a W, words: &'a mut Words, seeds: &[u32]) -> Self {
        let map_rows = neighbors.sides.len() / neighbors.cols;
        let [rows, cols] = [map_rows, neighbors.cols].map(|cells| (cells - 1).div_ceil(STRIDE).max(1));
        let mut blocks = Self {
            neighbors,
            weights,
            is_too_dear: seeds.iter().any(|&seed| words.cost(seed) >= EXACT_BELOW),
            words,
            map_rows,
            rows,
            cols,
            statuses: vec![Status::default(); rows * cols],
            queue: BinaryHeap::new(),
            reached_cells: seeds.len(),
        };
        for &seed in seeds {
            blocks.wake_around(seed as usize);
        }
        blocks
    }

    /// Returns the cells from which `buckets` must go on. There are none if the search is over.
    pub(super) fn settle(
        mut self,
        target: Option<u32>,
        tuning: Tuning,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<u32>, Stop> {
        let mut block = Block::new();
        let mut steps = 0;
        let mut floor = i64::MAX;
        let allowance = |cells: usize| if tuning.is_eager { cells / SIDE } else { PATIENCE + cells };
        while !self.is_too_dear && steps <= allowance(self.reached_cells) {
            let Some((news, number)) = self.queue.pop() else { return Ok(Vec::new()) };
            if news != self.statuses[number].news {
                continue;
            }
            floor = news | SIDE_MASK;
            if target.is_some_and(|cell| self.words.by_cell[cell as usize] >= news) {
                return Ok(Vec::new());
            }
            dispatch!(tuning.simd(), simd => self.visit(simd, number, &mut block));
            let new_steps = std::mem::take(&mut block.steps) + STEPS_PER_VISIT;
            steps += new_steps;
            meter.charge(new_steps / STEPS_PER_WORK).map_err(|limit| Stop::at(limit, self.words.cost_of(news)))?;
        }
        Ok(self.reached_from(floor))
    }

    fn frame(&self, number: usize) -> Frame {
        let (row, col) = (number / self.cols * STRIDE, number % self.cols * STRIDE);
        Frame {
            first_cell: row * self.neighbors.cols + col,
            rows: SIDE.min(self.map_rows - row),
            cols: SIDE.min(self.neighbors.cols - col),
        }
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, number: usize, block: &mut Block) {
        let frame = self.frame(number);
        let status = std::mem::replace(&mut self.statuses[number], Status { is_touched: true, ..Status::default() });
        if !status.is_touched {
            self.prefetch(frame);
        }
        let ground = Ground { neighbors: self.neighbors, weights: self.weights, words: &self.words.by_cell, frame };
        let mut improved_rows = block.settle(simd, &ground, status.stale_rows);

        let (row, col) = (number / self.cols, number % self.cols);
        let dearest_exact = self.words.word_of(EXACT_BELOW - 1);
        while improved_rows != 0 {
            let line = improved_rows.trailing_zeros() as usize;
            improved_rows &= improved_rows - 1;
            let first = frame.first_cell + line * self.neighbors.cols;
            let new = &block.words[line].cells()[..frame.cols];
            let old = &mut self.words.by_cell[first..first + frame.cols];
            let news_in = |cols: std::ops::Range<usize>| best_change(&old[cols.clone()], &new[cols]);
            let left = news_in(0..1);
            let right = if frame.cols == SIDE { news_in(LAST..SIDE) } else { 0 };
            let along = if line == 0 || line == LAST { news_in(0..frame.cols) } else { 0 };
            let (reached_cells, is_too_dear) = match (old.first_chunk_mut::<SIDE>(), new.first_chunk::<SIDE>()) {
                (Some(old), Some(new)) => store(old, new, dearest_exact),
                _ => store(old, new, dearest_exact),
            };
            self.reached_cells += reached_cells;
            self.is_too_dear |= is_too_dear;

            self.wake(row, col.wrapping_sub(1), line, left);
            self.wake(row, col + 1, line, right);
            if along != 0 {
                let next_row = if line == 0 { row.wrapping_sub(1) } else { row + 1 };
                self.wake(next_row, col.wrapping_sub(1), LAST - line, left);
                self.wake(next_row, col, LAST - line, along);
                self.wake(next_row, col + 1, LAST - line, right);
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

    /// Tells each block that has a cell of its word.
    fn wake_around(&mut self, cell: usize) {
        let (row, col) = (cell / self.neighbors.cols, cell % self.neighbors.cols);
        let blocks_with = |place: usize| place.saturating_sub(1) / STRIDE..=place / STRIDE;
        for block_row in blocks_with(row) {
            for block_col in blocks_with(col) {
                self.wake(block_row, block_col, row - block_row * STRIDE, self.words.by_cell[cell]);
            }
        }
    }

    /// Tells a block, if there is one in that place, of a `word` in one of its rows. A word of 0 is no news.
    #[inline(always)]
    fn wake(&mut self, row: usize, col: usize, line: usize, word: i64) {
        if word == 0 || row >= self.rows || col >= self.cols {
            return;
        }
        let number = row * self.cols + col;
        let status = &mut self.statuses[number];
        status.stale_rows |= 1 << line;
        if word > status.news {
            status.news = word;
            self.queue.push((word, number));
        }
    }

    /// The cells that have been reached, with a word no better than `floor`.
    fn reached_from(&self, floor: i64) -> Vec<u32> {
        let mut cells = Vec::new();
        for (number, _) in self.statuses.iter().enumerate().filter(|(_, status)| status.is_touched || status.news != 0)
        {
            let frame = self.frame(number);
            for first in (frame.first_cell..).step_by(self.neighbors.cols).take(frame.rows) {
                let is_open = |&cell: &usize| (1..=floor).contains(&self.words.by_cell[cell]);
                cells.extend((first..first + frame.cols).filter(is_open).map(|cell| cell as u32));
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
