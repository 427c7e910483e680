//! Short runs among four neighbors where the traveler cannot turn back, settled in square blocks by sweeps of vectors.
//!
//! A cell has one cost for the runs that end on it along its row, and one for those along its column. A row of a block
//! takes the best of all runs that could end on it, from the costs of the other axis. Whatever falls makes the rows stale
//! that a run from there could reach, in this block or the next. Blocks are taken as in `raster::blocks`, and it is
//! exact as that is.

use std::iter::repeat_n;
use std::ops::BitOrAssign;

use fearless_simd::{Level, dispatch, prelude::*, u32x8};

use super::course::{Course, is_vertical};
use crate::base::cost::MAX_TICKS;
use crate::base::hints::large_array;
use crate::query::limits::Limit;
use crate::search::agenda::{Agenda, STEPS_PER_VISIT, STEPS_PER_WORK, Visit, is_wasteful};
use crate::search::answer::{Stop, UNREACHED};
use crate::search::meter::Meter;
use crate::search::raster::neighbors::{STRAIGHT_SIDES, opposite};
use crate::space::features::Feature;

const SIDE: usize = 32;
const LANES: usize = 8;
const VECTORS: usize = SIDE / LANES;
/// A run crosses into no block but the next.
const LONGEST_RUN: usize = SIDE / 2;
/// Barred cells around the map, which a run may be measured from.
const MARGIN: usize = LONGEST_RUN + LANES;
/// What a barred cell costs. No cost is kept that is as high, so none gets past one.
const BARRED: u32 = 1 << 26;
/// With no dearer move or turn, a cost below half of `BARRED` cannot reach it by one run.
const DEAREST_MOVE: u64 = 1 << 20;
/// The margins of a narrow map may make it this many times as large.
const MOST_PADDING: usize = 16;

const ALONG_ROWS: usize = 0;
const ALONG_COLS: usize = 1;

/// The rows of a block that runs may improve, by where those come from. A bit for each.
#[derive(Clone, Copy, Default)]
struct Stale {
    beside: u32,
    above: u32,
    below: u32,
}

impl BitOrAssign for Stale {
    fn bitor_assign(&mut self, other: Self) {
        self.beside |= other.beside;
        self.above |= other.above;
        self.below |= other.below;
    }
}

/// The costs of one axis.
struct Plane {
    costs: Vec<u32>,
    /// What a cell and all before it on its line cost to enter, which may wrap.
    sums: Vec<u32>,
}

pub(super) struct Panels<'a> {
    course: &'a Course<'a>,
    planes: [Plane; 2],
    stride: usize,
    turn_cost: u32,
    /// The least cost that is too much. An unreached state has this.
    ceiling: u32,
    agenda: Agenda<Stale>,
    steps: usize,
    reached_states: usize,
}

/// One row's worth of costs.
type Vectors<S> = [u32x8<S>; VECTORS];

impl<'a> Panels<'a> {
    /// The cost of a turn, if this search applies.
    pub(super) fn turn_cost(course: &Course<'_>) -> Option<u32> {
        let [up, left, ..] = STRAIGHT_SIDES;
        let grid = &course.space.world.grid;
        let applies = course.sides().eq(STRAIGHT_SIDES)
            && !course.space.uses(Feature::AverageCost)
            && course.turn_costs[up][opposite(up)].is_none()
            && !course.ends_unevenly()
            && course.max_run <= LONGEST_RUN
            && course.tariff.dearest <= DEAREST_MOVE
            && plane_size(course) <= MOST_PADDING * grid.area().max(SIDE * SIDE);
        course.turn_costs[up][left].filter(|_| applies).map(|cost| cost as u32)
    }

    pub(super) fn bytes_for(course: &Course<'_>) -> usize {
        4 * plane_size(course) * size_of::<u32>()
    }

    pub(super) fn new(course: &'a Course<'a>, turn_cost: u32, max_cost: u64) -> Self {
        let grid = &course.space.world.grid;
        let ceiling = max_cost.min(u64::from(BARRED) - 1) as u32 + 1;
        let plane = |sums| Plane { costs: large_array(repeat_n(ceiling, plane_size(course))), sums };
        Self {
            course,
            planes: sums(course).map(plane),
            stride: stride(course),
            turn_cost,
            ceiling,
            agenda: Agenda::new(grid.rows().div_ceil(SIDE), grid.cols().div_ceil(SIDE)),
            steps: 0,
            reached_states: 0,
        }
    }

    fn place(&self, row: usize, col: usize) -> usize {
        (MARGIN + row) * self.stride + MARGIN + col
    }

