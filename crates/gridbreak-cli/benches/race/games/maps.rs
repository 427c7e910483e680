//! Seeded maps under the rules of games and robots, each from corner to corner.

use std::collections::VecDeque;
use std::fmt::Write;

use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::families::{self, Rows, WALL};

pub const BLOCKED: u8 = b'X';
pub const STATION: u8 = b'F';
pub const ROCK: u8 = b'#';
pub const LAVA: u8 = b'~';
pub const TANK: u32 = 200;
pub const TURN_COST: u32 = 1000;
pub const SHORTEST_RUN: usize = 4;
pub const LONGEST_RUN: usize = 10;

const FLOOR: u8 = b'.';
const CELLS_PER_STATION: usize = 6000;
const CELLS_PER_GAP: usize = 25;
/// No key or door is named as a marker or a blocked cell is.
const KEYS: &[u8] = b"abcdfhijklmnopqrtuvwyz";
const KEYS_IN_THE_OPEN: usize = 16;

pub struct Game {
    pub rows: Rows,
    pub rules: String,
}

pub struct Workload {
    pub name: &'static str,
    pub side: usize,
    pub make: fn(side: usize, &mut Pcg64) -> Game,
}

pub const WORKLOADS: [Workload; 7] = [
    Workload { name: "terrain", side: 2000, make: terrain },
    Workload { name: "fuel", side: 600, make: fuel },
    Workload { name: "budgets", side: 160, make: budgets },
    Workload { name: "keys", side: 100, make: keys },
    Workload { name: "vault", side: 81, make: vault },
    Workload { name: "turns", side: 1001, make: turns },
    Workload { name: "runs", side: 700, make: runs },
];

/// What each of the two budgets starts with. A longer way needs more.
pub fn budget_for(side: usize) -> usize {
    side / 8
}

/// Each digit is ground of that cost. Any `other_tiles` follow them.
fn rules(head: &str, other_tiles: &str) -> String {
    let mut rules = format!("{head}\n[tiles]\nX = {{ blocked = true }}\n{other_tiles}\n");
    for cost in 1..=9 {
        writeln!(rules, "{cost} = {{ cost = {cost} }}").unwrap();
    }
    rules
}

/// Rolling hills with eight neighbors.
fn terrain(side: usize, rng: &mut Pcg64) -> Game {
    let [across, down, fine_across, fine_down] = [(); 4].map(|()| {
        let (length, shift) = (rng.random_range(20.0..90.0), rng.random::<f64>());
        (0..side).map(|place| (place as f64 / length + shift).sin()).collect::<Vec<f64>>()
    });
    let mut rows = vec![vec![FLOOR; side]; side];
    for (row, symbols) in rows.iter_mut().enumerate() {
        for (col, symbol) in symbols.iter_mut().enumerate() {
            let hills = 2.0 * across[col] * down[row] + 1.4 * fine_across[col] * fine_down[row];
            *symbol = b'0' + (4.5 + hills + rng.random_range(0.0..2.0)) as u8;
        }
    }
    Game { rows, rules: rules("movement.neighbors = 8", "") }
}

/// Rough ground with stations far apart.
fn fuel(side: usize, rng: &mut Pcg64) -> Game {
    let mut rows = mixed(side, &[(FLOOR, 5), (b'2', 2), (b'5', 2), (BLOCKED, 1)], rng);
    place_in_clearings(&mut rows, &vec![STATION; side * side / CELLS_PER_STATION], rng);
    let head = format!("movement = {{ neighbors = 8, spend.fuel = 1 }}\nresources.fuel.start = {TANK}");
    Game { rows, rules: rules(&head, &format!("F.refill.fuel = {TANK}")) }
}

/// Half of the cells take one of two budgets.
fn budgets(side: usize, rng: &mut Pcg64) -> Game {
    let rows = mixed(side, &[(FLOOR, 25), (b'2', 12), (b'5', 13), (ROCK, 25), (LAVA, 25)], rng);
    let budget = budget_for(side);
    let head = format!("resources = {{ digs.start = {budget}, health.start = {budget} }}");
    Game { rows, rules: rules(&head, "'#'.spend.digs = 1\n'~'.spend.health = 1") }
}

/// Keys to collect in the best order, with no doors.
fn keys(side: usize, rng: &mut Pcg64) -> Game {
    let mut rows = mixed(side, &[(FLOOR, 8), (BLOCKED, 2)], rng);
    place_in_clearings(&mut rows, &KEYS[..KEYS_IN_THE_OPEN], rng);
    Game { rows, rules: key_rules(&KEYS[..KEYS_IN_THE_OPEN]) }
}

