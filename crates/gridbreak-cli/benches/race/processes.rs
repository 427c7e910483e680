//! Races of whole processes: starting, reading the input, searching and printing.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use gridbreak_judge::{Problem, Sizes, test_set};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use tempfile::NamedTempFile;

use crate::families::{self, Rows, WALL};
use crate::timing::{Timed, best_of, geometric_mean};

/// The problems that come first in the list, and have rivals of their own.
const CORE_PROBLEMS: usize = 4;

/// A file to give processes as their standard input.
struct Input {
    name: String,
    file: NamedTempFile,
}

impl Input {
    fn new(name: &str, bytes: &[u8]) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(bytes).unwrap();
        Self { name: name.to_owned(), file }
    }

    fn time_gridbreak(&self, args: &[&str]) -> Timed<String> {
        self.time(Command::new(env!("CARGO_BIN_EXE_gridbreak")).args(args))
    }

    fn time_rival(&self, rival: &str, problem: &str) -> Timed<String> {
        self.time(Command::new(std::env::current_exe().unwrap()).args(["--rival", rival, problem]))
    }

    fn time(&self, command: &mut Command) -> Timed<String> {
        best_of(|| {
            let output = command.stdin(File::open(&self.file).unwrap()).output().unwrap();
            String::from_utf8(output.stdout).unwrap()
        })
    }
}

/// Every family as an input of the wall problems. boj-2206 has no `breaks` in its header.
fn wall_inputs(side: usize, breaks: Option<u32>, seed: u64) -> Vec<Input> {
    let header = match breaks {
        Some(breaks) => format!("{side} {side} {breaks}"),
        None => format!("{side} {side}"),
    };
    families::all(side, seed).iter().map(|map| Input::new(map.name, &families::input(&header, &map.rows))).collect()
}

/// boj-22944 at its largest, from plenty of health to too little.
fn rain_inputs(seed: u64) -> Vec<Input> {
    const SIDE: usize = 500;
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut inputs = Vec::new();
    for (health, durability) in [(10_000, 5000), (600, 150), (400, 250), (250, 300), (900, 5)] {
        let bytes = families::input(&format!("{SIDE} {health} {durability}"), &families::rain(SIDE, &mut rng));
        inputs.push(Input::new(&format!("h{health}-d{durability}"), &bytes));
    }
    inputs
}

/// Prints a table with a row for each input and a column for each rival.
fn race(title: &str, problem: &str, inputs: &[Input], rivals: &[&str]) {
    println!("\n{title}: milliseconds, and the speed-up over {}", rivals.join(", "));
    let mut ratios_by_rival = vec![Vec::new(); rivals.len()];
    for input in inputs {
        let ours = input.time_gridbreak(&["judge", problem]);
        print!("{:18} {:>7} {:8.1}", input.name, ours.answer.trim(), ours.millis);
        for (rival, ratios) in rivals.iter().zip(&mut ratios_by_rival) {
            let theirs = input.time_rival(rival, problem);
            assert_eq!(ours.answer, theirs.answer, "{rival} on {}", input.name);
            let ratio = theirs.millis / ours.millis;
            ratios.push(ratio);
            print!(" {ratio:8.1}x");
        }
        println!();
    }
    print!("{:35}", "geometric mean");
    for ratios in &ratios_by_rival {
        print!(" {:8.1}x", geometric_mean(ratios));
    }
    println!();
}

pub fn judge(seed: u64) {
    race("boj-2206", "boj-2206", &wall_inputs(1000, None, seed), &["tuned", "textbook", "pathfinding"]);
    race("boj-14442", "boj-14442", &wall_inputs(1000, Some(10), seed), &["tuned", "textbook", "pathfinding"]);
    race("boj-16933", "boj-16933", &wall_inputs(1000, Some(10), seed), &["tuned", "textbook"]);
    race("boj-22944", "boj-22944", &rain_inputs(seed), &["tuned"]);
}

pub fn wide(seed: u64) {
    race("boj-14442 with 100 breaks", "boj-14442", &wall_inputs(1000, Some(100), seed), &["tuned"]);
}

pub fn huge(seed: u64) {
    race("boj-14442 at 3163x3163", "boj-14442", &wall_inputs(3163, Some(10), seed), &["tuned"]);
}

/// Inputs that need almost no search, beside the least that any process could take.
pub fn floor(seed: u64) {
    const EASY_FAMILIES: usize = 3;
    println!("\nmilliseconds, and as a multiple of a process that only reads the input");
    for input in &wall_inputs(1000, Some(10), seed)[..EASY_FAMILIES] {
        compare_with_reading(input, &["judge", "14442"]);
    }

    let rows = families::named("scatter-35", 1024, seed);
    let text = families::input("", &redrawn(&rows, b'#'));
    let moving_ai = families::input("type octile\nheight 1024\nwidth 1024\nmap", &redrawn(&rows, b'@'));
    let stay_on_start = ["solve", "/dev/stdin", "--to", "0,0", "--json"];
    compare_with_reading(&Input::new("read 1024x1024 text", &text), &stay_on_start);
    compare_with_reading(&Input::new("read 1024x1024 Moving AI", &moving_ai), &stay_on_start);
}

fn compare_with_reading(input: &Input, args: &[&str]) {
    let ours = input.time_gridbreak(args);
    let reading = input.time_rival("read", "-");
    assert!(!ours.answer.is_empty(), "{}", input.name);
    println!("{:26} {:8.1} {:8.1}x", input.name, ours.millis, ours.millis / reading.millis);
}

/// With dots for floor, and another symbol for walls.
fn redrawn(rows: &Rows, wall: u8) -> Rows {
    let mut rows = rows.clone();
    for symbol in rows.iter_mut().flatten() {
        *symbol = if *symbol == WALL { wall } else { b'.' };
    }
    rows
}

/// The other problems have no rival, so they are held against one yardstick.
pub fn relatives(seed: u64) {
    let maze = families::maze(1000, &mut Pcg64::seed_from_u64(seed));
    let yardstick = Input::new("maze", &families::input("1000 1000 10", &maze)).time_rival("tuned", "boj-14442");
    println!("\neach problem's slowest large test: milliseconds, and as a share of tuned on boj-14442's maze");
    for id in Problem::ids().skip(CORE_PROBLEMS) {
        let Slowest { name, millis } = slowest_large_test(&Problem::find(id).unwrap(), seed);
        println!("{id:18} {name:22} {millis:8.1} {:8.2}", millis / yardstick.millis);
    }
}

#[derive(Default)]
struct Slowest {
    name: String,
    millis: f64,
}

fn slowest_large_test(problem: &Problem, seed: u64) -> Slowest {
    let mut slowest = Slowest::default();
    for test in test_set(problem, seed, 0, &[Sizes::Large]).unwrap() {
        let ours = Input::new(&test.name, test.input.as_bytes()).time_gridbreak(&["judge", &problem.id]);
        let expected = problem.judge(test.input.as_bytes(), &mut gridbreak::Solver::new()).unwrap().unwrap();
        assert_eq!(ours.answer.trim(), expected);
        if ours.millis >= slowest.millis {
            slowest = Slowest { name: test.name, millis: ours.millis };
        }
    }
    slowest
}
