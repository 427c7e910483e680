//! Checks the routes of a relaxed task's tree against the real rules, mostly in one pass over its branches.

use crate::grid::Grid;
use crate::query::limits::Limit;
use crate::route::replay::is_legal;
use crate::rules::moves::WAIT;
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};
use crate::search::tree::{Branch, NO_BRANCH, Tree};
use crate::space::Space;

/// Replaying this many steps takes about as long as expanding a state.
const STEPS_PER_WORK: usize = 4;

/// In a tree whose roots are starts: whether no cell's route meets a closure.
pub(super) fn keeps_off_closed_cells(space: &Space<'_>, tree: &Tree) -> bool {
    let Some(timetable) = &space.timetable else { return true };
    // For each branch, the count of steps on arrival, or `None` if a closure is in the way.
    let mut arrivals: Vec<Option<u32>> = Vec::with_capacity(tree.branches.len());
    for branch in &tree.branches {
        let arrival = if branch.parent == NO_BRANCH {
            Some(space.task.steps)
        } else if space.is_transit(branch.cell) {
            None
        } else {
            let step = arrivals[branch.parent as usize].map(|steps| steps.saturating_add(1));
            step.filter(|&step| !timetable.is_closed(branch.cell, step))
        };
        arrivals.push(arrival);
    }
    tree.leaves().all(|(_, leaf)| arrivals[leaf as usize].is_some())
}

/// In a tree whose roots are goals: the cells from which the route is illegal. Only those in doubt are replayed.
pub(super) fn cells_with_illegal_routes(
    space: &Space<'_>,
    tree: &Tree,
    meter: &mut Meter<'_>,
) -> Result<Vec<u32>, Limit> {
    let latest_starts = latest_safe_starts(space, tree, meter)?;
    let mut cells = Vec::new();
    for (cell, leaf) in tree.leaves() {
        if latest_starts[leaf as usize].is_some_and(|latest| space.task.steps <= latest) {
            continue;
        }
        let itinerary = tree.route_from(space.task, cell);
        meter.charge(1 + itinerary.moves.len() / STEPS_PER_WORK)?;
        if !is_legal(space.task, &itinerary) {
            cells.push(cell);
        }
    }
    Ok(cells)
}

/// For each branch, the highest count of steps with which the route from it is sure to be legal, if there is one.
fn latest_safe_starts(space: &Space<'_>, tree: &Tree, meter: &mut Meter<'_>) -> Result<Vec<Option<u32>>, Limit> {
    let first_step = space.task.steps.saturating_add(1);
    let mut latest_starts: Vec<Option<u32>> = Vec::with_capacity(tree.branches.len());
    for branch in &tree.branches {
        let mut latest = Some(Grid::NEVER);
        if let Some(next) = tree.branches.get(branch.parent as usize) {
            let closing =
                space.timetable.map_or(Grid::NEVER, |timetable| timetable.next_closing(next.cell, first_step));
            let latest_arrival = latest_starts[branch.parent as usize].min(closing.checked_sub(1));
            latest = latest_arrival.and_then(|arrival| arrival.checked_sub(1));
        }
        if latest.is_some() && may_find_pickup_gone(space, tree, branch, meter)? {
            latest = None;
        }
        latest_starts.push(latest);
    }
    Ok(latest_starts)
}

/// Whether the route from a branch is on a `once` pickup that is already taken, or comes back to it.
fn may_find_pickup_gone(space: &Space<'_>, tree: &Tree, branch: &Branch, meter: &mut Meter<'_>) -> Result<bool, Limit> {
    // After a wait, the parent is on the same cell and answers for it.
    if !branch.takes || !space.world.rule(branch.cell).once || branch.via == WAIT {
        return Ok(false);
    }
    let mut walked = 0;
    let comes_back = tree.lineage(branch.parent).inspect(|_| walked += 1).any(|later| later.cell == branch.cell);
    meter.charge(walked / OPERATIONS_PER_WORK)?;
    Ok(comes_back || space.task.taken.contains(&branch.cell))
}
