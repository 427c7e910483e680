//! The map within a picture, and what is drawn on it.

use std::cell::OnceCell;
use std::collections::HashSet;

use gridbreak::{Cell, Role, World};

use crate::picture::closing::Closing;
use crate::picture::ground;
use crate::picture::layout::Layout;
use crate::picture::legend::Entry;
use crate::picture::marker::{Marker, Tag, arrowhead};
use crate::picture::moment::Moment;
use crate::picture::pins::Pins;
use crate::picture::shades::{self, Shades};
use crate::picture::signs::{self, LEAST_CELL_FOR_SIGNS, Signs};
use crate::picture::track::Track;
use crate::roles::kind_at;
use crate::scene::color::{Color, GRAY, INK, VERMILION, WHITE};
use crate::scene::geometry::Point;
use crate::scene::shapes::{Pattern, Raster, Scene};
use crate::survey::{Kind, Survey, cells, large_body};
use crate::words::label;

/// On smaller cells, a tile's symbol could not be read.
const LEAST_CELL_FOR_SYMBOL: f32 = 11.0;
/// On smaller cells, a cost could not be read.
const LEAST_CELL_FOR_COST: f32 = 24.0;
/// Of the starts, and of the goals. More would hide the map.
const MOST_ENDPOINT_MARKERS: usize = 500;
/// A longer number would not fit its marker.
pub(super) const MOST_VIA_MARKERS: usize = 99;
/// More would hide the map.
const MOST_LINKS: usize = 400;
const MOST_TILE_MARKERS: usize = 3000;
/// More lines between the ends of links could not be followed.
const MOST_LINK_LINES: usize = 40;
const LINK_LINE_WIDTH: f32 = 1.5;
/// How much wider than its dashes the white line under them is.
const LINK_OUTLINE: f32 = 1.0;
const BODY_LINE_WIDTH: f32 = 2.0;
/// An arrowhead reaches this many pixels farther than its line is wide.
const ARROW_EXCESS: f32 = 4.0;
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
/// A marker that makes way for a cost moves aside by this share of a cell, and shrinks to this share of its size.
const CORNER_OFFSET: f32 = 0.3;
const CORNER_SCALE: f32 = 0.5;

/// The cells that a question names.
#[derive(Clone)]
pub(super) struct Places<'a> {
    pub starts: Vec<Cell>,
    pub goals: &'a [Cell],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Still,
    /// The middle of each cell is kept for its cost.
    HeatMap,
    /// Gates, switches and closures change from frame to frame.
    Animation,
}

pub(super) struct Board<'a> {
    pub world: &'a World,
    pub layout: Layout,
    places: Places<'a>,
    via: Vec<Cell>,
    survey: Survey<'a>,
    shades: Shades,
    /// `None` if the cells are too small for them.
    signs: Option<Signs>,
    closing: Closing,
    /// The tiles with nothing over them, kept for the legend and for every frame.
    tiles: OnceCell<Raster>,
    pub style: Style,
}

impl<'a> Board<'a> {
    pub(super) fn new(survey: Survey<'a>, places: Places<'a>, via: Vec<Cell>, style: Style) -> Self {
        let world = survey.world;
        let layout = Layout::new(world);
        let has_signs = layout.cell_size >= LEAST_CELL_FOR_SIGNS;
        let mut shades = Shades::new(&survey, has_signs);
        if style != Style::HeatMap {
            shades.show_heights(&survey);
        }
        let signs = has_signs.then(|| Signs::new(&survey, shades.shows_heights()));
        let closing = Closing::new(&survey);
        Self { world, layout, places, via, survey, shades, signs, closing, tiles: OnceCell::new(), style }
    }

    pub(super) fn center(&self, cell: Cell) -> Point {
        self.layout.center(cell)
    }

    /// The usual width of a route.
    pub(super) fn line_width(&self) -> f32 {
        (self.layout.cell_size * LINE_SHARE).clamp(THINNEST_LINE, THICKEST_LINE)
    }

    pub(super) fn is_avoided(&self, cell: Cell) -> bool {
        self.survey.is_avoided(cell)
    }

