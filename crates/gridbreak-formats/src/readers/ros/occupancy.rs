//! How occupied a pixel of a ROS map is.

use image::Rgba;

use super::metadata::{Metadata, Mode};
use crate::readers::picture::decode::{OPAQUE, WHITE};

pub(super) const FREE: u8 = 0;
pub(super) const OCCUPIED: u8 = 100;

/// The share of red, green and blue in a color's gray, in thousandths (Rec. 601).
const LUMA_WEIGHTS: [u32; 3] = [299, 587, 114];

/// From 0 for black. `None` where transparency makes the pixel unknown, which it never does in raw mode.
pub(super) fn shade_of(Rgba([red, green, blue, opacity]): Rgba<u8>, mode: Mode) -> Option<u8> {
    let thousandths: u32 =
        LUMA_WEIGHTS.iter().zip([red, green, blue]).map(|(weight, level)| weight * u32::from(level)).sum();
    (opacity == OPAQUE || mode == Mode::Raw).then_some(((thousandths + 500) / 1000) as u8)
}

/// A percentage from [`FREE`] to [`OCCUPIED`], or `None` where it is unknown.
pub(super) fn occupancy(shade: u8, metadata: &Metadata, mode: Mode) -> Option<u8> {
    if mode == Mode::Raw {
        return (shade <= OCCUPIED).then_some(shade);
    }

    let darkness = if metadata.is_negated() { f64::from(shade) } else { WHITE - f64::from(shade) };
    let chance = darkness / WHITE;
    if chance >= metadata.occupied_thresh {
        Some(OCCUPIED)
    } else if chance <= metadata.free_thresh {
        Some(FREE)
    } else if mode == Mode::Scale {
        let share = (chance - metadata.free_thresh) / (metadata.occupied_thresh - metadata.free_thresh);
        Some((share * f64::from(OCCUPIED)).round() as u8)
    } else {
        None
    }
}
