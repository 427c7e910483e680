//! The markers of a picture, each with its meaning.

use crate::picture::marker::Marker;
use crate::picture::page::{MARGIN, Page, TEXT_DROP, TEXT_SIZE};
use crate::scene::color::INK;
use crate::scene::font::text_width;
use crate::scene::geometry::Point;

const LINE_HEIGHT: f32 = 22.0;
const MARKER_RADIUS: f32 = 6.5;
const GAP_AFTER_MARKER: f32 = 6.0;
const GAP_AFTER_ENTRY: f32 = 18.0;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Entry {
    pub marker: Marker,
    text: String,
}

impl Entry {
    pub(super) fn new(marker: Marker, text: impl Into<String>) -> Self {
        Self { marker, text: text.into() }
    }

    /// For a marker that is drawn on only one in `stride` of its cells.
    pub(super) fn sampled(marker: Marker, words: &str, stride: usize) -> Self {
        if stride > 1 { Self::new(marker, format!("{words} (1 in {stride} shown)")) } else { Self::new(marker, words) }
    }
}

/// Flows the entries across the next part of the page, wrapping as text does.
pub(super) fn append(page: &mut Page, entries: &[Entry]) {
    let mut indent = 0.0;
    let mut middle = page.bottom + LINE_HEIGHT;
    for Entry { marker, text } in entries {
        let width = 2.0 * MARKER_RADIUS + GAP_AFTER_MARKER + text_width(text, TEXT_SIZE);
        if indent > 0.0 && indent + width > page.width {
            indent = 0.0;
            middle += LINE_HEIGHT;
        }
        let left = MARGIN + indent;
        marker.draw(&mut page.scene, Point::new(left + MARKER_RADIUS, middle), MARKER_RADIUS);
        let text_left = left + 2.0 * MARKER_RADIUS + GAP_AFTER_MARKER;
        page.scene.text(Point::new(text_left, middle + TEXT_DROP), TEXT_SIZE, INK, text);
        indent += width + GAP_AFTER_ENTRY;
    }
    page.bottom = middle + MARKER_RADIUS;
}
