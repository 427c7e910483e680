//! A* with resources, guided by the exact costs without them.

use std::collections::{BinaryHeap, VecDeque};

use super::ground::{Ground, weight};
use super::ring::Ring;
use crate::games::maps::{LAVA, ROCK, STATION, TANK, budget_for};

/// A total, the fuel held and a cell as one number, which compares without a branch. The best is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Label(u128);

impl Label {
    fn new(total: f64, held: i32, cell: usize) -> Self {
        // The bits of a positive float order as its value does.
        Self(u128::from(!total.to_bits()) << 64 | (held as u128) << 32 | cell as u128)
    }

    fn parts(self) -> (f64, i32, usize) {
        (f64::from_bits(!(self.0 >> 64) as u64), (self.0 >> 32) as i32, self.0 as u32 as usize)
    }
}

/// Keeps the most fuel seen on each cell, which starts as the most that is too little to get anywhere.
pub fn fuel(ground: &Ground) -> Option<f64> {
    let ahead = ground.costs_to_goal::<true>(None);
    let mut fuel_to_beat = too_little_fuel(ground);
    let mut queue = BinaryHeap::from([Label::new(ahead[ground.start], TANK as i32, ground.start)]);
    while let Some(label) = queue.pop() {
        let (total, held, cell) = label.parts();
        if cell == ground.goal {
            return Some(total);
        }
        if held <= fuel_to_beat[cell] {
            continue;
        }
        fuel_to_beat[cell] = held;
        let paid = total - ahead[cell];
        ground.visit_neighbors::<true>(cell, |next, length| {
            let tile = ground.tiles[next];
            let left = if tile == STATION { TANK as i32 } else { held - 1 };
            if left > fuel_to_beat[next] {
                let total = paid + length * f64::from(weight(tile)) + ahead[next];
                queue.push(Label::new(total, left, next));
            }
        });
    }
    None
}

/// One less than the moves from each cell to a station or the goal.
fn too_little_fuel(ground: &Ground) -> Vec<i32> {
    let mut amounts = vec![i32::MAX; ground.tiles.len()];
    let stations = (0..ground.tiles.len()).filter(|&cell| ground.tiles[cell] == STATION);
    let mut waiting: VecDeque<usize> = stations.chain([ground.goal]).collect();
    for &cell in &waiting {
        amounts[cell] = -1;
    }
    while let Some(cell) = waiting.pop_front() {
        let amount = amounts[cell] + 1;
        ground.visit_neighbors::<true>(cell, |next, _| {
            if amounts[next] == i32::MAX {
                amounts[next] = amount;
                waiting.push_back(next);
            }
        });
    }
    amounts
}

#[derive(Clone, Copy)]
struct Traveler {
    cell: u32,
    digs: i8,
    health: i8,
}

/// Keeps the most health seen on each cell with each number of digs, or more.
pub fn budgets(ground: &Ground) -> Option<u32> {
    let budget = budget_for(ground.side);
    let ahead: Vec<u32> = ground.costs_to_goal::<false>(None).into_iter().map(|cost| cost as u32).collect();
    let mut most_health = vec![-1; ground.tiles.len() * (budget + 1)];
    let mut queue = Ring::<Traveler, 16>::starting_at(ahead[ground.start]);
    queue.push(ahead[ground.start], Traveler { cell: ground.start as u32, digs: budget as i8, health: budget as i8 });
    let mut batch = Vec::new();
    while let Some(total) = queue.take_cheapest(&mut batch) {
        while let Some(Traveler { cell, digs, health }) = batch.pop() {
            let cell = cell as usize;
            if cell == ground.goal {
                return Some(total);
            }
            let front = &mut most_health[cell * (budget + 1)..][..=digs as usize];
            if health <= front[digs as usize] {
                continue;
            }
            front.iter_mut().rev().take_while(|known| **known < health).for_each(|known| *known = health);
            let paid = total - ahead[cell];
            ground.visit_neighbors::<false>(
                cell,
                #[inline(always)]
                |next, _| {
                    let tile = ground.tiles[next];
                    let (digs, health) = (digs - i8::from(tile == ROCK), health - i8::from(tile == LAVA));
                    if digs >= 0 && health > most_health[next * (budget + 1) + digs as usize] {
                        queue.push(paid + weight(tile) + ahead[next], Traveler { cell: next as u32, digs, health });
                    }
                },
            );
        }
    }
    None
}
