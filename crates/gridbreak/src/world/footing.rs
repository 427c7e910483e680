//! Where a body of several cells can stand. It is worked out once, and mended around each edit.

use std::ops::Range;

use crate::base::cell::Cell;
use crate::grid::Grid;
use crate::rules::model::TileRule;

#[derive(Clone, Debug)]
pub(super) struct Footing {
    rows: usize,
    cols: usize,
    /// For each cell: with its top left there, the body is on the map and covers nothing solid or blocked.
    fits: Vec<bool>,
}

impl Footing {
    pub(super) fn new((rows, cols): (usize, usize), grid: &Grid, tiles: &[TileRule]) -> Self {
        let mut footing = Self { rows, cols, fits: vec![false; grid.area()] };
        footing.survey(0..grid.rows(), 0..grid.cols(), grid, tiles);
        footing
    }

    #[inline]
    pub(super) fn fits(&self, index: u32) -> bool {
        self.fits[index as usize]
    }

    /// Looks again at every position in which the body covers `cell`.
    pub(super) fn mend(&mut self, cell: Cell, grid: &Grid, tiles: &[TileRule]) {
        let rows = (cell.row + 1).saturating_sub(self.rows)..cell.row + 1;
        let cols = (cell.col + 1).saturating_sub(self.cols)..cell.col + 1;
        self.survey(rows, cols, grid, tiles);
    }

    /// Works out a rectangle of positions from the bottom right, in time by the cells that they cover.
    fn survey(&mut self, rows: Range<usize>, cols: Range<usize>, grid: &Grid, tiles: &[TileRule]) {
        let covered_rows = rows.start..grid.rows().min(rows.end + self.rows - 1);
        let covered_cols = cols.start..grid.cols().min(cols.end + self.cols - 1);
        // For each column: how many rows, from this one down, are clear for the body's width.
        let mut wide_rows = vec![0; covered_cols.len()];
        for row in covered_rows.rev() {
            let mut clear_width = 0;
            for col in covered_cols.clone().rev() {
                let index = grid.index(Cell::new(row, col)) as usize;
                let rule = &tiles[grid.cells.get(index)];
                clear_width = if rule.solid || rule.blocked { 0 } else { clear_width + 1 };
                let height = &mut wide_rows[col - cols.start];
                *height = if clear_width >= self.cols { *height + 1 } else { 0 };
                if rows.contains(&row) && cols.contains(&col) {
                    self.fits[index] = *height >= self.rows;
                }
            }
        }
    }
}
