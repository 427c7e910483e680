//! The colors of the cells, as squares or as hexagons.

use gridbreak::Cell;

use crate::lattice::Lattice;
use crate::picture::layout::Layout;
use crate::picture::page::{MAP_TOP, MARGIN};
use crate::scene::color::WHITE;
use crate::scene::geometry::Point;
use crate::scene::shapes::{Raster, Scene};

/// Leaves a seam between hexagons, so that those of one color can be told apart. In pixels.
const SEAM: f32 = 0.8;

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
