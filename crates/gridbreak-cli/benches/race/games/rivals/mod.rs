//! A program for each workload, as one would write it for those rules alone. Each trusts its input.

mod collect;
mod ground;
mod ring;
mod spend;
mod steer;

use self::ground::Ground;

/// Prints the cost from corner to corner, or -1.
pub fn run(workload: &str, map: &str) {
    let ground = Ground::new(&std::fs::read(map).unwrap());
    let cost = match workload {
        "terrain" => Some(ground.costs_to_goal::<true>(Some(ground.start))[ground.start]),
        "fuel" => spend::fuel(&ground),
        "budgets" => spend::budgets(&ground).map(f64::from),
        "keys" => collect::by_subsets(&ground).map(f64::from),
        "vault" => collect::by_dijkstra(&ground).map(f64::from),
        "turns" => steer::turns(&ground).map(f64::from),
        _ => steer::runs(&ground).map(f64::from),
    };
    println!("{}", cost.unwrap_or(-1.0));
}
