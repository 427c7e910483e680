//! The cells that a shape overlaps.

use std::ops::Range;

/// In cells. A shape that only touches a cell does not overlap it, though Tiled rounds what it saves.
const TOUCH: f64 = 1e-3;

/// In cells, right and down from the map's top-left corner.
pub(super) type Corner = [f64; 2];

pub(super) struct Outline {
    pub corners: Vec<Corner>,
    /// Otherwise it is a line, with no inside.
    pub is_closed: bool,
}

impl Outline {
    /// The rows of a map that it can overlap.
    pub(super) fn rows(&self, rows: usize) -> Range<usize> {
        let heights = self.corners.iter().map(|&[_, y]| y);
        let top = heights.clone().fold(f64::INFINITY, f64::min);
        self.overlapped(top, heights.fold(f64::NEG_INFINITY, f64::max), rows)
    }

    /// The stretches of a row that it overlaps: where an edge passes through, and where the middles are inside.
    pub(super) fn stretches(&self, row: usize, cols: usize) -> Vec<Range<usize>> {
        let (top, bottom) = if self.is_closed { (TOUCH, 1.0 - TOUCH) } else { (-TOUCH, 1.0 - TOUCH) };
        let (top, middle, bottom) = (row as f64 + top, row as f64 + 0.5, row as f64 + bottom);
        let mut stretches = Vec::new();
        let mut crossings = Vec::new();
        for [[from_x, from_y], [to_x, to_y]] in self.edges() {
            if from_y.max(to_y) < top || from_y.min(to_y) > bottom {
                continue;
            }
            let x_at = |y: f64| from_x + (to_x - from_x) * (y - from_y) / (to_y - from_y);
            let within_row = |x: f64, y: f64| if (top..=bottom).contains(&y) { x } else { x_at(y.clamp(top, bottom)) };
            let (one, other) = (within_row(from_x, from_y), within_row(to_x, to_y));
            stretches.push(self.overlapped(one.min(other), one.max(other), cols));
            if self.is_closed && (from_y <= middle) != (to_y <= middle) {
                crossings.push(x_at(middle));
            }
        }
        crossings.sort_by(f64::total_cmp);
        stretches.extend(crossings.as_chunks().0.iter().map(|&[left, right]| self.overlapped(left, right, cols)));
        stretches
    }

    fn edges(&self) -> impl Iterator<Item = [Corner; 2]> {
        let closing =
            self.corners.last().zip(self.corners.first()).filter(|_| self.is_closed || self.corners.len() == 1);
        self.corners.array_windows().copied().chain(closing.map(|(&last, &first)| [last, first]))
    }

    /// Of `count` cells along one axis. A line on the border of two would bar nothing, so it takes the later.
    fn overlapped(&self, low: f64, high: f64, count: usize) -> Range<usize> {
        let first = (low + TOUCH).floor();
        let mut end = (high - TOUCH).ceil();
        if !self.is_closed {
            end = end.max(first + 1.0);
        }
        let end = (end as usize).min(count);
        (first as usize).min(end)..end
    }
}
