//! A contestant's solution to boj-2206, boj-14442 or boj-16933, with the fault that its arguments name.

use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let has = |word: &str| args.iter().any(|arg| arg == word);
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut lines = text.lines();
    let header: Vec<usize> = lines.next().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
    let (rows, cols, budget) = (header[0], header[1], *header.get(2).unwrap_or(&1));
    let grid: Vec<_> = lines.map(str::as_bytes).collect();
    assert!(!(has("crash") && cols > 6 && rows > 2), "out of bounds");

    let (has_night, shares_layers, rests_in_walls) = (has("night"), has("two-layers"), !has("restless"));
    let mut seen = vec![0_u32; rows * cols];
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0, 1_i64)]);
    while let Some((row, col, broken, cells)) = queue.pop_front() {
        if (row, col) == (rows - 1, cols - 1) {
            return println!("{}", if has("short") { cells % 100_000 } else { cells });
        }
        let is_night = has_night && cells % 2 == 0;
        let around = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        let moves = around.into_iter().filter(|&(row, col)| row < rows && col < cols);
        let moves = moves.map(|(row, col)| (row, col, broken + usize::from(grid[row][col] == b'1')));
        let wait = (is_night && (rests_in_walls || grid[row][col] == b'0')).then_some((row, col, broken));
        for (row, col, total) in
            moves.filter(|&(.., total)| total <= budget && !(is_night && total > broken)).chain(wait)
        {
            let bit = 1 << (2 * if shares_layers { total.min(1) } else { total } + usize::from(is_night));
            if seen[row * cols + col] & bit == 0 {
                seen[row * cols + col] |= bit;
                queue.push_back((row, col, total, cells + 1));
            }
        }
    }
    println!("-1");
}
