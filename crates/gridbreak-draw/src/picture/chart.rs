//! A plotting area with labeled ends.

use crate::picture::page::{MARGIN, Page, TEXT_DROP, TEXT_SIZE};
use crate::scene::color::{GRAY, INK, PALE};
use crate::scene::font::text_width;
use crate::scene::geometry::{Point, Size};

/// Inside the frame, so that the dots at the ends are whole.
const PADDING: f32 = 7.0;
/// Above the frame, for its title.
const HEADROOM: f32 = 30.0;
/// Between the frame and the text above it or to its left.
const TEXT_GAP: f32 = 6.0;
/// From the frame down to the baseline of the horizontal axis's labels.
const AXIS_LABEL_DROP: f32 = 15.0;

/// The values at the two ends of an axis.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub low: f64,
    pub high: f64,
}

impl Axis {
    /// From 0 at the low end to 1 at the high end. An axis with one value has it in the middle.
    fn share(self, value: f64) -> f32 {
        if self.high > self.low { ((value - self.low) / (self.high - self.low)) as f32 } else { 0.5 }
    }
}

pub(super) struct Chart {
    at: Point,
    size: Size,
    x: Axis,
    y: Axis,
}

impl Chart {
    /// Takes the next part of the page, with room on the left for labels of `label_chars` characters.
    pub(super) fn append(page: &mut Page, height: f32, label_chars: usize, x: Axis, y: Axis) -> Self {
        let width = Self::width_on(page, label_chars);
        let at = Point::new(MARGIN + page.width - width, page.bottom + HEADROOM);
        let chart = Self { at, size: Size { width, height }, x, y };
        page.bottom = chart.bottom();
        chart
    }

    /// What the labels leave for the frame.
    pub(super) fn width_on(page: &Page, label_chars: usize) -> f32 {
        page.width - text_width(&"0".repeat(label_chars), TEXT_SIZE) - TEXT_GAP
    }

    /// Where a pair of values is on the page.
    pub(super) fn place(&self, x: f64, y: f64) -> Point {
        let inner_width = self.size.width - 2.0 * PADDING;
        let inner_height = self.size.height - 2.0 * PADDING;
        let left = self.at.x + PADDING;
        let bottom = self.bottom() - PADDING;
        Point::new(left + self.x.share(x) * inner_width, bottom - self.y.share(y) * inner_height)
    }

    pub(super) fn draw_background(&self, page: &mut Page, title: &str) {
        page.scene.rect(self.at, self.size, PALE);
        page.scene.text(Point::new(self.at.x, self.at.y - TEXT_GAP), TEXT_SIZE, INK, title);
    }

    /// The background, the title, and the labels of the vertical axis.
    pub(super) fn draw_frame(&self, page: &mut Page, title: &str, low_label: &str, high_label: &str) {
        self.draw_background(page, title);
        for (value, text) in [(self.y.low, low_label), (self.y.high, high_label)] {
            let left = self.at.x - TEXT_GAP - text_width(text, TEXT_SIZE);
            let baseline = self.place(0.0, value).y + TEXT_DROP;
            page.scene.text(Point::new(left, baseline), TEXT_SIZE, GRAY, text);
        }
    }

    /// Labels the horizontal axis. The chart must be the last part of the page so far.
    pub(super) fn draw_x_labels(&self, page: &mut Page, low_label: &str, high_label: &str) {
        let baseline = self.bottom() + AXIS_LABEL_DROP;
        let high_left = self.at.x + self.size.width - text_width(high_label, TEXT_SIZE);
        page.scene.text(Point::new(self.at.x, baseline), TEXT_SIZE, GRAY, low_label);
        page.scene.text(Point::new(high_left, baseline), TEXT_SIZE, GRAY, high_label);
        page.bottom = baseline;
    }

    fn bottom(&self) -> f32 {
        self.at.y + self.size.height
    }
}
