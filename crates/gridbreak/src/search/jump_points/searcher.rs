//! A* over jumps.

use super::bill::Bill;
use super::frontier::{Frontier, Node, ROOT};
use super::goals::Goals;
use super::lookup::Lookup;
use super::scan::Scanner;
use crate::base::cost::times;
use crate::rules::moves::MoveId;
use crate::search::answer::Stop;
use crate::search::engine::Request;
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::space::Space;
use crate::world::bitmap::Bitmap;
use crate::world::jump::{Jump, Point};

/// Runs are cut at about the cost that the route is known to have, so that a short query never scans far across
/// a huge map. The cut lies between these lengths. The second keeps a long query on open ground within a band.
const SHORTEST_CUT: i32 = 8;
pub(super) const LONGEST_CUT: i32 = 256;

/// What the two kinds of move cost.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    pub straight: u64,
    pub diagonal: u64,
}

impl Costs {
    pub(super) fn pair(self) -> (u64, u64) {
        (self.straight, self.diagonal)
    }

    #[inline(always)]
    pub(super) fn of(self, jump: Jump) -> u64 {
        times(self.straight, jump.straights.into()).saturating_add(times(self.diagonal, jump.diagonals.into()))
    }
}

pub(super) struct Searcher<'a, 'm> {
    pub space: &'a Space<'a>,
    pub bitmap: Bitmap<'a>,
    pub costs: Costs,
    pub frontier: Frontier<'a>,
    pub jumps: &'a mut Vec<Jump>,
    pub meter: &'a mut Meter<'m>,
    /// The work that landmarks could have cut, had there been any.
    pub work_without_guide: u64,
    /// For every search but that for a goal nearby.
    pub longest_cut: i32,
    goals: Goals,
}

impl<'a, 'm> Searcher<'a, 'm> {
    pub(super) fn new(
        request: &Request<'a>,
        bitmap: Bitmap<'a>,
        costs: Costs,
        scratch: &'a mut Scratch,
        meter: &'a mut Meter<'m>,
    ) -> Self {
        let space = request.space;
        let grid = &*space.world.grid;
        let Scratch { radix: queue, heads: numbers, jump_points: buffers, .. } = scratch;
        Self {
            space,
            bitmap,
            costs,
            frontier: Frontier { grid, nodes: &mut buffers.nodes, numbers, queue },
            jumps: &mut buffers.jumps,
            meter,
            work_without_guide: 0,
            goals: Goals::new(space.task.goals.iter().map(|&goal| Point::of(grid.cell(goal)))),
            longest_cut: if request.tuning.is_eager { 2 } else { LONGEST_CUT },
        }
    }

    /// The node of the nearest goal, if there is a route.
    ///
    /// `key` is given a cell, its index and its cost. It returns a lower bound on the routes that go on from
    /// there, or `None` if none of them is needed.
    pub(super) fn search(
        &mut self,
        longest_cut: i32,
        lookup: Option<&Lookup<'_>>,
        key: impl Fn(Point, u32, u64) -> Option<u64>,
    ) -> Result<Option<Node>, Stop> {
        let Self { space, bitmap, costs, frontier, jumps, meter, goals, .. } = self;
        let max_cost = space.task.max_cost;
        let start = Point::of(space.task.start_cell());
        frontier.clear();
        frontier.start_at(start, |index| key(start, index, 0).filter(|&key| meter.admits(key, max_cost)));

        let mut scanner = Scanner::<false>::new(*bitmap, goals, SHORTEST_CUT.min(longest_cut), jumps);
        let mut bill = Bill::default();
        while let Some((lower_bound, number)) = frontier.pop() {
            let node = frontier.nodes[number as usize];
            if goals.contains(node.at) {
                return Ok(Some(node));
            }
            while scanner.longest_run < longest_cut
                && costs.straight.saturating_mul(scanner.longest_run as u64) < lower_bound
            {
                scanner.longest_run *= 2;
            }
            let known = lookup.and_then(|lookup| lookup.jumps(node.at, node.heading, scanner.longest_run));
            let work = if known.is_some() { 1 } else { scanner.scan(node.at, node.heading) };
            bill.charge(meter, work, frontier, bitmap).map_err(|limit| Stop::at(limit, lower_bound))?;
            let jumps = known.unwrap_or(scanner.jumps);
            if let Some(lookup) = lookup {
                lookup.prefetch_distances(frontier.grid, jumps);
            }
            for &jump in jumps {
                let cost = node.cost.saturating_add(costs.of(jump));
                frontier.offer(jump, number, cost, |index| {
                    key(jump.to, index, cost).filter(|&key| meter.admits(key, max_cost))
                });
            }
        }
        Ok(None)
    }

    /// The moves to a node of the last search.
    pub(super) fn moves_to(&self, mut node: Node) -> Vec<MoveId> {
        let mut ids = [[0; 3]; 3];
        for (id, step) in (0..8).zip(&self.space.world.model.movement.moves) {
            ids[(step.rows + 1) as usize][(step.cols + 1) as usize] = id;
        }
        let id_toward = |rows: i32, cols: i32| ids[(rows.signum() + 1) as usize][(cols.signum() + 1) as usize];

        let mut moves = Vec::new();
        while node.at != self.frontier.nodes[ROOT as usize].at {
            let parent = self.frontier.nodes[node.parent as usize];
            let rows = node.at.row - parent.at.row;
            let cols = node.at.col - parent.at.col;
            let straight = if rows.abs() > cols.abs() { id_toward(rows, 0) } else { id_toward(0, cols) };
            moves.extend(std::iter::repeat_n(straight, rows.abs().abs_diff(cols.abs()) as usize));
            moves.extend(std::iter::repeat_n(id_toward(rows, cols), rows.abs().min(cols.abs()) as usize));
            node = parent;
        }
        moves.reverse();
        moves
    }
}
