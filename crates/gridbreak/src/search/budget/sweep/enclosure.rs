//! Proves that a small budget cannot carry the traveler to the goal, by flooding 64 cells at a time.
//!
//! The flood fills all that costs nothing, takes one step into the cells that spend, and fills again, once for each toll
//! that the budget could pay. It counts no steps and knows no clock, so it reaches every cell that a route could.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::base::cell::Cell;
use crate::query::limits::Limit;
use crate::search::budget::job::{End, Job};
use crate::search::budget::problem::Budget;
use crate::search::budget::rows::ByteRows;
use crate::search::budget::window::Window;
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};

/// A square has this many rows and columns, so that a word has a bit for each cell, and a byte for each row.
const SIDE: usize = 8;
const CELLS: usize = SIDE * SIDE;
const FIRST_COL: u64 = u64::MAX / 0xFF;
const LAST_COL: u64 = FIRST_COL << (SIDE - 1);

#[derive(Clone, Copy, Default)]
struct Square {
    free: [u8; SIDE],
    /// The cells that spend no more than the whole budget.
    payable: [u8; SIDE],
    reached: u64,
    is_waiting: bool,
}

/// The squares of a window, with an empty one between their rows, and an empty row above and below.
struct Flood {
    window: Window,
    stride: usize,
    squares: Vec<Square>,
    waiting: Vec<usize>,
}

/// How a job ends if no route within its window reaches the goal. `None` if one may.
pub(super) fn end_without_route(
    budget: &Budget<'_>,
    job: &Job,
    simd: Level,
    meter: &mut Meter<'_>,
) -> Result<Option<End>, Limit> {
    let mut flood = Flood::new(budget, job, simd);
    meter.charge(job.window.area() / OPERATIONS_PER_WORK / OPERATIONS_PER_WORK)?;
    let (start, start_bit) = flood.place(job.start);
    flood.enter(start, start_bit);
    for tolls_paid in 0..=budget.most_tolls(job.amount) {
        if tolls_paid > 0 {
            flood.pay_toll();
        }
        if flood.fill_until(budget.goal(), meter)? {
            return Ok(None);
        }
    }
    let has_escaped = job.window.is_escaped(budget.grid, |cell| flood.has_reached(cell));
    Ok(Some(if has_escaped { End::Escaped } else { End::Exhausted }))
}

impl Flood {
    fn new(budget: &Budget<'_>, job: &Job, simd: Level) -> Self {
        let window = job.window;
        let stride = window.cols.div_ceil(SIDE) + 1;
        let mut squares = vec![Square::default(); (window.rows.div_ceil(SIDE) + 2) * stride];
        let rows = ByteRows::new(budget, window);
        let mut spends = vec![u8::MAX; window.cols.next_multiple_of(CELLS)];
        for row in 0..window.rows {
            let line = &mut squares[(row / SIDE + 1) * stride..][..stride];
            dispatch!(simd, simd => {
                rows.read(simd, row, &mut spends[..window.cols]);
                for (squares, spends) in line.chunks_mut(SIDE).zip(spends.chunks_exact(CELLS)) {
                    let spends = u8x64::from_slice(simd, spends);
                    let free = spends.simd_eq(0).to_bitmask().to_le_bytes();
                    let payable = spends.simd_le(job.amount as u8).to_bitmask().to_le_bytes();
                    for ((square, free), payable) in squares.iter_mut().zip(free).zip(payable) {
                        square.free[row % SIDE] = free;
                        square.payable[row % SIDE] = payable;
                    }
                }
            });
        }
        Self { window, stride, squares, waiting: Vec::new() }
    }

    /// The square of a cell, and its bit.
    fn place(&self, cell: Cell) -> (usize, u64) {
        let (row, col) = (cell.row - self.window.top, cell.col - self.window.left);
        ((row / SIDE + 1) * self.stride + col / SIDE, 1 << (row % SIDE * SIDE + col % SIDE))
    }

    fn has_reached(&self, cell: Cell) -> bool {
        let (index, bit) = self.place(cell);
        self.squares[index].reached & bit != 0
    }

    #[inline(always)]
    fn enter(&mut self, index: usize, cells: u64) {
        let square = &mut self.squares[index];
        if cells & !square.reached != 0 {
            square.reached |= cells;
            if !std::mem::replace(&mut square.is_waiting, true) {
                self.waiting.push(index);
            }
        }
    }

    /// Spreads over free cells, and says whether that has reached the goal.
    fn fill_until(&mut self, goal: Cell, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let (goal, goal_bit) = self.place(goal);
        while let Some(index) = self.waiting.pop() {
            meter.charge(1)?;
            let square = &mut self.squares[index];
            square.is_waiting = false;
            square.reached = filled(square.reached, u64::from_le_bytes(square.free));
            let reached = square.reached;
            if index == goal && reached & goal_bit != 0 {
                return Ok(true);
            }
            for (neighbor, cells) in self.beyond_edges(index, reached) {
                self.enter(neighbor, cells & u64::from_le_bytes(self.squares[neighbor].free));
            }
        }
        Ok(false)
    }

    /// Takes one step from every cell that has been reached.
    fn pay_toll(&mut self) {
        let before: Vec<u64> = self.squares.iter().map(|square| square.reached).collect();
        for (index, reached) in before.into_iter().enumerate().filter(|&(_, reached)| reached != 0) {
            for (square, cells) in self.beyond_edges(index, reached).into_iter().chain([(index, beside(reached))]) {
                self.enter(square, cells & u64::from_le_bytes(self.squares[square].payable));
            }
        }
    }

    /// The four neighbors of a square, each with its cells that are beside some `cells` of that square.
    #[inline(always)]
    fn beyond_edges(&self, index: usize, cells: u64) -> [(usize, u64); 4] {
        [
            (index - self.stride, cells << (CELLS - SIDE)),
            (index - 1, (cells & FIRST_COL) << (SIDE - 1)),
            (index + self.stride, cells >> (CELLS - SIDE)),
            (index + 1, (cells & LAST_COL) >> (SIDE - 1)),
        ]
    }
}

/// The cells of a square that are beside some others.
#[inline(always)]
fn beside(cells: u64) -> u64 {
    cells << SIDE | cells >> SIDE | (cells << 1 & !FIRST_COL) | (cells >> 1 & !LAST_COL)
}

/// The `cells`, and the `free` ones that are joined to them within their square.
#[inline(always)]
fn filled(mut cells: u64, free: u64) -> u64 {
    loop {
        let before = cells;
        // Two steps for each test, whose outcome is hard to predict.
        cells |= beside(cells) & free;
        cells |= beside(cells) & free;
        if cells == before {
            return cells;
        }
    }
}
