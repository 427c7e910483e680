//! The distance to the nearest goal. It is consistent, and takes no time to prepare.

use crate::base::cell::Cell;
use crate::space::Space;
use crate::space::distance::Distance;

/// With more goals than this, the distance to the box around them all stands in for that to the nearest.
const MOST_TARGETS: usize = 8;

pub(in crate::search) struct Heuristic {
    pub distance: Distance,
    targets: Vec<Target>,
}

/// A box that holds goals.
#[derive(Clone, Copy)]
struct Target {
    top_left: Cell,
    bottom_right: Cell,
}

impl Target {
    fn include(&mut self, goal: Cell) {
        self.top_left = Cell::new(self.top_left.row.min(goal.row), self.top_left.col.min(goal.col));
        self.bottom_right = Cell::new(self.bottom_right.row.max(goal.row), self.bottom_right.col.max(goal.col));
    }

    #[inline(always)]
    fn nearest_to(&self, cell: Cell) -> Cell {
        let row = cell.row.max(self.top_left.row).min(self.bottom_right.row);
        let col = cell.col.max(self.top_left.col).min(self.bottom_right.col);
        Cell::new(row, col)
    }
}

impl Heuristic {
    pub(in crate::search) fn new(space: &Space<'_>) -> Self {
        let goals = &space.task.goals;
        let mut targets: Vec<Target> = Vec::new();
        for &index in goals {
            let goal = space.world.grid.cell(index);
            match targets.first_mut() {
                Some(shared) if goals.len() > MOST_TARGETS => shared.include(goal),
                _ => targets.push(Target { top_left: goal, bottom_right: goal }),
            }
        }
        Self { distance: Distance::new(space), targets }
    }

    /// 0 for a task with no goal.
    #[inline(always)]
    pub(in crate::search) fn to_goal(&self, from: Cell) -> u64 {
        let distances = self.targets.iter().map(|target| self.distance.between(from, target.nearest_to(from)));
        distances.min().unwrap_or(0)
    }
}
