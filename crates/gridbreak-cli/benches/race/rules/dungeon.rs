//! An 80x50 dungeon with three digs, lava, eight potions, and a door whose key lies far from the direct way.

use gridbreak::{Cell, Resource, Rules, Tile};
use pathfinding::prelude::astar;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::families::Rows;
use crate::rules::common::{TimedCost, moves_to, neighbors, report, time_solve, world_of};
use crate::timing::{Timed, best_of};

const START: Cell = Cell::new(0, 0);
const GOAL: Cell = Cell::new(49, 79);
/// In a wall that cannot be dug, across the whole map.
const DOOR: Cell = Cell::new(25, 60);
const KEY: Cell = Cell::new(48, 10);
/// Floor, walls and lava, in their proportions.
const GROUND: &[u8] = b"...........#####~~";
const POTIONS: usize = 8;

const DIGS: u8 = 3;
const FULL_HEALTH: u8 = 30;
const LAVA_DAMAGE: u8 = 3;
const POTION_HEALING: u8 = 10;

pub fn run(rng: &mut Pcg64) {
    let mut rows = draw(rng);
    let peer = best_of(|| solve_with_peer(&rows));
    report("dungeon", time_ours(&rows, &rules(false)), peer);

    // The peer cannot model walls that stay open, so its cost is only an upper bound.
    let ours = time_ours(&rows, &rules(true));
    if let Some(upper_bound) = peer.answer {
        assert!(ours.answer.is_some_and(|cost| cost <= upper_bound));
    }
    report("  walls stay open (peer: they shut)", ours, Timed { answer: ours.answer, ..peer });

    // With no key the peer takes minutes to try every state, so it keeps its time with the key.
    rows[KEY.row][KEY.col] = b'.';
    report("  no key (peer: with the key)", time_ours(&rows, &rules(false)), Timed { answer: None, ..peer });
}

fn draw(rng: &mut Pcg64) -> Rows {
    let mut rows = vec![vec![b'.'; GOAL.col + 1]; GOAL.row + 1];
    for symbol in rows.iter_mut().flatten() {
        *symbol = *GROUND.choose(rng).unwrap();
    }
    // On the near side of the door, and clear of the start and the key.
    for _ in 0..POTIONS {
        let row = rng.random_range(1..45);
        let col = rng.random_range(1..59);
        rows[row][col] = b'!';
    }
    for row in &mut rows {
        row[DOOR.col] = b'X';
    }
    for (cell, symbol) in [(START, b'S'), (GOAL, b'E'), (DOOR, b'D'), (KEY, b'k')] {
        rows[cell.row][cell.col] = symbol;
    }
    rows
}

fn rules(walls_stay_open: bool) -> Rules {
    Rules::new()
        .resource("digs", Resource::new(DIGS.into()))
        .resource("health", Resource::new(FULL_HEALTH.into()).min(1).max(FULL_HEALTH.into()))
        .resource("key", Resource::new(0))
        .tile("#", Tile::new().spend("digs", 1).stays_open(walls_stay_open))
        .tile("X", Tile::new().blocked(true))
        .tile("~", Tile::new().spend("health", LAVA_DAMAGE.into()))
        .tile("!", Tile::new().gain("health", POTION_HEALING.into()).once(true))
        .tile("k", Tile::new().refill("key", 1))
        .tile("D", Tile::new().needs("key", 1))
}

fn time_ours(rows: &Rows, rules: &Rules) -> TimedCost {
    let world = world_of(rows, rules);
    time_solve(&world, &world.query().unwrap())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cell: Cell,
    digs: u8,
    health: u8,
    has_key: bool,
    /// A bit for each potion.
    drunk: u8,
}

impl State {
    /// The state after a move, if it is legal.
    fn enter(self, cell: Cell, rows: &Rows, potions: &[Cell]) -> Option<Self> {
        let mut next = Self { cell, ..self };
        match rows[cell.row][cell.col] {
            b'X' => return None,
            b'D' if !self.has_key => return None,
            b'~' if self.health <= LAVA_DAMAGE => return None,
            b'~' => next.health -= LAVA_DAMAGE,
            b'#' => next.digs = self.digs.checked_sub(1)?,
            b'k' => next.has_key = true,
            b'!' => {
                let bit = 1 << potions.iter().position(|&potion| potion == cell).unwrap();
                if self.drunk & bit == 0 {
                    next.drunk |= bit;
                    next.health = FULL_HEALTH.min(self.health + POTION_HEALING);
                }
            }
            _ => {}
        }
        Some(next)
    }
}

fn solve_with_peer(rows: &Rows) -> Option<f64> {
    let potions = &find_potions(rows);
    let successors = |&state: &State| {
        let states = neighbors(state.cell, GOAL).filter_map(move |cell| state.enter(cell, rows, potions));
        states.map(|next| (next, 1))
    };
    let first = State { cell: START, digs: DIGS, health: FULL_HEALTH, has_key: false, drunk: 0 };
    let (_path, cost) = astar(&first, successors, |state| moves_to(GOAL, state.cell), |state| state.cell == GOAL)?;
    Some(cost as f64)
}

fn find_potions(rows: &Rows) -> Vec<Cell> {
    let mut potions = Vec::new();
    for (row, symbols) in rows.iter().enumerate() {
        for (col, &symbol) in symbols.iter().enumerate() {
            if symbol == b'!' {
                potions.push(Cell::new(row, col));
            }
        }
    }
    potions
}
