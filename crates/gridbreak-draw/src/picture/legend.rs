//! The markers of a picture, each with its meaning.

use crate::picture::marker::Marker;
use crate::picture::page::{MARGIN, Page, TEXT_DROP, TEXT_SIZE};
use crate::scene::color::INK;
use crate::scene::font::text_width;
use crate::scene::geometry::Point;

const LINE_HEIGHT: f32 = 22.0;
const MARKER_RADIUS: f32 = 6.5;
const MARKER_PITCH: f32 = 2.0 * MARKER_RADIUS + 3.0;
const GAP_AFTER_MARKERS: f32 = 3.0;
const GAP_AFTER_ENTRY: f32 = 18.0;
/// In one entry. More would leave no room for its text.
const MOST_MARKERS: usize = 16;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Entry {
    pub markers: Vec<Marker>,
    text: String,
}

impl Entry {
    pub(super) fn new(marker: Marker, text: impl Into<String>) -> Self {
        Self::of_several(&[marker], text)
    }

    /// For markers that belong together, such as a key and its door.
    pub(super) fn of_several(markers: &[Marker], text: impl Into<String>) -> Self {
        Self { markers: markers.iter().copied().take(MOST_MARKERS).collect(), text: text.into() }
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
    for Entry { markers, text } in entries {
        let lead = markers.len() as f32 * MARKER_PITCH + GAP_AFTER_MARKERS;
        let width = lead + text_width(text, TEXT_SIZE);
        if indent > 0.0 && indent + width > page.width {
            indent = 0.0;
            middle += LINE_HEIGHT;
        }
        let left = MARGIN + indent;
        for (index, marker) in markers.iter().enumerate() {
            let center = Point::new(left + MARKER_RADIUS + index as f32 * MARKER_PITCH, middle);
            marker.draw(&mut page.scene, center, MARKER_RADIUS);
        }
        for (index, line) in wrapped(text, page.width - lead).iter().enumerate() {
            if index > 0 {
                middle += LINE_HEIGHT;
            }
            page.scene.text(Point::new(left + lead, middle + TEXT_DROP), TEXT_SIZE, INK, line);
        }
        indent += width + GAP_AFTER_ENTRY;
    }
    page.bottom = middle + MARKER_RADIUS;
}

fn wrapped(text: &str, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_terminator(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), TEXT_SIZE) <= width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
