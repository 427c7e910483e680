//! One budget on ground that is even but for a few dearer cells.
//!
//! The engines for even ground answer as if every step cost the least that any does. No route costs less than theirs,
//! so if it enters no dearer cell, it is the best. If it enters a few, they look for one as short that avoids those.

use super::problem::FEATURES;
use super::{probe, queue, sweep};
use crate::query::task::Task;
use crate::route::itinerary::Itinerary;
use crate::route::replay::cost_if_complete;
use crate::rules::moves::{UP, WAIT};
use crate::search::answer::{Answer, Arrival, Unanswered, Want};
use crate::search::engine::{Engine, Request, Tuning, require};
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::search::{first_try, labels};
use crate::space::Space;
use crate::space::features::Feature;
use crate::space::topology::travel;

pub(in crate::search) const ENGINE: Engine = Engine {
    name: "evened",
    reason: "one budget, and a shortest route enters only the cheapest ground",
    supports: FEATURES.with(Feature::CostLayer).with(Feature::TileCosts),
    lays_out_area: true,
    search,
};

/// Each try is a search of even ground. Where so many fail, or a route enters so many dearer cells, those are not few.
const MOST_TRIES: usize = 4;
const MOST_DEARER_CELLS: usize = 16;
const UNEVEN: &str = "its shortest routes enter dearer ground";

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let space = request.space;
    require(space.uses(Feature::CostLayer) || space.uses(Feature::TileCosts), "the ground is even")?;
    if let Some(answer) = first_try::run_briefly(&ENGINE, &labels::ENGINE, 1, request, scratch, meter)? {
        return Ok(answer);
    }
    let Some(mut shortest) = on_even_ground(request, scratch, meter)? else { return Ok(Answer::no_route()) };
    let least_cost = shortest.cost;
    scratch.salvage.raise_bound(least_cost);

    let mut task = Task { max_cost: least_cost, ..space.task.clone() };
    for tries in 1.. {
        let dearer_cells = dearer_cells(space, &shortest.itinerary);
        if dearer_cells.is_empty() {
            break;
        }
        let is_within_max_cost = |cost| cost <= space.task.max_cost;
        if scratch.salvage.best.is_none()
            && cost_if_complete(space.task, &shortest.itinerary).is_some_and(is_within_max_cost)
        {
            scratch.salvage.best = Some(shortest.itinerary);
        }
        require(tries < MOST_TRIES && dearer_cells.len() <= MOST_DEARER_CELLS, UNEVEN)?;
        task.avoid.to_mut().extend(dearer_cells);
        shortest = as_short(request, &task, scratch, meter)?;
    }
    Ok(Answer::of_route(least_cost, shortest.itinerary))
}

/// A route for a narrower `task`, whose bounds say nothing of the real one.
fn as_short(
    request: &Request<'_>,
    task: &Task<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Arrival, Unanswered> {
    match on_even_ground(&Request { space: &Space::new(task), ..*request }, scratch, meter) {
        Err(Unanswered::Stopped(stop)) => Err(stop.limit.into()),
        result => result?.ok_or(Unanswered::Declined(UNEVEN)),
    }
}

/// The best route if every step cost the least.
fn on_even_ground(
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Option<Arrival>, Unanswered> {
    let request = Request { want: Want::Route, tuning: Tuning { forced: None, ..request.tuning }, ..*request };
    // They are parts of this engine here, so what they say of themselves is dropped.
    let stats = meter.stats;
    let mut result = (probe::ENGINE.search)(&request, scratch, meter);
    for engine in [&sweep::ENGINE, &queue::ENGINE] {
        if matches!(result, Err(Unanswered::Declined(_))) {
            result = (engine.search)(&request, scratch, meter);
        }
    }
    meter.stats.restore_engines(&stats);
    Ok(result?.arrivals.pop())
}

/// The cells of a route that cost more to enter than the least.
fn dearer_cells(space: &Space<'_>, itinerary: &Itinerary) -> Vec<u32> {
    let world = space.world;
    let least_cost = space.least_cost(space.step(UP));
    let mut cell = world.grid.cell(itinerary.start);
    let mut dearer = Vec::new();
    for step in itinerary.moves.iter().filter(|&&via| via != WAIT).map(|&via| space.step(via)) {
        cell = travel(None, cell, step, 1);
        let index = world.grid.index(cell);
        if step.cost(world.factor(world.rule(index), index)) > least_cost {
            dearer.push(index);
        }
    }
    dearer
}
