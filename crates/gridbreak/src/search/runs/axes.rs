//! The graph of cells and axes, for turn costs alone among four neighbors.
//!
//! With no bounds on runs, a move and its way back can be left out of a route at no loss, even if turning back were
//! free. So opposite headings can share one cost, which halves the states. A start with a heading is the exception:
//! there a free way back would save a turn. If turning back costs no more than going round a block, the start is never
//! worth entering again, and barring it leaves no such saving. That holds for one start only, so a heading rules this
//! graph out for several sources and for a field.

use std::hint::select_unpredictable;
use std::iter::repeat_n;

use super::course::{Course, CourseGraph, is_vertical};
use super::word::Word;
use crate::base::hints::{large_array, prefetch};
use crate::query::limits::Limit;
use crate::search::answer::UNREACHED;
use crate::search::buckets::Graph;
use crate::search::meter::Meter;
use crate::search::raster::neighbors::{Neighbors, STRAIGHT_SIDES, opposite};

/// The quarter turns that it takes to go round a block and come back.
const TURNS_OF_A_LOOP: u64 = 3;

pub(super) struct Axes<'a, W> {
    course: &'a Course<'a>,
    /// By the cell, and then by whether the last move was vertical.
    costs: Vec<W>,
    barred_start: Option<usize>,
    turn_cost: u64,
    max_cost: u64,
}

fn state_of(cell: usize, side: usize) -> usize {
    2 * cell + usize::from(is_vertical(side))
}

fn only_start(course: &Course<'_>) -> Option<usize> {
    match course.outset.origins[..] {
        [start] if course.is_forward() => Some(start.cell as usize),
        _ => None,
    }
}

/// The cost of a quarter turn, if this graph applies.
pub(super) fn turn_cost(course: &Course<'_>) -> Option<u64> {
    let [up, left, ..] = STRAIGHT_SIDES;
    let quarter = course.turn_costs[up][left]?;
    let turns_back_cheaply =
        course.turn_costs[up][opposite(up)].is_some_and(|half| half <= quarter.saturating_mul(TURNS_OF_A_LOOP));
    let has_heading = course.space.task.bearing.heading.is_some();
    let suits_heading = !has_heading || (turns_back_cheaply && only_start(course).is_some());
    let applies = course.allows_any_run() && course.sides().eq(STRAIGHT_SIDES) && suits_heading;
    applies.then_some(quarter)
}

impl<'a, W: Word> Axes<'a, W> {
    pub(super) fn new(course: &'a Course<'a>, turn_cost: u64, max_cost: u64) -> Self {
        let mut costs = large_array(repeat_n(W::MAX, 2 * course.neighbors.sides.len()));
        let barred_start = only_start(course);
        if let Some(start) = barred_start {
            // Nothing beats this, so the start is never entered.
            costs[2 * start..][..2].fill(W::narrow(0));
        }
        Self { course, costs, barred_start, turn_cost, max_cost }
    }

    /// Turns scatter the states of one cost all over the map.
    #[inline(always)]
    fn prefetch_around(&self, states: &[u32]) {
        let Neighbors { sides, cols, .. } = self.course.neighbors;
        for state in states.iter().map(|&state| state as usize) {
            for place in [state.wrapping_sub(2 * cols), state, state + 2 * cols] {
                prefetch(&self.costs, place);
            }
            prefetch(sides, state / 2);
        }
    }

    /// Which neighbors improve is as good as random, so there is no branch on it.
    #[inline(always)]
    #[expect(clippy::needless_bitwise_bool, reason = "see above")]
    fn relax(&mut self, states: &[u32], improved: &mut [u32], cost_of_move: impl Fn(usize, usize) -> u64) -> usize {
        let Self { course, turn_cost, max_cost, .. } = *self;
        let costs = self.costs.as_mut_slice();
        let (sides, offsets) = (course.neighbors.sides.as_slice(), course.neighbors.offsets);
        let mut count = 0;
        for &state in states {
            let cell = state as usize / 2;
            let legal_sides = sides[cell];
            let cost: u64 = costs[state as usize].into();
            let turned = cost.saturating_add(turn_cost);
            let by_axis = select_unpredictable(state % 2 == 0, [cost, turned], [turned, cost]);
            for side in STRAIGHT_SIDES {
                let is_legal = legal_sides >> side & 1 == 1;
                let neighbor = cell.wrapping_add_signed(select_unpredictable(is_legal, offsets[side], 0));
                let total = by_axis[usize::from(is_vertical(side))].saturating_add(cost_of_move(cell, neighbor));
                let next = state_of(neighbor, side);
                let (offer, known) = (W::narrow(total), costs[next]);
                // A state is of no use if turning from the other axis of its cell is as cheap.
                let to_beat = known.into().min(costs[next ^ 1].into().saturating_add(turn_cost));
                let is_better = is_legal & (offer.into() < to_beat) & (total <= max_cost);
                costs[next] = select_unpredictable(is_better, offer, known);
                improved[count] = next as u32;
                count += usize::from(is_better);
            }
        }
        count
    }
}

impl<W: Word> CourseGraph for Axes<'_, W> {
    fn exact_below(&self) -> u64 {
        W::MAX.into() - 1
    }

    fn start(&mut self, meter: &mut Meter<'_>) -> Result<Vec<u32>, Limit> {
        let course = self.course;
        let mut seeds = Vec::new();
        course.ends_of_first_runs(meter, |cell, side, cost| {
            let state = state_of(cell, side);
            let known = self.costs[state].widen();
            if cost <= self.max_cost && cost < known {
                self.costs[state] = W::narrow(cost);
                seeds.extend((known == UNREACHED).then_some(state as u32));
            }
        })?;
        Ok(seeds)
    }

    #[inline(always)]
    fn cost_on(&self, cell: usize, side: usize) -> u64 {
        if self.barred_start == Some(cell) { UNREACHED } else { self.costs[state_of(cell, side)].widen() }
    }
}

impl<W: Word> Graph for Axes<'_, W> {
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
        STRAIGHT_SIDES.len()
    }

    fn expand(&mut self, states: &[u32], improved: &mut [u32]) -> usize {
        self.prefetch_around(states);
        let tariff = &self.course.tariff;
        match tariff.everywhere {
            Some([cost, _]) => self.relax(states, improved, |_, _| cost),
            None if self.course.is_forward() => {
                self.relax(states, improved, |from, to| tariff.of_move(from, to, false))
            }
            None => self.relax(states, improved, |from, to| tariff.of_move(to, from, false)),
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(self.costs.as_slice()) + self.course.neighbors.sides.len()
    }
}
