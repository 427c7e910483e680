//! Cells, and values for each cell, as flat arrays.

use gridbreak::{Cell, Cost, Grid};

pub(crate) fn cell(row: u32, col: u32) -> Cell {
    Cell::new(row as usize, col as usize)
}

pub(crate) fn unpack(pairs: &[u32]) -> impl Iterator<Item = Cell> {
    pairs.as_chunks().0.iter().map(|&[row, col]| cell(row, col))
}

pub(crate) fn pack(cells: impl IntoIterator<Item = Cell>) -> Vec<u32> {
    cells.into_iter().flat_map(|cell| [cell.row as u32, cell.col as u32]).collect()
}

/// Row by row, and infinite where a cell has none.
pub(crate) fn cost_array(grid: &Grid, costs: impl Iterator<Item = (Cell, Cost)>) -> Vec<f64> {
    let mut array = vec![f64::INFINITY; grid.rows() * grid.cols()];
    for (cell, cost) in costs {
        array[cell.row * grid.cols() + cell.col] = cost.as_f64();
    }
    array
}