/// Keys in the dead ends of a maze. Each one's door hides some that come later, and none that come before.
fn vault(side: usize, rng: &mut Pcg64) -> Game {
    let mut cells = maze(side, rng).concat();
    let parents = parents_in_maze(&cells, side);
    let way_to = |cell: usize| std::iter::successors(Some(cell), |&cell| parents[cell]);
    let mut is_dead_end: Vec<bool> = parents.iter().map(Option::is_some).collect();
    for &cell in parents.iter().flatten().chain([&(cells.len() - 1)]) {
        is_dead_end[cell] = false;
    }
    let mut places = (0..cells.len()).filter(|&cell| is_dead_end[cell]).sample(rng, KEYS.len());
    places.shuffle(rng);
    for (&place, &key) in places.iter().zip(KEYS) {
        cells[place] = key;
    }

    let mut must_stay_open = vec![false; cells.len()];
    must_stay_open[cells.len() - 1] = true;
    for (number, key) in KEYS.iter().enumerate() {
        way_to(places[number]).for_each(|cell| must_stay_open[cell] = true);
        let later_ways = places[number + 1..].iter().flat_map(|&place| way_to(place));
        if let Some(door) = later_ways.filter(|&cell| !must_stay_open[cell] && cells[cell] == FLOOR).choose(rng) {
            cells[door] = key.to_ascii_uppercase();
        }
    }
    Game { rows: cells.chunks(side).map(<[u8]>::to_vec).collect(), rules: key_rules(KEYS) }
}

/// A maze with loops, where turns cost far more than moves.
fn turns(side: usize, rng: &mut Pcg64) -> Game {
    let mut rows = maze(side, rng);
    for _ in 0..side * side / CELLS_PER_GAP {
        rows[rng.random_range(0..side)][rng.random_range(0..side)] = FLOOR;
    }
    Game { rows, rules: rules(&format!("movement.turns.cost = [{TURN_COST}, {}]", 2 * TURN_COST), "") }
}

/// Random costs, crossed in straight runs of bounded length.
fn runs(side: usize, rng: &mut Pcg64) -> Game {
    let rows = (0..side).map(|_| (0..side).map(|_| rng.random_range(b'1'..=b'9')).collect()).collect();
    let head = format!("movement.turns = {{ cost = [0], min_run = {SHORTEST_RUN}, max_run = {LONGEST_RUN} }}");
    Game { rows, rules: rules(&head, "") }
}

fn key_rules(keys: &[u8]) -> String {
    let mut head = String::new();
    let mut tiles = String::new();
    for key in keys.iter().copied().map(char::from) {
        writeln!(head, "resources.{key} = {{}}\ngoal.needs.{key} = 1").unwrap();
        writeln!(tiles, "{key}.refill.{key} = 1\n{}.needs.{key} = 1", key.to_ascii_uppercase()).unwrap();
    }
    rules(&head, &tiles)
}

/// Tiles drawn by their weights, with a clearing in each of the two corners.
fn mixed(side: usize, weights: &[(u8, u32)], rng: &mut Pcg64) -> Rows {
    let mut draw = || weights.choose_weighted(rng, |&(_, weight)| weight).unwrap().0;
    let mut rows: Rows = (0..side).map(|_| (0..side).map(|_| draw()).collect()).collect();
    clear_around(&mut rows, 1, 1);
    clear_around(&mut rows, side - 2, side - 2);
    rows
}

fn clear_around(rows: &mut Rows, row: usize, col: usize) {
    for symbols in &mut rows[row - 1..=row + 1] {
        symbols[col - 1..=col + 1].fill(FLOOR);
    }
}

fn place_in_clearings(rows: &mut Rows, symbols: &[u8], rng: &mut Pcg64) {
    let lines = (3..rows.len() - 3).step_by(3);
    let centers = lines.clone().flat_map(|row| lines.clone().map(move |col| (row, col)));
    for ((row, col), &symbol) in centers.sample(rng, symbols.len()).into_iter().zip(symbols) {
        clear_around(rows, row, col);
        rows[row][col] = symbol;
    }
}

/// A maze with no loops. The side must be odd.
fn maze(side: usize, rng: &mut Pcg64) -> Rows {
    let redrawn = |row: &Vec<u8>| row[..side].iter().map(|&cell| if cell == WALL { BLOCKED } else { FLOOR }).collect();
    families::maze(side + 1, rng)[..side].iter().map(redrawn).collect()
}

/// The cell before each on its way from the first corner.
fn parents_in_maze(cells: &[u8], side: usize) -> Vec<Option<usize>> {
    let mut parents = vec![None; cells.len()];
    let mut waiting = VecDeque::from([0]);
    while let Some(cell) = waiting.pop_front() {
        let (row, col) = (cell / side, cell % side);
        let around = [(row + 1, col), (row, col + 1), (usize::wrapping_sub(row, 1), col), (row, col.wrapping_sub(1))];
        for next in around.into_iter().filter(|&(row, col)| row < side && col < side).map(|(row, col)| row * side + col)
        {
            if cells[next] == FLOOR && parents[cell] != Some(next) {
                parents[next] = Some(cell);
                waiting.push_back(next);
            }
        }
    }
    parents
}
