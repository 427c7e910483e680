//! Races within one process, against the `pathfinding` crate's A* over whole states, which is called the peer.

mod common;
mod diagonals;
mod dungeon;
mod risk;
mod short_queries;

use rand::SeedableRng;
use rand_pcg::Pcg64;

pub fn run(seed: u64) {
    println!("\nthe cost, milliseconds, and the speed-up over pathfinding");
    let mut rng = Pcg64::seed_from_u64(seed);
    dungeon::run(&mut rng);
    risk::run(&mut rng);
    diagonals::run(&mut rng);
    short_queries::run(seed);
}
