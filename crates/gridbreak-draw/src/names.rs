//! What a tile's name says about its look. The readers of maps give these names.

use crate::scene::color::Color;

/// Space that a robot has not mapped.
pub(crate) const UNKNOWN: &str = "?";
/// Where a round body would touch an obstacle.
pub(crate) const MARGIN: &str = "margin";
/// A cell with no data, or an infinite cost.
pub(crate) const IMPASSABLE: &str = "impassable";
/// A keep-out zone.
pub(crate) const AVOIDED: &str = "avoided";
/// Before the name of a wall that lies in such a zone.
pub(crate) const AVOIDED_WALL_PREFIX: &str = "avoided ";
pub(crate) const WALL: &str = "#";

const SIDES: [&str; 8] = ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"];

/// `.` for `.:up+left`, which is that tile with thin walls on those sides.
pub(crate) fn without_sides(name: &str) -> &str {
    match name.rsplit_once(':') {
        Some((base, sides)) if !base.is_empty() && sides.split('+').all(|side| SIDES.contains(&side)) => base,
        _ => name,
    }
}

/// The color of a name such as `#2060ff`.
pub(crate) fn color(name: &str) -> Option<Color> {
    let digits = name.strip_prefix('#')?;
    if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}
