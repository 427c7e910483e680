//! An engine that cannot fit in the memory leaves the task to one that can.

use super::lineup::{settled, solve};
use super::random::Dice;
use crate::{Cell, Grid, Query, Rules, Solver, World};

/// Open ground with one wall, and a nook of rock around 1,1 that leaves no direct route from there.
fn nook(side: usize, breaks: u32) -> World {
    let tile = |cell: Cell| match (cell.row, cell.col) {
        (1, 2) | (2, 1) => "X",
        (5, 5) => "#",
        _ => ".",
    };
    World::new(Grid::from_fn(side, side, tile).unwrap(), &Rules::walls(breaks)).unwrap()
}

#[test]
fn no_budget_stops_for_memory_where_a_larger_one_fits() {
    let query = Query::new(Cell::new(1, 1)).to(Cell::new(999, 999));
    let expected = solve(&mut Solver::new(), &nook(1000, 0), &query);
    for breaks in [1, 30, 253, 254, 255, 256] {
        let found = solve(&mut Solver::new(), &nook(1000, breaks), &query.clone().max_memory(16 << 20));
        assert_eq!(found, expected, "{breaks}");
    }
}

/// Scattered walls, and rock wherever the probe looks.
fn rubble(side: usize, breaks: u32) -> World {
    let mut dice = Dice::new(1);
    let tile = |cell: Cell| match cell {
        _ if cell.row == side / 2 && (cell.col.abs_diff(side / 2) < 20 || cell.col == 0 || cell.col == side - 1) => "X",
        _ if dice.chance(35) => "#",
        _ => ".",
    };
    World::new(Grid::from_fn(side, side, tile).unwrap(), &Rules::walls(breaks)).unwrap()
}

#[test]
fn a_large_budget_is_charged_only_for_the_levels_that_it_reaches() {
    // Two bits for every level of every cell would take 64 MB.
    let query = Query::new(Cell::new(0, 0)).to(Cell::new(999, 999)).max_memory(24 << 20);
    for breaks in [254, 255, 1000] {
        let mut solver = Solver::new();
        let route = settled(solver.solve(&rubble(1000, breaks), &query).unwrap()).unwrap();
        assert_eq!(route.cost().as_whole(), Some(2 * 999));
        assert_eq!(solver.stats().engine, "sweep", "{breaks}");
    }
}

#[test]
fn a_reach_is_charged_for_what_it_touches() {
    // A closet stays in the first window. A long passage outgrows every window that fits.
    for length in [1, 500] {
        let tile = |cell: Cell| if cell.row == 0 && cell.col < length { "." } else { "X" };
        let world = World::new(Grid::from_fn(600, 600, tile).unwrap(), &Rules::walls(1)).unwrap();
        let query = Query::new(Cell::new(0, 0)).max_memory(1 << 20);
        let reach = settled(Solver::new().reach(&world, &query).unwrap()).unwrap();
        assert_eq!(reach.iter().count(), length);
    }
}
