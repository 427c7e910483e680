//! Bytes to pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::error::Error;
use crate::input::limits::{MAX_MAP_BYTES, check_unpacked_size};

pub(crate) const WHITE: f64 = 255.0;
pub(crate) const OPAQUE: u8 = u8::MAX;

/// The pixels in the order that the file stores them.
pub(crate) fn as_stored(bytes: &[u8]) -> Result<DynamicImage, Error> {
    Ok(decode(bytes)?.0)
}

/// The pixels as a viewer shows them, which for a photo may be turned.
pub(super) fn upright(bytes: &[u8]) -> Result<DynamicImage, Error> {
    let (mut image, orientation) = decode(bytes)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), Error> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_MAP_BYTES);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    let is_photo = reader.format() == Some(ImageFormat::Jpeg);

    let mut decoder = reader.into_decoder().map_err(|error| damaged(&error))?;
    let (width, height) = decoder.dimensions();
    check_unpacked_size(height as usize, width as usize, decoder.color_type().bits_per_pixel().into(), bytes.len())?;
    let orientation = is_photo.then(|| decoder.orientation().ok()).flatten().unwrap_or(Orientation::NoTransforms);
    // The library fills in the rest of a JPEG that ends early, in a gray that would be read as floor.
    if is_photo && !has_whole_scan(bytes) {
        return Err(Error::new("the picture is cut short"));
    }
    Ok((DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))?, orientation))
}

/// Whether the first scan of a JPEG's own picture is followed by an end marker. A thumbnail has both of its own.
fn has_whole_scan(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const FILL: u8 = 0xff;
    const END_OF_IMAGE: &[u8] = b"\xff\xd9";
    let mut rest = bytes.get(2..).unwrap_or_default();
    while let [0xff, marker, high, low, ..] = *rest
        && !matches!(marker, START_OF_SCAN | FILL)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, END_OF_IMAGE).is_some()
}

fn damaged(error: &ImageError) -> Error {
    Error::new(format!("the picture is cut short, damaged, or not PNG, PGM, BMP, GIF or JPEG: {error}"))
}
