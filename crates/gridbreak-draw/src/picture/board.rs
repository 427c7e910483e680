//! The map within a picture, and routes on it.

use gridbreak::{Action, Cell, Role, Route, World};

use super::marker::Marker;
use super::{MARGIN, TOP};
use crate::events::roles;
use crate::label;
use crate::scene::{Color, GREEN, INK, PALE, PURPLE, Point, Raster, Scene, Shape, WHITE};

/// The map is made about this wide or tall, in whole pixels for each cell.
const TARGET_SIDE: usize = 960;
const LARGEST_CELL: usize = 40;
/// A longer side is drawn with several cells to a pixel.
const MOST_PIXELS: usize = 1280;
const LEAST_PAGE_WIDTH: f32 = 560.0;
/// A route with more corners than this is painted into the cells. As a line it would be a blot, and megabytes.
const MOST_CORNERS: usize = 6000;

/// The first entries of every board's palette.
const ROLES: [(Role, &str, Color); 7] = [
    (Role::Floor, "floor", PALE),
    (Role::Wall, "wall", [0xaf, 0xb6, 0xbf]),
    (Role::Blocked, "blocked", [0x42, 0x48, 0x50]),
    (Role::Terrain, "terrain", [0xdd, 0xd5, 0xb8]),
    (Role::Hazard, "hazard", [0xf5, 0xcd, 0x7a]),
    (Role::Pickup, "pickup", GREEN),
    (Role::Gate, "gate", PURPLE),
];

pub(super) struct Board<'a> {
    world: &'a World,
    /// The index into `ROLES` of each kind.
    shades: Vec<u8>,
    /// Cells to a pixel, and pixels to a cell.
    block: usize,
    pub scale: f32,
    pub size: Point,
    pub page_width: f32,
}

impl<'a> Board<'a> {
    pub(super) fn new(world: &'a World) -> Self {
        let (rows, cols) = (world.grid().rows(), world.grid().cols());
        let (block, zoom) =
            (rows.max(cols).div_ceil(MOST_PIXELS), (TARGET_SIDE / rows.max(cols)).clamp(1, LARGEST_CELL));
        let zoom = if 2 * rows.max(cols) <= MOST_PIXELS { zoom.max(2) } else { zoom };
        let size = ((cols.div_ceil(block) * zoom) as f32, (rows.div_ceil(block) * zoom) as f32);
        let shade = |role| ROLES.iter().position(|&(known, ..)| known == role).unwrap_or(0) as u8;
        let shades = roles(world).into_iter().map(shade).collect();
        Self { world, shades, block, scale: zoom as f32 / block as f32, size, page_width: size.0.max(LEAST_PAGE_WIDTH) }
    }

    pub(super) fn bottom(&self) -> f32 {
        TOP + self.size.1
    }

    pub(super) fn center(&self, cell: Cell) -> Point {
        (MARGIN + (cell.col as f32 + 0.5) * self.scale, TOP + (cell.row as f32 + 0.5) * self.scale)
    }

    fn shade(&self, cell: Cell) -> u8 {
        self.world.grid().kind(cell).map_or(0, |kind| self.shades[usize::from(kind)])
    }

    /// The tiles, except where `tint` picks one of `tints` for a cell.
    pub(super) fn raster(&self, tints: &[Color], tint: impl Fn(Cell) -> Option<usize>) -> Raster {
        let (grid, block) = (self.world.grid(), self.block);
        let palette: Vec<_> = ROLES.iter().map(|&(.., color)| color).chain(tints.iter().copied()).collect();
        let index = |cell| tint(cell).map_or(self.shade(cell), |tint| (ROLES.len() + tint) as u8);
        let mut votes = vec![0; palette.len()];
        let mut pixel = |top: usize, left: usize| {
            if block == 1 {
                return index(Cell::new(top, left));
            }
            votes.fill(0);
            for row in top..grid.rows().min(top + block) {
                (left..grid.cols().min(left + block))
                    .for_each(|col| votes[usize::from(index(Cell::new(row, col)))] += 2);
            }
            // Floor counts half, so that thin walls survive.
            votes[0] /= 2;
            (0..votes.len()).max_by_key(|&at| votes[at]).unwrap_or(0) as u8
        };
        let corners = (0..grid.rows())
            .step_by(block)
            .flat_map(|top| (0..grid.cols()).step_by(block).map(move |left| (top, left)));
        Raster {
            cols: grid.cols().div_ceil(block),
            pixels: corners.map(|(top, left)| pixel(top, left)).collect(),
            palette,
        }
    }

