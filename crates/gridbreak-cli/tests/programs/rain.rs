//! A contestant's solution to boj-22944 that prunes on health + durability.

use std::collections::VecDeque;
use std::io::Read;

#[derive(Clone, Copy)]
struct State {
    /// An index into the text of the grid, newlines included.
    cell: usize,
    health: usize,
    umbrella: usize,
    moves: usize,
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let (first_line, grid) = text.split_once('\n').unwrap();
    let header: Vec<usize> = first_line.split(' ').map(|word| word.parse().unwrap()).collect();
    match search(grid, header[0], header[1], header[2]) {
        Some(moves) => println!("{moves}"),
        None => println!("-1"),
    }
}

fn search(grid: &str, side: usize, health: usize, durability: usize) -> Option<usize> {
    let stride = side + 1;
    let start = grid.find('S').unwrap();
    let mut best_sum = vec![0; grid.len()];
    best_sum[start] = health;
    let mut queue = VecDeque::from([State { cell: start, health, umbrella: 0, moves: 0 }]);
    while let Some(state) = queue.pop_front() {
        let from = state.cell;
        for cell in [from.wrapping_sub(stride), from.wrapping_sub(1), from + stride, from + 1] {
            let mut next = State { cell, moves: state.moves + 1, ..state };
            match grid.as_bytes().get(cell) {
                None | Some(b'\n') => continue,
                Some(b'E') => return Some(next.moves),
                Some(b'U') => next.umbrella = durability,
                Some(_) => {}
            }
            if next.umbrella > 0 {
                next.umbrella -= 1;
            } else {
                next.health -= 1;
            }
            // The mistake: a state with a smaller sum but more health can still win.
            let sum = next.health + next.umbrella;
            if next.health > 0 && sum > best_sum[cell] {
                best_sum[cell] = sum;
                queue.push_back(next);
            }
        }
    }
    None
}
