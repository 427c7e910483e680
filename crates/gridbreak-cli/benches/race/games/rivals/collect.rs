//! Collecting every key, over one shortest leg for each pair. That is exact only with no doors, or with no loops.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::ground::Ground;

const NO_WAY: u32 = 1 << 24;

#[derive(Clone, Copy)]
struct Leg {
    steps: u32,
    /// A bit for each key that lies on the way, or whose door does.
    needs: u32,
}

/// The legs from each key and then from the start, to each key and then to the goal.
fn legs(ground: &Ground) -> Vec<Vec<Leg>> {
    let keys: Vec<usize> = (0..ground.tiles.len()).filter(|&cell| ground.tiles[cell].is_ascii_lowercase()).collect();
    let mut bits_by_tile = [0; 256];
    for (number, &cell) in keys.iter().enumerate() {
        let tile = ground.tiles[cell];
        bits_by_tile[usize::from(tile)] = 1 << number;
        bits_by_tile[usize::from(tile.to_ascii_uppercase())] = 1 << number;
    }
    let legs_from = |&first: &usize| {
        let mut legs = vec![Leg { steps: NO_WAY, needs: 0 }; ground.tiles.len()];
        legs[first].steps = 0;
        let mut reached = Vec::with_capacity(legs.len());
        reached.push(first);
        let mut expanded = 0;
        while let Some(&cell) = reached.get(expanded) {
            expanded += 1;
            let Leg { steps, needs } = legs[cell];
            let longer = Leg { steps: steps + 1, needs: needs | bits_by_tile[usize::from(ground.tiles[cell])] };
            ground.visit_neighbors::<false>(cell, |next, _| {
                if legs[next].steps == NO_WAY {
                    legs[next] = longer;
                    reached.push(next);
                }
            });
        }
        keys.iter().chain([&ground.goal]).map(|&last| legs[last]).collect()
    };
    keys.iter().chain([&ground.start]).map(legs_from).collect()
}

fn each_bit(mut bits: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Held and Karp's table of the least steps for each set of keys and each last key, for sixteen keys and no doors.
pub fn by_subsets(ground: &Ground) -> Option<u32> {
    const KEYS: usize = 16;
    let legs = legs(ground);
    // Steps fit in 16 bits, which makes a row of the table one or two vectors.
    let row =
        |from: usize| -> [i16; KEYS] { std::array::from_fn(|to| legs[from][to].steps.min(i16::MAX as u32) as i16) };
    let between: [[i16; KEYS]; KEYS] = std::array::from_fn(row);
    let mut least = vec![[i16::MAX; KEYS]; 1 << KEYS];
    for set in 0..least.len() {
        let mut onward = if set == 0 { row(KEYS) } else { [i16::MAX; KEYS] };
        for last in each_bit(set) {
            let steps = least[set][last];
            onward = std::array::from_fn(|next| onward[next].min(steps.saturating_add(between[last][next])));
        }
        for next in each_bit(!set % (1 << KEYS)) {
            least[set | 1 << next][next] = onward[next];
        }
    }
    let with_all = least.last()?.iter().zip(&legs).filter(|&(&steps, _)| steps < i16::MAX);
    with_all.map(|(&steps, legs)| steps as u32 + legs[KEYS].steps).min().filter(|&steps| steps < NO_WAY)
}

/// Dijkstra's algorithm over the last key and the keys held.
pub fn by_dijkstra(ground: &Ground) -> Option<u32> {
    let legs = legs(ground);
    let keys = legs.len() - 1;
    let (start, goal, all_keys) = (keys, keys + 1, (1 << keys) - 1);
    let mut settled = FxHashSet::default();
    let mut queue = BinaryHeap::from([Reverse((0, 0, start as u8))]);
    while let Some(Reverse((steps, held, place))) = queue.pop() {
        if usize::from(place) == goal {
            return Some(steps);
        }
        if !settled.insert((held, place)) {
            continue;
        }
        let legs = &legs[usize::from(place)];
        if held == all_keys {
            queue.push(Reverse((steps + legs[keys].steps, held, goal as u8)));
        }
        for next in each_bit((all_keys & !held) as usize).filter(|&next| legs[next].needs & !held == 0) {
            queue.push(Reverse((steps + legs[next].steps, held | 1 << next, next as u8)));
        }
    }
    None
}
