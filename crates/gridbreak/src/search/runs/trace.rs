//! Finds a route again from the costs alone, a run at a time.

use super::course::{Course, Run};
use super::outset::RunCosts;
use super::tariff::Tariff;
use crate::query::task::Task;
use crate::route::itinerary::Itinerary;
use crate::search::answer::UNREACHED;
use crate::space::Space;

/// Where a run of a route begins.
struct Beginning {
    length: usize,
    /// The sides of the runs that may have ended there. Empty for the first run.
    sides_before: Vec<usize>,
}

/// The route to a cell of a range, or from a cell of a field. `None` if it has none.
pub(crate) fn route_of_cell(kept: &RunCosts, task: &Task<'_>, cell: u32) -> Option<Itinerary> {
    let space = Space::new(task);
    let turns = task.world.model.movement.turns.as_ref()?;
    let course = Course::new(&space, turns, &kept.outset, Tariff::in_ticks(&space), true);
    let sides: Vec<usize> = course.sides().collect();
    let cost_of =
        |cell: usize, side: usize| kept.costs[cell * sides.len() + sides.partition_point(|&other| other < side)];

    let cell = cell as usize;
    let by_moves = least_by_moves(&course, cell, &cost_of);
    if course.may_stay() && kept.outset.cost_of_origin(cell).is_some_and(|cost| cost <= by_moves) {
        return Some(Itinerary { start: cell as u32, ..Itinerary::default() });
    }
    trace(&course, cell, by_moves, &cost_of)
}

/// The least cost of a route with at least one move that ends on a cell, or `UNREACHED`.
#[inline]
pub(super) fn least_by_moves(course: &Course<'_>, cell: usize, cost_of: &impl Fn(usize, usize) -> u64) -> u64 {
    course.sides().map(|side| course.with_last_turn(side, cost_of(cell, side))).min().unwrap_or(UNREACHED)
}

/// The route that the search ends on a cell at its least cost, given the costs of cells by the side of their last run.
pub(super) fn trace(
    course: &Course<'_>,
    end: usize,
    total: u64,
    cost_of: &impl Fn(usize, usize) -> u64,
) -> Option<Itinerary> {
    let mut moves = Vec::new();
    let mut cell = end;
    let ends_at_total = |&side: &usize| course.with_last_turn(side, cost_of(end, side)) == total;
    let mut sides: Vec<usize> = course.sides().filter(ends_at_total).collect();
    while !sides.is_empty() {
        // A graph may keep one cost for opposite sides, and then only one of them need have a run.
        let (side, beginning) = sides.iter().find_map(|&side| Some((side, beginning(course, cell, side, cost_of)?)))?;
        moves.extend(std::iter::repeat_n(course.moves[side]?, beginning.length));
        cell = cell.wrapping_add_signed(-course.neighbors.offsets[side] * beginning.length as isize);
        sides = beginning.sides_before;
    }
    if course.is_forward() {
        moves.reverse();
    }
    let start = if course.is_forward() { cell } else { end };
    (!moves.is_empty()).then(|| Itinerary { start: start as u32, moves, ..Itinerary::default() })
}

/// The longest run toward `side` that ends on a cell at exactly the cost of that state.
fn beginning(
    course: &Course<'_>,
    end: usize,
    side: usize,
    cost_of: &impl Fn(usize, usize) -> u64,
) -> Option<Beginning> {
    let mut longest = None;
    let mut cell = end;
    let mut left = cost_of(end, side);
    for length in 1..=course.max_run {
        let before = cell.wrapping_add_signed(-course.neighbors.offsets[side]);
        let step = (before < course.neighbors.sides.len()).then(|| course.advance(before, side)).flatten();
        let Some(rest) = step.and_then(|(_, move_cost)| left.checked_sub(move_cost)) else { break };
        cell = before;
        left = rest;
        if let Some(ticks) = course.outset.cost_of_origin(cell) {
            let is_first = |run: &Run| {
                let cost_before = run.turn_cost.saturating_add(ticks / course.tariff.unit);
                run.side == side && cost_before == left && (run.fewest..=run.most).contains(&length)
            };
            if course.first_runs.iter().any(is_first) {
                return Some(Beginning { length, sides_before: Vec::new() });
            }
        }
        let fits = |&earlier: &usize| {
            let turn_cost = course.turn_costs[earlier][side];
            turn_cost.is_some_and(|turn_cost| left.checked_sub(turn_cost) == Some(cost_of(cell, earlier)))
        };
        if length >= course.min_run && course.sides().any(|earlier| fits(&earlier)) {
            longest = Some(Beginning { length, sides_before: course.sides().filter(fits).collect() });
        }
    }
    longest
}
