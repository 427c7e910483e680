//! A plotting area with labeled ends.

use super::{MARGIN, TEXT_SIZE};
use crate::scene::{GRAY, INK, PALE, Point, Scene, text_width};

const PADDING: f32 = 7.0;

pub(super) struct Chart {
    at: Point,
    size: Point,
    pub x: (f64, f64),
    pub y: (f64, f64),
}

impl Chart {
    /// A chart across the page below `top`, with room on the left for labels of `gutter` characters.
    pub(super) fn new(top: f32, page_width: f32, height: f32, gutter: usize) -> Self {
        let gutter = text_width(&"0".repeat(gutter), TEXT_SIZE) + 6.0;
        Self { at: (MARGIN + gutter, top + 30.0), size: (page_width - gutter, height), x: (0.0, 1.0), y: (0.0, 1.0) }
    }

    pub(super) fn bottom(&self) -> f32 {
        self.at.1 + self.size.1
    }

    pub(super) fn place(&self, x: f64, y: f64) -> Point {
        let share =
            |value: f64, (low, high): (f64, f64)| if high > low { ((value - low) / (high - low)) as f32 } else { 0.5 };
        let inner = (self.size.0 - 2.0 * PADDING, self.size.1 - 2.0 * PADDING);
        (self.at.0 + PADDING + share(x, self.x) * inner.0, self.bottom() - PADDING - share(y, self.y) * inner.1)
    }

    /// The background, the title, and the labels of the lowest and highest value.
    pub(super) fn draw_frame(&self, scene: &mut Scene, title: &str, labels: [String; 2]) {
        scene.rect(self.at, self.size, PALE);
        scene.text((self.at.0, self.at.1 - 6.0), TEXT_SIZE, INK, title);
        for (value, text) in [self.y.0, self.y.1].into_iter().zip(labels) {
            let at = (self.at.0 - 6.0 - text_width(&text, TEXT_SIZE), self.place(0.0, value).1 + 4.0);
            scene.text(at, TEXT_SIZE, GRAY, &text);
        }
    }

    /// Labels the two ends of the horizontal axis, and returns where they end.
    pub(super) fn draw_axis(&self, scene: &mut Scene, first: &str, last: &str) -> f32 {
        let y = self.bottom() + 15.0;
        scene.text((self.at.0, y), TEXT_SIZE, GRAY, first);
        scene.text((self.at.0 + self.size.0 - text_width(last, TEXT_SIZE), y), TEXT_SIZE, GRAY, last);
        y
    }
}
