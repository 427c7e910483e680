//! Two short looks that settle easy queries before an engine lays out the map.

use fearless_simd::Level;

use super::{Budget, End, Halt, Job, Meter, SHUT, Window, queue};
use crate::rules::model::{DOWN, LEFT, MoveId, RIGHT, UP};
use crate::{Cell, Limit};

/// How far the band reaches to each side of the straight line.
const BAND: usize = 16;

/// A route that only ever moves toward the goal, if an easy one exists. No route can be shorter.
pub(super) fn direct_route(
    budget: &Budget<'_>,
    start: Cell,
    goal: Cell,
    amount: u32,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<MoveId>>, Limit> {
    let (rows, cols) = start.gaps(goal);
    let (down, row_sign) = if goal.row < start.row { (UP, -1) } else { (DOWN, 1) };
    let (across, col_sign) = if goal.col < start.col { (LEFT, -1) } else { (RIGHT, 1) };
    // The spend of the cell so many rows and columns toward the goal, on arriving there without a wait.
    let spend =
        |row: usize, col: usize| match budget.spend(start.shifted(row_sign * row as isize, col_sign * col as isize)) {
            0 => 0,
            spend if budget.is_open_at((row + col) as u64) => spend,
            _ => SHUT,
        };
    meter.charge(rows + cols)?;
    let pay = |left: u32, (row, col)| left.checked_sub(spend(row, col));
    let legs =
        |first, first_count, second, second_count| [vec![first; first_count], vec![second; second_count]].concat();
    if (1..=cols).map(|col| (0, col)).chain((1..=rows).map(|row| (row, cols))).try_fold(amount, pay).is_some() {
        return Ok(Some(legs(across, cols, down, rows)));
    }
    if (1..=rows).map(|row| (row, 0)).chain((1..=cols).map(|col| (rows, col))).try_fold(amount, pay).is_some() {
        return Ok(Some(legs(down, rows, across, cols)));
    }

    // The best budget left, plus one, for each cell of a band along the line from start to goal.
    let width = (cols / (rows + 1) + 2 * BAND + 1).min(cols + 1);
    let first_col = |row: usize| (row * cols / rows.max(1)).saturating_sub(width / 2).min(cols + 1 - width);
    if meter.hold((rows + 1) * width * size_of::<u32>()).is_err() {
        return Ok(None);
    }
    let mut band = Vec::<u32>::new();
    let level = |band: &[u32], row: usize, col: usize| match col.checked_sub(first_col(row)) {
        Some(offset) if offset < width => band[row * width + offset],
        _ => 0,
    };
    for row in 0..=rows {
        meter.charge(width)?;
        band.resize((row + 1) * width, 0);
        let (earlier, current) = band.split_at_mut(row * width);
        let first = first_col(row);
        let above = row.checked_sub(1).and_then(|up| earlier[up * width..].get(first - first_col(up)..));
        let (above, mut before) = (above.unwrap_or_default(), 0);
        for (offset, cell) in current.iter_mut().enumerate() {
            before = match before.max(above.get(offset).copied().unwrap_or(0)) {
                _ if row + offset == 0 => amount + 1,
                offered => offered.saturating_sub(spend(row, first + offset)),
            };
            *cell = before;
        }
        if current.iter().all(|&level| level == 0) {
            return Ok(None);
        }
    }
    if level(&band, rows, cols) == 0 {
        return Ok(None);
    }
    let (mut row, mut col, mut moves) = (rows, cols, Vec::with_capacity(rows + cols));
    while row + col > 0 {
        if col == 0 || (row > 0 && level(&band, row - 1, col) >= level(&band, row, col - 1)) {
            moves.push(down);
            row -= 1;
        } else {
            moves.push(across);
            col -= 1;
        }
    }
    moves.reverse();
    Ok(Some(moves))
}

/// Whether the whole budget cannot carry the traveler the last `radius` steps to the goal. The start must
/// be farther away than that.
pub(super) fn is_sealed(
    budget: &Budget<'_>,
    goal: Cell,
    radius: u64,
    simd: Level,
    scratch: &mut queue::Scratch,
    meter: &mut Meter<'_>,
) -> Result<bool, Limit> {
    let Some(amount) = budget.amount.checked_sub(budget.spend(goal)) else { return Ok(true) };
    let window = Window::around(&budget.task.world.grid, goal, goal, radius as usize);
    let job = Job { window, start: goal, goal: None, amount, horizon: radius, every_arrival: false, trail: false };
    // Walking backward, the clock's phases fall differently, but waits only delay what can be reached.
    let run = queue::run(budget, &job, simd, scratch, meter, |_, _| {}).map_err(|Halt(limit, _)| limit)?;
    Ok(run.end == End::Exhausted { escaped: false })
}
