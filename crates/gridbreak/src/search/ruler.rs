//! A lower bound on cost from geometry alone. It is a norm that no move beats, so it is consistent.

use super::Usage;
use crate::Cell;
use crate::query::task::Task;
use crate::rules::model::Gait;

/// With more goals than this, the distance to their bounding box stands in for the nearest.
const MOST_TARGETS: usize = 8;

pub(crate) struct Ruler {
    /// The cost for each cell along the longer and the shorter side.
    long: u64,
    short: u64,
    /// The top-left and bottom-right corners of boxes that hold all goals.
    targets: Vec<(Cell, Cell)>,
}

impl Ruler {
    pub(crate) fn new(task: &Task<'_>, usage: &Usage) -> Self {
        let moves = &task.world.model.moves;
        let cheapest = |gait| moves.iter().find(|step| step.gait == gait).map(|step| step.cost(usage.least_factor));
        let straight = cheapest(Gait::Straight).unwrap_or(0);
        let diagonal = cheapest(Gait::Diagonal).unwrap_or(u64::MAX).min(2 * straight);
        let mut ruler =
            Self { long: straight.min(diagonal), short: diagonal.saturating_sub(straight), targets: Vec::new() };
        for jump in usage.moves.iter().map(|&id| &moves[usize::from(id)]).filter(|step| step.gait == Gait::Jump) {
            let (rows, cols) = (jump.rows.unsigned_abs() as u128, jump.cols.unsigned_abs() as u128);
            let on_foot = u128::from(ruler.long) * rows.max(cols) + u128::from(ruler.short) * rows.min(cols);
            let cost = u128::from(jump.cost(usage.least_factor));
            if cost < on_foot {
                ruler.long = (u128::from(ruler.long) * cost / on_foot) as u64;
                ruler.short = (u128::from(ruler.short) * cost / on_foot) as u64;
            }
        }
        let goals = task.goals.iter().map(|&goal| task.world.grid.cell(goal)).map(|goal| (goal, goal));
        if task.goals.len() <= MOST_TARGETS {
            ruler.targets.extend(goals);
        } else {
            ruler.targets.extend(goals.reduce(|(low, high), (goal, _)| {
                let low = Cell::new(low.row.min(goal.row), low.col.min(goal.col));
                (low, Cell::new(high.row.max(goal.row), high.col.max(goal.col)))
            }));
        }
        ruler
    }

    #[inline(always)]
    pub(super) fn between(&self, from: Cell, to: Cell) -> u64 {
        let (rows, cols) = from.gaps(to);
        let along = self.long.saturating_mul(rows.max(cols) as u64);
        along.saturating_add(self.short.saturating_mul(rows.min(cols) as u64))
    }

    /// 0 for a task with no goal.
    #[inline(always)]
    pub(super) fn to_goal(&self, from: Cell) -> u64 {
        let nearest = |(low, high): &(Cell, Cell)| {
            Cell::new(from.row.max(low.row).min(high.row), from.col.max(low.col).min(high.col))
        };
        self.targets.iter().map(|target| self.between(from, nearest(target))).min().unwrap_or(0)
    }
}
