//! A contestant's solution to boj-22944 that prunes on health + durability.

use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let (header, grid) = text.split_once('\n').unwrap();
    let header: Vec<usize> = header.split(' ').map(|word| word.parse().unwrap()).collect();
    let (stride, start) = (header[0] + 1, grid.find('S').unwrap());
    let mut best = vec![0; grid.len()];
    best[start] = header[1];
    let mut queue = VecDeque::from([(start, header[1], 0, 0)]);
    while let Some((cell, health, umbrella, moves)) = queue.pop_front() {
        for to in [cell.wrapping_sub(stride), cell.wrapping_sub(1), cell + stride, cell + 1] {
            let umbrella = match grid.as_bytes().get(to) {
                None | Some(b'\n') => continue,
                Some(b'E') => return println!("{}", moves + 1),
                Some(b'U') => header[2],
                Some(_) => umbrella,
            };
            let (health, umbrella) = if umbrella > 0 { (health, umbrella - 1) } else { (health - 1, 0) };
            if health > 0 && health + umbrella > best[to] {
                best[to] = health + umbrella;
                queue.push_back((to, health, umbrella, moves + 1));
            }
        }
    }
    println!("-1");
}
