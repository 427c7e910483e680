//! Draws the results of [`gridbreak`] for the terminal and as pictures.
//!
//! This crate serves the `gridbreak` command and the Python package. Its API is not stable.

mod events;
mod picture;
mod render;
mod scene;
pub mod terminal;

pub use events::{Event, events};
pub use picture::Picture;

/// A user's name for something, cut to length, with nothing in it that a terminal or XML would obey.
pub fn label(name: &str) -> String {
    const MOST_CHARS: usize = 32;
    let is_unsafe = |c: char| {
        c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let shown = name.chars().take(MOST_CHARS).map(|c| if is_unsafe(c) { char::REPLACEMENT_CHARACTER } else { c });
    shown.chain(name.chars().nth(MOST_CHARS).map(|_| '…')).collect()
}

/// A cost for a person: whole, or to three decimals.
pub fn rounded(cost: gridbreak::Cost) -> String {
    match cost.as_whole() {
        None if cost.as_f64() >= 0.1 => format!("{cost:.3}").trim_end_matches('0').trim_end_matches('.').to_owned(),
        _ => cost.to_string(),
    }
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
