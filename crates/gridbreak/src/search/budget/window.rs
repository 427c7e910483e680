//! The rectangle of the map that a kernel works in.

use std::ops::Range;

use crate::base::cell::Cell;
use crate::grid::Grid;

/// A choice among the top, left, bottom and right sides.
pub(super) type Sides = [bool; 4];

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    /// The box around two cells, widened by `margin` and cut to the map.
    pub(super) fn around(grid: &Grid, one: Cell, other: Cell, margin: usize) -> Self {
        let rows = span(one.row, other.row, margin, grid.rows());
        let cols = span(one.col, other.col, margin, grid.cols());
        Self { top: rows.start, left: cols.start, rows: rows.len(), cols: cols.len() }
    }

    pub(super) fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The window's row number `row`, as a window.
    pub(super) fn row(self, row: usize) -> Self {
        Self { top: self.top + row, rows: 1, ..self }
    }

    fn col(self, col: usize) -> Self {
        Self { left: self.left + col, cols: 1, ..self }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let cells_of_row = move |row| (self.left..self.left + self.cols).map(move |col| Cell::new(row, col));
        (self.top..self.top + self.rows).flat_map(cells_of_row)
    }

    /// The sides of the window that are not edges of the map.
    pub(super) fn inner_sides(self, grid: &Grid) -> Sides {
        [self.top > 0, self.left > 0, self.top + self.rows < grid.rows(), self.left + self.cols < grid.cols()]
    }

    /// Whether a search has reached a cell beyond which the map goes on.
    pub(super) fn is_escaped(self, grid: &Grid, is_reached: impl FnMut(Cell) -> bool) -> bool {
        self.edges(self.inner_sides(grid)).any(is_reached)
    }

    /// The cells along some sides.
    pub(super) fn edges(self, [top, left, bottom, right]: Sides) -> impl Iterator<Item = Cell> + use<> {
        let edges = [
            top.then(|| self.row(0)),
            left.then(|| self.col(0)),
            bottom.then(|| self.row(self.rows - 1)),
            right.then(|| self.col(self.cols - 1)),
        ];
        edges.into_iter().flatten().flat_map(Self::cells)
    }
}

fn span(one: usize, other: usize, margin: usize, count: usize) -> Range<usize> {
    let first = one.min(other).saturating_sub(margin);
    let last = one.max(other).saturating_add(margin).min(count - 1);
    first..last + 1
}
