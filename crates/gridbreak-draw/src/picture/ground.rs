//! The colors of the cells, as squares or as hexagons.

use gridbreak::{Cell, Direction};

use crate::lattice::Lattice;
use crate::picture::ballot::Ballot;
use crate::picture::layout::Layout;
use crate::picture::page::{MAP_TOP, MARGIN};
use crate::scene::color::{Color, INK, WHITE};
use crate::scene::geometry::Point;
use crate::scene::shapes::{Raster, Scene};
use crate::survey::Survey;

/// Leaves a seam between hexagons, so that those of one color can be told apart. In pixels.
const SEAM: f32 = 0.8;

/// A pixel for each block of cells. `index_at` gives a cell's index into `palette`.
pub(super) fn raster(layout: &Layout, palette: Vec<Color>, index_at: impl Fn(Cell) -> usize) -> Raster {
    let Layout { window, block, .. } = *layout;
    let mut ballot = Ballot::new(palette.len());
    let mut pixels = Vec::new();
    for top in (0..window.rows).step_by(block) {
        for left in (0..window.cols).step_by(block) {
            if block == 1 {
                pixels.push(index_at(window.cell_at(top, left)) as u8);
                continue;
            }
            for row in top..window.rows.min(top + block) {
                for col in left..window.cols.min(left + block) {
                    ballot.cast(index_at(window.cell_at(row, col)));
                }
            }
            pixels.push(ballot.close() as u8);
        }
    }
    Raster { cols: window.cols.div_ceil(block), pixels, palette }
}

/// Whether cells that are too small for signs still have a pixel to spare for a thin wall.
pub(super) fn can_paint_thin_walls(layout: &Layout) -> bool {
    !layout.has_signs() && layout.lattice == Lattice::Squares && layout.cell_size >= 2.0
}

/// The raster at the size of the page, with a line of pixels for each thin wall. Strokes would take megabytes.
pub(super) fn with_thin_walls(raster: &Raster, survey: &Survey<'_>, layout: &Layout) -> Raster {
    let zoom = layout.cell_size as usize;
    let cols = raster.cols * zoom;
    let rows = raster.rows() * zoom;
    let mut pixels = Vec::with_capacity(rows * cols);
    for y in 0..rows {
        pixels.extend((0..cols).map(|x| raster.pixels[y / zoom * raster.cols + x / zoom]));
    }
    let mut palette = raster.palette.clone();
    let ink = palette.len() as u8;
    palette.push(INK);
    for (place, _) in self::pixels(raster) {
        let left = place.col * zoom;
        let top = place.row * zoom;
        for side in survey.at(layout.window.cell_at(place.row, place.col)).tile.get_walls() {
            for along in 0..=zoom {
                let (x, y) = match side {
                    Direction::Up => (left + along, top),
                    Direction::Down => (left + along, top + zoom),
                    Direction::Left => (left, top + along),
                    _ => (left + zoom, top + along),
                };
                pixels[y.min(rows - 1) * cols + x.min(cols - 1)] = ink;
            }
        }
    }
    Raster { cols, pixels, palette }
}

/// The raster has a pixel for each block of cells.
pub(super) fn draw(scene: &mut Scene, layout: &Layout, raster: Raster) {
    let corner = Point::new(MARGIN, MAP_TOP);
    if layout.has_hexagons() {
        for (place, index) in pixels(&raster) {
            let cell = layout.window.cell_at(place.row, place.col);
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
