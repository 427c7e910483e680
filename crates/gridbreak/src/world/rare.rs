//! The cells of each rare kind of tile. They are found on first use, and kept up to date by edits.

use std::sync::OnceLock;

use crate::grid::Grid;

/// The most cells that a kind of tile can have and still count as rare. More would slow down edits.
const MOST_CELLS: usize = 64;

/// For each rare kind that has been asked for: its cells in order.
#[derive(Clone, Debug)]
pub(super) struct RareCells(Vec<OnceLock<Vec<u32>>>);

impl RareCells {
    pub(super) fn new(kinds: usize) -> Self {
        Self(vec![OnceLock::new(); kinds])
    }

    pub(super) fn get(&self, grid: &Grid, kind: usize) -> Option<&[u32]> {
        if grid.count_of(kind) > MOST_CELLS {
            return None;
        }
        Some(self.0[kind].get_or_init(|| grid.indexes_of(kind).collect()))
    }

    /// Adds a kind that no cell has yet.
    pub(super) fn add_kind(&mut self) {
        self.0.push(OnceLock::from(Vec::new()));
    }

    pub(super) fn change_kind(&mut self, index: u32, old_kind: usize, new_kind: usize) {
        if let Some(cells) = self.0[old_kind].get_mut() {
            cells.retain(|&other| other != index);
        }
        let Some(cells) = self.0[new_kind].get_mut() else { return };
        if cells.len() < MOST_CELLS {
            cells.insert(cells.partition_point(|&other| other < index), index);
        } else {
            self.0[new_kind].take();
        }
    }
}
