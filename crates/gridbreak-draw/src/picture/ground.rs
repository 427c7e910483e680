//! The colors of the cells, as squares or as hexagons.

use gridbreak::{Cell, Grid};

use crate::lattice::Lattice;
use crate::picture::layout::Layout;
use crate::picture::page::{MAP_TOP, MARGIN};
use crate::picture::shades::FLOOR_INDEX;
use crate::scene::color::{Color, WHITE};
use crate::scene::geometry::Point;
use crate::scene::shapes::{Raster, Scene};

/// Leaves a seam between hexagons, so that those of one color can be told apart. In pixels.
const SEAM: f32 = 0.8;

/// A pixel for each square of `block` cells to a side. `index_at` gives a cell's index into `palette`.
pub(super) fn raster(grid: &Grid, block: usize, palette: Vec<Color>, index_at: impl Fn(Cell) -> usize) -> Raster {
    let mut votes = vec![0; palette.len()];
    let mut pixels = Vec::new();
    for top in (0..grid.rows()).step_by(block) {
        for left in (0..grid.cols()).step_by(block) {
            let corner = Cell::new(top, left);
            let index = if block == 1 { index_at(corner) } else { vote(grid, corner, block, &index_at, &mut votes) };
            pixels.push(index as u8);
        }
    }
    Raster { cols: grid.cols().div_ceil(block), pixels, palette }
}

/// The commonest index in the block at `corner`. `votes` is scratch space, with a slot for each index.
fn vote(grid: &Grid, corner: Cell, block: usize, index_at: impl Fn(Cell) -> usize, votes: &mut [usize]) -> usize {
    votes.fill(0);
    for row in corner.row..grid.rows().min(corner.row + block) {
        for col in corner.col..grid.cols().min(corner.col + block) {
            let index = index_at(Cell::new(row, col));
            // Floor counts half, so that thin walls survive.
            votes[index] += if index == FLOOR_INDEX { 1 } else { 2 };
        }
    }
    (0..votes.len()).max_by_key(|&index| votes[index]).unwrap_or(FLOOR_INDEX)
}

/// The raster has a pixel for each block of cells.
pub(super) fn draw(scene: &mut Scene, layout: &Layout, raster: Raster) {
    let corner = Point::new(MARGIN, MAP_TOP);
    if layout.has_hexagons() {
        for (cell, index) in pixels(&raster) {
            scene.polygon(layout.hexagon(cell, SEAM), raster.palette[usize::from(index)]);
        }
    } else if layout.is_staggered() {
        scene.cells(corner, layout.size, staggered(&raster, layout.lattice));
    } else {
        scene.cells(corner, layout.size, raster);
    }
}

fn pixels(raster: &Raster) -> impl Iterator<Item = (Cell, u8)> {
    let cell_at = |position| Cell::new(position / raster.cols, position % raster.cols);
    raster.pixels.iter().enumerate().map(move |(position, &index)| (cell_at(position), index))
}

/// Each pixel split in two, so that it can be shifted by half.
fn staggered(raster: &Raster, lattice: Lattice) -> Raster {
    let shifts_rows = matches!(lattice, Lattice::ShiftedRows(_));
    let cols = if shifts_rows { 2 * raster.cols + 1 } else { raster.cols };
    let rows = if shifts_rows { raster.rows() } else { 2 * raster.rows() + 1 };
    let mut palette = raster.palette.clone();
    let mut halves = vec![palette.len() as u8; rows * cols];
    palette.push(WHITE);
    for (cell, index) in pixels(raster) {
        let (x, y) = lattice.place(cell);
        let first = if shifts_rows { cell.row * cols + x as usize } else { y as usize * cols + cell.col };
        let second = if shifts_rows { first + 1 } else { first + cols };
        halves[first] = index;
        halves[second] = index;
    }
    Raster { cols, pixels: halves, palette }
}
