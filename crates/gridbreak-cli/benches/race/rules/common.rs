//! What the races against the peer share.

use gridbreak::{Cell, Grid, Query, Rules, World};

use crate::families::Rows;
use crate::timing::{Timed, best_of};

/// Two sums of diagonal steps may differ by this much from rounding.
const TOLERANCE: f64 = 1e-3;

/// A cost, or `None` for no route, and the time that it took to find.
pub type TimedCost = Timed<Option<f64>>;

pub fn world_of(rows: &Rows, rules: &Rules) -> World {
    let grid = Grid::from_rows(rows.iter().map(|row| String::from_utf8_lossy(row))).unwrap();
    World::new(grid, rules).unwrap()
}

/// With a fresh solver, and with the route.
pub fn time_solve(world: &World, query: &Query) -> TimedCost {
    best_of(|| world.solve(query).unwrap().found().map(|route| route.cost().as_f64()))
}

/// Checks that the costs agree, and prints a row of the table.
pub fn report(name: &str, ours: TimedCost, peer: TimedCost) {
    let agree = match (ours.answer, peer.answer) {
        (Some(cost), Some(expected)) => (cost - expected).abs() < TOLERANCE,
        (None, None) => true,
        _ => false,
    };
    assert!(agree, "{name}");
    let cost = ours.answer.unwrap_or(-1.0);
    println!("{name:34} {cost:>9.1} {:9.2} {:9.1}x", ours.millis, peer.millis / ours.millis);
}

/// The four neighbors that are on a map whose bottom right corner is `last`.
pub fn neighbors(Cell { row, col }: Cell, last: Cell) -> impl Iterator<Item = Cell> {
    let around = [
        Cell::new(row, col + 1),
        Cell::new(row + 1, col),
        Cell::new(row, col.wrapping_sub(1)),
        Cell::new(row.wrapping_sub(1), col),
    ];
    around.into_iter().filter(move |cell| cell.row <= last.row && cell.col <= last.col)
}

/// The Manhattan distance to the bottom right corner, which is the peer's heuristic.
pub fn moves_to(last: Cell, from: Cell) -> usize {
    (last.row - from.row) + (last.col - from.col)
}
