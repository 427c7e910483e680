//! The edges between nodes: the moves that some traveler could make, whatever it holds and whenever it comes.

use super::Space;
use super::topology::{clears_barriers, clears_corners, travel};
use crate::base::cell::Cell;
use crate::base::cost::{MAX_TICKS, scale};
use crate::rules::amounts::Amounts;
use crate::rules::model::TileRule;
use crate::rules::moves::{Gait, Move, MoveId, PORTAL, TRANSIT, UP};
use crate::world::links::Hop;

/// The step of an edge into a transit node.
static NO_STEP: Move = Move::link(0.0, Amounts::NONE, Amounts::NONE);

/// An ordinary move or a jump between two cells of the map, before the tiles are looked at. Most searches drop
/// most moves this early.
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
    /// The rule of `to_cell`.
    pub(super) rule: &'a TileRule,
    pub via: MoveId,
    pub from: u32,
    pub to: u32,
    /// For a transit node, the cell that it leads out onto.
    pub to_cell: Cell,
}

impl<'a> Space<'a> {
    /// Where one move leads, unless that is off the map.
    #[inline(always)]
    pub(crate) fn neighbor(&self, from_cell: Cell, via: MoveId) -> Option<Neighbor<'a>> {
        let grid = &self.world.grid;
        let step = self.step(via);
        let to_cell = travel(self.hex, from_cell, step, 1);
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
        if !self.is_clear(from_cell, to, step) {
            return None;
        }
        Some(Edge { space: self, step, rule, via, from: self.world.grid.index(from_cell), to, to_cell })
    }

    #[inline(always)]
    fn is_clear(&self, from_cell: Cell, to: u32, step: &Move) -> bool {
        if self.extras.has_barriers {
            clears_barriers(self.world, from_cell, to, step)
        } else {
            !self.extras.has_corners || clears_corners(self.world, from_cell, step)
        }
    }

    /// Stands for every edge by which `step` enters a cell with this rule, as long as costs do not depend on the cell
    /// that is left.
    #[inline(always)]
    pub(crate) fn any_edge_onto(&self, rule: &'a TileRule, to: u32, step: &'a Move) -> Edge<'_> {
        Edge { space: self, step, rule, via: UP, from: to, to, to_cell: Cell::new(0, 0) }
    }

    /// Whether nothing but the tile where it ends can bar a move.
    #[inline]
    pub(crate) fn is_always_clear(&self, step: &Move) -> bool {
        !self.extras.has_barriers && (step.gait != Gait::Diagonal || !self.extras.has_corners)
    }

    /// Whether the map lets a move end on a cell whose tile can be entered.
    #[inline(always)]
    pub(crate) fn is_clear_onto(&self, to_cell: Cell, step: &Move) -> bool {
        let to = self.world.grid.index(to_cell);
        let from_cell = travel(self.hex, to_cell, step, -1);
        let fits = !self.extras.has_barriers || self.world.fits(to);
        fits && self.world.grid.contains(from_cell) && self.is_clear(from_cell, to, step)
    }

    /// Calls `visit` with each edge out of a node.
    #[inline(always)]
    pub(crate) fn edges_from<'s>(&'s self, from: u32, mut visit: impl FnMut(Edge<'s>)) {
        if self.extras.has_leaps {
            self.leaps_from(from, &mut visit);
        }
        for neighbor in self.neighbors(from) {
            if let Some(edge) = self.edge(neighbor) {
                visit(edge);
            }
        }
    }

    /// Where the ordinary moves and the jumps from a node lead.
    #[inline(always)]
    pub(super) fn neighbors(&self, from: u32) -> impl Iterator<Item = Neighbor<'a>> {
        let moves = if self.is_transit(from) { &[] } else { self.usage.moves.as_slice() };
        let from_cell = self.world.grid.cell(from);
        moves.iter().filter_map(
            #[inline(always)]
            move |&via| self.neighbor(from_cell, via),
        )
    }

    /// Calls `visit` with each edge out of a node that belongs to a link or a portal.
    #[inline(never)]
    pub(super) fn leaps_from<'s>(&'s self, from: u32, visit: &mut dyn FnMut(Edge<'s>)) {
        for to in self.transits_after(from) {
            visit(self.transit(from, to));
        }
        if self.is_transit(from) {
            self.out_of_portal(from).into_iter().for_each(visit);
        } else {
            self.world.links.leaving(from).iter().filter_map(|&hop| self.along_link(hop)).for_each(visit);
        }
    }

    /// Calls `visit` with each edge into a node. An edge may come from a shut cell, since a route can start there.
    #[inline(always)]
    pub(crate) fn edges_into<'s>(&'s self, to: u32, visit: impl FnMut(Edge<'s>)) {
        self.wanted_edges_into(to, |_| true, visit);
    }

    /// As `edges_into`, but it may skip those from a cell that is not wanted.
    #[inline(always)]
    pub(crate) fn wanted_edges_into<'s>(
        &'s self,
        to: u32,
        is_wanted: impl Fn(u32) -> bool,
        mut visit: impl FnMut(Edge<'s>),
    ) {
        if self.extras.has_leaps {
            self.leaps_into(to, &mut visit);
        }
        if self.is_transit(to) {
            return;
        }
        let Some(rule) = self.enterable(to) else { return };
        let to_cell = self.world.grid.cell(to);
        for &via in &self.usage.moves {
            let step = self.step(via);
            let from_cell = travel(self.hex, to_cell, step, -1);
            if self.world.grid.contains(from_cell)
                && is_wanted(self.world.grid.index(from_cell))
                && let Some(edge) = self.edge_onto(rule, Neighbor { via, step, from_cell, to_cell, to })
            {
                visit(edge);
            }
        }
    }

    #[inline(never)]
    fn leaps_into<'s>(&'s self, to: u32, visit: &mut dyn FnMut(Edge<'s>)) {
        if self.is_transit(to) {
            self.nodes_before(to).map(|from| self.transit(from, to)).for_each(visit);
        } else {
            let out_of_portal = self.transits_onto(to).filter_map(|from| self.out_of_portal(from));
            let along_links = self.world.links.entering(to).iter().filter_map(|&hop| self.along_link(hop));
            out_of_portal.chain(along_links).for_each(visit);
        }
    }

    fn transit(&self, from: u32, to: u32) -> Edge<'_> {
        let exit = self.exit_of(to);
        let to_cell = self.world.grid.cell(exit);
        Edge { space: self, step: &NO_STEP, rule: self.world.rule(exit), via: TRANSIT, from, to, to_cell }
    }

    fn out_of_portal(&self, from: u32) -> Option<Edge<'_>> {
        let to = self.exit_of(from);
        let rule = self.enterable(to)?;
        let to_cell = self.world.grid.cell(to);
        Some(Edge { space: self, step: rule.portal.as_deref()?, rule, via: PORTAL, from, to, to_cell })
    }

    fn along_link(&self, hop: Hop) -> Option<Edge<'_>> {
        let Hop { from, to, link, via } = hop;
        let step = &self.world.model.links[link as usize].step;
        Some(Edge { space: self, step, rule: self.enterable(to)?, via, from, to, to_cell: self.world.grid.cell(to) })
    }

    /// Whether any edge can lead into a node.
    #[inline(always)]
    pub(crate) fn can_be_entered(&self, node: u32) -> bool {
        self.is_transit(node) || self.enterable(node).is_some()
    }
}

