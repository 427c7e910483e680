//! The measures of the monospace font, as shares of its size.

/// From one character to the next.
const ADVANCE: f32 = 0.602;
/// From the middle of a capital letter down to the baseline.
pub(crate) const MIDDLE_TO_BASELINE: f32 = 0.35;
/// From here on, most characters are East Asian or emoji, and take about two columns.
const FIRST_WIDE_CHAR: char = '\u{2e80}';

pub(crate) fn text_width(text: &str, size: f32) -> f32 {
    let columns: f32 = text.chars().map(columns_of).sum();
    columns * size * ADVANCE
}

fn columns_of(symbol: char) -> f32 {
    if symbol >= FIRST_WIDE_CHAR { 2.0 } else { 1.0 }
}
