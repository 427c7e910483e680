//! Lengths on the ground, for maps that have a [`Frame`].

use gridbreak::{Action, Route};
use gridbreak_formats::Frame;

const MICROMETERS_PER_METER: f64 = 1e6;

/// The length of a route on the ground, to the micrometer. A link or a portal covers no ground; a jump does.
pub fn length_in_meters(route: &Route, frame: &Frame) -> f64 {
    let mut meters = 0.0;
    for (from, step) in route.cells().zip(route.steps().skip(1)) {
        if step.action() != Action::Link {
            meters += frame.meters_between(from, step.cell());
        }
    }
    (meters * MICROMETERS_PER_METER).round() / MICROMETERS_PER_METER
}
