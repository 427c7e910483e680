//! Whole processes on the rules of games and robots, against a program written for each.

mod maps;
pub mod rivals;

use std::process::{Command, Stdio};

use rand::SeedableRng;
use rand_pcg::Pcg64;
use wait4::Wait4;

use self::maps::{WORKLOADS, Workload};
use crate::timing::{Timed, best_of, geometric_mean};

const SEEDS: u64 = 3;
/// Floats and ticks round the costs of diagonal moves differently.
const TOLERANCE: f64 = 1e-3;

struct Measured {
    millis: f64,
    megabytes: f64,
}

pub fn run(first_seed: u64) {
    println!("\ngames: gridbreak's milliseconds and megabytes, the rival's, and the speed-up");
    let mut ratios = Vec::new();
    for workload in &WORKLOADS {
        for seed in first_seed..first_seed + SEEDS {
            ratios.push(race(workload, workload.side, seed));
        }
    }
    println!("{:55} {:7.2}x", "geometric mean", geometric_mean(&ratios));
}

pub fn tenfold(seed: u64) {
    println!("\ngames at ten times the cells: gridbreak's milliseconds and megabytes, the rival's, and the speed-up");
    for workload in &WORKLOADS {
        let odd_side = (10 * workload.side * workload.side).isqrt() | 1;
        race(workload, odd_side, seed);
    }
}

/// Prints a row, and returns the speed-up.
fn race(workload: &Workload, side: usize, seed: u64) -> f64 {
    let game = (workload.make)(side, &mut Pcg64::seed_from_u64(seed));
    let folder = tempfile::tempdir().unwrap();
    let (map, rules) = (folder.path().join("map.txt"), folder.path().join("rules.toml"));
    std::fs::write(&map, [game.rows.join(&b'\n'), vec![b'\n']].concat()).unwrap();
    std::fs::write(&rules, game.rules).unwrap();

    let mut gridbreak = Command::new(env!("CARGO_BIN_EXE_gridbreak"));
    let (reply, ours) = measure(gridbreak.args(["solve", "--json", "--rules"]).args([&rules, &map]));
    let (expected, theirs) = measure(this_program().args(["--game-rival", workload.name]).arg(&map));
    let reply: serde_json::Value = serde_json::from_str(&reply).unwrap();
    let cost = if reply["status"] == "no_route" { -1.0 } else { reply["cost"].as_f64().unwrap() };
    assert!((cost - expected.trim().parse::<f64>().unwrap()).abs() < TOLERANCE, "{cost} is not {expected}");

    let ratio = theirs.millis / ours.millis;
    print!("{:8} {side:5} {cost:10.1}", workload.name);
    for Measured { millis, megabytes } in [ours, theirs] {
        print!(" {millis:8.1} {megabytes:5.0}");
    }
    println!(" {ratio:7.2}x");
    ratio
}

fn this_program() -> Command {
    Command::new(std::env::current_exe().unwrap())
}

fn measure(command: &mut Command) -> (String, Measured) {
    let printed = |command: &mut Command| String::from_utf8(command.output().unwrap().stdout).unwrap();
    let Timed { answer, millis } = best_of(|| printed(command));
    let peak = printed(this_program().arg("--peak-memory").arg(command.get_program()).args(command.get_args()));
    (answer, Measured { millis, megabytes: peak.trim().parse::<f64>().unwrap() / 1e6 })
}

/// A process inherits the peak of its parent, so a fresh one has to start the command.
pub fn print_peak_memory(command: &[String]) {
    let child = Command::new(&command[0]).args(&command[1..]).stdout(Stdio::null()).spawn().unwrap();
    println!("{}", child.wait4().unwrap().rusage.maxrss);
}