    /// Draws the cells and the routes on them. Each route has its color and its width.
    pub(super) fn draw(&self, scene: &mut Scene, mut raster: Raster, routes: &[(&Route, Color, f32)], until: usize) {
        let mut lines = Scene::default();
        for &(route, color, width) in routes {
            let legs = legs(route, until);
            if legs.iter().map(|(cells, _)| cells.len() + 4).sum::<usize>() > MOST_CORNERS {
                for cell in route.cells().take(until.saturating_add(1)) {
                    raster.pixels[cell.row / self.block * raster.cols + cell.col / self.block] =
                        raster.palette.len() as u8;
                }
                raster.palette.push(color);
                continue;
            }
            for (cells, dashed) in legs {
                let points: Vec<_> = cells.into_iter().map(|cell| self.center(cell)).collect();
                if routes.len() == 1 && !dashed {
                    lines.line(points.clone(), width + 2.0, WHITE);
                }
                lines.shapes.push(Shape::Line { points, width, color, dashed });
            }
        }
        scene.shapes.push(Shape::Cells { at: (MARGIN, TOP), size: self.size, raster });
        self.draw_symbols(scene);
        scene.shapes.extend(lines.shapes);
    }

    fn draw_symbols(&self, scene: &mut Scene) {
        let grid = self.world.grid();
        for (name, &shade) in grid.kinds().iter().zip(&self.shades) {
            if self.scale >= 11.0
                && name.chars().count() == 1
                && matches!(ROLES[usize::from(shade)].0, Role::Pickup | Role::Gate)
            {
                grid.find(name)
                    .for_each(|cell| scene.centered_text(self.center(cell), self.scale * 0.7, INK, &label(name)));
            }
        }
    }

    pub(super) fn line_width(&self) -> f32 {
        (self.scale * 0.22).clamp(2.2, 6.0)
    }

    pub(super) fn mark(&self, scene: &mut Scene, marker: Marker, cell: Cell) {
        marker.draw(scene, self.center(cell), (self.scale * 0.4).clamp(5.5, 13.0));
    }

    pub(super) fn mark_ends(&self, scene: &mut Scene, start: Cell, goals: &[Cell]) {
        goals.iter().take(500).for_each(|&goal| self.mark(scene, Marker::Goal, goal));
        self.mark(scene, Marker::Start, start);
    }

    /// A legend entry for each role on the map, with the names of its tiles.
    pub(super) fn key(&self) -> Vec<(Marker, String)> {
        let grid = self.world.grid();
        let entry = |(shade, &(_, word, color)): (usize, &(Role, &str, Color))| {
            let kinds = grid.kinds().iter().zip(&self.shades).filter(|&(_, &other)| usize::from(other) == shade);
            let names: Vec<_> = kinds
                .filter(|(name, _)| grid.find(name).next().is_some())
                .take(3)
                .map(|(name, _)| label(name))
                .collect();
            let names = names.join(" ").chars().take(48).collect::<String>();
            (!names.is_empty()).then(|| (Marker::Swatch(color), format!("{word} {names}")))
        };
        ROLES.iter().enumerate().skip(1).filter_map(entry).collect()
    }
}

/// The corners of each stretch of walking, and each jump, with whether it is a jump.
fn legs(route: &Route, until: usize) -> Vec<(Vec<Cell>, bool)> {
    let heading = |from: Cell, to: Cell| (to.row.cmp(&from.row), to.col.cmp(&from.col));
    let mut legs: Vec<(Vec<Cell>, bool)> = Vec::new();
    for (from, step) in
        route.cells().zip(route.steps().skip(1)).take(until).filter(|(_, step)| step.action() != Action::Wait)
    {
        let (to, is_jump) = (step.cell(), step.action() == Action::Jump);
        match legs.last_mut() {
            Some((cells, false)) if !is_jump => {
                if heading(cells[cells.len() - 2], from) == heading(from, to) {
                    cells.pop();
                }
                cells.push(to);
            }
            _ => legs.push((vec![from, to], is_jump)),
        }
    }
    legs
}
