//! The map within a picture, and what is drawn on it.

use gridbreak::{Cell, Role, World};

use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::picture::page::{MAP_TOP, MARGIN};
use crate::picture::shades::{self, FLOOR_INDEX, Shades};
use crate::picture::track::Track;
use crate::scene::color::{Color, INK, WHITE};
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::{Raster, Scene};
use crate::words::label;

/// The map is made about this many pixels wide or tall, in whole pixels for each cell.
const TARGET_SIDE: usize = 960;
/// Keeps a tiny map from filling the page.
const MOST_PIXELS_PER_CELL: usize = 40;
/// A longer side is drawn with several cells to a pixel.
const LONGEST_SIDE: usize = 1280;

/// On smaller cells, a tile's symbol could not be read.
const LEAST_CELL_FOR_SYMBOL: f32 = 11.0;
/// More would hide the map.
const MOST_GOAL_MARKERS: usize = 500;
/// How much wider than a route its white outline is.
const OUTLINE: f32 = 2.0;

// Shares of a cell's side. Lines and markers also have bounds in pixels, so that they show on any map.
const SYMBOL_SHARE: f32 = 0.7;
const LINE_SHARE: f32 = 0.22;
const THINNEST_LINE: f32 = 2.2;
const THICKEST_LINE: f32 = 6.0;
const MARKER_SHARE: f32 = 0.4;
const SMALLEST_MARKER: f32 = 5.5;
const LARGEST_MARKER: f32 = 13.0;

pub(super) struct Board<'a> {
    pub world: &'a World,
    start: Cell,
    goals: &'a [Cell],
    shades: Shades<'a>,
    /// The side of the square of cells that one pixel of the raster stands for. It is 1 unless the map is huge.
    block: usize,
    /// The side of a cell, in pixels of the page.
    pub cell_size: f32,
    pub size: Size,
}

impl<'a> Board<'a> {
    pub(super) fn new(world: &'a World, start: Cell, goals: &'a [Cell]) -> Self {
        let grid = world.grid();
        let longer_side = grid.rows().max(grid.cols());
        let block = longer_side.div_ceil(LONGEST_SIDE);
        let zoom = pixels_per_block(longer_side);
        let width = (grid.cols().div_ceil(block) * zoom) as f32;
        let height = (grid.rows().div_ceil(block) * zoom) as f32;
        let cell_size = zoom as f32 / block as f32;
        Self { world, start, goals, shades: Shades::new(world), block, cell_size, size: Size { width, height } }
    }

    pub(super) fn center(&self, cell: Cell) -> Point {
        let x = MARGIN + (cell.col as f32 + 0.5) * self.cell_size;
        let y = MAP_TOP + (cell.row as f32 + 0.5) * self.cell_size;
        Point::new(x, y)
    }

    /// The usual width of a route.
    pub(super) fn line_width(&self) -> f32 {
        (self.cell_size * LINE_SHARE).clamp(THINNEST_LINE, THICKEST_LINE)
    }

    /// The entries that explain the map's colors.
    pub(super) fn legend(&self) -> Vec<Entry> {
        self.shades.legend()
    }

