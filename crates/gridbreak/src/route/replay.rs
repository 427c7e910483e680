//! Engines return bare moves, and every route that leaves the library is built here from those moves.

use std::sync::Arc;

use super::Route;
use super::itinerary::Itinerary;
use super::walker::{Choice, Fault, Walker};
use crate::base::error::Error;
use crate::query::task::Task;
use crate::rules::moves::PORTAL;

/// The route that an itinerary describes. It is known to be legal, so an error is a bug.
pub(crate) fn replay(task: &Task<'_>, itinerary: &Itinerary) -> Result<Route, Error> {
    match try_replay(task, itinerary) {
        Ok(replayed) => Ok(replayed.route),
        Err(fault) => Err(Error::bug(&format!("a route that was found does not replay: {fault:?}"))),
    }
}

/// Whether every step of an itinerary is legal, and it ends with what the goal needs.
pub(crate) fn is_legal(task: &Task<'_>, itinerary: &Itinerary) -> bool {
    try_replay(task, itinerary).is_ok_and(|replayed| replayed.meets_goal_needs)
}

/// What an itinerary costs with its goal, if it is legal and does all that the task asks.
pub(crate) fn cost_if_complete(task: &Task<'_>, itinerary: &Itinerary) -> Option<u64> {
    let Replayed { route, meets_goal_needs, may_stop } = try_replay(task, itinerary).ok()?;
    let last_cell = *route.cells.last()?;
    let is_complete = meets_goal_needs && may_stop && task.is_goal(last_cell);
    is_complete.then(|| route.cost().0.saturating_add(task.goal_cost(last_cell)))
}

struct Replayed {
    route: Route,
    meets_goal_needs: bool,
    /// Whether it has passed every via cell, and is in no slide or run that must go on.
    may_stop: bool,
}

fn try_replay(task: &Task<'_>, itinerary: &Itinerary) -> Result<Replayed, Fault> {
    let Itinerary { start, moves, exits, takes } = itinerary;
    let world = task.world;
    let mut exits = exits.iter().copied();
    let mut takes = takes.iter().copied();
    let mut walker = Walker::new(task, *start);
    let has_choice_at_start = task.picks_up_start && world.rule(*start).optional;
    let (mut traveler, start_marks) = walker.first_traveler(has_choice_at_start && takes.next() == Some(true));
    let mut route = Route {
        names: Arc::clone(&world.model.names),
        cols: world.grid.cols() as u32,
        first_phase: task.phase,
        first_step: task.steps,
        cells: Vec::with_capacity(moves.len() + 1),
        costs: Vec::with_capacity(moves.len() + 1),
        marks: Vec::with_capacity(moves.len() + 1),
        changes: Vec::new(),
        levels: Vec::new(),
        bearings: Vec::new(),
        taken: sorted(walker.taken.iter().chain(&traveler.chosen)),
        opened: sorted(walker.opened.iter()),
    };
    let keeps_bearings = world.model.has_course || !world.model.names.switches.is_empty() || !task.vias.is_empty();
    route.push(*start, 0, start_marks, &traveler.levels);
    if keeps_bearings {
        route.bearings.push(walker.bearing(&traveler));
    }

    let mut total: u64 = 0;
    for &via in moves {
        let exit = if via == PORTAL { exits.next().ok_or(Fault::NoSuchLeap)? } else { 0 };
        let mut choice = Choice { via, exit, takes: false };
        if takes.len() > 0
            && let Some((_, to)) = walker.resolve(via, exit)?
            && world.grid.contains(to)
            && world.rule(world.grid.index(to)).optional
        {
            choice.takes = takes.next() == Some(true);
        }
        let step = walker.try_step(choice, &mut traveler)?;
        walker.advance(step);
        total = total.saturating_add(step.cost);
        route.push(world.grid.index(step.to), total, step.marks, &traveler.levels);
        if keeps_bearings {
            route.bearings.push(walker.bearing(&traveler));
        }
    }
    Ok(Replayed {
        route,
        meets_goal_needs: task.goal_needs.iter().all(|(resource, amount)| traveler.levels[resource] >= amount),
        may_stop: walker.vias_passed == task.vias.len() && walker.check_stop(&traveler).is_ok(),
    })
}

fn sorted<'a>(cells: impl Iterator<Item = &'a u32>) -> Vec<u32> {
    let mut cells: Vec<u32> = cells.copied().collect();
    cells.sort_unstable();
    cells
}
