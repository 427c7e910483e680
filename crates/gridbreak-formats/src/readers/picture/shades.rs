//! A gray picture whose shades are costs or heights.

use std::io::Cursor;

use image::codecs::pnm::PnmDecoder;
use image::{DynamicImage, GenericImageView, LumaA};

use super::colors;
use crate::error::Error;
use crate::map::draft::Draft;
use crate::readers::legend::Legend;
use crate::readers::tiler::Tiler;

/// Each number is as the file stores it, from 0 for black. What is mostly transparent has no data.
pub(super) fn read(image: &DynamicImage, bytes: &[u8], legend: Legend<'_>) -> Result<Draft, Error> {
    if let Some((x, y, _)) = image.pixels().find(|&(_, _, pixel)| colors::hue(pixel).is_some()) {
        let advice = "save the numbers themselves, as a gray picture or as .npy";
        return Err(Error::new(format!("cell {y},{x} has a color, and only a gray has a number; {advice}")));
    }
    let white = f64::from(stored_white(image, bytes));
    let mut tiler = Tiler::new(legend, image.height() as usize, image.width() as usize)?;
    for row in image.to_luma_alpha16().rows() {
        for &LumaA([shade, opacity]) in row {
            let number = (f64::from(shade) * white / f64::from(u16::MAX)).round();
            tiler.push_number(if opacity > u16::MAX / 2 { number } else { f64::NAN })?;
        }
        tiler.end_row()?;
    }
    Ok(Draft::new(tiler.finish()?, legend.rules.clone()))
}

/// The number that the file stores for white. The library scales a PGM's numbers, whose header says it.
fn stored_white(image: &DynamicImage, bytes: &[u8]) -> u32 {
    if let Ok(decoder) = PnmDecoder::new(Cursor::new(bytes)) {
        return decoder.header().maximal_sample();
    }
    let is_wide = image.color().bytes_per_pixel() > image.color().channel_count();
    if is_wide { u16::MAX.into() } else { u8::MAX.into() }
}
