//! Takes needless turns out of a route, without changing its cost, length or levels.
//!
//! Within a stretch of identical ground, any moves with the same sum have the same effect. So two or three
//! runs of moves are replaced by two straight legs wherever those lie on the same ground and turn less.

use std::ops::Range;

use crate::Cell;
use crate::query::task::Task;
use crate::rules::model::{Gait, MoveId};

/// A pass about halves the runs of a staircase.
const MOST_PASSES: usize = 32;

/// A move, and how many times it is made.
type Run = (MoveId, usize);

fn length(runs: &[Run]) -> usize {
    runs.iter().map(|&(_, count)| count).sum()
}

fn spelled(runs: &[Run]) -> impl Iterator<Item = MoveId> {
    runs.iter().flat_map(|&(id, count)| std::iter::repeat_n(id, count))
}

pub(crate) fn straighten(task: &Task<'_>, moves: &mut [MoveId]) {
    let mut route = Straightener { task, moves, ground: 0 };
    let (mut first, mut origin) = (0, task.world.grid.cell(task.start));
    while first < route.moves.len() {
        // A stretch crosses ground like its first cell, and may end on any cell.
        let (mut end, mut cell) = (first + 1, route.after(origin, route.moves[first]));
        route.ground = task.world.grid.index(cell);
        if route.is_walk(route.moves[first]) && task.world.rule(route.ground).is_ground() {
            while end < route.moves.len() && route.is_walk(route.moves[end]) && route.is_ground(cell) {
                cell = route.after(cell, route.moves[end]);
                end += 1;
            }
            let _ = (0..MOST_PASSES).all(|_| route.pass(first..end, origin));
        }
        (first, origin) = (end, cell);
    }
}

struct Straightener<'a> {
    task: &'a Task<'a>,
    moves: &'a mut [MoveId],
    ground: u32,
}

impl Straightener<'_> {
    fn is_walk(&self, id: MoveId) -> bool {
        self.task.world.model.moves.get(usize::from(id)).is_some_and(|step| step.gait != Gait::Jump)
    }

    fn after(&self, cell: Cell, id: MoveId) -> Cell {
        self.task.world.model.moves.get(usize::from(id)).map_or(cell, |step| cell.shifted(step.rows, step.cols))
    }

    #[inline(always)]
    fn is_ground(&self, cell: Cell) -> bool {
        let (world, ground) = (self.task.world, self.ground);
        let index = world.grid.index(cell);
        (world.kind(index) == world.kind(ground) || world.rule(index) == world.rule(ground))
            && !self.task.avoids(index)
            && world.grid.costs().is_none_or(|costs| costs[index as usize].total_cmp(&costs[ground as usize]).is_eq())
            && (world.spend_layers.is_empty() || world.layer_spend(index).eq(world.layer_spend(ground)))
    }

    fn after_runs(&self, cell: Cell, runs: &[Run]) -> Cell {
        runs.iter().fold(cell, |cell, &(id, count)| {
            let step = &self.task.world.model.moves[usize::from(id)];
            cell.shifted(step.rows * count as isize, step.cols * count as isize)
        })
    }

    /// Says whether anything changed.
    fn pass(&mut self, stretch: Range<usize>, mut origin: Cell) -> bool {
        let (mut first, mut changed, mut runs) = (stretch.start, false, Vec::new());
        while first < stretch.end {
            let seen = first + length(&runs);
            let ahead = self.moves[seen..stretch.end].chunk_by(|a, b| a == b).map(|run| (run[0], run.len()));
            runs.extend(ahead.take(3 - runs.len()));
            let replaced = (2..=runs.len()).rev().find(|&count| self.replace(first, &runs[..count], origin));
            let done = &runs[..replaced.unwrap_or(1)];
            (origin, first, changed) =
                (self.after_runs(origin, done), first + length(done), changed || replaced.is_some());
            runs.drain(..done.len());
        }
        changed
    }

    fn replace(&mut self, first: usize, old: &[Run], origin: Cell) -> bool {
        let (target, span) = (self.after_runs(origin, old), first..first + length(old));
        let Some([a, b]) = self.legs(origin, target).filter(|legs| length(legs) == span.len()) else { return false };
        let (before, behind) = (first.checked_sub(1).map(|at| self.moves[at]), self.moves.get(span.end).copied());
        let turns = |runs: &[Run]| {
            let all = before.into_iter().chain(runs.iter().filter(|run| run.1 > 0).map(|run| run.0)).chain(behind);
            all.fold((0, None), |(turns, last), id| (turns + usize::from(last != Some(id)), Some(id))).0
        };
        let is_better = |new: &[Run; 2]| {
            turns(new) < turns(old)
                // In a corridor, the corner is in the wall. That is known without walking up to it.
                && (new[0].1 == 0 || new[1].1 == 0 || self.is_ground(self.after_runs(origin, &new[..1])))
                && self
                    .cost(origin, target, spelled(new))
                    .is_some_and(|cost| self.cost(origin, target, spelled(old)) == Some(cost))
        };
        let Some(new) = [[a, b], [b, a]].into_iter().find(is_better) else { return false };
        self.moves[span].iter_mut().zip(spelled(&new)).for_each(|(slot, id)| *slot = id);
        true
    }

    /// The two runs of moves that make the shortest way across open ground.
    fn legs(&self, from: Cell, to: Cell) -> Option<[Run; 2]> {
        let moves = &self.task.world.model.moves;
        let find = |rows, cols| {
            let walk = moves.iter().position(|step| step.gait != Gait::Jump && (step.rows, step.cols) == (rows, cols));
            walk.map(|id| id as MoveId)
        };
        let (rows, cols) = from.gaps(to);
        let (down, across) = (if to.row < from.row { -1 } else { 1 }, if to.col < from.col { -1 } else { 1 });
        let (vertical, horizontal) = (find(down, 0)?, find(0, across)?);
        Some(match find(down, across) {
            Some(diagonal) => {
                [(diagonal, rows.min(cols)), (if rows > cols { vertical } else { horizontal }, rows.abs_diff(cols))]
            }
            None => [(vertical, rows), (horizontal, cols)],
        })
    }

    /// The cost of moves that cross only the stretch's ground on their way to `target`.
    fn cost(&self, mut cell: Cell, target: Cell, mut moves: impl Iterator<Item = MoveId>) -> Option<u64> {
        let world = self.task.world;
        moves.try_fold(0_u64, |total, id| {
            let (step, from) = (&world.model.moves[usize::from(id)], cell);
            cell = self.after(cell, id);
            let index = world.grid.index(cell);
            ((cell == target || self.is_ground(cell)) && world.clears_corners(from, step))
                .then(|| total.saturating_add(step.cost(world.factor(world.rule(index), index))))
        })
    }
}
