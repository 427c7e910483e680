//! Where the map's cells are on the page.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_6};

use gridbreak::{Cell, Direction, World};

use crate::lattice::Lattice;
use crate::picture::page::{MAP_TOP, MARGIN};
use crate::picture::window::Window;
use crate::scene::geometry::{Point, Size};

/// The map is made about this many pixels wide or tall, in whole pixels for each cell.
const TARGET_SIDE: usize = 960;
/// Keeps a tiny map from filling the page.
const MOST_PIXELS_PER_CELL: usize = 40;
/// A longer side is drawn with several cells to a pixel.
const LONGEST_SIDE: usize = 1280;
/// Smaller hexagons are drawn as staggered squares, which look the same and make a far smaller file.
const LEAST_CELL_FOR_HEXAGON: f32 = 12.0;
/// On smaller cells, a sign could not be made out. This also bounds how many there are.
const LEAST_CELL_FOR_SIGNS: f32 = 8.0;
/// From a hexagon's center to a corner, where neighbors are 1 apart.
const HEXAGON_RADIUS: f32 = 0.577_350_3;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub lattice: Lattice,
    pub window: Window,
    /// The side of the square of cells that one pixel of the raster stands for. It is 1 unless the map is huge.
    pub block: usize,
    /// From a cell to its neighbor, in pixels of the page.
    pub cell_size: f32,
    pub size: Size,
    /// From one column to the next, and from one row to the next.
    pitch: Size,
    /// What one cell takes.
    extent: Size,
}

impl Layout {
    pub(super) fn new(world: &World, window: Window) -> Self {
        let longer_side = window.rows.max(window.cols);
        let block = longer_side.div_ceil(LONGEST_SIDE);
        let zoom = pixels_per_block(longer_side);
        let width = (window.cols.div_ceil(block) * zoom) as f32;
        let height = (window.rows.div_ceil(block) * zoom) as f32;
        let cell_size = zoom as f32 / block as f32;
        let square = Size { width: cell_size, height: cell_size };
        let lattice = Lattice::of(world);
        let size = Size { width, height };
        let mut layout = Self { lattice, window, block, cell_size, size, pitch: square, extent: square };

        if layout.has_hexagons() {
            layout.interlock();
        }
        if layout.is_staggered() {
            match lattice {
                Lattice::ShiftedRows(_) => layout.size.width += (cell_size / 2.0).ceil(),
                _ => layout.size.height += (cell_size / 2.0).ceil(),
            }
        }
        layout
    }

    /// Hexagons are longer from point to point than squares are, but their points fit between their neighbors'.
    fn interlock(&mut self) {
        let radius = HEXAGON_RADIUS * self.cell_size;
        let length_of = |count: usize| ((1.5 * count as f32 + 0.5) * radius).ceil();
        if let Lattice::ShiftedRows(_) = self.lattice {
            self.pitch.height = 1.5 * radius;
            self.extent.height = 2.0 * radius;
            self.size.height = length_of(self.window.rows);
        } else {
            self.pitch.width = 1.5 * radius;
            self.extent.width = 2.0 * radius;
            self.size.width = length_of(self.window.cols);
        }
    }

    pub(super) fn has_signs(&self) -> bool {
        self.cell_size >= LEAST_CELL_FOR_SIGNS
    }

    /// Whether a place on the page is on the map.
    pub(super) fn covers(&self, place: Point) -> bool {
        (MARGIN..=MARGIN + self.size.width).contains(&place.x)
            && (MAP_TOP..=MAP_TOP + self.size.height).contains(&place.y)
    }

    pub(super) fn has_hexagons(&self) -> bool {
        self.lattice != Lattice::Squares && self.cell_size >= LEAST_CELL_FOR_HEXAGON
    }

    /// Whether there are shifted rows or columns, and half a cell is enough to show.
    pub(super) fn is_staggered(&self) -> bool {
        self.lattice != Lattice::Squares && self.cell_size >= 2.0
    }

    pub(super) fn center(&self, cell: Cell) -> Point {
        let (x, y) = self.lattice.place(cell);
        let left = 2 * self.window.corner.col as isize;
        let top = 2 * self.window.corner.row as isize;
        let first = Point::new(MARGIN + self.extent.width / 2.0, MAP_TOP + self.extent.height / 2.0);
        first + self.in_pixels(x - left, y - top)
    }

    /// A step of one pixel in a direction.
    pub(super) fn heading(&self, direction: Direction) -> Point {
        let (x, y) = self.lattice.offset(direction);
        self.in_pixels(x, y).unit()
    }

    /// The two ends of a cell's side.
    pub(super) fn side(&self, cell: Cell, direction: Direction) -> [Point; 2] {
        let (x, y) = self.lattice.offset(direction);
        let middle = self.center(cell) + self.in_pixels(x, y) * 0.5;
        let share = if self.lattice == Lattice::Squares { 1.0 } else { HEXAGON_RADIUS };
        let half = self.heading(direction).turned() * (share * self.cell_size / 2.0);
        [middle - half, middle + half]
    }

    /// A cell's corners, drawn in by `inset` pixels.
    pub(super) fn hexagon(&self, cell: Cell, inset: f32) -> Vec<Point> {
        let center = self.center(cell);
        let radius = HEXAGON_RADIUS * self.cell_size - inset;
        let first_angle = if let Lattice::ShiftedRows(_) = self.lattice { FRAC_PI_6 } else { 0.0 };
        let angles = (0..6).map(|corner| first_angle + corner as f32 * FRAC_PI_3);
        angles.map(|angle| center + Point::new(angle.cos(), angle.sin()) * radius).collect()
    }

    fn in_pixels(&self, half_cols: isize, half_rows: isize) -> Point {
        Point::new(half_cols as f32 * self.pitch.width, half_rows as f32 * self.pitch.height) * 0.5
    }
}

/// Cells of one pixel are hard to make out, so they get two wherever that fits within the longest side.
fn pixels_per_block(longer_side: usize) -> usize {
    let least = if 2 * longer_side <= LONGEST_SIDE { 2 } else { 1 };
    (TARGET_SIDE / longer_side).clamp(least, MOST_PIXELS_PER_CELL)
}
