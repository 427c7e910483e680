//! A* with one cost for each cell.
//!
//! The heuristic is consistent, so a cell's cost is final when it is popped. Takes time and memory by the
//! cells touched.

use super::expander::Expander;
use super::frontier::Frontier;
use super::nodes::Node;
use crate::query::limits::Limit;
use crate::query::task::Source;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::START;
use crate::search::answer::{Answer, Stop, Unanswered, Want};
use crate::search::bounds::heuristic::Heuristic;
use crate::search::engine::Request;
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;

/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const CELLS_PER_MEMORY_CHECK: usize = 1024;

pub(super) fn search(
    request: &Request<'_>,
    expander: Expander<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    let space = request.space;
    let Scratch { nodes, radix: queue, salvage, .. } = scratch;
    nodes.reset(space.world.grid.area());
    queue.clear();
    let mut frontier = Frontier { space, heuristic: Heuristic::new(space), nodes, queue, meter, lower_bound: 0 };
    for Source { cell, cost } in space.task.sources() {
        frontier.offer(space.world.grid.cell(cell), Node { cost, via: START });
    }
    frontier.meter.hold(frontier.nodes.bytes())?;
    let answer = run(&mut frontier, request.want, expander).map_err(|limit| Stop::at(limit, frontier.lower_bound))?;
    salvage.raise_bound(frontier.lower_bound);
    answer.ok_or(Unanswered::Declined("its front is wide"))
}

fn run(frontier: &mut Frontier<'_, '_>, want: Want, mut expander: Expander<'_>) -> Result<Option<Answer>, Limit> {
    let mut answer = Answer::blank(want, frontier.space.world.grid.area());
    let mut settled: usize = 0;
    let first_bound = frontier.heuristic.to_goal(frontier.space.task.start_cell());
    loop {
        expander.catch_up(frontier)?;
        let Some((key, index)) = frontier.queue.pop() else { return Ok(Some(answer)) };
        if frontier.nodes.is_closed(index) {
            continue;
        }
        frontier.nodes.close(index);
        let node = frontier.nodes.best.get(index);
        if want == Want::Reach {
            *answer.least.get_mut(index) = node.cost;
        } else if frontier.space.task.is_goal(index) {
            let itinerary = Itinerary::of_moves(frontier.space.task, frontier.moves_to(index));
            return Ok(Some(Answer::of_route(node.cost, itinerary)));
        }
        frontier.lower_bound = key;
        settled += 1;
        frontier.meter.charge(frontier.space.work_per_cell())?;
        if settled.is_multiple_of(CELLS_PER_MEMORY_CHECK) {
            frontier
                .meter
                .hold(frontier.nodes.bytes() + frontier.queue.bytes() + expander.bytes() + answer.least.bytes())?;
        }
        if expander.gives_up(settled, key.saturating_sub(first_bound)) {
            return Ok(None);
        }
        expander.expand(frontier, index);
    }
}
