//! The cells that A* has reached, and those of them that it has yet to settle.

use super::nodes::{Node, Nodes};
use crate::base::cell::Cell;
use crate::rules::moves::MoveId;
use crate::search::answer::UNREACHED;
use crate::search::bounds::heuristic::Heuristic;
use crate::search::meter::Meter;
use crate::search::radix::RadixQueue;
use crate::space::Space;
use crate::space::topology::travel;

pub(super) struct Frontier<'a, 'm> {
    pub space: &'a Space<'a>,
    pub heuristic: Heuristic,
    pub nodes: &'a mut Nodes,
    pub queue: &'a mut RadixQueue,
    pub meter: &'a mut Meter<'m>,
    /// The cost plus estimate of the last cell settled. No route costs less.
    pub lower_bound: u64,
}

impl Frontier<'_, '_> {
    /// Queues a cell, if `node` is the cheapest way to it so far.
    #[inline(always)]
    pub(super) fn offer(&mut self, to: Cell, node: Node) {
        let index = self.space.world.grid.index(to);
        let known = self.nodes.best.get_mut(index);
        // A cost that saturated must still be seen to pass the largest total.
        if node.cost < known.cost || known.cost == UNREACHED {
            let total = node.cost.saturating_add(self.heuristic.to_goal(to));
            if self.meter.admits(total, self.space.task.max_cost) {
                *known = node;
                self.queue.push(total, index);
            }
        }
    }

    pub(super) fn moves_to(&self, mut index: u32) -> Vec<MoveId> {
        let grid = &self.space.world.grid;
        let mut moves = Vec::new();
        while index != self.space.task.start {
            let via = self.nodes.best.get(index).via;
            moves.push(via);
            index = grid.index(travel(self.space.hex, grid.cell(index), self.space.step(via), -1));
        }
        moves.reverse();
        moves
    }
}
