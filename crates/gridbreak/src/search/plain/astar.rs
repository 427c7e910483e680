//! A* with one cost for each cell.
//!
//! The heuristic is consistent, so a cell's cost is final when it is popped. Takes time and memory by the
//! cells touched.

use super::nodes::{Node, Nodes};
use crate::base::cell::Cell;
use crate::query::limits::Limit;
use crate::query::task::Source;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::{MoveId, START};
use crate::search::answer::{Answer, Arrival, Stop, UNREACHED, Unanswered, Want};
use crate::search::bounds::heuristic::Heuristic;
use crate::search::engine::Request;
use crate::search::meter::Meter;
use crate::search::radix::RadixQueue;
use crate::search::scratch::Scratch;
use crate::space::Space;
use crate::space::topology::travel;

/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const CELLS_PER_MEMORY_CHECK: usize = 1024;

/// Finds the ways out of a cell.
pub(super) trait Expander {
    /// Offers the cells that a settled cell leads to.
    fn expand(&mut self, search: &mut AStar<'_, '_>, index: u32, node: Node);

    /// Called before each pop, for the work that `expand` has put off.
    fn catch_up(&mut self, _search: &mut AStar<'_, '_>) -> Result<(), Limit> {
        Ok(())
    }

    /// Whether to leave the task to another engine, after `settled` cells have raised the bound by `rise`.
    fn gives_up(&self, _settled: usize, _rise: u64) -> bool {
        false
    }

    fn bytes(&self) -> usize {
        0
    }
}

pub(super) struct AStar<'a, 'm> {
    space: &'a Space<'a>,
    heuristic: Heuristic,
    pub nodes: &'a mut Nodes,
    pub queue: &'a mut RadixQueue,
    pub meter: &'a mut Meter<'m>,
    /// The cost plus estimate of the last cell settled. No route costs less.
    lower_bound: u64,
}

pub(super) fn search(
    request: &Request<'_>,
    expander: impl Expander,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    let space = request.space;
    let Scratch { nodes, radix: queue, salvage, .. } = scratch;
    nodes.reset(space.world.grid.area());
    queue.clear();
    let mut search = AStar { space, heuristic: Heuristic::new(space), nodes, queue, meter, lower_bound: 0 };
    for Source { cell, cost } in space.task.sources() {
        search.offer(space.world.grid.cell(cell), Node { cost, via: START, count: 0 });
    }
    search.meter.hold(search.nodes.bytes())?;
    let answer = search.run(request.want, expander).map_err(|limit| Stop::at(limit, search.lower_bound))?;
    salvage.raise_bound(search.lower_bound);
    answer.ok_or(Unanswered::Declined("its front is wide"))
}

impl AStar<'_, '_> {
    fn run(&mut self, want: Want, mut expander: impl Expander) -> Result<Option<Answer>, Limit> {
        let mut answer = Answer::blank(want, self.space.world.grid.area());
        let mut settled: usize = 0;
        let first_bound = self.heuristic.to_goal(self.space.task.start_cell());
        loop {
            expander.catch_up(self)?;
            let Some((key, index)) = self.queue.pop() else { return Ok(Some(answer)) };
            if self.nodes.is_closed(index) {
                continue;
            }
            self.nodes.close(index);
            let node = self.nodes.best.get(index);
            if want == Want::Reach {
                *answer.least.get_mut(index) = node.cost;
            } else if self.space.task.is_goal(index) {
                let itinerary = Itinerary::of_moves(self.space.task, self.moves_to(index));
                answer.arrivals.push(Arrival { cost: node.cost, spent: 0, itinerary });
                return Ok(Some(answer));
            }
            self.lower_bound = key;
            settled += 1;
            self.meter.charge(self.space.work_per_cell())?;
            if settled.is_multiple_of(CELLS_PER_MEMORY_CHECK) {
                self.meter.hold(self.nodes.bytes() + self.queue.bytes() + expander.bytes() + answer.least.bytes())?;
            }
            if expander.gives_up(settled, key.saturating_sub(first_bound)) {
                return Ok(None);
            }
            expander.expand(self, index, node);
        }
    }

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

    fn moves_to(&self, mut index: u32) -> Vec<MoveId> {
        let grid = &self.space.world.grid;
        let mut moves = Vec::new();
        while index != self.space.task.start {
            let Node { via, count, .. } = self.nodes.best.get(index);
            moves.extend(std::iter::repeat_n(via, count.into()));
            index = grid.index(travel(self.space.hex, grid.cell(index), self.space.step(via), -(count as isize)));
        }
        moves.reverse();
        moves
    }
}
