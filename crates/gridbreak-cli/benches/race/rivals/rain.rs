//! The rival on boj-22944.

#[derive(Clone, Copy)]
struct Label {
    health: u16,
    /// Health plus what is left of the umbrella: the moves until death.
    endurance: u16,
}

impl Label {
    fn dominates(self, other: Self) -> bool {
        self.health >= other.health && self.endurance >= other.endurance
    }
}

/// A Pareto front for each cell, as lists in one array.
struct Fronts {
    /// The newest label of each cell. An unreached cell has one with no health, which every living label beats.
    newest: Vec<Entry>,
    older: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    label: Label,
    /// The place in `older` of the cell's label before this one. Beyond its end if there is none.
    before: u32,
}

impl Fronts {
    fn new(cells: usize) -> Self {
        let unreached = Entry { label: Label { health: 0, endurance: 0 }, before: u32::MAX };
        Self { newest: vec![unreached; cells], older: Vec::new() }
    }

    /// Adds a label unless an earlier one is as good, and says whether it did.
    fn admit(&mut self, cell: usize, label: Label) -> bool {
        let newest = self.newest[cell];
        let mut earlier = Some(&newest);
        while let Some(entry) = earlier {
            if entry.label.dominates(label) {
                return false;
            }
            earlier = self.older.get(entry.before as usize);
        }
        let mut before = newest.before;
        if !label.dominates(newest.label) {
            before = self.older.len() as u32;
            self.older.push(newest);
        }
        self.newest[cell] = Entry { label, before };
        true
    }
}

/// Breadth-first, with a Pareto front for each cell. `cells` is the text of the rows, newlines included.
pub fn tuned(cells: &[u8], side: usize, health: u16, durability: u16) -> Option<usize> {
    let stride = side + 1;
    let start = cells.iter().position(|&cell| cell == b'S')?;
    let mut fronts = Fronts::new(cells.len());
    let mut queued = vec![(start, Label { health, endurance: health })];
    let mut next = Vec::new();
    let mut moves = 1;
    while !queued.is_empty() {
        for &(cell, label) in &queued {
            for to in [cell + 1, cell + stride, cell.wrapping_sub(1), cell.wrapping_sub(stride)] {
                let endurance = match cells.get(to) {
                    None | Some(b'\n') => continue,
                    Some(b'E') => return Some(moves),
                    Some(b'U') => label.health + durability - 1,
                    Some(_) => label.endurance - 1,
                };
                // Health falls only once the umbrella is gone.
                let after = Label { health: label.health.min(endurance), endurance };
                if after.health > 0 && fronts.admit(to, after) {
                    next.push((to, after));
                }
            }
        }
        std::mem::swap(&mut queued, &mut next);
        next.clear();
        moves += 1;
    }
    None
}
