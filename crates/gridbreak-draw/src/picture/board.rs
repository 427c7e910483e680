//! The map within a picture, and what is drawn on it.

use std::cell::OnceCell;
use std::collections::HashSet;

use gridbreak::{Cell, Role, World};

use crate::picture::closing::Closing;
use crate::picture::contours::Contours;
use crate::picture::keys::Keys;
use crate::picture::layout::Layout;
use crate::picture::legend::{self, Entry};
use crate::picture::marker::{Marker, Tag};
use crate::picture::moment::Moment;
use crate::picture::page::Page;
use crate::picture::pins::Pins;
use crate::picture::shades::Shades;
use crate::picture::signs::{self, Signs};
use crate::picture::swatches::Swatches;
use crate::picture::track::{THICKEST_LINE, Track};
use crate::picture::window::Window;
use crate::picture::{badges, cost_scale, ground, links, ruler};
use crate::roles::kind_at;
use crate::scene::color::{Color, INK, VERMILION};
use crate::scene::geometry::Point;
use crate::scene::shapes::{Raster, Scene};
use crate::survey::{Kind, Survey, large_body};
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
const MOST_TILE_MARKERS: usize = 3000;
const BODY_LINE_WIDTH: f32 = 2.0;

// Shares of a cell's side. Lines and markers also have bounds in pixels, so that they show on any map.
const SYMBOL_SHARE: f32 = 0.7;
const LINE_SHARE: f32 = 0.22;
const THINNEST_LINE: f32 = 2.2;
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
    contours: Option<Contours>,
    pub keys: Keys,
    /// The tiles with nothing over them, kept for the legend and for every frame.
    tiles: OnceCell<Raster>,
    pub style: Style,
}

