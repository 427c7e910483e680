//! PNG and PGM pictures as grids.

use std::io::Cursor;

use gridbreak::{Grid, GridBuilder};
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageReader, Limits};

use crate::error::Error;

/// The largest map at four bytes for each pixel.
const MAX_DECODED_BYTES: u64 = 4 * Grid::MAX_CELLS as u64;
/// Deflate cannot do better than 1032 to 1, and a pixel takes at least a bit.
const MOST_PIXELS_PER_BYTE: u64 = 1032 * 8;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pixel {
    /// The mean of the color channels, from 0 (black) to 255.
    pub shade: f64,
    pub opacity: u8,
}

pub(crate) fn dark_is_wall(bytes: &[u8]) -> Result<Grid, Error> {
    // What is transparent is seen against white.
    read(bytes, |pixel| if (255.0 - pixel.shade) * f64::from(pixel.opacity) > 127.5 * 255.0 { "#" } else { "." })
}

/// The grid of the tiles that `tile` names for each pixel.
pub(crate) fn read<T: AsRef<str>>(bytes: &[u8], tile: impl Fn(Pixel) -> T) -> Result<Grid, Error> {
    let image = decode(bytes)?;
    let mut builder = GridBuilder::new(image.width() as usize);
    // Indexed by opacity and by the sum of the three channels.
    let mut kinds = vec![None; 256 * 768];
    let mut row = Vec::new();
    for y in 0..image.height() {
        row.clear();
        for x in 0..image.width() {
            let [red, green, blue, opacity] = image.get_pixel(x, y).0;
            let sum = usize::from(red) + usize::from(green) + usize::from(blue);
            let known = &mut kinds[usize::from(opacity) * 768 + sum];
            row.push(match *known {
                Some(kind) => kind,
                None => *known.insert(builder.kind(tile(Pixel { shade: sum as f64 / 3.0, opacity }).as_ref())?),
            });
        }
        builder.push_row(&row)?;
    }
    Ok(builder.finish()?)
}

fn decode(bytes: &[u8]) -> Result<DynamicImage, Error> {
    let damaged =
        |error: image::ImageError| Error::new(format!("the picture is cut short, damaged, or not PNG or PGM: {error}"));
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Grid::check_size(height as usize, width as usize)?;
    if u64::from(width) * u64::from(height) > bytes.len() as u64 * MOST_PIXELS_PER_BYTE {
        return Err(Error::new(format!(
            "the picture is cut short: it cannot hold the {height}x{width} pixels that it claims"
        )));
    }
    if decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(Error::new("the picture would unpack to more than 1 GiB; save it with 8 bits for each channel"));
    }
    DynamicImage::from_decoder(decoder).map_err(damaged)
}
