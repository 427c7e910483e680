//! Races of whole processes: starting, reading the input, searching and printing.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use gridbreak_judge::{PROBLEMS, test_set};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use tempfile::NamedTempFile;

use crate::{best_of, families, geometric_mean};

struct Input(NamedTempFile);

impl Input {
    fn new(bytes: &[u8]) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(bytes).unwrap();
        Self(file)
    }

    fn time(&self, command: &mut Command) -> (String, f64) {
        best_of(|| String::from_utf8(command.stdin(File::open(&self.0).unwrap()).output().unwrap().stdout).unwrap())
    }

    fn gridbreak(&self, args: &[&str]) -> (String, f64) {
        self.time(Command::new(env!("CARGO_BIN_EXE_gridbreak")).args(args))
    }

    fn rival(&self, rival: &str, problem: &str) -> (String, f64) {
        self.time(Command::new(std::env::current_exe().unwrap()).args(["--rival", rival, problem]))
    }
}

fn wall_inputs(side: usize, breaks: Option<u32>, seed: u64) -> Vec<(String, Vec<u8>)> {
    let header = format!("{side} {side}") + &breaks.map(|breaks| format!(" {breaks}")).unwrap_or_default();
    families::all(side, seed).iter().map(|(name, rows)| ((*name).to_owned(), families::input(&header, rows))).collect()
}

fn race(title: &str, problem: &str, inputs: &[(String, Vec<u8>)], rivals: &[&str]) {
    println!("\n{title}: milliseconds, and the speed-up over {}", rivals.join(", "));
    let mut ratios = vec![Vec::new(); rivals.len()];
    for (name, bytes) in inputs {
        let input = Input::new(bytes);
        let (answer, ours) = input.gridbreak(&["judge", problem]);
        print!("{name:18} {:>7} {ours:8.1}", answer.trim());
        for (rival, ratios) in rivals.iter().zip(&mut ratios) {
            let (theirs, time) = input.rival(rival, problem);
            assert_eq!(answer, theirs, "{rival} on {name}");
            ratios.push(time / ours);
            print!(" {:8.1}x", time / ours);
        }
        println!();
    }
    print!("{:35}", "geometric mean");
    ratios.iter().for_each(|ratios| print!(" {:8.1}x", geometric_mean(ratios)));
    println!();
}

pub fn judge(seed: u64) {
    race("boj-2206", "boj-2206", &wall_inputs(1000, None, seed), &["tuned", "textbook", "pathfinding"]);
    race("boj-14442", "boj-14442", &wall_inputs(1000, Some(10), seed), &["tuned", "textbook", "pathfinding"]);
    race("boj-16933", "boj-16933", &wall_inputs(1000, Some(10), seed), &["tuned", "textbook"]);
    race("boj-22944", "boj-22944", &families::rain(seed), &["tuned"]);
}

pub fn wide(seed: u64) {
    race("boj-14442 with 100 breaks", "boj-14442", &wall_inputs(1000, Some(100), seed), &["tuned"]);
}

pub fn huge(seed: u64) {
    race("boj-14442 at 3163x3163", "boj-14442", &wall_inputs(3163, Some(10), seed), &["tuned"]);
}

pub fn floor(seed: u64) {
    println!("\nmilliseconds, and as a multiple of a process that only reads the input");
    let compare = |name: &str, bytes: &[u8], args: &[&str]| {
        let input = Input::new(bytes);
        let ((answer, ours), (_, floor)) = (input.gridbreak(args), input.rival("read", "-"));
        assert!(!answer.is_empty(), "{name}");
        println!("{name:26} {ours:8.1} {:8.1}x", ours / floor);
    };
    wall_inputs(1000, Some(10), seed)[..3].iter().for_each(|(name, bytes)| compare(name, bytes, &["judge", "14442"]));
    let rows = families::all(1024, seed).swap_remove(4).1;
    let redrawn = |wall| {
        rows.iter().map(|row| row.iter().map(|&cell| if cell == b'1' { wall } else { b'.' }).collect()).collect()
    };
    let stay = ["solve", "/dev/stdin", "--to", "0,0", "--json"];
    compare("read 1024x1024 text", &families::input("", &redrawn(b'#')), &stay);
    compare(
        "read 1024x1024 Moving AI",
        &families::input("type octile\nheight 1024\nwidth 1024\nmap", &redrawn(b'@')),
        &stay,
    );
}

pub fn relatives(seed: u64) {
    let maze = families::input("1000 1000 10", &families::maze(1000, &mut Pcg64::seed_from_u64(seed)));
    let (_, yardstick) = Input::new(&maze).rival("tuned", "boj-14442");
    println!("\neach problem's slowest large test: milliseconds, and as a share of tuned on boj-14442's maze");
    for problem in &PROBLEMS[4..] {
        let large = test_set(problem, seed, 0).into_iter().filter(|test| test.name.starts_with("large"));
        let times = large.map(|test| {
            let (answer, time) = Input::new(test.input.as_bytes()).gridbreak(&["judge", problem.id]);
            assert_eq!(answer, test.answer);
            (time, test.name)
        });
        let (time, name) = times.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("{:14} {name:22} {time:8.1} {:8.2}", problem.id, time / yardstick);
    }
}
