//! Bounded jump point search, for eight neighbors with strict corners on uniform ground.
//!
//! Of the routes that tie, one takes each diagonal as early as it can. Such a route turns off a straight run
//! only at the end of an obstacle beside it, so the cells in between need never be queued.

use super::super::Usage;
use crate::Cell;
use crate::query::task::Task;
use crate::rules::model::{Gait, Move, MoveId};

/// A run stops here at the latest, so that a short query never scans across a huge map.
const LONGEST_RUN: u16 = 24;

pub(super) struct Runs<'a> {
    task: &'a Task<'a>,
    shut: &'a [bool],
    straight: u64,
    diagonal: u64,
    /// The move for each offset, by `[rows + 1][cols + 1]`.
    ids: [[MoveId; 3]; 3],
}

impl<'a> Runs<'a> {
    pub(super) fn of(task: &'a Task<'a>, usage: &'a Usage) -> Option<Self> {
        let (world, moves) = (task.world, &task.world.model.moves);
        let diagonal = moves.iter().find(|step| step.gait == Gait::Diagonal)?.cost(usage.least_factor);
        let straight = moves[0].cost(usage.least_factor);
        let mut kinds = world.tiles.iter().zip(&usage.shut);
        let applies = usage.moves == [0, 1, 2, 3, 4, 5, 6, 7]
            && world.model.clear_sides == 2
            && (straight + 1..2 * straight).contains(&diagonal)
            && world.grid.layers.costs.is_none()
            && task.avoid.is_empty()
            && task.opened.is_empty()
            && !usage.shut[world.kind(task.start)]
            && kinds
                .all(|(rule, &shut)| rule.solid == shut && (shut || rule.cost.total_cmp(&usage.least_factor).is_eq()));
        let mut ids = [[0; 3]; 3];
        (0..8).zip(moves).for_each(|(id, step)| ids[(step.rows + 1) as usize][(step.cols + 1) as usize] = id);
        applies.then_some(Self { task, shut: &usage.shut, straight, diagonal, ids })
    }

    #[inline(always)]
    fn is_free(&self, cell: Cell, rows: isize, cols: isize) -> bool {
        let (world, cell) = (self.task.world, cell.shifted(rows, cols));
        world.grid.contains(cell) && !self.shut[world.kind(world.grid.index(cell))]
    }

    /// Calls `offer` with the end, the move, the number of moves and the cost of each run worth making from a
    /// cell that was entered by the move `via`.
    #[inline(always)]
    pub(super) fn leaving(&self, from: Cell, via: Option<MoveId>, mut offer: impl FnMut(Cell, MoveId, u16, u64)) {
        let moves = &self.task.world.model.moves;
        let bit = |rows: isize, cols: isize| 1_u8 << self.ids[(rows + 1) as usize][(cols + 1) as usize];
        let mut wanted = match via.map(|via| &moves[usize::from(via)]).map(|step| (step.gait, step.rows, step.cols)) {
            None => u8::MAX,
            Some((Gait::Diagonal, rows, cols)) => bit(rows, 0) | bit(0, cols) | bit(rows, cols),
            Some((_, rows, cols)) => [(cols, rows), (-cols, -rows)]
                .into_iter()
                .filter(|&(down, right)| !self.is_free(from, down - rows, right - cols))
                .fold(bit(rows, cols), |wanted, (down, right)| {
                    wanted | bit(down, right) | bit(down + rows, right + cols)
                }),
        };
        while wanted != 0 {
            let id = wanted.trailing_zeros() as MoveId;
            let Move { gait, rows, cols, .. } = moves[usize::from(id)];
            wanted &= wanted - 1;
            if gait == Gait::Straight {
                if let Some((to, count)) = self.run(from, rows, cols) {
                    offer(to, id, count, self.straight.saturating_mul(count.into()));
                }
            } else if self.is_free(from, rows, 0) && self.is_free(from, 0, cols) && self.is_free(from, rows, cols) {
                offer(from.shifted(rows, cols), id, 1, self.diagonal);
            }
        }
    }

    /// Where a straight run must stop and look around, unless it ends in a dead end.
    #[inline(always)]
    fn run(&self, mut cell: Cell, rows: isize, cols: isize) -> Option<(Cell, u16)> {
        let sides = |cell| u8::from(self.is_free(cell, cols, rows)) | u8::from(self.is_free(cell, -cols, -rows)) << 1;
        let (mut free_sides, mut count) = (sides(cell), 0);
        while self.is_free(cell, rows, cols) {
            (cell, count) = (cell.shifted(rows, cols), count + 1);
            let opened_up = !std::mem::replace(&mut free_sides, sides(cell)) & free_sides;
            if opened_up != 0 || count == LONGEST_RUN || self.task.is_goal(self.task.world.grid.index(cell)) {
                return Some((cell, count));
            }
        }
        None
    }
}
