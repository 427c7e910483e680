//! A route as lines to draw.

use gridbreak::{Action, Cell, Route};

use crate::lattice::Lattice;
use crate::picture::layout::Layout;
use crate::picture::legend::Entry;
use crate::picture::marker::{Marker, arrowhead};
use crate::scene::color::{Color, WHITE};
use crate::scene::geometry::Point;
use crate::scene::shapes::{Pattern, Raster, Scene};

/// As the last step to show.
pub(super) const WHOLE_ROUTE: usize = usize::MAX;

/// A route with more corners than this is painted into the cells. As a line it would be a blot, and megabytes.
const MOST_CORNERS: usize = 6000;
/// Beginning a new line takes about as much of a file as this many corners.
const CORNERS_PER_LEG: usize = 4;
/// The least way from one arrowhead to the next, in pixels.
const ARROW_SPACING: f32 = 100.0;
/// More would hide the route.
const MOST_ARROWS: f32 = 300.0;
/// The usual width of a route on the largest cells, in pixels.
pub(super) const THICKEST_LINE: f32 = 6.0;
/// An arrowhead reaches this many pixels farther than its line is wide.
const ARROW_EXCESS: f32 = 4.0;
/// How much wider than a route its white outline is.
const OUTLINE: f32 = 2.0;

/// A route as far as some step, and how to draw it.
pub(super) struct Track<'a> {
    route: &'a Route,
    until: usize,
    legs: Vec<Leg>,
    color: Color,
    width: f32,
}

/// One leap, or the walk between two leaps.
struct Leg {
    /// Its two ends, and the cells between where it turns.
    corners: Vec<Cell>,
    pattern: Pattern,
}

impl<'a> Track<'a> {
    pub(super) fn new(lattice: Lattice, route: &'a Route, until: usize, color: Color, width: f32) -> Self {
        Self { route, until, legs: legs_of(lattice, route, until), color, width }
    }

    /// Colors its cells, in place of a line.
    pub(super) fn paint(&self, raster: &mut Raster, layout: &Layout) {
        let index = raster.palette.len() as u8;
        raster.palette.push(self.color);
        let corner = layout.window.corner;
        for cell in self.route.cells().take(self.until.saturating_add(1)) {
            let row = (cell.row - corner.row) / layout.block;
            let col = (cell.col - corner.col) / layout.block;
            raster.pixels[row * raster.cols + col] = index;
        }
    }

    /// Sets the walked parts off from the map.
    pub(super) fn draw_outline(&self, scene: &mut Scene, layout: &Layout) {
        for leg in self.legs.iter().filter(|leg| leg.pattern == Pattern::Solid) {
            scene.line(leg.points(layout), self.width + OUTLINE, WHITE);
        }
    }

    pub(super) fn draw_line(&self, scene: &mut Scene, layout: &Layout) {
        for leg in &self.legs {
            // At its full width, a link would outshine the walk.
            let width = if leg.pattern == Pattern::Dashed { self.width.min(THICKEST_LINE) / 2.0 } else { self.width };
            scene.patterned_line(leg.points(layout), width, self.color, leg.pattern);
        }
    }

    pub(super) fn draw_arrows(&self, scene: &mut Scene, layout: &Layout) {
        let reach = self.width.min(THICKEST_LINE) + ARROW_EXCESS;
        for (center, heading) in self.arrows(layout) {
            scene.polygon(arrowhead(center, heading, reach + OUTLINE), WHITE);
            scene.polygon(arrowhead(center, heading, reach), self.color);
        }
    }

    /// Where arrowheads go, each with its heading. They are spaced by the whole route, so that frames agree.
    fn arrows(&self, layout: &Layout) -> Vec<(Point, Point)> {
        let moves = || self.route.cells().zip(self.route.steps().skip(1));
        let way = |from, to| layout.center(to) - layout.center(from);
        let length: f32 = moves().map(|(from, step)| way(from, step.cell()).length()).sum();
        let spacing = ARROW_SPACING.max(length / MOST_ARROWS);
        let mut until_next = spacing.min(length) / 2.0;
        let mut arrows = Vec::new();
        for (from, step) in moves().take(self.until).filter(|(from, step)| *from != step.cell()) {
            let way = way(from, step.cell());
            until_next -= way.length();
            if until_next <= 0.0 {
                arrows.push((layout.center(from) + way * 0.5, way.unit()));
                until_next = spacing;
            }
        }
        arrows
    }

    pub(super) fn is_too_intricate_for_lines(&self) -> bool {
        let corners: usize = self.legs.iter().map(|leg| leg.corners.len() + CORNERS_PER_LEG).sum();
        corners > MOST_CORNERS
    }
}

impl Leg {
    fn points(&self, layout: &Layout) -> Vec<Point> {
        self.corners.iter().map(|&cell| layout.center(cell)).collect()
    }

    /// Adds a move. If it goes straight on, the old end is no corner.
    fn walk_to(&mut self, lattice: Lattice, cell: Cell) {
        if let [.., before, end] = self.corners[..]
            && heading(lattice, before, end) == heading(lattice, end, cell)
        {
            self.corners.pop();
        }
        self.corners.push(cell);
    }
}

/// For the legend: the kinds of leap that these routes take, and the arrowheads that they all have.
pub(super) fn travel_entries(routes: &[&Route], color: Color) -> Vec<Entry> {
    let is_taken = |action| routes.iter().any(|route| route.steps().any(|step| step.action() == action));
    let mut entries = Vec::new();
    if is_taken(Action::Move) {
        entries.push(Entry::new(Marker::Arrow(color), "direction"));
    }
    if is_taken(Action::Jump) {
        entries.push(Entry::new(Marker::Jump(color), "jump"));
    }
    if is_taken(Action::Link) {
        entries.push(Entry::new(Marker::Link(color), "link taken"));
    }
    entries
}

fn legs_of(lattice: Lattice, route: &Route, until: usize) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    let moves = route.cells().zip(route.steps().skip(1));
    for (from, step) in moves.take(until) {
        let pattern = match step.action() {
            Action::Wait => continue,
            Action::Jump => Pattern::Dotted,
            Action::Link => Pattern::Dashed,
            _ => Pattern::Solid,
        };
        match legs.last_mut() {
            Some(leg) if leg.pattern == Pattern::Solid && pattern == Pattern::Solid => {
                leg.walk_to(lattice, step.cell());
            }
            _ => legs.push(Leg { corners: vec![from, step.cell()], pattern }),
        }
    }
    legs
}

/// Whether a straight walk goes left or right, and up or down.
fn heading(lattice: Lattice, from: Cell, to: Cell) -> [isize; 2] {
    let (from_x, from_y) = lattice.place(from);
    let (to_x, to_y) = lattice.place(to);
    [(to_x - from_x).signum(), (to_y - from_y).signum()]
}
