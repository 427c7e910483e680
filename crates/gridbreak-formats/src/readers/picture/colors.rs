//! What a pixel looks like, and the colors that rules name.

use std::collections::BTreeMap;

use gridbreak::Rules;
use image::Rgba;

use super::decode::{OPAQUE, WHITE};
use crate::map::patches::Hue;

/// Channels that are nearer than this make a gray. A scan, or a JPEG near an edge, is never quite neutral.
const LEAST_CHROMA: u8 = 48;
const DEGREES_PER_SECTOR: f64 = 60.0;

/// Whether it is darker than middle gray when it is seen against white.
pub(super) fn is_dark(Rgba([red, green, blue, opacity]): Rgba<u8>) -> bool {
    let shade = (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0;
    let darkness = (WHITE - shade) * f64::from(opacity);
    let darkness_of_black = WHITE * f64::from(OPAQUE);
    darkness > darkness_of_black / 2.0
}

pub(super) fn is_seen(Rgba([.., opacity]): Rgba<u8>) -> bool {
    opacity > OPAQUE / 2
}

/// `None` for a gray, and for what is mostly transparent.
pub(super) fn hue(pixel: Rgba<u8>) -> Option<Hue> {
    let Rgba([red, green, blue, _]) = pixel;
    let brightest = red.max(green).max(blue);
    let chroma = brightest - red.min(green).min(blue);
    if chroma < LEAST_CHROMA || !is_seen(pixel) {
        return None;
    }
    let lean = |toward: u8, away: u8| (f64::from(toward) - f64::from(away)) / f64::from(chroma);
    let sector = if brightest == red {
        lean(green, blue)
    } else if brightest == green {
        2.0 + lean(blue, red)
    } else {
        4.0 + lean(red, green)
    };
    Some(Hue::from_degrees(sector * DEGREES_PER_SECTOR))
}

/// The tiles and the markers whose names are colors, such as `#2060ff`.
pub(super) fn named_by(rules: &Rules) -> BTreeMap<[u8; 3], &str> {
    let names = rules.get_tiles().keys().chain(rules.get_start_markers()).chain(rules.get_goal_markers());
    names.filter_map(|name| Some((parse(name)?, name.as_str()))).collect()
}

fn parse(name: &str) -> Option<[u8; 3]> {
    let digits = name
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}