    pub(super) fn cost_on(&self, cell: usize, side: usize) -> u64 {
        let cols = self.course.neighbors.cols;
        let cost = self.planes[usize::from(is_vertical(side))].costs[self.place(cell / cols, cell % cols)];
        if cost < self.ceiling { cost.into() } else { UNREACHED }
    }

    /// Says whether every cost up to that of the best goal is final. If not, another search must begin anew.
    pub(super) fn settle(&mut self, simd: Level, meter: &mut Meter<'_>) -> Result<bool, Stop> {
        self.start(meter)?;
        let best_total = |panels: &Self| panels.course.best_goal(|cell, side| panels.cost_on(cell, side)).0;
        while let Some(visit) = self.agenda.pop() {
            if visit.floor >= best_total(self) {
                return Ok(true);
            }
            if is_wasteful(self.steps, self.reached_states) {
                return Ok(false);
            }
            let steps_before = self.steps;
            dispatch!(simd, simd => self.visit(simd, &visit));
            self.steps += STEPS_PER_VISIT;
            meter.charge((self.steps - steps_before) / STEPS_PER_WORK).map_err(|limit| Stop::at(limit, visit.floor))?;
        }
        // Where costs have come near what can be counted, here or in ticks, finding no route proves nothing.
        let most_counted = (MAX_TICKS / self.course.tariff.unit).min(u64::from(BARRED) / 2) as u32;
        let is_too_dear = |&cost: &u32| (most_counted..BARRED).contains(&cost);
        let may_have_overflowed =
            || self.ceiling == BARRED && self.planes.iter().any(|plane| plane.costs.iter().any(is_too_dear));
        Ok(best_total(self) != UNREACHED || !may_have_overflowed())
    }

    fn start(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let course = self.course;
        let cols = course.neighbors.cols;
        let everything = Stale { beside: u32::MAX, above: u32::MAX, below: u32::MAX };
        course.ends_of_first_runs(meter, |cell, side, cost| {
            let place = self.place(cell / cols, cell % cols);
            let known = &mut self.planes[usize::from(is_vertical(side))].costs[place];
            *known = cost.min((*known).into()) as u32;
            let (row, col) = (cell / cols / SIDE, cell % cols / SIDE);
            for (down, across) in [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] {
                self.agenda.wake(row.wrapping_add_signed(down), col.wrapping_add_signed(across), everything, cost);
            }
        })
    }

