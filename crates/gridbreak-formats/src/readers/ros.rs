//! The maps of ROS `map_server`, read as Nav2 reads them.

use gridbreak::Tile;
use serde::Deserialize;

use crate::error::Error;
use crate::input::files::{LinkedFile, Links};
use crate::input::limits::{MAX_MAP_BYTES, too_large};
use crate::input::serde_errors::locate_yaml;
use crate::map::draft::{Draft, with_default};
use crate::map::frame::Frame;
use crate::readers::options::{Options, Unknown};
use crate::readers::picture::{self, Pixel};

const MAX_YAML_BYTES: u64 = 1 << 20;

#[derive(Deserialize)]
struct Metadata {
    image: String,
    resolution: f64,
    origin: [f64; 3],
    negate: Option<Switch>,
    occupied_thresh: f64,
    free_thresh: f64,
    mode: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`negate` is 0, 1, true or false")]
enum Switch {
    Number(i64),
    Truth(bool),
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Trinary,
    Scale,
    Raw,
}

pub(crate) fn read(text: &str, links: Links<'_>, options: &Options) -> Result<Draft, Error> {
    let (metadata, mode) = parse(text)?;
    let rules = options.rules_or_walls(8);
    let rules = match options.unknown {
        None => with_default(rules, "?", Tile::new().blocked(true)),
        Some(Unknown::Blocked) => rules.tile("?", Tile::new().blocked(true)),
        Some(unknown) => {
            let like = rules.get_tile(if unknown == Unknown::Free { "." } else { "#" });
            rules.tile("?", like.unwrap_or_default())
        }
    };
    let tile = |pixel| match metadata.occupancy(mode, pixel) {
        None => "?".to_owned(),
        Some(100) => "#".to_owned(),
        // Only a rules file can give a meaning to a partly occupied cell.
        Some(percent @ 1..) if options.rules.is_some() && rules.get_tile(&percent.to_string()).is_some() => {
            percent.to_string()
        }
        Some(_) => ".".to_owned(),
    };
    let LinkedFile { path, bytes } = links.read(&metadata.image, MAX_MAP_BYTES)?;
    let grid = picture::read(&bytes, tile).map_err(|error| error.in_file(path))?;
    let frame = Frame::new(metadata.resolution, metadata.origin, grid.rows(), grid.cols());
    Ok(Draft { frame: Some(frame), ..Draft::new(grid, rules) })
}

fn parse(text: &str) -> Result<(Metadata, Mode), Error> {
    if text.len() as u64 > MAX_YAML_BYTES {
        return Err(too_large(MAX_YAML_BYTES));
    }
    let metadata: Metadata = serde_norway::from_str(text).map_err(|error| locate_yaml(&error, text))?;
    let fault =
        |key: &str, cause: &str| Err(Error::in_text(text, text.find(key).unwrap_or(0), format!("`{key}` {cause}")));
    if !(metadata.resolution.is_normal() && metadata.resolution > 0.0) {
        return fault("resolution", "must be above 0");
    }
    if !metadata.origin.iter().all(|value| value.is_finite()) {
        return fault("origin", "must be three numbers");
    }
    for (key, value) in [("occupied_thresh", metadata.occupied_thresh), ("free_thresh", metadata.free_thresh)] {
        if !(0.0..=1.0).contains(&value) {
            return fault(key, "must be from 0 to 1");
        }
    }
    match metadata.mode.as_deref().map(str::to_lowercase).as_deref() {
        None | Some("trinary") => Ok((metadata, Mode::Trinary)),
        Some("scale") => Ok((metadata, Mode::Scale)),
        Some("raw") => Ok((metadata, Mode::Raw)),
        Some(_) => fault("mode", "is trinary, scale or raw"),
    }
}

impl Metadata {
    /// From 0 (free) to 100 (occupied), or `None` where it is unknown.
    fn occupancy(&self, mode: Mode, pixel: Pixel) -> Option<u8> {
        let negate = !matches!(self.negate, None | Some(Switch::Truth(false) | Switch::Number(0)));
        let chance = if negate { pixel.shade } else { 255.0 - pixel.shade } / 255.0;
        match mode {
            _ if pixel.opacity < u8::MAX => None,
            Mode::Raw => Some(pixel.shade.round() as u8).filter(|&value| value <= 100),
            _ if chance >= self.occupied_thresh => Some(100),
            _ if chance <= self.free_thresh => Some(0),
            Mode::Scale => {
                Some(((chance - self.free_thresh) / (self.occupied_thresh - self.free_thresh) * 100.0).round() as u8)
            }
            Mode::Trinary => None,
        }
    }
}
