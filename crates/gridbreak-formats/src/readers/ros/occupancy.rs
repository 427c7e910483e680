//! How occupied a pixel of a ROS map is.

use super::metadata::{Metadata, Mode};
use crate::readers::picture::{OPAQUE, Pixel, WHITE};

pub(super) const FREE: u8 = 0;
pub(super) const OCCUPIED: u8 = 100;

/// A percentage from [`FREE`] to [`OCCUPIED`], or `None` where it is unknown.
pub(super) fn occupancy(pixel: Pixel, metadata: &Metadata, mode: Mode) -> Option<u8> {
    if pixel.opacity < OPAQUE {
        return None;
    }
    if mode == Mode::Raw {
        let percent = pixel.shade().round() as u8;
        return (percent <= OCCUPIED).then_some(percent);
    }

    let darkness = if metadata.is_negated() { pixel.shade() } else { WHITE - pixel.shade() };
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
