//! Runs a kernel in larger and larger windows, until one proves the answer.
//!
//! A route that leaves a window has gone past its margin and must come back. So up to a number of steps that
//! follows from the margin, what is best inside the window is best on the whole map.

use super::job::{End, Findings, Job};
use super::problem::Budget;
use super::window::Window;
use crate::search::answer::{Answer, Stop};
use crate::search::engine::Tuning;
use crate::search::meter::Meter;

/// The first margin is half of the direct way, and at least this.
pub(super) const LEAST_MARGIN: usize = 16;
/// With this growth, the windows that were too small add little to the work of the last.
pub(super) const MARGIN_GROWTH: usize = 4;

pub(super) fn search_in_windows(
    budget: &Budget<'_>,
    tuning: Tuning,
    meter: &mut Meter<'_>,
    mut run: impl FnMut(&Job, &mut Meter<'_>) -> Result<Findings, Stop>,
) -> Result<Answer, Stop> {
    let direct_steps = budget.direct_steps();
    let mut margin = if tuning.is_eager { 1 } else { LEAST_MARGIN.max(direct_steps as usize / 2) };
    // No route takes fewer steps.
    let mut proved = direct_steps;
    loop {
        let job = job_with_margin(budget, margin);
        let findings = match run(&job, meter) {
            Ok(findings) => findings,
            // The kernel may have got past the cheapest arrival.
            Err(stop) if budget.wants_every_arrival => return Err(budget.stop(stop.limit, direct_steps)),
            Err(stop) => {
                let lower_bound = stop.lower_bound.min(budget.cost_of(job.horizon)).max(budget.cost_of(proved));
                return Err(Stop::at(stop.limit, lower_bound));
            }
        };
        match findings.end {
            End::Done | End::Exhausted => return Ok(budget.answer(findings.landings)),
            End::Horizon if job.horizon == budget.most_steps() => {
                meter.note_cut_off(budget.space.task.max_cost);
                return Ok(budget.answer(findings.landings));
            }
            End::Horizon | End::Escaped => {
                margin *= MARGIN_GROWTH;
                proved = job.horizon;
            }
        }
    }
}

fn job_with_margin(budget: &Budget<'_>, margin: usize) -> Job {
    let window = Window::around(budget.grid, budget.start(), budget.goal(), margin);
    let is_whole_map = window.area() == budget.grid.area();
    let exact_until = if is_whole_map { u64::MAX } else { budget.direct_steps() + 2 * margin as u64 + 1 };
    Job {
        window,
        start: budget.start(),
        goal: Some(budget.goal()),
        amount: budget.amount,
        horizon: exact_until.min(budget.most_steps()),
        wants_every_arrival: budget.wants_every_arrival,
        wants_moves: budget.wants_moves,
    }
}