    pub(super) fn endpoint_entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        if !self.places.starts.is_empty() {
            entries.push(Entry::new(Marker::Start, "start"));
        }
        if !self.places.goals.is_empty() {
            entries.push(Entry::new(Marker::Goal, "goal"));
        }
        entries
    }

    /// The entries that explain the map's colors and signs.
    pub(super) fn legend(&self) -> Vec<Entry> {
        self.legend_for(&self.tiles().colors_in_use())
    }

    /// The same for a map that shows only these colors of its palette.
    pub(super) fn legend_for(&self, colors_in_use: &[bool]) -> Vec<Entry> {
        let is_animated = self.style == Style::Animation;
        let mut entries = self.shades.legend(&self.survey, colors_in_use, is_animated);
        if let Some(signs) = &self.signs {
            signs.extend_legend(&mut entries, is_animated);
        }
        let links = self.world.rules().get_links();
        if !links.is_empty() {
            entries.push(Entry::sampled(Marker::LinkEnd, "end of a link", links.len().div_ceil(MOST_LINKS)));
        }
        entries.extend(self.closing.legend(is_animated));
        if !self.via.is_empty() {
            entries.push(Entry::new(Marker::Via(Tag::Number(1)), "via"));
        }
        if let Some((rows, cols)) = large_body(self.world) {
            entries.push(Entry::new(Marker::Body, format!("body, {rows}x{cols}")));
        }
        entries
    }

    /// Draws the tiles, with routes on them. A frame of an animation has a moment.
    pub(super) fn draw_with_tracks(&self, scene: &mut Scene, tracks: &[Track<'_>], moment: Option<&Moment>) {
        let mut raster = match moment {
            Some(moment) if self.shades.can_change() => {
                self.raster(shades::palette(), |cell| self.shades.index_at_moment(&self.survey, cell, moment))
            }
            _ => self.tiles().clone(),
        };
        let (painted, lined): (Vec<_>, Vec<_>) = tracks.iter().partition(|track| track.is_too_intricate_for_lines());
        for track in painted {
            self.paint_track(&mut raster, track);
        }
        self.draw_cells(scene, raster);
        // An outline sets a route off from the map, but would hide other routes below it.
        let has_outline = tracks.len() == 1;
        for track in &lined {
            self.draw_track(scene, track, has_outline);
        }
        for track in &lined {
            self.draw_arrows(scene, track);
        }
        self.draw_fixtures(scene, moment);
    }

    /// Draws the tiles, except where `tint_at` gives a cell an index into `tints`. Returns the colors in use.
    pub(super) fn draw_with_tints(
        &self,
        scene: &mut Scene,
        tints: &[Color],
        tint_at: impl Fn(Cell) -> Option<usize>,
    ) -> Vec<bool> {
        let mut palette = shades::palette();
        let first_tint = palette.len();
        palette.extend(tints);
        let raster = self.raster(palette, |cell| match tint_at(cell) {
            // An avoided cell has a cost as a start, but no route enters it.
            Some(tint) if !self.is_avoided(cell) => first_tint + tint,
            _ => self.shades.index_at(&self.survey, cell),
        });
        let colors_in_use = raster.colors_in_use();
        self.draw_cells(scene, raster);
        self.draw_fixtures(scene, None);
        colors_in_use
    }

    pub(super) fn mark(&self, scene: &mut Scene, marker: Marker, cell: Cell) {
        marker.draw(scene, self.center(cell), self.marker_radius());
    }

    pub(super) fn mark_endpoints(&self, scene: &mut Scene) {
        self.mark_endpoints_and(scene, &[]);
    }

    /// Marks the starts, the via cells and the goals, and what happens on the way.
    pub(super) fn mark_endpoints_and(&self, scene: &mut Scene, happenings: &[(Marker, Cell)]) {
        let Places { starts, goals } = &self.places;
        // A field has no start, so its first goal shows the body.
        let bodies = if starts.is_empty() { goals.get(..1).unwrap_or_default() } else { starts };
        for &cell in bodies.iter().take(MOST_ENDPOINT_MARKERS) {
            self.outline_body(scene, cell);
        }
        let mut pins = Pins::default();
        for &start in starts.iter().take(MOST_ENDPOINT_MARKERS) {
            pins.add(Marker::Start, start);
        }
        for &goal in goals.iter().take(MOST_ENDPOINT_MARKERS) {
            pins.add(Marker::Goal, goal);
        }
        for (index, &cell) in self.via.iter().enumerate().take(MOST_VIA_MARKERS) {
            pins.add(Marker::Via(Tag::Number(index + 1)), cell);
        }
        for &(marker, cell) in happenings {
            pins.add(marker, cell);
        }
        let link_ends: HashSet<Cell> = self.marked_link_ends().collect();
        let is_taken = |cell| !self.shows_costs() && (link_ends.contains(&cell) || self.has_sign(cell));
        pins.draw(scene, &self.layout, self.marker_radius(), is_taken);
    }

    fn has_sign(&self, cell: Cell) -> bool {
        let Some(signs) = &self.signs else { return false };
        signs.of_kind(kind_at(self.world, cell)).iter().any(|marker| !marker.is_texture())
    }

    /// Where there are too many links, they are thinned out evenly.
    fn marked_link_ends(&self) -> impl Iterator<Item = Cell> {
        let links = self.world.rules().get_links();
        let marked = links.iter().step_by(links.len().div_ceil(MOST_LINKS).max(1));
        marked.flat_map(|link| [link.get_from(), link.get_to()])
    }

    /// Frames what a large traveler covers while it is on this cell.
    pub(super) fn outline_body(&self, scene: &mut Scene, cell: Cell) {
        let Some((rows, cols)) = large_body(self.world) else { return };
        let size = self.layout.cell_size;
        let corner = self.center(cell) - Point::new(size, size) * 0.5;
        let across = Point::new(cols as f32 * size, 0.0);
        let down = Point::new(0.0, rows as f32 * size);
        let frame = vec![corner, corner + across, corner + across + down, corner + down, corner];
        scene.line(frame, BODY_LINE_WIDTH, VERMILION);
    }

    fn marker_radius(&self) -> f32 {
        (self.layout.cell_size * MARKER_SHARE).clamp(SMALLEST_MARKER, LARGEST_MARKER)
    }

    fn tiles(&self) -> &Raster {
        self.tiles.get_or_init(|| self.raster(shades::palette(), |cell| self.shades.index_at(&self.survey, cell)))
    }

    fn raster(&self, palette: Vec<Color>, index_at: impl Fn(Cell) -> usize) -> Raster {
        ground::raster(self.world.grid(), self.layout.block, palette, index_at)
    }

    fn paint_track(&self, raster: &mut Raster, track: &Track<'_>) {
        let index = raster.palette.len() as u8;
        raster.palette.push(track.color);
        for cell in track.cells() {
            let row = cell.row / self.layout.block;
            let col = cell.col / self.layout.block;
            raster.pixels[row * raster.cols + col] = index;
        }
    }

    fn draw_track(&self, scene: &mut Scene, track: &Track<'_>, has_outline: bool) {
        for leg in &track.legs {
            let points: Vec<_> = leg.corners.iter().map(|&cell| self.center(cell)).collect();
            if leg.pattern != Pattern::Solid {
                // At its full width, a link would outshine the walk.
                let width =
                    if leg.pattern == Pattern::Dashed { track.width.min(THICKEST_LINE) / 2.0 } else { track.width };
                scene.patterned_line(points, width, track.color, leg.pattern);
                continue;
            }
            if has_outline {
                scene.line(points.clone(), track.width + OUTLINE, WHITE);
            }
            scene.line(points, track.width, track.color);
        }
    }

    fn draw_arrows(&self, scene: &mut Scene, track: &Track<'_>) {
        let reach = track.width.min(THICKEST_LINE) + ARROW_EXCESS;
        for (center, heading) in track.arrows(&self.layout) {
            scene.polygon(arrowhead(center, heading, reach + OUTLINE), WHITE);
            scene.polygon(arrowhead(center, heading, reach), track.color);
        }
    }

    /// What goes under a route.
    fn draw_cells(&self, scene: &mut Scene, raster: Raster) {
        ground::draw(scene, &self.layout, raster);
        if self.layout.cell_size >= LEAST_CELL_FOR_SYMBOL {
            self.draw_symbols(scene);
        }
        self.draw_tile_markers(scene, Marker::is_texture, None);
        self.draw_link_lines(scene);
    }

    /// What stays in view over a route.
    fn draw_fixtures(&self, scene: &mut Scene, moment: Option<&Moment>) {
        if self.signs.is_some() {
            signs::draw_sides(scene, &self.survey, &self.layout);
        }
        for cell in self.marked_link_ends() {
            self.mark_fixtures(scene, &[Marker::LinkEnd], cell);
        }
        self.draw_tile_markers(scene, |marker| !marker.is_texture(), moment);
        for (cell, marker) in self.closing.markers(moment) {
            self.mark_closure(scene, marker, cell);
        }
    }

    /// Closures often lie along a route, so where there is room they keep to the top right, out of its way.
    fn mark_closure(&self, scene: &mut Scene, marker: Marker, cell: Cell) {
        if self.layout.cell_size < LEAST_CELL_FOR_COST {
            return self.mark(scene, marker, cell);
        }
        let aside = Point::new(1.0, if self.layout.has_hexagons() { -0.7 } else { -1.0 });
        let center = self.center(cell) + aside * (CORNER_OFFSET * self.layout.cell_size);
        marker.draw(scene, center, self.marker_radius() * CORNER_SCALE);
    }

    /// No one color shows on all of a heat map, so there the dashes lie on white.
    pub(super) fn draw_leap_line(&self, scene: &mut Scene, from: Point, to: Point) {
        if self.style == Style::HeatMap {
            scene.line(vec![from, to], LINK_LINE_WIDTH + LINK_OUTLINE, WHITE);
        }
        scene.patterned_line(vec![from, to], LINK_LINE_WIDTH, self.leap_color(), Pattern::Dashed);
    }

    fn leap_color(&self) -> Color {
        if self.style == Style::HeatMap { INK } else { GRAY }
    }

    /// A link that goes one way has an arrowhead.
    fn draw_link_lines(&self, scene: &mut Scene) {
        let links = self.world.rules().get_links();
        if links.len() > MOST_LINK_LINES {
            return;
        }
        for link in links {
            let from = self.center(link.get_from());
            let to = self.center(link.get_to());
            self.draw_leap_line(scene, from, to);
            if !link.get_both_ways() {
                let heading = (to - from).unit();
                let radius = self.marker_radius();
                let center = to - heading * (1.5 * radius);
                if self.style == Style::HeatMap {
                    scene.polygon(arrowhead(center, heading, radius / 2.0 + OUTLINE), WHITE);
                }
                scene.polygon(arrowhead(center, heading, radius / 2.0), self.leap_color());
            }
        }
    }

    /// Where there are too many, they are thinned out evenly.
    fn draw_tile_markers(&self, scene: &mut Scene, is_wanted: fn(Marker) -> bool, moment: Option<&Moment>) {
        let Some(signs) = &self.signs else { return };
        let mut marked = Vec::new();
        let mut count = 0;
        for cell in cells(self.world) {
            let all = signs.of_kind(kind_at(self.world, cell));
            let markers: Vec<_> = all.iter().copied().filter(|&marker| is_wanted(marker)).collect();
            if !markers.is_empty() {
                count += markers.len();
                marked.push((cell, markers));
            }
        }
        for (cell, mut markers) in marked.into_iter().step_by(count.div_ceil(MOST_TILE_MARKERS).max(1)) {
            if let Some(moment) = moment {
                for marker in &mut markers {
                    *marker = signs.at_moment(*marker, moment);
                }
            }
            self.mark_fixtures(scene, &markers, cell);
        }
    }

    /// Several markers share their room side by side.
    fn mark_fixtures(&self, scene: &mut Scene, markers: &[Marker], cell: Cell) {
        let (center, scale) = self.room_for_signs(cell);
        let radius = self.marker_radius() * scale;
        let each = radius / markers.len() as f32;
        for (index, marker) in markers.iter().enumerate() {
            let shift = (2 * index + 1) as f32 * each - radius;
            marker.draw(scene, center + Point::new(shift, 0.0), each);
        }
    }

    /// Where a cell's signs go, and their share of the usual size. A cost pushes them up, and on a square, left.
    fn room_for_signs(&self, cell: Cell) -> (Point, f32) {
        if !self.shows_costs() {
            return (self.center(cell), 1.0);
        }
        let aside = Point::new(if self.layout.has_hexagons() { 0.0 } else { -1.0 }, -1.0);
        (self.center(cell) + aside * (CORNER_OFFSET * self.layout.cell_size), CORNER_SCALE)
    }

    pub(super) fn shows_costs(&self) -> bool {
        self.style == Style::HeatMap && self.layout.cell_size >= LEAST_CELL_FOR_COST
    }

    /// Pickups and gates show their one-character names, so that a key can be matched to its door.
    fn draw_symbols(&self, scene: &mut Scene) {
        for kind in self.survey.on_map().filter(|kind| has_symbol(kind)) {
            for cell in self.world.grid().find(kind.name) {
                let (center, scale) = self.room_for_signs(cell);
                let size = self.layout.cell_size * SYMBOL_SHARE * scale;
                scene.centered_text(center, size, INK, &label(kind.name));
            }
        }
    }
}

/// A gate that a switch works has that switch's sign instead.
fn has_symbol(kind: &Kind<'_>) -> bool {
    matches!(kind.role, Role::Pickup | Role::Gate) && kind.name.chars().count() == 1 && !kind.depends_on_switches()
}
