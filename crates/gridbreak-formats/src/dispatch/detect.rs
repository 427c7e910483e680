//! How each format is recognized, by its contents or by the file's extension.

use std::path::Path;

use gridbreak::Rules;

use crate::readers::format::Format;

/// Only this much of a text is looked at: room for a title or comments, at no cost on a large map.
const TEXT_HEAD_BYTES: usize = 4096;
/// Room for the comments that may come before a PNM picture's width.
const PNM_HEAD_BYTES: usize = 1024;

pub(super) fn is_picture(path: Option<&Path>, bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG") || is_pnm(bytes) || format_by_extension(path) == Some(Format::Image)
}

/// The format that a text announces. `None` leaves plain text.
pub(super) fn text_format(path: Option<&Path>, text: &str, rules: &Rules) -> Option<Format> {
    let head = Head::new(text, rules);
    // These two outrank the extension: a Tiled map can be named `.json`.
    if head.is_moving_ai() {
        Some(Format::MovingAi)
    } else if head.is_tiled() {
        Some(Format::Tiled)
    } else if let Some(format) = format_by_extension(path) {
        Some(format)
    } else if head.opens_with('[') {
        Some(Format::Json)
    } else if head.has_key("image:") && head.has_key("resolution:") {
        Some(Format::Ros)
    } else if head.has_separator(',') || head.has_separator(';') {
        Some(Format::Csv)
    } else if head.has_tab_between_cells() {
        Some(Format::Tsv)
    } else {
        None
    }
}

fn format_by_extension(path: Option<&Path>) -> Option<Format> {
    let extension = path?.extension()?.to_str()?;
    Format::of_extension(extension)
}

fn is_pnm(bytes: &[u8]) -> bool {
    match bytes {
        [b'P', b'1'..=b'6', b' ' | b'\t' | b'\r' | b'\n' | b'#', rest @ ..] => starts_with_width(rest),
        _ => false,
    }
}

/// Tells a PNM header from a text map whose first row happens to be `P1`.
fn starts_with_width(header: &[u8]) -> bool {
    let head = &header[..header.len().min(PNM_HEAD_BYTES)];
    for line in String::from_utf8_lossy(head).lines() {
        let before_comment = line.split('#').next().unwrap_or(line);
        if let Some(first_word) = before_comment.split_whitespace().next() {
            return first_word.parse::<u64>().is_ok_and(|width| width > 0);
        }
    }
    false
}

/// The start of a text. A symbol that the rules have a tile for is never taken as a sign of a format.
struct Head<'a> {
    text: &'a str,
    rules: &'a Rules,
}

impl<'a> Head<'a> {
    fn new(text: &'a str, rules: &'a Rules) -> Self {
        let text = text.trim_start();
        let end = text.floor_char_boundary(TEXT_HEAD_BYTES);
        Self { text: &text[..end], rules }
    }

    fn is_moving_ai(&self) -> bool {
        self.text.split_whitespace().take(2).eq(["type", "octile"])
    }

    fn is_tiled(&self) -> bool {
        // The YAML of a ROS map can be written in braces too.
        let is_json_object = self.opens_with('{') && !self.has_key("{image:");
        self.opens_with('<') || is_json_object
    }

    fn opens_with(&self, symbol: char) -> bool {
        self.text.starts_with(symbol) && !self.is_tile(symbol)
    }

    fn has_key(&self, key: &str) -> bool {
        self.text.lines().any(|line| line.trim_start().starts_with(key))
    }

    fn has_separator(&self, symbol: char) -> bool {
        self.text.contains(symbol) && !self.is_tile(symbol)
    }

    fn has_tab_between_cells(&self) -> bool {
        self.text.lines().any(|line| line.trim().contains('\t'))
    }

    fn is_tile(&self, symbol: char) -> bool {
        self.rules.get_tile(&symbol.to_string()).is_some()
    }
}
