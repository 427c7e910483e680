//! A route as lines to draw.

use std::cmp::Ordering;

use gridbreak::{Action, Cell, Route};

use crate::scene::color::Color;

/// As the last step to show.
pub(super) const WHOLE_ROUTE: usize = usize::MAX;

/// A route with more corners than this is painted into the cells. As a line it would be a blot, and megabytes.
const MOST_CORNERS: usize = 6000;
/// Beginning a new line takes about as much of a file as this many corners.
const CORNERS_PER_LEG: usize = 4;

/// A route as far as some step, and how to draw it.
pub(super) struct Track<'a> {
    route: &'a Route,
    until: usize,
    pub legs: Vec<Leg>,
    pub color: Color,
    pub width: f32,
}

/// One jump, or the walk between two jumps.
pub(super) struct Leg {
    /// Its two ends, and the cells between where it turns.
    pub corners: Vec<Cell>,
    pub is_jump: bool,
}

impl<'a> Track<'a> {
    pub(super) fn new(route: &'a Route, until: usize, color: Color, width: f32) -> Self {
        Self { route, until, legs: legs_of(route, until), color, width }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.route.cells().take(self.until.saturating_add(1))
    }

    pub(super) fn is_too_intricate_for_lines(&self) -> bool {
        let corners: usize = self.legs.iter().map(|leg| leg.corners.len() + CORNERS_PER_LEG).sum();
        corners > MOST_CORNERS
    }
}

impl Leg {
    /// Adds a move. If it goes straight on, the old end is no corner.
    fn walk_to(&mut self, cell: Cell) {
        if let [.., before, end] = self.corners[..]
            && heading(before, end) == heading(end, cell)
        {
            self.corners.pop();
        }
        self.corners.push(cell);
    }
}

fn legs_of(route: &Route, until: usize) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    let moves = route.cells().zip(route.steps().skip(1));
    for (from, step) in moves.take(until) {
        if step.action() == Action::Wait {
            continue;
        }
        let is_jump = step.action() == Action::Jump;
        match legs.last_mut() {
            Some(leg) if !leg.is_jump && !is_jump => leg.walk_to(step.cell()),
            _ => legs.push(Leg { corners: vec![from, step.cell()], is_jump }),
        }
    }
    legs
}

/// Which way the row and the column change.
fn heading(from: Cell, to: Cell) -> [Ordering; 2] {
    [to.row.cmp(&from.row), to.col.cmp(&from.col)]
}
