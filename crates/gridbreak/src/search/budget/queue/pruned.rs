//! The queue under a Lagrangian bound, for mazes, where it would enter every cell once for each level.
//!
//! A run is given a most number of steps, and drops each label that by the bound of `priced` cannot arrive within
//! them. No label of a route that does arrive within them is dropped, unless for one that is as early and as rich. So
//! the first arrival of a run is the best there is. If there is none, the next run is given more steps.
//!
//! The bound costs a pass or two over the window, so the queue first tries without it for about that long.

use super::hooks::{Hooks, Upcoming};
use super::label::Label;
use super::priced::{Course, PricedCosts};
use super::pricing::find_price;
use super::runner::{Runner, bytes_of};
use super::slots::{slot_count, slot_of, stride};
use crate::base::cost::MAX_TICKS;
use crate::search::answer::Stop;
use crate::search::budget::job::{End, Findings, Job};
use crate::search::engine::Tuning;
use crate::search::meter::Meter;

/// With fewer tolls to pay, the queue enters each cell too few times for the bound to gain.
const LEAST_TOLLS: u32 = 8;
/// The queue tries without the bound for one label for every this many cells.
const CELLS_PER_LABEL_OF_TRIAL: usize = 2;
/// A front of up to this many labels for each level is narrow.
const NARROW_LABELS_PER_LEVEL: usize = 8;
/// A trial that lasts for this many times the window's rows and columns is following a corridor.
const CORRIDOR_SIDES: usize = 2;
/// The first run may take longer than the bound by one part in this many of the price.
const FIRST_SLACK_PARTS: u64 = 4;
/// All runs together may do one part in this many of the work of entering every cell at every level.
const RUN_WORK_PARTS: u64 = 4;

/// Runs a job whose budget fits in a byte, unless the bound is of no use to it.
pub(super) fn run(
    runner: &mut Runner<'_>,
    job: &Job,
    tuning: Tuning,
    meter: &mut Meter<'_>,
) -> Result<Option<Findings>, Stop> {
    let budget = runner.budget;
    let tolls = budget.most_tolls(job.amount);
    let least_tolls = if tuning.is_eager { 1 } else { LEAST_TOLLS };
    let bytes = bytes_of(job).saturating_add(PricedCosts::bytes(slot_count(job.window)));
    if job.wants_every_arrival || tolls < least_tolls || !meter.has_room_for(bytes) {
        return Ok(None);
    }

    let mut trial = Trial::new(job, tolls);
    if tuning.is_eager {
        trial.labels_left = 0;
        trial.widest_uncounted = 0;
    }
    let findings = runner.run(job, &mut trial, meter)?;
    let Some(proved) = trial.given_up_at else { return Ok(Some(findings)) };

    let stop = |limit| budget.stop(limit, proved);
    runner.lay_out_bytes(job.window, meter).map_err(stop)?;
    let course = Course {
        slots: &runner.buffers.narrow_slots,
        stride: stride(job.window),
        start: slot_of(job.window, job.start),
        goal: slot_of(job.window, budget.goal()),
        amount: job.amount,
    };
    match find_price(course, tolls, budget.direct_steps(), meter).map_err(stop)? {
        Some(costs) => deepen(runner, job, &costs, proved, meter),
        None => Ok(None),
    }
}

/// Ends a run once it has had so many labels. Fronts that are narrow, keep their size or come late are not counted:
/// they run down a few corridors, where labels are cheap and routes tie, so that the bound would drop few.
struct Trial {
    labels_left: usize,
    widest_uncounted: usize,
    last_counted_step: u64,
    counts_by_parity: [usize; 2],
    /// No route takes fewer steps.
    given_up_at: Option<u64>,
}

impl Trial {
    fn new(job: &Job, tolls: u32) -> Self {
        Self {
            labels_left: job.window.area() / CELLS_PER_LABEL_OF_TRIAL,
            widest_uncounted: NARROW_LABELS_PER_LEVEL * (tolls as usize + 1),
            last_counted_step: (CORRIDOR_SIDES * (job.window.rows + job.window.cols)) as u64,
            counts_by_parity: [0; 2],
            given_up_at: None,
        }
    }
}

impl Hooks for Trial {
    #[inline(always)]
    fn review(&mut self, _labels: &mut Vec<Label>, upcoming: Upcoming) -> Upcoming {
        let Upcoming { count, steps } = upcoming;
        if steps > self.last_counted_step {
            return upcoming;
        }
        let earlier_count = std::mem::replace(&mut self.counts_by_parity[steps as usize % 2], count);
        let counted = if count <= self.widest_uncounted || count == earlier_count { 0 } else { count };
        let Some(labels_left) = self.labels_left.checked_sub(counted) else {
            self.given_up_at = Some(steps);
            return Upcoming { count: 0, steps };
        };
        self.labels_left = labels_left;
        upcoming
    }
}

/// Runs with more and more steps, while that stays cheap. No route takes fewer steps than `proved`.
fn deepen(
    runner: &mut Runner<'_>,
    job: &Job,
    costs: &PricedCosts,
    mut proved: u64,
    meter: &mut Meter<'_>,
) -> Result<Option<Findings>, Stop> {
    let budget = runner.budget;
    let price = u64::from(costs.price);
    let least_toll = budget.least_toll();
    let worth = std::array::from_fn(|level| price * u64::from((level as u32).saturating_sub(1) / least_toll));
    proved = proved.max(u64::from(costs.from_start).saturating_sub(worth[job.amount as usize + 1]));
    let least_steps = proved;
    let levels = u64::from(job.amount / least_toll) + 1;
    let most_work = meter.stats.work + slot_count(job.window) as u64 * levels / RUN_WORK_PARTS;
    let mut slack = price / FIRST_SLACK_PARTS + 1;
    while meter.stats.work < most_work {
        let horizon = least_steps.saturating_add(slack).min(job.horizon);
        let mut bound = Bound { costs, worth: &worth, horizon };
        let findings = runner
            .run(&Job { horizon, ..*job }, &mut bound, meter)
            .map_err(|stop| Stop::at(stop.limit, stop.lower_bound.max(budget.cost_of(proved))))?;
        if findings.end == End::Done {
            return Ok(Some(findings));
        }
        if horizon == job.horizon {
            // Where costs would overflow, it matters whether there is a longer route or none.
            let is_overflow = horizon == budget.most_steps() && budget.space.task.max_cost == MAX_TICKS;
            return Ok((!is_overflow).then_some(Findings { end: End::Horizon, ..findings }));
        }
        proved = horizon + 1;
        slack = slack.saturating_add(slack / 2 + 1);
    }
    Ok(None)
}

/// Drops the labels that cannot arrive within `horizon` steps.
struct Bound<'a> {
    costs: &'a PricedCosts,
    /// For each level, the price of all the tolls that it can pay.
    worth: &'a [u64; 1 << u8::BITS],
    horizon: u64,
}

impl Hooks for Bound<'_> {
    #[inline(always)]
    fn admits(&self, slot: usize, level: u8, steps: u64) -> bool {
        let priced_total = steps + u64::from(self.costs.at_least(slot));
        priced_total.saturating_sub(self.worth[usize::from(level)]) <= self.horizon
    }
}
