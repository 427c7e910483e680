//! The programs to beat on the judge problems. Each runs as a process of its own, and trusts its input.

mod rain;
mod walls;

use std::io::Read;

use self::walls::Walls;

/// Answers the input on standard input. The rival `read` only reads it.
pub fn run(rival: &str, problem: &str) {
    let mut text = Vec::new();
    std::io::stdin().read_to_end(&mut text).unwrap();
    if rival == "read" {
        return println!("{}", text.len());
    }
    let newline = text.iter().position(|&byte| byte == b'\n').unwrap();
    let first_line = str::from_utf8(&text[..newline]).unwrap();
    let header: Vec<usize> = first_line.split(' ').map(|word| word.parse().unwrap()).collect();
    let rows = &text[newline + 1..];
    match solve(rival, problem, &header, rows) {
        Some(answer) => println!("{answer}"),
        None => println!("-1"),
    }
}

fn solve(rival: &str, problem: &str, header: &[usize], rows: &[u8]) -> Option<usize> {
    if problem == "boj-22944" {
        return rain::tuned(rows, header[0], header[1], header[2]);
    }
    let cols = header[1];
    // boj-2206 has no budget in its header, and allows one break.
    let budget = *header.get(2).unwrap_or(&1) as u8;
    let has_night = problem == "boj-16933";
    let walls = Walls::new(rows, cols, budget, has_night);
    match rival {
        "textbook" => walls.textbook(),
        "tuned" if has_night => walls.tuned::<true>(),
        "tuned" => walls.tuned::<false>(),
        _ => walls.pathfinding(),
    }
}
