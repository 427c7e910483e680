//! The programs to beat on the judge problems. Each runs as a process of its own, and trusts its input.

mod best_budget;
mod rain;
mod walls;

use std::io::{self, BufRead, BufReader};

use self::walls::Walls;

/// Few system calls, and few pages to touch.
const BUFFER_BYTES: usize = 32 << 10;

/// Answers the input on standard input. The rival `read` only reads it.
pub fn run(rival: &str, problem: &str) {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, io::stdin().lock());
    if rival == "read" {
        return println!("{}", skip_all(input));
    }
    let mut first_line = String::new();
    input.read_line(&mut first_line).unwrap();
    let header: Vec<usize> = first_line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    match solve(rival, problem, &header, input) {
        Some(answer) => println!("{answer}"),
        None => println!("-1"),
    }
}

fn solve(rival: &str, problem: &str, header: &[usize], input: impl BufRead) -> Option<usize> {
    if problem == "boj-22944" {
        return rain::tuned(&read_all(input), header[0], header[1] as u16, header[2] as u16);
    }
    let rows = header[0];
    let cols = header[1];
    // boj-2206 has no budget in its header, and allows one break.
    let budget = *header.get(2).unwrap_or(&1) as u8;
    let has_night = problem == "boj-16933";
    match rival {
        "tuned" if has_night => best_budget::tuned::<true>(input, rows, cols, budget),
        "tuned" => best_budget::tuned::<false>(input, rows, cols, budget),
        "textbook" => Walls::new(&read_all(input), cols, budget, has_night).textbook(),
        _ => Walls::new(&read_all(input), cols, budget, has_night).pathfinding(),
    }
}

fn read_all(mut input: impl BufRead) -> Vec<u8> {
    let mut text = Vec::new();
    input.read_to_end(&mut text).unwrap();
    text
}

/// Returns how many bytes there were.
fn skip_all(mut input: impl BufRead) -> usize {
    let mut total = 0;
    while let count @ 1.. = input.fill_buf().unwrap().len() {
        input.consume(count);
        total += count;
    }
    total
}
