//! A contestant's solution to boj-2206, boj-14442 or boj-16933. Its arguments change it:
//!
//! - `night`: walls break only by day, as boj-16933 asks.
//! - `two-layers`: states that have broken any walls share one visited layer.
//! - `restless`: it never waits inside a wall.
//! - `short`: it prints the answer modulo 100,000.
//! - `crash`: it panics on maps of 3x7 and larger.

use std::collections::VecDeque;
use std::io::Read;

#[derive(Clone, Copy)]
struct State {
    row: usize,
    col: usize,
    broken: usize,
    /// In cells, as the answer counts them.
    length: usize,
}

struct Search<'a> {
    grid: Vec<&'a [u8]>,
    rows: usize,
    cols: usize,
    budget: usize,
    has_night: bool,
    has_two_layers: bool,
    waits_in_walls: bool,
}

fn has_argument(word: &str) -> bool {
    std::env::args().any(|argument| argument == word)
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut lines = text.lines();
    let header: Vec<usize> = lines.next().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
    let search = Search {
        grid: lines.map(str::as_bytes).collect(),
        rows: header[0],
        cols: header[1],
        budget: *header.get(2).unwrap_or(&1),
        has_night: has_argument("night"),
        has_two_layers: has_argument("two-layers"),
        waits_in_walls: !has_argument("restless"),
    };
    if has_argument("crash") && search.rows >= 3 && search.cols >= 7 {
        panic!("out of bounds");
    }
    match search.run() {
        Some(length) if has_argument("short") => println!("{}", length % 100_000),
        Some(length) => println!("{length}"),
        None => println!("-1"),
    }
}

impl Search<'_> {
    fn run(&self) -> Option<usize> {
        // For each cell, a bit for each layer and phase.
        let mut seen = vec![0_u32; self.rows * self.cols];
        let mut queue = VecDeque::from([State { row: 0, col: 0, broken: 0, length: 1 }]);
        while let Some(state) = queue.pop_front() {
            if state.row == self.rows - 1 && state.col == self.cols - 1 {
                return Some(state.length);
            }
            for next in self.successors(state).into_iter().flatten() {
                let layer = if self.has_two_layers { next.broken.min(1) } else { next.broken };
                let bit = 1 << (2 * layer + usize::from(self.is_night(next)));
                let cell = next.row * self.cols + next.col;
                if seen[cell] & bit == 0 {
                    seen[cell] |= bit;
                    queue.push_back(next);
                }
            }
        }
        None
    }

    fn successors(&self, state: State) -> [Option<State>; 5] {
        let State { row, col, .. } = state;
        [
            self.enter(state, row.wrapping_sub(1), col),
            self.enter(state, row + 1, col),
            self.enter(state, row, col.wrapping_sub(1)),
            self.enter(state, row, col + 1),
            self.wait(state),
        ]
    }

    fn enter(&self, from: State, row: usize, col: usize) -> Option<State> {
        if row >= self.rows || col >= self.cols {
            return None;
        }
        let is_wall = self.grid[row][col] == b'1';
        if is_wall && (from.broken == self.budget || self.is_night(from)) {
            return None;
        }
        Some(State { row, col, broken: from.broken + usize::from(is_wall), length: from.length + 1 })
    }

    fn wait(&self, state: State) -> Option<State> {
        let may_wait_here = self.waits_in_walls || self.grid[state.row][state.col] == b'0';
        (self.is_night(state) && may_wait_here).then_some(State { length: state.length + 1, ..state })
    }

    fn is_night(&self, state: State) -> bool {
        self.has_night && state.length.is_multiple_of(2)
    }
}
