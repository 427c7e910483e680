//! The map formats, and how each is recognized.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::error::Error;

/// A map format. Parses from and prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Pasted text: characters or spaced cells, with margins and a leading `ROWS COLS` line ignored.
    Text,
    /// Every character is a cell, spaces included. Short rows are filled with spaces.
    Chars,
    /// Cells separated by white space, with no header.
    Spaced,
    /// A table separated by commas, semicolons or tabs.
    Csv,
    /// A table separated by tabs.
    Tsv,
    /// A JSON array of rows.
    Json,
    /// A Moving AI `.map`.
    MovingAi,
    /// A Tiled map, as TMX or JSON.
    Tiled,
    /// The YAML file of a ROS map.
    Ros,
    /// A PNG or PGM picture.
    Image,
}

const NAMES: [(&str, Format); 10] = [
    ("text", Format::Text),
    ("chars", Format::Chars),
    ("spaced", Format::Spaced),
    ("csv", Format::Csv),
    ("tsv", Format::Tsv),
    ("json", Format::Json),
    ("movingai", Format::MovingAi),
    ("tiled", Format::Tiled),
    ("ros", Format::Ros),
    ("image", Format::Image),
];

impl Format {
    fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_lowercase().as_str() {
            "csv" => Self::Csv,
            "tsv" => Self::Tsv,
            "json" => Self::Json,
            "tmx" | "tmj" => Self::Tiled,
            "yaml" | "yml" => Self::Ros,
            "png" | "pgm" | "pbm" | "ppm" | "pnm" => Self::Image,
            _ => return None,
        })
    }

    pub(crate) fn is_image(path: Option<&Path>, bytes: &[u8]) -> bool {
        let is_pnm = matches!(bytes, [b'P', b'1'..=b'6', b' ' | b'\t' | b'\r' | b'\n' | b'#', rest @ ..] if starts_with_size(rest));
        bytes.starts_with(b"\x89PNG") || is_pnm || Self::of_path(path) == Some(Self::Image)
    }

    fn of_path(path: Option<&Path>) -> Option<Self> {
        Self::of_extension(path?.extension()?.to_str()?)
    }

    /// The format that text announces, by its contents or else its extension. `None` leaves plain text.
    pub(crate) fn detect(path: Option<&Path>, text: &str, is_tile: impl Fn(char) -> bool) -> Option<Self> {
        let text = text.trim_start();
        let head = &text[..(0..=text.len().min(4096)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)];
        let opens_with = |symbol| text.starts_with(symbol) && !is_tile(symbol);
        let has_key = |key: &str| head.lines().any(|line| line.trim_start().starts_with(key));
        let separates = |symbol| head.contains(symbol) && !is_tile(symbol);
        match Self::of_path(path) {
            _ if head.split_whitespace().take(2).eq(["type", "octile"]) => Some(Self::MovingAi),
            _ if opens_with('<') || opens_with('{') && !has_key("{image:") => Some(Self::Tiled),
            Some(format) => Some(format),
            None if opens_with('[') => Some(Self::Json),
            None if has_key("image:") && has_key("resolution:") => Some(Self::Ros),
            None if separates(',') || separates(';') => Some(Self::Csv),
            None if head.lines().any(|line| line.trim().contains('\t')) => Some(Self::Tsv),
            None => None,
        }
    }
}

/// Tells a PNM header from a text map whose first row happens to be `P1`.
fn starts_with_size(header: &[u8]) -> bool {
    let header = String::from_utf8_lossy(&header[..header.len().min(1024)]);
    let mut words = header.lines().flat_map(|line| line.split('#').next().unwrap_or("").split_whitespace());
    words.next().is_some_and(|width| width.parse::<u64>().is_ok_and(|width| width > 0))
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, format)| format);
        named.or_else(|| Self::of_extension(name)).ok_or_else(|| {
            Error::new(format!("unknown format {name:?}; the formats are {}", NAMES.map(|(name, _)| name).join(", ")))
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES.iter().find(|(_, format)| format == self).map_or("", |(name, _)| name))
    }
}
