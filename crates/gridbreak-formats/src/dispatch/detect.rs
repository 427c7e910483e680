//! How each format is recognized, by its contents or by the file's extension.

use std::path::Path;

use gridbreak::Rules;
use serde::de::IgnoredAny;

use crate::readers::format::Format;
use crate::readers::{array, esri, geotiff, micromouse, npy};

/// Only this much of a text is looked at: room for a title or comments, at no cost on a large map.
const TEXT_HEAD_BYTES: usize = 4096;
/// Room for the comments that may come before a PNM picture's width.
const PNM_HEAD_BYTES: usize = 1024;

/// The format of a file that is not text.
pub(super) fn binary_format(path: Option<&Path>, bytes: &[u8]) -> Option<Format> {
    if bytes.starts_with(npy::MAGIC) {
        Some(Format::Npy)
    } else if geotiff::MAGICS.iter().any(|magic| bytes.starts_with(magic)) {
        Some(Format::GeoTiff)
    } else if is_picture(bytes) || format_by_extension(path) == Some(Format::Image) {
        Some(Format::Image)
    } else if micromouse::is_binary(bytes) {
        Some(Format::Micromouse)
    } else {
        None
    }
}

/// The format that a text announces. `None` leaves plain text.
pub(super) fn text_format(path: Option<&Path>, text: &str, rules: &Rules) -> Option<Format> {
    let head = Head::new(text, rules);
    let by_extension = format_by_extension(path);
    // These outrank the extension: a Tiled map can be named `.json`.
    if head.is_moving_ai() {
        Some(Format::MovingAi)
    } else if esri::is_one(head.text) {
        Some(Format::Esri)
    } else if head.is_ldtk() {
        Some(Format::Ldtk)
    } else if head.is_tiled() {
        Some(Format::Tiled)
    } else if let Some(format) = by_extension.filter(|&format| format != Format::Json) {
        Some(format)
    } else if by_extension.is_some() || head.opens_with('[') {
        let is_json = serde_json::from_str::<IgnoredAny>(text).is_ok();
        Some(if !is_json && head.holds_array() { Format::Array } else { Format::Json })
    } else if head.has_key("image:") && head.has_key("resolution:") {
        Some(Format::Ros)
    } else if head.holds_array() {
        Some(Format::Array)
    } else if micromouse::is_drawing(text, rules) {
        Some(Format::Micromouse)
    } else if head.has_separator(',') || head.has_separator(';') {
        Some(Format::Csv)
    } else if head.has_tab_between_cells() {
        Some(Format::Tsv)
    } else {
        None
    }
}

fn is_picture(bytes: &[u8]) -> bool {
    // A text map may begin with these letters too, but has no zero byte.
    let is_lettered = [&b"BM"[..], b"GIF87a", b"GIF89a"].iter().any(|letters| bytes.starts_with(letters));
    let has_zero = || bytes.iter().take(PNM_HEAD_BYTES).any(|&byte| byte == 0);
    bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8\xff") || is_pnm(bytes) || (is_lettered && has_zero())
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

    fn is_ldtk(&self) -> bool {
        let keys = ["\"LDtk Project JSON\"", "\"jsonVersion\"", "\"layerInstances\""];
        self.is_json_object() && keys.iter().any(|key| self.text.contains(key))
    }

    fn is_tiled(&self) -> bool {
        self.opens_with('<') || self.is_json_object()
    }

    /// The YAML of a ROS map can be written in braces too, and so is an array in C.
    fn is_json_object(&self) -> bool {
        let has_key = || {
            let mut parts = self.text[1..].split('"').map(str::trim_start);
            parts.next() == Some("") && parts.nth(1).is_some_and(|after_key| after_key.starts_with(':'))
        };
        self.opens_with('{') && !self.has_key("{image:") && (has_key() || !self.holds_array())
    }

    fn holds_array(&self) -> bool {
        let has_brackets = memchr::memchr3(b'[', b'{', b'(', self.text.as_bytes()).is_some();
        let brackets_are_tiles =
            || "[]{}()".chars().any(|bracket| self.is_tile(bracket) && self.text.contains(bracket));
        has_brackets && !brackets_are_tiles() && array::holds_one(self.text)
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
