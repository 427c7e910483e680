//! Looks for a route that only ever moves toward the goal, in the likeliest places.

use crate::base::cell::Cell;
use crate::query::limits::Limit;
use crate::rules::moves::{DOWN, LEFT, MoveId, RIGHT, UP};
use crate::search::budget::problem::{Budget, SHUT};
use crate::search::meter::Meter;

/// How far the band reaches to each side of the straight line. A wider one finds more, and wastes more.
const BAND_REACH: usize = 16;

/// A direct route that spends at most `amount`, if an easy one exists.
pub(super) fn direct_route(
    budget: &Budget<'_>,
    amount: u32,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<MoveId>>, Limit> {
    let goal_box = GoalBox::new(budget);
    meter.charge(goal_box.rows + goal_box.cols)?;
    if let Some(moves) = goal_box.route_along_sides(amount) {
        return Ok(Some(moves));
    }
    let mut band = Band::new(&goal_box);
    if !meter.has_room_for(band.bytes()) {
        return Ok(None);
    }
    for row in 0..=goal_box.rows {
        meter.charge(band.width)?;
        if !band.add_row(row, amount) {
            return Ok(None);
        }
    }
    Ok(band.trace())
}

/// The box between the start and the goal, in rows and columns from the start toward the goal.
struct GoalBox<'a> {
    budget: &'a Budget<'a>,
    start: Cell,
    /// The goal's row and column.
    rows: usize,
    cols: usize,
    /// The moves that lead to the next row and the next column.
    down: MoveId,
    across: MoveId,
}

impl<'a> GoalBox<'a> {
    fn new(budget: &'a Budget<'a>) -> Self {
        let start = budget.start();
        let goal = budget.goal();
        let (rows, cols) = start.gaps(goal);
        let down = if goal.row < start.row { UP } else { DOWN };
        let across = if goal.col < start.col { LEFT } else { RIGHT };
        Self { budget, start, rows, cols, down, across }
    }

    /// The spend of a cell, on arriving there without a wait.
    #[inline(always)]
    fn spend(&self, row: usize, col: usize) -> u32 {
        let map_row = if self.down == UP { self.start.row - row } else { self.start.row + row };
        let map_col = if self.across == LEFT { self.start.col - col } else { self.start.col + col };
        let spend = self.budget.spend(Cell::new(map_row, map_col));
        if spend == 0 || self.budget.is_open_at((row + col) as u64) { spend } else { SHUT }
    }

    /// One of the two routes that turn only once.
    fn route_along_sides(&self, amount: u32) -> Option<Vec<MoveId>> {
        let downs = std::iter::repeat_n(self.down, self.rows);
        let acrosses = std::iter::repeat_n(self.across, self.cols);
        let top = (1..=self.cols).map(|col| (0, col));
        let right = (1..=self.rows).map(|row| (row, self.cols));
        if self.can_pay(top.chain(right), amount) {
            return Some(acrosses.chain(downs).collect());
        }
        let left = (1..=self.rows).map(|row| (row, 0));
        let bottom = (1..=self.cols).map(|col| (self.rows, col));
        if self.can_pay(left.chain(bottom), amount) {
            return Some(downs.chain(acrosses).collect());
        }
        None
    }

    fn can_pay(&self, cells: impl Iterator<Item = (usize, usize)>, mut amount: u32) -> bool {
        for (row, col) in cells {
            let Some(left) = amount.checked_sub(self.spend(row, col)) else { return false };
            amount = left;
        }
        true
    }
}

/// The best level of each cell in a band along the line from the start to the goal.
struct Band<'a> {
    goal_box: &'a GoalBox<'a>,
    width: usize,
    /// `width` for each row so far.
    levels: Vec<u32>,
}

impl<'a> Band<'a> {
    fn new(goal_box: &'a GoalBox<'a>) -> Self {
        let cols_per_row = goal_box.cols / (goal_box.rows + 1);
        let width = (cols_per_row + 2 * BAND_REACH + 1).min(goal_box.cols + 1);
        Self { goal_box, width, levels: Vec::new() }
    }

    fn bytes(&self) -> usize {
        (self.goal_box.rows + 1) * self.width * size_of::<u32>()
    }

    fn first_col(&self, row: usize) -> usize {
        let on_line = row * self.goal_box.cols / self.goal_box.rows.max(1);
        on_line.saturating_sub(self.width / 2).min(self.goal_box.cols + 1 - self.width)
    }

    /// 0 outside the band.
    fn level(&self, row: usize, col: usize) -> u32 {
        match col.checked_sub(self.first_col(row)) {
            Some(offset) if offset < self.width => self.levels[row * self.width + offset],
            _ => 0,
        }
    }

    /// Fills the next row, and says whether any cell of it is reached.
    fn add_row(&mut self, row: usize, amount: u32) -> bool {
        let first_col = self.first_col(row);
        let shift = first_col - self.first_col(row.saturating_sub(1));
        self.levels.resize((row + 1) * self.width, 0);
        let (earlier, current) = self.levels.split_at_mut(row * self.width);
        let last_row = &earlier[earlier.len().saturating_sub(self.width)..];
        let above = last_row.get(shift..).unwrap_or_default();

        let mut level = 0;
        for (offset, cell) in current.iter_mut().enumerate() {
            let is_start = row + offset == 0;
            let offered = level.max(above.get(offset).copied().unwrap_or(0));
            level = if is_start {
                amount + 1
            } else {
                offered.saturating_sub(self.goal_box.spend(row, first_col + offset))
            };
            *cell = level;
        }
        current.iter().any(|&level| level > 0)
    }

    /// The moves to the goal, if the band reaches it.
    fn trace(&self) -> Option<Vec<MoveId>> {
        let mut row = self.goal_box.rows;
        let mut col = self.goal_box.cols;
        if self.level(row, col) == 0 {
            return None;
        }
        let mut moves = Vec::with_capacity(row + col);
        while row + col > 0 {
            let came_from_above = col == 0 || (row > 0 && self.level(row - 1, col) >= self.level(row, col - 1));
            if came_from_above {
                moves.push(self.goal_box.down);
                row -= 1;
            } else {
                moves.push(self.goal_box.across);
                col -= 1;
            }
        }
        moves.reverse();
        Some(moves)
    }
}
