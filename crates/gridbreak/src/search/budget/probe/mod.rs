//! Two short looks that settle easy queries before a kernel lays out the map.
//!
//! A route that only ever moves toward the goal is the shortest there can be. And if the whole budget cannot
//! carry the traveler the last few steps to the goal, there is no route. Both take time by the map's side.

mod direct;

use self::direct::direct_route;
use super::job::{End, Job, Landing};
use super::problem::{Budget, FEATURES};
use super::queue;
use super::window::Window;
use crate::query::limits::Limit;
use crate::search::answer::{Answer, Unanswered};
use crate::search::engine::{Engine, Request, Tuning};
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::space::features::Feature;

pub(in crate::search) const ENGINE: Engine = Engine {
    name: "probe",
    reason: "unit steps and one budget, settled by a short look",
    supports: FEATURES.with(Feature::Curve),
    lays_out_area: false,
    search,
};

/// The look around the goal reaches one part in this many of the way to the start, so it costs next to nothing.
const LOOK_BACK_PARTS: u64 = 32;

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let budget = Budget::of(request)?;
    let steps = budget.direct_steps();
    if steps > budget.most_steps() {
        meter.note_cut_off(request.space.task.max_cost);
        return Ok(Answer::no_route());
    }
    // A direct route is the whole curve only if it spends nothing.
    let amount = if budget.wants_every_arrival { 0 } else { budget.amount };
    if let Some(moves) = direct_route(&budget, amount, meter)? {
        return Ok(budget.answer(vec![Landing { steps, spent: 0, moves }]));
    }
    if is_goal_sealed(&budget, request.tuning, scratch, meter)? {
        return Ok(Answer::no_route());
    }
    Err(Unanswered::Declined("a short look found neither a direct route nor a sealed goal"))
}

/// Whether a walk back from the goal runs out of budget before it gets anywhere near the start.
fn is_goal_sealed(
    budget: &Budget<'_>,
    tuning: Tuning,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<bool, Limit> {
    let goal = budget.goal();
    let Some(amount) = budget.amount.checked_sub(budget.spend(goal)) else { return Ok(true) };
    let radius = budget.direct_steps() / if tuning.is_eager { 2 } else { LOOK_BACK_PARTS };
    let job = Job::flood(Window::around(budget.grid, goal, goal, radius as usize), goal, amount, radius);
    // Walking backward, the clock's phases fall differently, but waits only delay what can be reached.
    match queue::run(budget, &job, tuning, &mut scratch.queue, meter) {
        Ok(findings) => Ok(findings.end == End::Exhausted),
        Err(stop) if stop.limit == Limit::Memory => Ok(false),
        Err(stop) => Err(stop.limit),
    }
}