    /// Sweeps a block down and up until no row is stale, and wakes its neighbors.
    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, &Visit { row, col, mut stale, .. }: &Visit<Stale>) {
        let Course { min_run, max_run, .. } = *self.course;
        let corner = self.place(row * SIDE, col * SIDE);
        // The rows on which a run from the first one can end, and those for a run up from the last.
        let downward_ends: u64 = (2 << max_run) - (1 << min_run);
        let upward_ends = downward_ends.reverse_bits();
        let (near_left, near_right) = (!(u32::MAX << max_run), !(u32::MAX >> max_run));
        let [mut left, mut right, mut upper, mut lower] = [Stale::default(); 4];
        let mut cheapest = u32x8::splat(simd, u32::MAX);
        let mut goes_down = true;
        while stale.beside | stale.above | stale.below != 0 {
            let waiting = if goes_down { stale.above | stale.beside } else { stale.below };
            if waiting == 0 {
                goes_down = !goes_down;
                continue;
            }
            let line = if goes_down { waiting.trailing_zeros() } else { waiting.ilog2() } as usize;
            let bit = 1 << line;
            let first = corner + line * self.stride;
            let vertical = if goes_down { &mut stale.above } else { &mut stale.below };
            if *vertical & bit != 0 {
                *vertical &= !bit;
                let offers = self.offers(simd, ALONG_COLS, first, goes_down, [u32x8::splat(simd, u32::MAX); VECTORS]);
                let improved = self.improve(simd, ALONG_COLS, first, offers, &mut cheapest);
                stale.beside |= if improved == 0 { 0 } else { bit };
                left.beside |= if improved & near_left == 0 { 0 } else { bit };
                right.beside |= if improved & near_right == 0 { 0 } else { bit };
            }
            if stale.beside & bit != 0 {
                stale.beside &= !bit;
                let offers = self.offers(simd, ALONG_ROWS, first, true, [u32x8::splat(simd, u32::MAX); VECTORS]);
                let offers = self.offers(simd, ALONG_ROWS, first, false, offers);
                if self.improve(simd, ALONG_ROWS, first, offers, &mut cheapest) != 0 {
                    // The high half of each is the lower of two blocks.
                    let (down, up) = (downward_ends << line, upward_ends >> (SIDE - 1 - line));
                    stale.above |= down as u32;
                    lower.above |= (down >> SIDE) as u32;
                    stale.below |= (up >> SIDE) as u32;
                    upper.below |= up as u32;
                }
            }
        }

        let news = cheapest.as_slice().iter().copied().fold(u32::MAX, u32::min).into();
        for (down, across, stale) in [(0, -1, left), (0, 1, right), (-1, 0, upper), (1, 0, lower)] {
            if stale.beside | stale.above | stale.below != 0 {
                self.agenda.wake(row.wrapping_add_signed(down), col.wrapping_add_signed(across), stale, news);
            }
        }
    }

    /// The least of `best` and of all runs that end on a row from `first` on, which go toward higher places or lower.
    #[inline(always)]
    fn offers<S: Simd>(&self, simd: S, axis: usize, first: usize, ascends: bool, mut best: Vectors<S>) -> Vectors<S> {
        let step = if axis == ALONG_COLS { self.stride } else { 1 };
        let (costs, sums) = (self.planes[1 - axis].costs.as_slice(), self.planes[axis].sums.as_slice());
        // A run pays for its last cell and not for its first. In a field it is the other way round, so a run may end
        // on a barred cell, but none leaves one.
        let sums_behind = if ascends == self.course.is_forward() { 0 } else { step };
        let at_end = row_of(simd, sums, first - sums_behind);
        let Course { min_run, max_run, .. } = *self.course;
        for length in min_run..=max_run {
            let from = if ascends { first - length * step } else { first + length * step };
            let (before, at_beginning) = (row_of(simd, costs, from), row_of(simd, sums, from - sums_behind));
            for vector in 0..VECTORS {
                let (end, beginning) = (at_end[vector], at_beginning[vector]);
                let run = if ascends { end - beginning } else { beginning - end };
                best[vector] = best[vector].min(before[vector] + run);
            }
        }
        best
    }

    /// Keeps the offers that are better with their turn, and returns a bit for the column of each.
    #[inline(always)]
    fn improve<S: Simd>(
        &mut self,
        simd: S,
        axis: usize,
        first: usize,
        offers: Vectors<S>,
        cheapest: &mut u32x8<S>,
    ) -> u32 {
        let row = &mut self.planes[axis].costs[first..first + SIDE];
        let mut improved = 0;
        let mut unreached = 0;
        for (vector, (costs, offer)) in row.chunks_exact_mut(LANES).zip(offers).enumerate() {
            let known = u32x8::from_slice(simd, costs);
            let best = known.min(offer + self.turn_cost);
            best.store_slice(costs);
            let is_same = best.simd_eq(known);
            *cheapest = is_same.select(*cheapest, best.min(*cheapest));
            improved |= u32::from(!is_same.to_bitmask() as u8) << (vector * LANES);
            unreached |= (known.simd_eq(self.ceiling).to_bitmask() as u32) << (vector * LANES);
        }
        self.steps += 1;
        self.reached_states += (improved & unreached).count_ones() as usize;
        improved
    }
}

#[inline(always)]
fn row_of<S: Simd>(simd: S, values: &[u32], first: usize) -> Vectors<S> {
    let mut vectors = [u32x8::splat(simd, 0); VECTORS];
    for (vector, values) in vectors.iter_mut().zip(values[first..first + SIDE].chunks_exact(LANES)) {
        *vector = u32x8::from_slice(simd, values);
    }
    vectors
}

fn stride(course: &Course<'_>) -> usize {
    MARGIN + course.space.world.grid.cols().next_multiple_of(SIDE)
}

fn plane_size(course: &Course<'_>) -> usize {
    (2 * MARGIN + course.space.world.grid.rows().next_multiple_of(SIDE)) * stride(course)
}

/// Along rows, and along columns.
fn sums(course: &Course<'_>) -> [Vec<u32>; 2] {
    let stride = stride(course);
    let mut along_cols = large_array(repeat_n(BARRED, plane_size(course)));
    course.write_entry_costs(&mut along_cols[MARGIN * stride + MARGIN..], stride);
    let mut sum: u32 = 0;
    let along_rows = large_array(along_cols.iter().map(|&cost| {
        sum = sum.wrapping_add(cost);
        sum
    }));
    for first in (stride..along_cols.len()).step_by(stride) {
        let (above, row) = along_cols[first - stride..first + stride].split_at_mut(stride);
        for (sum, &before) in row.iter_mut().zip(&*above) {
            *sum = sum.wrapping_add(before);
        }
    }
    [along_rows, along_cols]
}
