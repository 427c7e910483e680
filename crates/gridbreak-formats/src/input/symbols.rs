//! What a person sees as one character, such as an emoji with its variation selector.

use unicode_segmentation::UnicodeSegmentation;

/// The symbols of a text, in order.
pub fn symbols(text: &str) -> impl Iterator<Item = &str> {
    // Finding where a symbol ends takes many times as long as reading a cell, and ASCII needs none of it.
    let (ascii, other) = if text.is_ascii() { (text, "") } else { ("", text) };
    (0..ascii.len()).map(|offset| &ascii[offset..=offset]).chain(other.graphemes(true))
}

pub(crate) fn symbol_count(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.graphemes(true).count() }
}

pub(crate) fn is_one_symbol(text: &str) -> bool {
    symbols(text).nth(1).is_none()
}

pub(crate) fn is_space(symbol: &str) -> bool {
    symbol.chars().all(char::is_whitespace)
}
