//! The breadth-first search for the umbrella problem, with one mistake in it.

use std::collections::VecDeque;

use super::{Mistake, Model};
use crate::case::Case;

#[derive(Clone, Copy)]
struct Walker {
    health: i64,
    umbrella: i64,
    /// A bit for each umbrella used up. Only umbrellas that add up make it matter.
    taken: u32,
}

pub(super) fn search(model: Model, case: &Case) -> i64 {
    let (mistake, durability) = (model.mistake, i64::from(case.header.extra));
    let find = |symbol| case.all_cells().filter(move |&cell| case.get(cell) == symbol).map(|cell| (cell.row, cell.col));
    let (umbrellas, mut cells) = (find(b'U').collect::<Vec<_>>(), case.cells.clone());
    let beats = |old: &Walker, new: &Walker| {
        let (healthier, lasts_longer) =
            (old.health >= new.health, old.health + old.umbrella >= new.health + new.umbrella);
        match mistake {
            Mistake::OneVisitedFlag => true,
            Mistake::PrunesOnHealth => healthier,
            Mistake::PrunesOnSum => lasts_longer,
            _ => healthier && lasts_longer && old.taken & !new.taken == 0,
        }
    };
    let first = Walker { health: case.header.budget.into(), umbrella: 0, taken: 0 };
    let mut queue: VecDeque<_> = find(b'S').map(|start| (start, first, 0)).collect();
    let mut fronts = vec![vec![Vec::new(); case.cols()]; case.rows()];
    queue.iter().for_each(|&((row, col), ..)| fronts[row][col].push(first));
    while let Some((cell, walker, moves)) = queue.pop_front() {
        for (row, col) in model.neighbors(case, cell) {
            let (mut next, symbol) = (walker, cells[row][col]);
            let pick_up =
                |next: &mut Walker| match umbrellas.iter().position(|&cell| cell == (row, col) && symbol == b'U') {
                    Some(at) if mistake == Mistake::UmbrellasAddUp && next.taken >> at & 1 == 0 => {
                        (next.umbrella, next.taken) = (next.umbrella + durability, next.taken | 1 << at);
                    }
                    Some(_) if mistake != Mistake::UmbrellasAddUp => next.umbrella = durability,
                    _ => {}
                };
            let is_dry = match symbol {
                b'E' => mistake != Mistake::RainOnGoal,
                b'U' => mistake == Mistake::NoRainOnUmbrella,
                b'S' => mistake == Mistake::NoRainOnStart,
                _ => false,
            };
            if mistake != Mistake::RainBeforePickup {
                pick_up(&mut next);
            }
            *(if next.umbrella > 0 { &mut next.umbrella } else { &mut next.health }) -= i64::from(!is_dry);
            if mistake == Mistake::RainBeforePickup {
                pick_up(&mut next);
            }
            if symbol == b'U' && mistake == Mistake::UmbrellaGoneForAll {
                cells[row][col] = b'.';
            }
            if next.health < i64::from(mistake != Mistake::AliveAtZero) {
                continue;
            }
            if symbol == b'E' {
                return moves + 1;
            }
            if !fronts[row][col].iter().any(|old| beats(old, &next)) {
                fronts[row][col].push(next);
                queue.push_back(((row, col), next, moves + 1));
            }
        }
    }
    -1
}
