//! Engines return bare moves, and every route that leaves the library is built here from those moves.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Route;
use super::marks::PICKED_UP;
use super::walker::Walker;
use crate::base::error::Error;
use crate::query::task::Task;
use crate::rules::moves::MoveId;

/// The route that `moves` describe. They are known to be legal, so an error is a bug.
pub(crate) fn replay(task: &Task<'_>, moves: &[MoveId]) -> Result<Route, Error> {
    let grid = &task.world.grid;
    let (mut walker, mut levels) = Walker::start(task);
    let mut route = Route {
        names: Arc::clone(&task.world.model.names),
        cols: grid.cols() as u32,
        first_phase: task.phase,
        cells: Vec::with_capacity(moves.len() + 1),
        costs: Vec::with_capacity(moves.len() + 1),
        marks: Vec::with_capacity(moves.len() + 1),
        changes: Vec::new(),
        levels: Vec::new(),
        taken: sorted(&walker.taken),
        opened: sorted(&walker.opened),
    };
    let start_marks = if levels == task.brought { 0 } else { PICKED_UP };
    route.push(task.start, 0, start_marks, &levels);
    let mut total = 0;
    for &id in moves {
        let Ok(step) = walker.try_step(id, &mut levels) else {
            return Err(Error::bug("a route that was found does not replay"));
        };
        walker.advance(step);
        total += step.cost;
        route.push(grid.index(step.to), total, step.marks, &levels);
    }
    Ok(route)
}

fn sorted(cells: &FxHashSet<u32>) -> Vec<u32> {
    let mut cells: Vec<u32> = cells.iter().copied().collect();
    cells.sort_unstable();
    cells
}
