//! Takes needless turns out of a route, without changing its cost, length or levels.
//!
//! Within a stretch of identical ground, any moves with the same sum have the same effect. So two or three
//! runs of moves are replaced by two straight legs wherever those lie on the same ground and turn less.

use std::ops::Range;

use crate::Cell;
use crate::model::{Gait, MoveId};
use crate::task::Task;

/// A pass about halves the runs of a staircase.
const MOST_PASSES: usize = 32;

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

    #[inline]
    fn is_ground(&self, cell: Cell) -> bool {
        let (world, ground) = (self.task.world, self.ground);
        let index = world.grid.index(cell);
        (world.kind(index) == world.kind(ground) || world.rule(index) == world.rule(ground))
            && !self.task.avoids(index)
            && world.grid.costs().is_none_or(|costs| costs[index as usize].total_cmp(&costs[ground as usize]).is_eq())
            && (world.spend_layers.is_empty() || world.layer_spend(index).eq(world.layer_spend(ground)))
    }

    /// Says whether anything changed.
    fn pass(&mut self, stretch: Range<usize>, mut origin: Cell) -> bool {
        let run_end = |moves: &[MoveId], from: usize| {
            from + moves[from..stretch.end].iter().take_while(|&&id| id == moves[from]).count()
        };
        let (mut first, mut changed) = (stretch.start, false);
        while first < stretch.end {
            let one = run_end(self.moves, first);
            let two = run_end(self.moves, one);
            let three = run_end(self.moves, two);
            let replaced = [three, two].into_iter().find(|&end| end > one && self.replace(first..end, origin));
            let end = replaced.unwrap_or(one);
            origin = self.moves[first..end].iter().fold(origin, |cell, &id| self.after(cell, id));
            (first, changed) = (end, changed || replaced.is_some());
        }
        changed
    }

    fn replace(&mut self, span: Range<usize>, origin: Cell) -> bool {
        let old = &self.moves[span.clone()];
        let target = old.iter().fold(origin, |cell, &id| self.after(cell, id));
        let Some([a, b]) = self.legs(origin, target).filter(|[a, b]| a.1 + b.1 == old.len()) else { return false };
        let (before, behind) = (span.start.checked_sub(1).map(|at| self.moves[at]), self.moves.get(span.end).copied());
        let turns = |moves: &mut dyn Iterator<Item = MoveId>| {
            let all = before.into_iter().chain(moves).chain(behind);
            all.fold((0, None), |(turns, last), id| (turns + usize::from(last != Some(id)), Some(id))).0
        };
        for [(first, first_count), (second, second_count)] in [[a, b], [b, a]] {
            let new = std::iter::repeat_n(first, first_count).chain(std::iter::repeat_n(second, second_count));
            if let Some(cost) = self.cost(origin, target, new.clone())
                && turns(&mut new.clone()) < turns(&mut old.iter().copied())
                && self.cost(origin, target, old.iter().copied()) == Some(cost)
            {
                self.moves[span].iter_mut().zip(new).for_each(|(slot, id)| *slot = id);
                return true;
            }
        }
        false
    }

    /// The two runs of moves that make the shortest way across open ground.
    fn legs(&self, from: Cell, to: Cell) -> Option<[(MoveId, usize); 2]> {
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
