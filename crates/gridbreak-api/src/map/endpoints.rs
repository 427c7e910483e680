//! The starts or the goals that a map names.

use std::collections::BTreeSet;

use gridbreak::{Cell, Grid};
use gridbreak_formats::internal::IMPASSABLE;

/// One sort of endpoint: a map has one of these for its starts and one for its goals.
#[derive(Clone, Debug)]
pub(super) struct Endpoints {
    /// The cells of marker tiles, among them those that an infinite cost covers. A new tile replaces a marker.
    marked: BTreeSet<Cell>,
    /// The cells that the file names in another way, such as Tiled objects. No edit moves them.
    fixed: Vec<Cell>,
}

impl Endpoints {
    /// `visible` are the marker tiles on the grid. Whatever else is `listed` is fixed.
    pub(super) fn new(visible: Vec<Cell>, mut listed: Vec<Cell>) -> Self {
        let marked = BTreeSet::from_iter(visible);
        listed.retain(|cell| !marked.contains(cell));
        Self { marked, fixed: listed }
    }

    /// The reverse of [`Endpoints::hidden`].
    ///
    /// The stored list does not say which cells are covered markers. They are the impassable ones, provided that the
    /// grid has ever had a marker of this sort.
    pub(super) fn restore(visible: Vec<Cell>, hidden: Vec<Cell>, grid: &Grid, markers: &[String]) -> Self {
        let has_had_markers = grid.kinds().iter().any(|name| markers.contains(name));
        let mut endpoints = Self { marked: BTreeSet::from_iter(visible), fixed: Vec::new() };
        for cell in hidden {
            if has_had_markers && grid.tile(cell) == Some(IMPASSABLE) {
                endpoints.marked.insert(cell);
            } else {
                endpoints.fixed.push(cell);
            }
        }
        endpoints
    }

    /// The endpoints that cannot be found again from the grid alone.
    pub(super) fn hidden(&self, grid: &Grid) -> Vec<Cell> {
        let covered = self.marked.iter().filter(|&&cell| grid.tile(cell) == Some(IMPASSABLE));
        covered.chain(&self.fixed).copied().collect()
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        let only_fixed = self.fixed.iter().filter(|cell| !self.marked.contains(cell));
        self.marked.iter().chain(only_fixed).copied().collect()
    }

    /// Follows a change of which tiles are markers. `visible` are the new ones on the grid.
    pub(super) fn markers_changed(&mut self, visible: Vec<Cell>) {
        self.marked = BTreeSet::from_iter(visible);
    }

    /// Follows an edit of the tile on `cell`.
    pub(super) fn tile_changed(&mut self, cell: Cell, is_marker: bool) {
        if is_marker {
            self.marked.insert(cell);
        } else {
            self.marked.remove(&cell);
        }
    }
}
