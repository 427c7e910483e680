//! Dial's algorithm over a cell and the axis of the last move.

use super::ground::{Ground, weight};
use super::ring::Ring;
use crate::games::maps::{BLOCKED, LONGEST_RUN, SHORTEST_RUN, TURN_COST};

/// `edges` is given a cell, an axis and a cost, and offers each of the same that follows.
#[inline(always)]
fn search<const SIZE: usize>(ground: &Ground, edges: impl Fn(usize, usize, u32, &mut Frontier<SIZE>)) -> Option<u32> {
    let mut frontier = Frontier { costs: vec![u32::MAX; 2 * ground.tiles.len()], queue: Ring::starting_at(0) };
    for axis in [0, 1] {
        frontier.offer(ground.start, axis, 0);
    }
    let mut batch = Vec::new();
    while let Some(cost) = frontier.queue.take_cheapest(&mut batch) {
        for state in batch.iter().map(|&state| state as usize) {
            if state / 2 == ground.goal {
                return Some(cost);
            }
            if frontier.costs[state] == cost {
                edges(state / 2, state % 2, cost, &mut frontier);
            }
        }
    }
    None
}

struct Frontier<const SIZE: usize> {
    costs: Vec<u32>,
    queue: Ring<u32, SIZE>,
}

impl<const SIZE: usize> Frontier<SIZE> {
    #[inline(always)]
    fn offer(&mut self, cell: usize, axis: usize, cost: u32) {
        let state = 2 * cell + axis;
        if cost < self.costs[state] {
            self.costs[state] = cost;
            self.queue.push(cost, state as u32);
        }
    }
}

/// Turning back never pays, so it may as well be free.
pub fn turns(ground: &Ground) -> Option<u32> {
    let offsets = ground.offsets();
    search::<1024>(ground, |cell, axis, cost, frontier| {
        for (heading, offset) in offsets.into_iter().enumerate() {
            let next = cell.wrapping_add(offset);
            if ground.tiles[next] != BLOCKED {
                frontier.offer(next, heading % 2, cost + 1 + if heading % 2 == axis { 0 } else { TURN_COST });
            }
        }
    })
}

/// An edge is a whole run.
pub fn runs(ground: &Ground) -> Option<u32> {
    let offsets = ground.offsets();
    let weights: Vec<u8> =
        ground.tiles.iter().map(|&tile| if tile == BLOCKED { 0 } else { weight(tile) as u8 }).collect();
    search::<128>(ground, |first, last_axis, first_cost, frontier| {
        let axis = 1 - last_axis;
        for offset in [offsets[axis], offsets[axis + 2]] {
            let (mut cell, mut cost) = (first, first_cost);
            for earlier_moves in 0..LONGEST_RUN {
                cell = cell.wrapping_add(offset);
                if weights[cell] == 0 {
                    break;
                }
                cost += u32::from(weights[cell]);
                if earlier_moves + 1 >= SHORTEST_RUN {
                    frontier.offer(cell, axis, cost);
                }
            }
        }
    })
}
