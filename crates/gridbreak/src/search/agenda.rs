//! The square blocks of a map that have news to pass on, in the order of their cheapest news.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::BitOrAssign;

use super::answer::UNREACHED;

/// A step of a sweep takes no longer than a state does in `buckets`. Sweeps may take this many more steps than they
/// have reached states, so that a slow beginning does not end them.
const PATIENCE: usize = 4096;
/// Finding a block and waking its neighbors takes about as long as this many steps.
pub(super) const STEPS_PER_VISIT: usize = 8;
/// This many steps take about as long as one label.
pub(super) const STEPS_PER_WORK: usize = 4;

/// `Stale` says which parts of a block must be looked at.
pub(super) struct Agenda<Stale> {
    rows: usize,
    cols: usize,
    /// For each block, the least cost that it has not passed on, or `UNREACHED`.
    news: Vec<u64>,
    stale: Vec<Stale>,
    queue: BinaryHeap<Reverse<(u64, usize)>>,
}

pub(super) struct Visit<Stale> {
    pub row: usize,
    pub col: usize,
    /// Every cost below this, on the whole map, is final.
    pub floor: u64,
    pub stale: Stale,
}

impl<Stale: Copy + Default + BitOrAssign> Agenda<Stale> {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        let count = rows * cols;
        Self {
            rows,
            cols,
            news: vec![UNREACHED; count],
            stale: vec![Stale::default(); count],
            queue: BinaryHeap::new(),
        }
    }

    /// Tells a block of a `cost` that has fallen. Does nothing for `UNREACHED`, or for a place off the map.
    #[inline(always)]
    pub(super) fn wake(&mut self, row: usize, col: usize, stale: Stale, cost: u64) {
        if cost == UNREACHED || row >= self.rows || col >= self.cols {
            return;
        }
        let number = row * self.cols + col;
        self.stale[number] |= stale;
        if cost < self.news[number] {
            self.news[number] = cost;
            self.queue.push(Reverse((cost, number)));
        }
    }

    pub(super) fn pop(&mut self) -> Option<Visit<Stale>> {
        loop {
            let Reverse((floor, number)) = self.queue.pop()?;
            if floor == self.news[number] {
                self.news[number] = UNREACHED;
                let stale = std::mem::take(&mut self.stale[number]);
                return Some(Visit { row: number / self.cols, col: number % self.cols, floor, stale });
            }
        }
    }
}

/// Whether so many steps are too many for the states that they have reached. Where ways wind, as in a maze, they are.
pub(super) fn is_wasteful(steps: usize, reached_states: usize) -> bool {
    steps > PATIENCE + reached_states
}