impl<'a> Board<'a> {
    pub(super) fn new(survey: Survey<'a>, window: Window, places: Places<'a>, via: Vec<Cell>, style: Style) -> Self {
        let world = survey.world;
        let layout = Layout::new(world, window);
        let mut shades = Shades::new(&survey, &layout);
        let mut contours = None;
        if style != Style::HeatMap
            && let Some(heights) = shades.heights(&survey, &layout)
        {
            // Only one of the two can have the colors. Tufts can show the costs of tiles, but not those of cells.
            let has_tufts = layout.has_signs() && world.grid().costs().is_none();
            if has_tufts || shades.terrain.is_even() {
                shades.relief = Some(heights);
            } else {
                contours = Contours::new(&survey, &layout, heights);
            }
        }
        let signs = layout.has_signs().then(|| Signs::new(&survey, shades.relief.is_some()));
        let closing = Closing::new(&survey, window);
        // A badge would cover the cost in its cell.
        let keys = if shows_costs(style, &layout) { Keys::default() } else { Keys::new(&survey, &layout) };
        let tiles = OnceCell::new();
        Self { world, layout, places, via, survey, shades, signs, closing, contours, keys, tiles, style }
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

    /// Appends the scales and the legend: `entries`, and then those for the map's colors and signs.
    pub(super) fn append_legend(&self, page: &mut Page, entries: Vec<Entry>) {
        self.append_legend_for(page, entries, &self.tiles().colors_in_use());
    }

    /// The same for a map that shows only these colors of its palette.
    pub(super) fn append_legend_for(&self, page: &mut Page, mut entries: Vec<Entry>, in_use: &[bool]) {
        let is_heat_map = self.style == Style::HeatMap;
        let swatches = Swatches { survey: &self.survey, shades: &self.shades, in_use, is_heat_map };
        if swatches.shows_costs() && !self.shades.terrain.is_listed {
            cost_scale::append(page, &self.shades.terrain);
        }
        entries.extend(self.entries(&swatches));
        legend::append(page, &entries);
    }

    /// A page with room for the map, and its scale bar if it has a position.
    pub(super) fn page(&self) -> Page {
        let mut page = Page::new(self.layout.size);
        if let Some(cell_meters) = self.survey.cell_meters() {
            ruler::append(&mut page, &self.layout, cell_meters);
        }
        page
    }

    fn entries(&self, swatches: &Swatches<'_>) -> Vec<Entry> {
        let is_animated = self.style == Style::Animation;
        let mut entries = swatches.entries(&self.keys, is_animated);
        entries.extend(self.contours.as_ref().map(Contours::entry));
        if let Some(signs) = &self.signs {
            signs.extend_legend(&mut entries, is_animated);
        }
        if self.paints_thin_walls() {
            entries.push(Entry::new(Marker::ThinWall, "thin wall"));
        }
        entries.extend(links::entry(self.world));
        entries.extend(self.closing.legend(is_animated));
        if !self.via.is_empty() {
            entries.push(Entry::new(Marker::Via(Tag::Number(1)), "via"));
        }
        if let Some((rows, cols)) = large_body(self.world) {
            entries.push(Entry::new(Marker::Body, format!("body, {rows}x{cols}")));
        }
        entries.extend(self.keys.legend(is_animated));
        entries
    }

    /// Draws the tiles, with routes on them. A frame of an animation has a moment.
    pub(super) fn draw_with_tracks(&self, scene: &mut Scene, tracks: &[Track<'_>], moment: Option<&Moment>) {
        let mut raster = match moment {
            Some(moment) if self.shades.can_change() => {
                self.raster(self.shades.palette.clone(), |cell| self.shades.index_at_moment(&self.survey, cell, moment))
            }
            _ => self.tiles().clone(),
        };
        let (painted, lined): (Vec<_>, Vec<_>) = tracks.iter().partition(|track| track.is_too_intricate_for_lines());
        for track in painted {
            track.paint(&mut raster, &self.layout);
        }
        self.draw_cells(scene, raster);
        // All outlines go first, so that none hides another route.
        for draw in [Track::draw_outline, Track::draw_line, Track::draw_arrows] {
            for track in &lined {
                draw(track, scene, &self.layout);
            }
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
        let mut palette = self.shades.palette.clone();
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

    /// Marks the starts, the via cells, the goals, the keys and the doors.
    pub(super) fn mark_endpoints(&self, scene: &mut Scene) {
        self.mark_pins(scene, &[]);
        self.mark_keys(scene, None, |_| false);
    }

    /// `is_left` says whether the key on a cell has not been picked up.
    pub(super) fn mark_keys(&self, scene: &mut Scene, moment: Option<&Moment>, is_left: impl Fn(Cell) -> bool) {
        let ends = [&self.places.starts[..], self.places.goals, &self.via];
        let pinned: Vec<_> = ends.iter().flat_map(|cells| cells.iter().take(MOST_ENDPOINT_MARKERS)).copied().collect();
        let badges = self.keys.badges(&self.survey, moment, is_left);
        badges::draw(scene, &self.layout, self.marker_radius(), &badges, &pinned);
    }

    pub(super) fn has_badge(&self, cell: Cell) -> bool {
        self.keys.has_badge(kind_at(self.world, cell))
    }

    /// Marks the starts, the via cells and the goals, and what happens on the way.
    pub(super) fn mark_pins(&self, scene: &mut Scene, happenings: &[(Marker, Cell)]) {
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
        for goal in self.goals_apart() {
            pins.add(Marker::Goal, goal);
        }
        for (index, &cell) in self.via.iter().enumerate().take(MOST_VIA_MARKERS) {
            pins.add(Marker::Via(Tag::Number(index + 1)), cell);
        }
        for &(marker, cell) in happenings {
            pins.add(marker, cell);
        }
        let link_ends: HashSet<Cell> = links::marked_ends(self.world).collect();
        // A badge makes way for the ends of a route, but not for what happens on it.
        let keeps_badge = |cell| {
            self.has_badge(cell) && !starts.contains(&cell) && !goals.contains(&cell) && !self.via.contains(&cell)
        };
        let has_fixture = |cell| link_ends.contains(&cell) || self.has_sign(cell);
        let is_taken = |cell| !self.shows_costs() && (has_fixture(cell) || keeps_badge(cell));
        pins.draw(scene, &self.layout, self.marker_radius(), is_taken);
    }

    /// Without those whose markers would mostly cover one another, as on the pixels of a dot.
    fn goals_apart(&self) -> Vec<Cell> {
        let mut apart: Vec<Cell> = Vec::new();
        for &goal in self.places.goals {
            let is_near = |&other: &Cell| (self.center(goal) - self.center(other)).length() < badges::LEGIBLE_RADIUS;
            if apart.len() < MOST_ENDPOINT_MARKERS && !apart.iter().rev().any(is_near) {
                apart.push(goal);
            }
        }
        apart
    }

    fn has_sign(&self, cell: Cell) -> bool {
        let Some(signs) = &self.signs else { return false };
        signs.of_kind(kind_at(self.world, cell)).iter().any(|marker| !marker.is_texture())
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
        self.tiles
            .get_or_init(|| self.raster(self.shades.palette.clone(), |cell| self.shades.index_at(&self.survey, cell)))
    }

    fn raster(&self, palette: Vec<Color>, index_at: impl Fn(Cell) -> usize) -> Raster {
        ground::raster(&self.layout, palette, index_at)
    }

    fn paints_thin_walls(&self) -> bool {
        ground::can_paint_thin_walls(&self.layout) && self.survey.on_map().any(Kind::has_thin_walls)
    }

    /// What goes under a route.
    fn draw_cells(&self, scene: &mut Scene, mut raster: Raster) {
        if self.paints_thin_walls() {
            raster = ground::with_thin_walls(&raster, &self.survey, &self.layout);
        }
        ground::draw(scene, &self.layout, raster);
        if let Some(contours) = &self.contours {
            contours.draw(scene);
        }
        if self.layout.cell_size >= LEAST_CELL_FOR_SYMBOL {
            self.draw_symbols(scene);
        }
        self.draw_tile_markers(scene, Marker::is_texture, None);
        links::draw_lines(scene, self.world, &self.layout, self.marker_radius(), self.style == Style::HeatMap);
    }

    /// What stays in view over a route.
    fn draw_fixtures(&self, scene: &mut Scene, moment: Option<&Moment>) {
        if self.signs.is_some() {
            signs::draw_sides(scene, &self.survey, &self.layout);
        }
        for cell in links::marked_ends(self.world) {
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

    /// Where there are too many, they are thinned out evenly.
    fn draw_tile_markers(&self, scene: &mut Scene, is_wanted: fn(Marker) -> bool, moment: Option<&Moment>) {
        let Some(signs) = &self.signs else { return };
        let mut marked = Vec::new();
        let mut count = 0;
        for cell in self.layout.window.cells() {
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
        shows_costs(self.style, &self.layout)
    }

    /// Pickups and gates that have no badge show their one-character names.
    fn draw_symbols(&self, scene: &mut Scene) {
        for cell in self.layout.window.cells() {
            let kind = self.survey.at(cell);
            if has_symbol(kind) && !self.has_badge(cell) {
                let (center, scale) = self.room_for_signs(cell);
                let size = self.layout.cell_size * SYMBOL_SHARE * scale;
                scene.centered_text(center, size, INK, &label(kind.name));
            }
        }
    }
}

fn shows_costs(style: Style, layout: &Layout) -> bool {
    style == Style::HeatMap && layout.cell_size >= LEAST_CELL_FOR_COST
}

/// A gate that a switch works has that switch's sign instead.
fn has_symbol(kind: &Kind<'_>) -> bool {
    matches!(kind.role, Role::Pickup | Role::Gate) && kind.name.chars().count() == 1 && !kind.depends_on_switches()
}
