//! The SIMD sweep: many cells in each instruction, whatever the budget.
//!
//! The axes are flipped so that the goal lies down and to the right. A route's length is then the Manhattan
//! distance plus twice its moves up or left. Each cell holds its level: the best budget left, plus one. A pass
//! visits every cell after its upper and left neighbors and before the other two, and sets
//!
//! ```text
//! level = max(level, best neighbor's level - spend)
//! ```
//!
//! so after pass `p` a level is the best over routes with at most `p` backward moves. The first pass that
//! reaches the goal gives the answer. Passes skip chunks whose neighbors have not changed.
//!
//! With a two-phase clock, each cell has a second level, for routes that take one step more. A wait leads
//! from the first level to the second, and from the second to the first of the next pass. Within a layer,
//! a whole diagonal is entered in the same phase.

mod enclosure;
mod kernel;
mod layout;
mod passes;
mod shape;
mod sweeper;
mod trail;

use self::shape::LANES;
use super::grow::search_in_windows;
use super::job::{End, Job};
use super::problem::{Budget, FEATURES, MAX_BYTE_BUDGET};
use super::queue;
use super::window::Window;
use crate::base::arena::Arena;
use crate::query::limits::Limit;
use crate::search::answer::{Answer, Unanswered};
use crate::search::engine::{Engine, NO_ROOM, Request, Tuning, require};
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::space::features::Feature;

pub(in crate::search) const ENGINE: Engine = Engine {
    name: "sweep",
    reason: "unit steps and one budget, on a wide front",
    supports: FEATURES.with(Feature::Curve),
    lays_out_area: true,
    search,
};

/// The sweep can give a window up. The queue then takes it, so that the smaller windows are not searched again.
fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let budget = Budget::of(request)?;
    require(budget.gate.is_none_or(|gate| gate.len() == 2), "the clock has more than two phases")?;
    if budget.amount > MAX_BYTE_BUDGET {
        let answer = direct_route_on_a_byte(&budget, request.tuning, &mut scratch.sweep, meter)?;
        return answer.ok_or(Unanswered::Declined("the budget is above 254"));
    }
    let is_forced = request.tuning.forced.is_some();
    let mut reason_to_give_up = None;
    let run_job = |job: &Job, meter: &mut Meter<'_>| {
        if reason_to_give_up.is_none() && (is_forced || is_roomy(job.window)) {
            meter.stats.note_running(ENGINE.name, ENGINE.reason);
            reason_to_give_up = match passes::run(&budget, job, request.tuning, &mut scratch.sweep, meter) {
                Ok(Some(findings)) => return Ok(findings),
                Ok(None) => Some("the front is thin"),
                Err(stop) if stop.limit == Limit::Memory => Some(NO_ROOM),
                Err(stop) => return Err(stop),
            };
        }
        let reason = reason_to_give_up.unwrap_or("the area to search is too narrow to gain from SIMD");
        meter.stats.note_declined(ENGINE.name, reason);
        meter.stats.note_running(queue::ENGINE.name, queue::ENGINE.reason);
        queue::run(&budget, job, request.tuning, &mut scratch.queue, meter)
    };
    Ok(search_in_windows(&budget, request.tuning, meter, run_job)?)
}

/// Spends only as much of a larger budget as the lanes can count. A route that only ever moves toward the goal is
/// the shortest there can be, so the rest of the budget could not improve it.
fn direct_route_on_a_byte(
    budget: &Budget<'_>,
    tuning: Tuning,
    memory: &mut Arena<u8>,
    meter: &mut Meter<'_>,
) -> Result<Option<Answer>, Limit> {
    let is_forced = tuning.forced.is_some();
    let window = Window::around(budget.grid, budget.start(), budget.goal(), 0);
    if budget.wants_every_arrival || !(is_forced || is_roomy(window)) {
        return Ok(None);
    }
    let job = Job {
        window,
        start: budget.start(),
        goal: Some(budget.goal()),
        amount: MAX_BYTE_BUDGET,
        horizon: budget.direct_steps().min(budget.most_steps()),
        wants_every_arrival: false,
        wants_moves: budget.wants_moves,
    };
    match passes::run(budget, &job, tuning, memory, meter) {
        Ok(Some(findings)) if findings.end == End::Done => Ok(Some(budget.answer(findings.landings))),
        Err(stop) if stop.limit != Limit::Memory => Err(stop.limit),
        _ => Ok(None),
    }
}

/// In a narrower window, most lanes of a vector would hold no cell.
fn is_roomy(window: Window) -> bool {
    window.rows.min(window.cols) >= 2 * LANES
}
