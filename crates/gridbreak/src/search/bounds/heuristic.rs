//! The distance through the via cells to the nearest goal. It is consistent, and needs no search.

use crate::base::cell::Cell;
use crate::space::Space;
use crate::space::distance::Distance;

/// With more goals than this, the distance to the box around them all stands in for that to the nearest.
const MOST_TARGETS: usize = 8;

pub(in crate::search) struct Heuristic {
    pub distance: Distance,
    targets: Vec<Target>,
    is_boxed: bool,
    /// No route that takes a link or a portal costs less from there on.
    by_leap: u64,
    /// Each via cell, with the bound from it on.
    vias: Vec<(Cell, u64)>,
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
        let is_boxed = goals.len() > MOST_TARGETS;
        let mut targets: Vec<Target> = Vec::new();
        for &index in goals {
            let goal = space.world.grid.cell(index);
            match targets.first_mut() {
                Some(shared) if is_boxed => shared.include(goal),
                _ => targets.push(Target { top_left: goal, bottom_right: goal }),
            }
        }
        let mut heuristic =
            Self { distance: Distance::new(space), targets, is_boxed, by_leap: u64::MAX, vias: Vec::new() };
        heuristic.by_leap = heuristic.least_cost_by_leap(space);
        for &via in space.vias.iter().rev() {
            let cell = space.world.grid.cell(via);
            let rest = match heuristic.vias.last() {
                Some(&(next, rest)) => heuristic.distance.between(cell, next).saturating_add(rest),
                None => heuristic.to_goal(cell),
            };
            heuristic.vias.push((cell, rest));
        }
        heuristic.vias.reverse();
        heuristic
    }

    /// The last leap of a route is followed by a walk.
    fn least_cost_by_leap(&self, space: &Space<'_>) -> u64 {
        let world = space.world;
        let links = world.links.all().iter().map(|hop| (&world.model.links[hop.link as usize].step, hop.to));
        let portals = space.portal_cells().iter().filter_map(|&cell| Some((world.rule(cell).portal.as_deref()?, cell)));
        let mut least = u64::MAX;
        for (step, exit) in links.chain(portals) {
            least = least.min(space.least_cost(step).saturating_add(self.on_foot_to_goal(world.grid.cell(exit))));
        }
        least
    }

    /// The bound for a state. `cell` is that of its node.
    #[inline(always)]
    pub(in crate::search) fn estimate(&self, space: &Space<'_>, node: u32, cell: Cell, vias_passed: u16) -> u64 {
        let is_in_transit = space.is_transit(node);
        match self.vias.get(usize::from(vias_passed)) {
            None if is_in_transit => self.by_leap,
            None => self.to_goal(cell),
            Some(&(_, rest)) if is_in_transit => self.distance.cheapest_leap().saturating_add(rest),
            Some(&(via, rest)) => self.distance.between(cell, via).saturating_add(rest),
        }
    }

    /// With no regard to via cells.
    #[inline(always)]
    pub(in crate::search) fn to_goal(&self, from: Cell) -> u64 {
        self.on_foot_to_goal(from).min(self.by_leap)
    }

    /// 0 for a task with no goal.
    #[inline(always)]
    fn on_foot_to_goal(&self, from: Cell) -> u64 {
        match &self.targets[..] {
            [shared] if self.is_boxed => self.distance.by_rows_and_cols(from, shared.nearest_to(from)),
            [only] => self.distance.on_foot(from, only.top_left),
            targets => targets.iter().map(|target| self.distance.on_foot(from, target.top_left)).min().unwrap_or(0),
        }
    }
}
