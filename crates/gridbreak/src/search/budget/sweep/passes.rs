//! Runs passes until the goal is reached or nothing changes.

use std::cmp::Ordering;

use fearless_simd::{Simd, dispatch};

use super::enclosure::end_without_route;
use super::layout::Layout;
use super::shape::{Place, Shape};
use super::sweeper::{Sweeper, Tally};
use super::trail::Trail;
use crate::base::arena::Arena;
use crate::base::cell::Cell;
use crate::search::answer::Stop;
use crate::search::budget::job::{End, Findings, Job, Landings};
use crate::search::budget::problem::Budget;
use crate::search::engine::Tuning;
use crate::search::meter::Meter;

/// Visiting one layer of a chunk takes about as long as this many labels take in the queue.
const LABELS_PER_VISIT: usize = 5;
/// The sweep may fall behind the queue by one label for every this many cells, since fronts start out thin.
const CELLS_PER_LABEL_OF_CREDIT: usize = 32;
/// The most passes that run together, each one strip behind the last, so that they share the cache.
const MOST_PASSES_ABREAST: usize = 8;
/// One more pass runs abreast for every this many so far, which bounds the work done past the answer.
const PASSES_PER_EXTRA_ABREAST: usize = 4;
/// With more tolls to pay, a goal is seldom out of reach, and a pass gains more.
const MOST_TOLLS_TO_FLOOD: u32 = 2;
/// A sweep asks whether there is a route at all once it has taken as long as one label for every this many cells.
const CELLS_PER_LABEL_BEFORE_FLOOD: usize = 2;
/// The same, if it is about to give up. One that gives up sooner is in corridors, where a flood is slow too.
const CELLS_PER_LABEL_BEFORE_LAST_FLOOD: usize = 12;

/// Runs a job. Unless the engine is forced, gives up with `None` once the queue would have been faster.
pub(super) fn run(
    budget: &Budget<'_>,
    job: &Job,
    tuning: Tuning,
    memory: &mut Arena<u8>,
    meter: &mut Meter<'_>,
) -> Result<Option<Findings>, Stop> {
    dispatch!(tuning.simd(), simd => match (budget.gate.is_some(), job.wants_moves) {
        (false, false) => run_on::<_, 2, false>(simd, budget, job, tuning, memory, meter),
        (false, true) => run_on::<_, 2, true>(simd, budget, job, tuning, memory, meter),
        (true, false) => run_on::<_, 3, false>(simd, budget, job, tuning, memory, meter),
        (true, true) => run_on::<_, 3, true>(simd, budget, job, tuning, memory, meter),
    })
}

/// `PLANES` counts the spends and each layer of levels.
#[inline(always)]
fn run_on<S: Simd, const PLANES: usize, const TRAIL: bool>(
    simd: S,
    budget: &Budget<'_>,
    job: &Job,
    tuning: Tuning,
    memory: &mut Arena<u8>,
    meter: &mut Meter<'_>,
) -> Result<Option<Findings>, Stop> {
    let goal = job.goal.unwrap_or(job.start);
    let shape = Shape::new(job.window, job.start, goal);
    let trail_levels = if TRAIL { job.amount as usize + 1 } else { 0 };
    let least_bytes = Layout::<PLANES>::bytes(&shape) + Trail::least_bytes(&shape, trail_levels);
    meter.hold(least_bytes)?;
    let layout = Layout::<PLANES>::new(budget, shape, memory);
    // The start is the last block of its chunk, so in the first layer each even block is entered by an odd step.
    let mut sweeper = Sweeper::new(layout, Trail::new(&shape, trail_levels), budget.is_open_at(1));
    let start = shape.place(job.start);
    let chunk_after_start = sweeper.seed(simd, start, job.amount as u8 + 1);
    let mut passes = Passes::<PLANES, TRAIL> {
        budget,
        job,
        sweeper,
        start_strip: start.strip,
        chunk_after_start,
        goal,
        goal_place: shape.place(goal),
        direct_steps: budget.direct_steps(),
        least_bytes,
        finished: 0,
        credit: (job.window.area() / CELLS_PER_LABEL_OF_CREDIT) as i64,
        time_taken: 0,
        landings: Landings::default(),
    };
    let mut may_flood = tuning.is_eager || budget.most_tolls(job.amount) <= MOST_TOLLS_TO_FLOOD;
    loop {
        if let Some(end) = passes.run_abreast(simd, meter)? {
            return Ok(Some(passes.landings.ending(end)));
        }
        let is_behind = passes.credit < 0;
        let cells_per_label = if is_behind { CELLS_PER_LABEL_BEFORE_LAST_FLOOD } else { CELLS_PER_LABEL_BEFORE_FLOOD };
        if may_flood && (tuning.is_eager || passes.time_taken >= job.window.area() / cells_per_label) {
            may_flood = false;
            let stop = |limit| budget.stop(limit, passes.steps_of(passes.finished));
            if let Some(end) = end_without_route(budget, job, tuning.simd(), meter).map_err(stop)? {
                return Ok(Some(passes.landings.ending(end)));
            }
        }
        if is_behind && tuning.forced.is_none() {
            return Ok(None);
        }
    }
}

