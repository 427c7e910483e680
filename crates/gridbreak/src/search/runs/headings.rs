//! The graph of cells and headings, for any rules of turns and runs.
//!
//! Where runs have no most, going straight on is one more edge. A cell of a straight corridor then offers no choice,
//! unless turning back can be of use, so an edge goes past it.

use std::iter::repeat_n;

use super::course::{Course, CourseGraph, Run, UNBOUNDED};
use super::word::Word;
use crate::base::hints::large_array;
use crate::query::limits::Limit;
use crate::search::buckets::Graph;
use crate::search::meter::Meter;
use crate::search::raster::neighbors::opposite;

pub(super) struct Headings<'a, W> {
    course: &'a Course<'a>,
    /// By the cell, and then by the heading's number.
    costs: Vec<W>,
    heading_bits: u32,
    sides_by_number: [usize; 8],
    numbers_by_side: [usize; 8],
    /// For each side, a bit for each that is worth taking next.
    next_sides: [u8; 8],
    skips_corridors: bool,
    max_cost: u64,
}

struct Improvement {
    state: u32,
    was_unreached: bool,
}

impl<'a, W: Word> Headings<'a, W> {
    pub(super) fn bytes_for(area: usize, has_diagonals: bool) -> usize {
        area * size_of::<W>() * if has_diagonals { 8 } else { 4 }
    }

    pub(super) fn new(course: &'a Course<'a>, max_cost: u64) -> Self {
        let mut sides_by_number = [0; 8];
        let mut numbers_by_side = [0; 8];
        for (number, side) in course.sides().enumerate() {
            sides_by_number[number] = side;
            numbers_by_side[side] = number;
        }
        let may_turn_back = can_gain_by_turning_back(course);
        let mut next_sides = [0; 8];
        for side in course.sides() {
            for next in course.sides().filter(|&next| may_turn_back || next != opposite(side)) {
                let goes_straight_on = next == side && course.max_run == UNBOUNDED;
                next_sides[side] |= u8::from(goes_straight_on || course.turn_costs[side][next].is_some()) << next;
            }
        }
        let heading_bits = course.sides().count().next_power_of_two().ilog2();
        Self {
            course,
            costs: large_array(repeat_n(W::MAX, course.neighbors.sides.len() << heading_bits)),
            heading_bits,
            sides_by_number,
            numbers_by_side,
            next_sides,
            skips_corridors: course.max_run == UNBOUNDED && !may_turn_back && !course.wants_every_cell,
            max_cost,
        }
    }

    #[inline(always)]
    fn state(&self, cell: usize, side: usize) -> usize {
        cell << self.heading_bits | self.numbers_by_side[side]
    }

    /// Ends a run on a cell, or further down its corridor.
    #[inline(always)]
    fn offer(&mut self, mut cell: usize, side: usize, mut cost: u64) -> Option<Improvement> {
        let course = self.course;
        while self.skips_corridors
            && course.neighbors.sides[cell] & self.next_sides[side] == 1 << side
            && !course.space.task.is_goal(cell as u32)
            && let Some((next, move_cost)) = course.advance(cell, side)
        {
            cell = next;
            cost = cost.saturating_add(move_cost);
        }
        let state = self.state(cell, side);
        let offer = W::narrow(cost);
        if offer.into() >= self.costs[state].into() || cost > self.max_cost {
            return None;
        }
        let known = std::mem::replace(&mut self.costs[state], offer);
        Some(Improvement { state: state as u32, was_unreached: known.into() == W::MAX.into() })
    }

    #[inline(always)]
    fn follow(&mut self, run: Run, from: usize, cost: u64, improved: &mut [u32]) -> usize {
        let mut count = 0;
        self.course.ends_of(
            run,
            from,
            cost,
            #[inline(always)]
            |cell, cost| {
                if let Some(Improvement { state, .. }) = self.offer(cell, run.side, cost) {
                    improved[count] = state;
                    count += 1;
                }
            },
        );
        count
    }
}

/// A move and its way back can be left out of a route, if no run is too short for that and no turn gets dearer.
fn can_gain_by_turning_back(course: &Course<'_>) -> bool {
    let turn = |from: usize, to: usize| if from == to { Some(0) } else { course.turn_costs[from][to] };
    let by_way_of = |from: usize, out: usize, to: usize| {
        let back = opposite(out);
        Some(turn(from, out)?.saturating_add(turn(out, back)?).saturating_add(turn(back, to)?))
    };
    course.sides().any(|out| {
        let is_shortcut = |from: usize, to: usize| {
            by_way_of(from, out, to)
                .is_some_and(|detour| !course.allows_any_run() || turn(from, to).is_none_or(|cost| detour < cost))
        };
        course.sides().any(|from| course.sides().any(|to| is_shortcut(from, to)))
    })
}

impl<W: Word> CourseGraph for Headings<'_, W> {
    fn exact_below(&self) -> u64 {
        W::MAX.into() - 1
    }

    fn start(&mut self, meter: &mut Meter<'_>) -> Result<Vec<u32>, Limit> {
        let course = self.course;
        let mut seeds = Vec::new();
        course.ends_of_first_runs(meter, |cell, side, cost| {
            if let Some(Improvement { state, was_unreached: true }) = self.offer(cell, side, cost) {
                seeds.push(state);
            }
        })?;
        Ok(seeds)
    }

    #[inline(always)]
    fn cost_on(&self, cell: usize, side: usize) -> u64 {
        self.cost(self.state(cell, side) as u32)
    }
}

impl<W: Word> Graph for Headings<'_, W> {
    fn state_count(&self) -> usize {
        self.costs.len()
    }

    #[inline(always)]
    fn cost(&self, state: u32) -> u64 {
        self.costs[state as usize].widen()
    }

    fn best_total(&self) -> u64 {
        self.course.best_goal(|cell, side| self.cost_on(cell, side)).0
    }

    fn most_children(&self) -> usize {
        let ends_of_run = if self.course.max_run == UNBOUNDED { 1 } else { self.course.max_run };
        ends_of_run << self.heading_bits
    }

    fn work_per_state(&self) -> usize {
        let Course { min_run, max_run, .. } = *self.course;
        if max_run == UNBOUNDED { min_run } else { max_run }
    }

    fn expand(&mut self, states: &[u32], improved: &mut [u32]) -> usize {
        let Course { min_run, max_run, .. } = *self.course;
        let mut count = 0;
        for &state in states {
            let cell = state as usize >> self.heading_bits;
            let heading = self.sides_by_number[state as usize % (1 << self.heading_bits)];
            let cost = self.costs[state as usize].into();
            let mut sides = self.course.neighbors.sides[cell] & self.next_sides[heading];
            while sides != 0 {
                let side = sides.trailing_zeros() as usize;
                sides &= sides - 1;
                let turn_cost = self.course.turn_costs[heading][side].unwrap_or(0);
                let run = Run { side, turn_cost, fewest: if side == heading { 1 } else { min_run }, most: max_run };
                count += self.follow(run, cell, cost, &mut improved[count..]);
            }
        }
        count
    }

    fn bytes(&self) -> usize {
        size_of_val(self.costs.as_slice()) + self.course.neighbors.sides.len()
    }
}