impl Edge<'_> {
    /// The cost without any turn.
    #[inline(always)]
    pub(crate) fn cost(&self) -> u64 {
        if self.space.extras.has_costs {
            return self.cost_with_extras();
        }
        self.step.cost(self.space.world.factor(self.rule, self.to))
    }

    fn cost_with_extras(&self) -> u64 {
        if self.via == TRANSIT {
            return 0;
        }
        let world = self.space.world;
        let movement = &world.model.movement;
        let mut factor = world.factor(self.rule, self.to);
        if self.step.direction.is_none() {
            return self.step.cost(factor);
        }
        if movement.average_cost {
            factor = factor.midpoint(world.factor(world.rule(self.from), self.from));
        }
        let mut cost = self.step.cost(factor);
        if let Some(climb) = &movement.climb {
            let rise = (world.height(self.to) - world.height(self.from)) as f64;
            cost += if rise > 0.0 { scale(rise, climb.cost_up) } else { scale(-rise, climb.cost_down) };
        }
        cost.min(MAX_TICKS + 1)
    }

    /// What the first use of the edge takes of `resource`, before any pickup of it and with no shield or turn.
    #[inline(always)]
    pub(crate) fn spend(&self, resource: usize) -> u64 {
        let fare = u64::from(self.step.spend.of(resource));
        // A pickup comes before the tile's spend, and may pay for all of it.
        if self.via == TRANSIT || self.space.task.starts_open(self.to) || self.rule.raised().contains(resource) {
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
        let is_let_in = self.via == TRANSIT || self.space.task.starts_open(self.to);
        let of_tile = if is_let_in { 0 } else { self.rule.needs.of(resource) };
        of_tile.max(self.step.needs.of(resource))
    }
}
