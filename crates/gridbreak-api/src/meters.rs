//! Positions and lengths on the ground, for maps that have a [`Frame`].

use gridbreak::{Action, Route};
use gridbreak_formats::Frame;

const MICROMETERS_PER_METER: f64 = 1e6;

/// A position in meters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Grows to the right.
    pub x: f64,
    /// Grows upward.
    pub y: f64,
}

/// The length of a route on the ground, to the micrometer. A link or a portal covers no ground; a jump does.
pub fn length_in_meters(route: &Route, frame: &Frame) -> f64 {
    let mut length_in_cells = 0.0;
    for (from, step) in route.cells().zip(route.steps().skip(1)) {
        if step.action() == Action::Link {
            continue;
        }
        let to = step.cell();
        let rows = from.row.abs_diff(to.row) as f64;
        let cols = from.col.abs_diff(to.col) as f64;
        length_in_cells += rows.hypot(cols);
    }
    (length_in_cells * frame.resolution() * MICROMETERS_PER_METER).round() / MICROMETERS_PER_METER
}
