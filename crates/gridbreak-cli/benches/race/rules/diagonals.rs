//! Plain maps with eight neighbors, between random cells.

use gridbreak::{Cell, Movement, Query, Rules, Solver, World};
use pathfinding::prelude::astar;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::families::{self, FLOOR, Rows};
use crate::rules::common::{report, world_of};
use crate::timing::{best_of, geometric_mean};

const SIDE: usize = 512;
const FAMILIES: [&str; 4] = ["scatter-20", "rooms", "maze", "snake-11"];
const TRIPS: usize = 20;

/// The peer needs costs that are totally ordered, so it counts in billionths.
const STRAIGHT_COST: u64 = 1_000_000_000;
const DIAGONAL_COST: u64 = 1_414_213_562;
/// Down, then right.
const OFFSETS: [(isize, isize); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

#[derive(Clone, Copy)]
struct Trip {
    start: Cell,
    goal: Cell,
}

pub fn run(rng: &mut Pcg64) {
    let mut ratios = Vec::new();
    for map in families::all(SIDE, rng.random()) {
        if !FAMILIES.contains(&map.name) {
            continue;
        }
        let rows = &map.rows;
        let world = world_of(rows, &Rules::walls(0).movement(Movement::new().neighbors(8)));
        let mut trips = Vec::new();
        for _ in 0..TRIPS {
            trips.push(Trip { start: random_floor(rows, rng), goal: random_floor(rows, rng) });
        }

        // The answer that is compared is the sum of the costs.
        let mut solver = Solver::new();
        let ours = best_of(|| Some(trips.iter().filter_map(|&trip| solve(&mut solver, &world, trip)).sum()));
        let peer = best_of(|| Some(trips.iter().filter_map(|&trip| solve_with_peer(rows, trip)).sum()));
        report(&format!("8 neighbors, {TRIPS} on {}", map.name), ours, peer);
        ratios.push(peer.millis / ours.millis);
    }
    println!("{:54} {:9.1}x", "  geometric mean", geometric_mean(&ratios));
}

fn is_floor(rows: &Rows, row: usize, col: usize) -> bool {
    row < SIDE && col < SIDE && rows[row][col] == FLOOR
}

fn random_floor(rows: &Rows, rng: &mut Pcg64) -> Cell {
    loop {
        let row = rng.random_range(0..SIDE);
        let col = rng.random_range(0..SIDE);
        if is_floor(rows, row, col) {
            return Cell::new(row, col);
        }
    }
}

fn solve(solver: &mut Solver, world: &World, trip: Trip) -> Option<f64> {
    let route = solver.solve(world, &Query::new(trip.start).to(trip.goal)).unwrap().found()?;
    Some(route.cost().as_f64())
}

fn solve_with_peer(rows: &Rows, Trip { start, goal }: Trip) -> Option<f64> {
    let successors = |&cell: &Cell| OFFSETS.into_iter().filter_map(move |offset| step(rows, cell, offset));
    let (_path, cost) = astar(&start, successors, |&cell| octile_distance(cell, goal), |&cell| cell == goal)?;
    Some(cost as f64 / STRAIGHT_COST as f64)
}

/// Where a move leads and what it costs, if it neither enters a wall nor cuts the corner of one.
fn step(rows: &Rows, from: Cell, (down, right): (isize, isize)) -> Option<(Cell, u64)> {
    let row = from.row.wrapping_add_signed(down);
    let col = from.col.wrapping_add_signed(right);
    let is_clear = is_floor(rows, row, col) && is_floor(rows, from.row, col) && is_floor(rows, row, from.col);
    let cost = if down == 0 || right == 0 { STRAIGHT_COST } else { DIAGONAL_COST };
    is_clear.then_some((Cell::new(row, col), cost))
}

fn octile_distance(from: Cell, to: Cell) -> u64 {
    let rows = from.row.abs_diff(to.row) as u64;
    let cols = from.col.abs_diff(to.col) as u64;
    rows.max(cols) * STRAIGHT_COST + rows.min(cols) * (DIAGONAL_COST - STRAIGHT_COST)
}
