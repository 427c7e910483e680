//! The rows and columns at and beside the stops. They hold a shortest leg between each pair of stops.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::cell::Cell;
use crate::rules::moves::{DOWN, LEFT, MoveId, RIGHT, STRAIGHT, UP};

/// A node is where one of the rows crosses one of the columns. Nodes are numbered row by row.
pub(super) struct Mesh {
    rows: Vec<usize>,
    cols: Vec<usize>,
    is_stop: Vec<bool>,
}

/// The shortest way to a node that crosses only ground.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub steps: u32,
    pub last_move: MoveId,
}

impl Mesh {
    /// A mesh for stops on a grid whose bottom-right cell is `corner`.
    pub(super) fn new(stops: &[Cell], corner: Cell) -> Self {
        let rows = lines_around(stops.iter().map(|stop| stop.row), corner.row);
        let cols = lines_around(stops.iter().map(|stop| stop.col), corner.col);
        let mut mesh = Self { is_stop: vec![false; rows.len() * cols.len()], rows, cols };
        for &stop in stops {
            let node = mesh.node(stop);
            mesh.is_stop[node] = true;
        }
        mesh
    }

    pub(super) fn node(&self, cell: Cell) -> usize {
        let row = self.rows.partition_point(|&row| row < cell.row);
        let col = self.cols.partition_point(|&col| col < cell.col);
        row * self.cols.len() + col
    }

    /// The next node in a direction, and the steps to it.
    fn neighbor(&self, node: usize, via: MoveId) -> Option<(usize, u32)> {
        let (rows, cols) = STRAIGHT[usize::from(via)];
        let from = Cell::new(node / self.cols.len(), node % self.cols.len());
        let to = from.shifted(rows, cols);
        let steps_down = self.rows.get(to.row)?.abs_diff(self.rows[from.row]);
        let steps_across = self.cols.get(to.col)?.abs_diff(self.cols[from.col]);
        Some((to.row * self.cols.len() + to.col, (steps_down + steps_across) as u32))
    }

    /// The way from a stop to each node. The way to that stop itself is a step out and back.
    pub(super) fn ways_from(&self, stop: Cell) -> Vec<Option<Way>> {
        let mut ways: Vec<Option<Way>> = vec![None; self.is_stop.len()];
        let mut queue = BinaryHeap::from([Reverse((0, self.node(stop)))]);
        while let Some(Reverse((steps_so_far, node))) = queue.pop() {
            for via in [UP, RIGHT, DOWN, LEFT] {
                let Some((next, length)) = self.neighbor(node, via) else { continue };
                let steps = steps_so_far + length;
                if ways[next].is_none_or(|known| steps < known.steps) {
                    ways[next] = Some(Way { steps, last_move: via });
                    if !self.is_stop[next] {
                        queue.push(Reverse((steps, next)));
                    }
                }
            }
        }
        ways
    }

    /// The moves of the leg between two stops, last first.
    pub(super) fn moves_backward(&self, from: Cell, to: Cell) -> Vec<MoveId> {
        let ways = self.ways_from(from);
        let mut node = self.node(to);
        let mut moves = Vec::new();
        while let Some(Way { last_move, .. }) = ways[node]
            && let Some((previous, length)) = self.neighbor(node, opposite(last_move))
        {
            moves.extend(std::iter::repeat_n(last_move, length as usize));
            node = previous;
            if node == self.node(from) {
                break;
            }
        }
        moves
    }
}

fn opposite(via: MoveId) -> MoveId {
    (via + 2) % 4
}

/// Each position with the one before it and the one after it, up to `last`, in order.
fn lines_around(positions: impl Iterator<Item = usize>, last: usize) -> Vec<usize> {
    let mut lines = Vec::new();
    for position in positions {
        lines.extend(position.saturating_sub(1)..=last.min(position + 1));
    }
    lines.sort_unstable();
    lines.dedup();
    lines
}
