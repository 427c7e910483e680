//! The edges between cells: the moves that some traveler could make, whatever it holds and whenever it comes.

use super::Space;
use super::topology::{clears_corners, travel};
use crate::base::cell::Cell;
use crate::rules::model::TileRule;
use crate::rules::moves::{Move, MoveId};

/// A move between two cells of the map, before the tiles are looked at. Most searches drop most moves this early.
#[derive(Clone, Copy)]
pub(crate) struct Neighbor<'a> {
    via: MoveId,
    step: &'a Move,
    from_cell: Cell,
    to_cell: Cell,
    pub to: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge<'a> {
    space: &'a Space<'a>,
    pub(super) step: &'a Move,
    /// The rule of the cell that the edge enters.
    pub(super) rule: &'a TileRule,
    pub via: MoveId,
    pub from: u32,
    pub to: u32,
    pub to_cell: Cell,
}

impl<'a> Space<'a> {
    /// Where one move leads, unless that is off the map.
    #[inline(always)]
    pub(crate) fn neighbor(&self, from_cell: Cell, via: MoveId) -> Option<Neighbor<'a>> {
        let grid = &self.world.grid;
        let step = self.step(via);
        let to_cell = travel(from_cell, step, 1);
        grid.contains(to_cell).then(|| Neighbor { via, step, from_cell, to_cell, to: grid.index(to_cell) })
    }

    /// The edge to a neighbor, unless the map bars it.
    #[inline(always)]
    pub(crate) fn edge(&self, neighbor: Neighbor<'a>) -> Option<Edge<'_>> {
        self.edge_onto(self.enterable(neighbor.to)?, neighbor)
    }

    #[inline(always)]
    fn edge_onto(&self, rule: &'a TileRule, neighbor: Neighbor<'a>) -> Option<Edge<'_>> {
        let Neighbor { via, step, from_cell, to_cell, to } = neighbor;
        if !clears_corners(self.world, from_cell, step) {
            return None;
        }
        Some(Edge { space: self, step, rule, via, from: self.world.grid.index(from_cell), to, to_cell })
    }

    /// Calls `visit` with each edge out of a cell.
    #[inline(always)]
    pub(crate) fn edges_from<'s>(&'s self, from_cell: Cell, mut visit: impl FnMut(Edge<'s>)) {
        for &via in &self.usage.moves {
            if let Some(neighbor) = self.neighbor(from_cell, via)
                && let Some(edge) = self.edge(neighbor)
            {
                visit(edge);
            }
        }
    }

    /// Calls `visit` with each edge into a cell. An edge may come from a shut cell, since a route can start there.
    #[inline(always)]
    pub(crate) fn edges_into<'s>(&'s self, to: u32, mut visit: impl FnMut(Edge<'s>)) {
        let Some(rule) = self.enterable(to) else { return };
        let to_cell = self.world.grid.cell(to);
        for &via in &self.usage.moves {
            let step = self.step(via);
            let from_cell = travel(to_cell, step, -1);
            if self.world.grid.contains(from_cell)
                && let Some(edge) = self.edge_onto(rule, Neighbor { via, step, from_cell, to_cell, to })
            {
                visit(edge);
            }
        }
    }
}

impl Edge<'_> {
    #[inline(always)]
    pub(crate) fn cost(&self) -> u64 {
        self.step.cost(self.space.world.factor(self.rule, self.to))
    }

    /// What the first use of the edge takes of `resource`, before any pickup of it and with no shield.
    #[inline(always)]
    pub(crate) fn spend(&self, resource: usize) -> u64 {
        let fare = u64::from(self.step.spend.of(resource));
        if self.space.task.starts_open(self.to) || self.rule.raised().contains(resource) {
            return fare;
        }
        let mut total = fare + u64::from(self.rule.spend.of(resource));
        for (layer_resource, amount) in self.space.world.layer_spend(self.to) {
            if layer_resource == resource {
                total += u64::from(amount);
            }
        }
        total
    }

    /// How much of `resource` must be held for the first use of the edge.
    #[inline(always)]
    pub(crate) fn need(&self, resource: usize) -> u32 {
        if self.space.task.starts_open(self.to) { 0 } else { self.rule.needs.of(resource) }
    }
}
