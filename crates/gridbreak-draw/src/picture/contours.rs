//! Lines of equal height, for a map whose colors are taken by its costs.

use gridbreak::{Cell, Role};

use crate::picture::layout::Layout;
use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::scene::color::Color;
use crate::scene::geometry::Point;
use crate::scene::shapes::Scene;
use crate::survey::Survey;
use crate::words::{round_number_below, significant};

/// From the lowest ground to the highest. Rounding the interval down makes up to 2.5 times as many.
const LEAST_LEVELS: f64 = 6.0;
/// Heights are looked at about this many pixels apart.
const SAMPLE_SPACING: f32 = 6.0;
/// More would hide the costs, so rough ground gets fewer levels.
const MOST_SEGMENTS: usize = 12_000;
/// This takes any round interval to the next: 1, 2, 5, 10.
const WIDENING: f64 = 2.6;
const COLOR: Color = [0x4a, 0x44, 0x3c];
const LINE_WIDTH: f32 = 0.7;

pub(super) struct Contours {
    interval: f64,
    segments: Vec<Vec<Point>>,
}

impl Contours {
    /// `None` if there would be no line. `low` must be less than `high`.
    pub(super) fn new(survey: &Survey<'_>, layout: &Layout, (low, high): (f64, f64)) -> Option<Self> {
        let mut interval = round_number_below((high - low) / LEAST_LEVELS);
        while interval.is_normal() && interval < high - low {
            if let Some(segments) = trace(survey, layout, interval) {
                return (!segments.is_empty()).then_some(Self { interval, segments });
            }
            interval = round_number_below(interval * WIDENING);
        }
        None
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        scene.strokes(self.segments.clone(), LINE_WIDTH, COLOR);
    }

    pub(super) fn entry(&self) -> Entry {
        Entry::new(Marker::Contour(COLOR), format!("height, a line every {}", significant(self.interval, 1)))
    }
}

/// Marching squares. `None` if there are too many segments.
fn trace(survey: &Survey<'_>, layout: &Layout, interval: f64) -> Option<Vec<Vec<Point>>> {
    let window = layout.window;
    let stride = (SAMPLE_SPACING / layout.cell_size).ceil() as usize;
    let mut segments = Vec::new();
    for top in (0..window.rows.saturating_sub(stride)).step_by(stride) {
        for left in (0..window.cols.saturating_sub(stride)).step_by(stride) {
            let around = [(top, left), (top, left + stride), (top + stride, left + stride), (top + stride, left)];
            let corners = around.map(|(row, col)| window.cell_at(row, col));
            // The height of a cell with no data means nothing.
            if corners.iter().any(|&cell| survey.at(cell).role == Role::Blocked) {
                continue;
            }
            let levels = corners.map(|cell| survey.height(cell) / interval);
            let lowest = levels.into_iter().fold(f64::INFINITY, f64::min);
            let highest = levels.into_iter().fold(f64::NEG_INFINITY, f64::max);
            for level in (lowest.floor() as i64..highest.floor() as i64).take(MOST_SEGMENTS) {
                let points = crossings(layout, corners, levels, (level + 1) as f64);
                segments.extend(points.chunks(2).map(<[Point]>::to_vec));
            }
            if segments.len() > MOST_SEGMENTS {
                return None;
            }
        }
    }
    Some(segments)
}

/// Where a level crosses the sides of a square: at two points, or on a saddle at four.
fn crossings(layout: &Layout, corners: [Cell; 4], levels: [f64; 4], level: f64) -> Vec<Point> {
    let mut points = Vec::new();
    for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        if (levels[from] < level) != (levels[to] < level) {
            let share = (level - levels[from]) / (levels[to] - levels[from]);
            let start = layout.center(corners[from]);
            points.push(start + (layout.center(corners[to]) - start) * share as f32);
        }
    }
    points
}
