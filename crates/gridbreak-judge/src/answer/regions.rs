//! The one question that counts regions, and has no route.

use std::ops::Range;

use gridbreak::{Cell, Grid};

const WALL_KIND: u16 = 1;

// Labels. Any other label is the number of a region of floor.
const WALL: u32 = u32::MAX;
const UNSEEN_FLOOR: u32 = u32::MAX - 1;
/// The frame around the map, which counts as a region of size 0.
const OUTSIDE: u32 = 0;

/// The map, with 0 for each floor cell, and for each wall the last digit of the size of the region that it would join.
pub(super) fn sizes_by_wall(grid: &Grid) -> String {
    let regions = Regions::of(grid);
    let mut text = String::with_capacity(grid.rows() * (grid.cols() + 1));
    for row in 0..grid.rows() {
        if row > 0 {
            text.push('\n');
        }
        for slot in regions.slots_of_row(row) {
            let size = if regions.labels[slot] == WALL { regions.size_if_broken(slot) } else { 0 };
            text.push(char::from(b'0' + (size % 10) as u8));
        }
    }
    text
}

/// The connected regions of floor.
struct Regions {
    /// The rows, with a row of frame above and below and one slot of it between. So every cell has four neighbors.
    labels: Vec<u32>,
    cols: usize,
    /// The number of cells in each region.
    sizes: Vec<u32>,
}

impl Regions {
    fn of(grid: &Grid) -> Self {
        let labels = vec![OUTSIDE; (grid.rows() + 2) * (grid.cols() + 1)];
        let mut regions = Self { labels, cols: grid.cols(), sizes: vec![0] };
        for row in 0..grid.rows() {
            for (col, slot) in regions.slots_of_row(row).enumerate() {
                let is_floor = grid.kind(Cell::new(row, col)) != Some(WALL_KIND);
                regions.labels[slot] = if is_floor { UNSEEN_FLOOR } else { WALL };
            }
        }
        let mut stack = Vec::new();
        for slot in 0..regions.labels.len() {
            if regions.labels[slot] == UNSEEN_FLOOR {
                regions.flood_fill(slot, &mut stack);
            }
        }
        regions
    }

    /// Labels a new region from one of its cells. `stack` is scratch space, shared so that it is allocated once.
    fn flood_fill(&mut self, first: usize, stack: &mut Vec<usize>) {
        let region = self.sizes.len() as u32;
        let mut size = 0;
        self.labels[first] = region;
        stack.push(first);
        while let Some(slot) = stack.pop() {
            size += 1;
            for neighbor in self.neighbors(slot) {
                if self.labels[neighbor] == UNSEEN_FLOOR {
                    self.labels[neighbor] = region;
                    stack.push(neighbor);
                }
            }
        }
        self.sizes.push(size);
    }

    /// The wall itself, and each region beside it once.
    fn size_if_broken(&self, wall: usize) -> u32 {
        let beside = self.neighbors(wall).map(|neighbor| self.labels[neighbor]);
        let mut size = 1;
        for (index, &label) in beside.iter().enumerate() {
            if label != WALL && !beside[..index].contains(&label) {
                size += self.sizes[label as usize];
            }
        }
        size
    }

    fn stride(&self) -> usize {
        self.cols + 1
    }

    fn slots_of_row(&self, row: usize) -> Range<usize> {
        let first = (row + 1) * self.stride();
        first..first + self.cols
    }

    fn neighbors(&self, slot: usize) -> [usize; 4] {
        [slot - self.stride(), slot - 1, slot + 1, slot + self.stride()]
    }
}
