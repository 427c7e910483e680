//! Solves an easier task, and keeps what of its answer holds under the real rules.
//!
//! The *relaxed* task has no closures, and for a field, its `once` pickups never run out. Every real route is one of
//! its routes, at the same cost or less. So if it has none, there is none, and a best route of it that is legal is
//! optimal.
//!
//! Closures make the count of steps part of the state, which can multiply the work even where they never bind. But
//! they can also keep a search small, as a fire does. So the two tasks take turns, the real one first.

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

/// The first turn may expand this many states for each node. That is enough for a fire on even ground.
const FIRST_TURN_PER_NODE: usize = 2;
/// Each turn starts afresh. With this growth, the earlier ones add little to the last.
const TURN_GROWTH: u64 = 4;
/// On a tiny map, a field's modes and levels outnumber its cells.
const LEAST_WORK_FOR_FIELD: u64 = 1 << 16;

pub(super) fn may_help(request: &Request<'_>) -> bool {
    let Request { space, want, .. } = *request;
    space.uses(Feature::Closures) || (want == Want::Field && space.uses(Feature::OncePickups))
}

pub(super) fn search(
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    let mut turns = Turns { request, scratch, meter, lower_bound: 0 };
    turns.take().map_err(|unanswered| with_lower_bound(unanswered, turns.lower_bound))
}

struct Turns<'a, 'm> {
    request: &'a Request<'a>,
    scratch: &'a mut Scratch,
    meter: &'a mut Meter<'m>,
    /// The best that any turn has proved.
    lower_bound: u64,
}

impl Turns<'_, '_> {
    fn take(&mut self) -> Result<Answer, Unanswered> {
        let Request { space, want, tuning, .. } = *self.request;
        let mut work = (FIRST_TURN_PER_NODE * space.node_count() * space.work_per_cell()) as u64;
        let mut real_work = if tuning.is_eager { 0 } else { work };
        loop {
            match self.meter.within(real_work, |meter| ask_in_turn(self.request, self.scratch, meter)) {
                Err(Unanswered::Declined(reason)) if want == Want::Field => return self.find_part_of_field(reason),
                Err(Unanswered::Stopped(stop)) if self.meter.may_try_another_way(stop.limit) => self.note(&stop),
                result => return result,
            }
            work = work.saturating_mul(TURN_GROWTH);
            real_work = work;
            match self.try_relaxed(work) {
                Ok(relaxed) => return self.go_on_from(relaxed),
                Err(Unanswered::Stopped(stop)) if !self.meter.may_try_another_way(stop.limit) => {
                    return Err(Stop::at(stop.limit, stop.lower_bound).into());
                }
                Err(Unanswered::Stopped(stop)) if stop.limit == Limit::Work => self.note(&stop),
                Err(_) => return ask_in_turn(self.request, self.scratch, self.meter),
            }
        }
    }

    fn note(&mut self, stop: &Stop) {
        self.lower_bound = self.lower_bound.max(stop.lower_bound);
    }

    fn try_relaxed(&mut self, work: u64) -> Result<Answer, Unanswered> {
        self.meter.within(work, |meter| search_relaxed(self.request, self.scratch, meter))
    }

    /// Part of a field is better than none, unless it takes as long as a search from each cell would.
    fn find_part_of_field(&mut self, reason: &'static str) -> Result<Answer, Unanswered> {
        let nodes = self.request.space.node_count() as u64;
        match self.try_relaxed((nodes * nodes).max(LEAST_WORK_FOR_FIELD)) {
            Err(Unanswered::Stopped(stop)) if self.meter.may_try_another_way(stop.limit) => {
                Err(Unanswered::Declined(reason))
            }
            result => result,
        }
    }

    /// The relaxed answer if it holds, and otherwise that of the real task.
    fn go_on_from(&mut self, relaxed: Answer) -> Result<Answer, Unanswered> {
        let mut request = *self.request;
        if holds(&request, &relaxed) {
            return Ok(relaxed);
        }
        if let Some(arrival) = relaxed.arrivals.first() {
            self.lower_bound = self.lower_bound.max(arrival.cost);
        }
        if request.want.is_of_every_cell() {
            request.most_cells = relaxed.tree.leaves().count();
        }
        drop(relaxed);
        ask_in_turn(&request, self.scratch, self.meter)
    }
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