struct Passes<'a, const PLANES: usize, const TRAIL: bool> {
    budget: &'a Budget<'a>,
    job: &'a Job,
    sweeper: Sweeper<'a, PLANES>,
    start_strip: usize,
    chunk_after_start: usize,
    goal: Cell,
    goal_place: Place,
    direct_steps: u64,
    /// The memory held apart from the trail's records.
    least_bytes: usize,
    /// The passes that have crossed the whole window.
    finished: usize,
    /// How far the sweep is ahead of the queue, in labels.
    credit: i64,
    /// In labels too.
    time_taken: usize,
    landings: Landings,
}

impl<const PLANES: usize, const TRAIL: bool> Passes<'_, PLANES, TRAIL> {
    /// Runs the next few passes, and says how the job ends if it does.
    #[inline(always)]
    fn run_abreast<S: Simd>(&mut self, simd: S, meter: &mut Meter<'_>) -> Result<Option<End>, Stop> {
        let strips = self.sweeper.layout.shape.strips;
        let abreast = (self.finished / PASSES_PER_EXTRA_ABREAST).clamp(1, MOST_PASSES_ABREAST);
        for leading_strip in 0..strips + abreast - 1 {
            let first_in_window = (leading_strip + 1).saturating_sub(strips);
            for behind in first_in_window..abreast.min(leading_strip + 1) {
                let strip = leading_strip - behind;
                let pass = self.finished + behind;
                let Some(first_chunk) = self.first_chunk(pass, strip) else { continue };
                let tally = self.sweeper.sweep::<S, TRAIL>(simd, strip, first_chunk);
                self.account(&tally, meter)?;
                if strip == self.goal_place.strip
                    && let Some(end) = self.look_at_goal(pass)
                {
                    return Ok(Some(end));
                }
            }
        }
        self.finished += abreast;
        Ok(self.sweeper.is_settled().then(|| if self.has_escaped() { End::Escaped } else { End::Exhausted }))
    }

    /// Where a pass enters a strip. What comes before the start must not see it until the second pass.
    #[inline(always)]
    fn first_chunk(&self, pass: usize, strip: usize) -> Option<usize> {
        match strip.cmp(&self.start_strip) {
            Ordering::Less if pass == 0 => None,
            Ordering::Equal if pass == 0 => Some(self.chunk_after_start),
            _ => Some(0),
        }
    }

    #[inline(always)]
    fn account(&mut self, tally: &Tally, meter: &mut Meter<'_>) -> Result<(), Stop> {
        let time_taken = tally.visits * (PLANES - 1) * LABELS_PER_VISIT + 1;
        self.credit += tally.gains as i64 - time_taken as i64;
        self.time_taken += time_taken;
        let stop = |limit| self.budget.stop(limit, self.steps_of(self.finished));
        if TRAIL {
            meter.hold(self.least_bytes + self.sweeper.trail.recorded_bytes()).map_err(stop)?;
        }
        meter.charge(tally.work()).map_err(stop)
    }

    /// The steps of a route that reaches the goal in the first layer of a pass.
    #[inline(always)]
    fn steps_of(&self, pass: usize) -> u64 {
        self.direct_steps + 2 * pass as u64
    }

    /// Notes what a pass has brought to the goal, and says how the job ends if it does.
    #[inline(always)]
    fn look_at_goal(&mut self, pass: usize) -> Option<End> {
        let Sweeper { layout, trail, .. } = &self.sweeper;
        for layer in 1..PLANES {
            let steps = self.steps_of(pass) + layer as u64 - 1;
            if steps > self.job.horizon {
                return Some(End::Horizon);
            }
            let level = u32::from(layout.level(self.goal_place, layer));
            if level > self.landings.best_level {
                let moves = if TRAIL { trail.trace(layout, self.job.start, self.goal, level) } else { Vec::new() };
                if self.landings.add(self.job, steps, level, moves) {
                    return Some(End::Done);
                }
            }
        }
        None
    }

    fn has_escaped(&self) -> bool {
        let layout = &self.sweeper.layout;
        self.job.window.is_escaped(self.budget.grid, |cell| layout.level(layout.shape.place(cell), PLANES - 1) > 0)
    }
}
