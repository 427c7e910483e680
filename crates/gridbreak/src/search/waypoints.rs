//! A small graph for the label search, in place of the grid.
//!
//! Applies with four neighbors and no clock, when all but a few cells do the same thing. Crossing ground
//! only costs and spends, so between two special cells the shortest leg is the best. Pickups cannot be
//! declined, so a leg goes around every other special cell. Legs are found on a mesh of the rows and columns
//! at and beside special cells, which holds a shortest leg for each pair. The map's size does not matter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Usage;
use super::usage::{has, members, set_of};
use crate::Cell;
use crate::query::task::Task;
use crate::rules::model::{MoveId, STRAIGHT};

const MOST_STOPS: usize = 32;

pub(super) struct Waypoints {
    /// The cost and the bill of one step across the ground.
    pub step_cost: u64,
    pub step_bill: Vec<(usize, u32)>,
    /// Sorted cell indexes, and for each the legs that leave it.
    stops: Vec<u32>,
    legs: Vec<Vec<Leg>>,
    mesh: Mesh,
}

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub to: u32,
    /// The cells crossed before the one at `to`.
    pub ground: u32,
}

impl Waypoints {
    pub(super) fn of(task: &Task<'_>, usage: &Usage, at_any_size: bool) -> Option<Self> {
        let (world, grid) = (task.world, &task.world.grid);
        let has_layers = grid.layers.costs.is_some() || !world.spend_layers.is_empty();
        if world.model.moves.len() != 4 || usage.timed || has_layers || world.tiles.len() > 4 * MOST_STOPS {
            return None;
        }
        let kinds = 0..world.tiles.len();
        let commonest = kinds.clone().max_by_key(|&kind| world.rare_cells(kind).map_or(usize::MAX, <[_]>::len))?;
        let (ground, step) = (&world.tiles[commonest], &world.model.moves[0]);
        let spent = set_of(&ground.spend) | set_of(&step.spend);
        // Steps are paid in bulk, which would change the order of a shield's own spend and its absorbing.
        let shield_is_spent = |resource: usize| world.model.resources[resource].shield.is_some_and(|s| has(spent, s));
        if !ground.is_ground() || members(spent).any(shield_is_spent) {
            return None;
        }
        let mut stops: Vec<_> = task.goals.iter().chain(&task.avoid).copied().chain([task.start]).collect();
        for kind in kinds.filter(|&kind| world.tiles[kind] != *ground) {
            stops.extend(world.rare_cells(kind)?);
        }
        stops.sort_unstable();
        stops.dedup();
        if stops.len() > MOST_STOPS || !(at_any_size || stops.len().pow(3) <= grid.area()) {
            return None;
        }
        let mesh = Mesh::new(task, &stops);
        let legs_from = |&from: &u32| {
            let reached = mesh.spread(grid.cell(from));
            let leg = |&to: &u32| Some(Leg { to, ground: reached[mesh.node(grid.cell(to))]?.0 - 1 });
            stops.iter().filter_map(leg).collect()
        };
        let waypoints = Self {
            step_cost: step.cost(ground.cost),
            step_bill: [&step.spend[..], &ground.spend].concat(),
            legs: stops.iter().map(legs_from).collect(),
            stops,
            mesh,
        };
        // Without bounds, a search toward a goal that is walled off could go round its pickups for ever.
        waypoints.lead_to_goal(task, usage).then_some(waypoints)
    }

    fn lead_to_goal(&self, task: &Task<'_>, usage: &Usage) -> bool {
        let (mut reached, mut next) = (vec![task.start], 0);
        while let Some(&from) = reached.get(next) {
            for leg in self.legs(from).iter().filter(|leg| usage.enterable(task, leg.to).is_some()) {
                reached.extend((!reached.contains(&leg.to)).then_some(leg.to));
            }
            next += 1;
        }
        reached.into_iter().any(|stop| task.is_goal(stop))
    }

    pub(super) fn legs(&self, from: u32) -> &[Leg] {
        self.stops.binary_search(&from).map_or(&[], |stop| &self.legs[stop])
    }

    /// The moves of the leg between two stops, last first.
    pub(super) fn moves_backward(&self, from: Cell, to: Cell) -> Vec<MoveId> {
        let reached = self.mesh.spread(from);
        let (mut node, mut moves) = (self.mesh.node(to), Vec::new());
        while let Some((_, via)) = reached[node]
            && let Some((back, length)) = self.mesh.neighbor(node, (via + 2) % 4)
        {
            moves.extend(std::iter::repeat_n(via, length as usize));
            node = back;
            if node == self.mesh.node(from) {
                break;
            }
        }
        moves
    }
}

struct Mesh {
    rows: Vec<usize>,
    cols: Vec<usize>,
    is_stop: Vec<bool>,
}

impl Mesh {
    fn new(task: &Task<'_>, stops: &[u32]) -> Self {
        let grid = &task.world.grid;
        let lines = |pick: fn(Cell) -> usize, count: usize| {
            let around = |&stop: &u32| pick(grid.cell(stop)).saturating_sub(1)..count.min(pick(grid.cell(stop)) + 2);
            let mut lines: Vec<_> = stops.iter().flat_map(around).collect();
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        let (rows, cols) = (lines(|cell| cell.row, grid.rows()), lines(|cell| cell.col, grid.cols()));
        let mut mesh = Self { is_stop: vec![false; rows.len() * cols.len()], rows, cols };
        for &stop in stops {
            let node = mesh.node(grid.cell(stop));
            mesh.is_stop[node] = true;
        }
        mesh
    }

    fn node(&self, cell: Cell) -> usize {
        self.rows.partition_point(|&row| row < cell.row) * self.cols.len()
            + self.cols.partition_point(|&col| col < cell.col)
    }

    fn neighbor(&self, node: usize, via: MoveId) -> Option<(usize, u32)> {
        let (rows, cols) = STRAIGHT[usize::from(via)];
        let from = Cell::new(node / self.cols.len(), node % self.cols.len());
        let to = from.shifted(rows, cols);
        let length =
            self.rows.get(to.row)?.abs_diff(self.rows[from.row]) + self.cols.get(to.col)?.abs_diff(self.cols[from.col]);
        Some((to.row * self.cols.len() + to.col, length as u32))
    }

    /// For each node, the steps from `from` across ground only, and the last move. For `from` itself, that
    /// is a step out and back.
    fn spread(&self, from: Cell) -> Vec<Option<(u32, MoveId)>> {
        let mut reached = vec![None::<(u32, MoveId)>; self.is_stop.len()];
        let mut queue = BinaryHeap::from([Reverse((0, self.node(from)))]);
        while let Some(Reverse((steps, node))) = queue.pop() {
            for via in 0..4 {
                if let Some((next, length)) = self.neighbor(node, via)
                    && reached[next].is_none_or(|(known, _)| steps + length < known)
                {
                    reached[next] = Some((steps + length, via));
                    queue.extend((!self.is_stop[next]).then_some(Reverse((steps + length, next))));
                }
            }
        }
        reached
    }
}