    /// Draws the tiles, with routes on them.
    pub(super) fn draw_with_tracks(&self, scene: &mut Scene, tracks: &[Track<'_>]) {
        let mut raster = self.raster(shades::palette(), |cell| self.shades.index_at(cell));
        let (painted, lined): (Vec<_>, Vec<_>) = tracks.iter().partition(|track| track.is_too_intricate_for_lines());
        for track in painted {
            self.paint_track(&mut raster, track);
        }
        self.draw_cells(scene, raster);
        // An outline sets a route off from the map, but would hide other routes below it.
        let has_outline = tracks.len() == 1;
        for track in lined {
            self.draw_track(scene, track, has_outline);
        }
    }

    /// Draws the tiles, except where `tint_at` gives a cell an index into `tints`.
    pub(super) fn draw_with_tints(&self, scene: &mut Scene, tints: &[Color], tint_at: impl Fn(Cell) -> Option<usize>) {
        let mut palette = shades::palette();
        let first_tint = palette.len();
        palette.extend(tints);
        let raster = self.raster(palette, |cell| match tint_at(cell) {
            Some(tint) => first_tint + tint,
            None => self.shades.index_at(cell),
        });
        self.draw_cells(scene, raster);
    }

    pub(super) fn mark(&self, scene: &mut Scene, marker: Marker, cell: Cell) {
        let radius = (self.cell_size * MARKER_SHARE).clamp(SMALLEST_MARKER, LARGEST_MARKER);
        marker.draw(scene, self.center(cell), radius);
    }

    pub(super) fn mark_endpoints(&self, scene: &mut Scene) {
        for &goal in self.goals.iter().take(MOST_GOAL_MARKERS) {
            self.mark(scene, Marker::Goal, goal);
        }
        self.mark(scene, Marker::Start, self.start);
    }

    /// A pixel for each block. `index_at` gives a cell's index into `palette`.
    fn raster(&self, palette: Vec<Color>, index_at: impl Fn(Cell) -> usize) -> Raster {
        let grid = self.world.grid();
        let mut votes = vec![0; palette.len()];
        let mut pixels = Vec::new();
        for top in (0..grid.rows()).step_by(self.block) {
            for left in (0..grid.cols()).step_by(self.block) {
                let corner = Cell::new(top, left);
                let index = if self.block == 1 { index_at(corner) } else { self.vote(corner, &index_at, &mut votes) };
                pixels.push(index as u8);
            }
        }
        Raster { cols: grid.cols().div_ceil(self.block), pixels, palette }
    }

    /// The commonest index in the block at `corner`. `votes` is scratch space, with a slot for each index.
    fn vote(&self, corner: Cell, index_at: impl Fn(Cell) -> usize, votes: &mut [usize]) -> usize {
        let grid = self.world.grid();
        votes.fill(0);
        for row in corner.row..grid.rows().min(corner.row + self.block) {
            for col in corner.col..grid.cols().min(corner.col + self.block) {
                let index = index_at(Cell::new(row, col));
                // Floor counts half, so that thin walls survive.
                votes[index] += if index == FLOOR_INDEX { 1 } else { 2 };
            }
        }
        (0..votes.len()).max_by_key(|&index| votes[index]).unwrap_or(FLOOR_INDEX)
    }

    fn paint_track(&self, raster: &mut Raster, track: &Track<'_>) {
        let index = raster.palette.len() as u8;
        raster.palette.push(track.color);
        for cell in track.cells() {
            let row = cell.row / self.block;
            let col = cell.col / self.block;
            raster.pixels[row * raster.cols + col] = index;
        }
    }

    fn draw_track(&self, scene: &mut Scene, track: &Track<'_>, has_outline: bool) {
        for leg in &track.legs {
            let points: Vec<_> = leg.corners.iter().map(|&cell| self.center(cell)).collect();
            if leg.is_jump {
                scene.dotted_line(points, track.width, track.color);
                continue;
            }
            if has_outline {
                scene.line(points.clone(), track.width + OUTLINE, WHITE);
            }
            scene.line(points, track.width, track.color);
        }
    }

    fn draw_cells(&self, scene: &mut Scene, raster: Raster) {
        scene.cells(Point::new(MARGIN, MAP_TOP), self.size, raster);
        if self.cell_size >= LEAST_CELL_FOR_SYMBOL {
            self.draw_symbols(scene);
        }
    }

    /// Pickups and gates show their one-character names, so that a key can be matched to its door.
    fn draw_symbols(&self, scene: &mut Scene) {
        for name in self.shades.tiles_with(&[Role::Pickup, Role::Gate]) {
            if name.chars().count() != 1 {
                continue;
            }
            for cell in self.world.grid().find(name) {
                scene.centered_text(self.center(cell), self.cell_size * SYMBOL_SHARE, INK, &label(name));
            }
        }
    }
}

/// Cells of one pixel are hard to make out, so they get two wherever that fits within the longest side.
fn pixels_per_block(longer_side: usize) -> usize {
    let least = if 2 * longer_side <= LONGEST_SIDE { 2 } else { 1 };
    (TARGET_SIDE / longer_side).clamp(least, MOST_PIXELS_PER_CELL)
}
