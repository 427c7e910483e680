//! The rival on boj-22944.

use std::collections::VecDeque;

#[derive(Clone, Copy)]
struct Label {
    health: usize,
    /// Health plus what is left of the umbrella: the moves until death.
    endurance: usize,
}

impl Label {
    fn dominates(self, other: Self) -> bool {
        self.health >= other.health && self.endurance >= other.endurance
    }
}

struct Queued {
    cell: usize,
    label: Label,
    moves: usize,
}

/// Breadth-first, with a Pareto front for each cell. `cells` is the text of the rows, newlines included.
pub fn tuned(cells: &[u8], side: usize, health: usize, durability: usize) -> Option<usize> {
    let stride = side + 1;
    let start = cells.iter().position(|&cell| cell == b'S')?;
    let mut fronts: Vec<Vec<Label>> = vec![Vec::new(); cells.len()];
    let mut queue = VecDeque::from([Queued { cell: start, label: Label { health, endurance: health }, moves: 0 }]);
    while let Some(Queued { cell, label, moves }) = queue.pop_front() {
        for to in [cell + 1, cell + stride, cell.wrapping_sub(1), cell.wrapping_sub(stride)] {
            let endurance = match cells.get(to) {
                None | Some(b'\n') => continue,
                Some(b'E') => return Some(moves + 1),
                Some(b'U') => label.health + durability - 1,
                Some(_) => label.endurance - 1,
            };
            // Health falls only once the umbrella is gone.
            let next = Label { health: label.health.min(endurance), endurance };
            if next.health > 0 && !fronts[to].iter().any(|earlier| earlier.dominates(next)) {
                fronts[to].push(next);
                queue.push_back(Queued { cell: to, label: next, moves: moves + 1 });
            }
        }
    }
    None
}
