//! Solves an easier task, and keeps what of its answer holds under the real rules.
//!
//! The *relaxed* task has no closures, and for a field, its `once` pickups never run out. Every real route is one of
//! its routes, at the same cost or less. So if it has none, there is none, and a best route of it that is legal is
//! optimal.
//!
//! Closures make the count of steps part of the state, which can multiply the work even where they never bind. But
//! they can also keep a search small, as a fire does. So the real task gets a short try first.

mod audit;

use super::answer::{Answer, Stop, Unanswered, Want};
use super::engine::Request;
use super::meter::Meter;
use super::plan::ask_in_turn;
use super::scratch::Scratch;
use crate::query::limits::Limit;
use crate::query::task::Task;
use crate::route::replay::is_legal;
use crate::space::Space;
use crate::space::features::Feature;

/// The first try may expand this many states for each node. That is enough for a fire on even ground.
const FIRST_TRY_PER_NODE: usize = 2;

pub(super) fn may_help(request: &Request<'_>) -> bool {
    let Request { space, want, .. } = *request;
    space.uses(Feature::Closures) || (want == Want::Field && space.uses(Feature::OncePickups))
}

pub(super) fn search(
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    let Request { space, want, tuning, .. } = *request;
    let patience = if tuning.is_eager { 0 } else { FIRST_TRY_PER_NODE * space.node_count() * space.work_per_cell() };
    match meter.within(patience as u64, |meter| ask_in_turn(request, scratch, meter)) {
        // Part of a field is better than none.
        Err(Unanswered::Declined(_)) if want == Want::Field => search_relaxed(request, scratch, meter),
        Err(Unanswered::Stopped(stop))
            if matches!(stop.limit, Limit::Work | Limit::Memory) && meter.has_work_left() =>
        {
            go_on(request, scratch, meter).map_err(|unanswered| with_lower_bound(unanswered, stop.lower_bound))
        }
        result => result,
    }
}

/// Tries the relaxed task, and then the real one in full.
fn go_on(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let relaxed = match search_relaxed(request, scratch, meter) {
        Ok(relaxed) => relaxed,
        Err(Unanswered::Stopped(stop)) if stop.limit != Limit::Memory => {
            return Err(Stop::at(stop.limit, stop.lower_bound).into());
        }
        Err(_) => return ask_in_turn(request, scratch, meter),
    };
    if holds(request, &relaxed) {
        return Ok(relaxed);
    }
    let lower_bound = relaxed.arrivals.first().map_or(0, |arrival| arrival.cost);
    let most_cells = if request.want.is_of_every_cell() { relaxed.tree.leaves().count() } else { request.most_cells };
    drop(relaxed);
    ask_in_turn(&Request { most_cells, ..*request }, scratch, meter)
        .map_err(|unanswered| with_lower_bound(unanswered, lower_bound))
}

/// The answer has routes, so that they can be checked.
fn search_relaxed(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let task = relaxed_task(request.space);
    let want = match request.want {
        Want::Cost | Want::Route => Want::Route,
        Want::Reach | Want::Routes => Want::Routes,
        Want::Curve(_) | Want::Field => request.want,
    };
    let mut answer = ask_in_turn(&Request { space: &Space::new(&task), want, ..*request }, scratch, meter)?;
    if want == Want::Field {
        answer.unproved = audit::cells_with_illegal_routes(request.space, &answer.tree, meter)?;
    }
    Ok(answer)
}

/// A cell that is closed from the first step for good is still avoided, since that takes no count of steps.
fn relaxed_task<'a>(space: &Space<'a>) -> Task<'a> {
    let mut task = Task { is_relaxed: true, ..space.task.clone() };
    if let Some(timetable) = &space.timetable {
        let first_step = task.steps.saturating_add(1);
        let cells = 0..space.world.grid.area() as u32;
        task.avoid.to_mut().extend(cells.filter(|&cell| timetable.is_closed_for_good(cell, first_step)));
    }
    task
}

fn holds(request: &Request<'_>, relaxed: &Answer) -> bool {
    let Request { space, want, .. } = *request;
    match want {
        Want::Cost | Want::Route | Want::Curve(_) => {
            relaxed.arrivals.iter().all(|arrival| is_legal(space.task, &arrival.itinerary))
        }
        Want::Reach | Want::Routes => audit::keeps_off_closed_cells(space, &relaxed.tree),
        Want::Field => relaxed.unproved.is_empty(),
    }
}

fn with_lower_bound(mut unanswered: Unanswered, lower_bound: u64) -> Unanswered {
    if let Unanswered::Stopped(stop) = &mut unanswered {
        stop.lower_bound = stop.lower_bound.max(lower_bound);
    }
    unanswered
}
