//! PNG and PGM pictures as grids.

use std::io::Cursor;

use gridbreak::{Grid, GridBuilder};
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageReader, Limits, Rgba};

use crate::error::Error;

/// The largest map at four bytes for each pixel.
const MAX_DECODED_BYTES: u64 = 4 * Grid::MAX_CELLS as u64;
/// Deflate cannot do better than 1032 to 1, and a pixel takes at least a bit.
const MOST_PIXELS_PER_BYTE: u64 = 1032 * 8;

pub(crate) const WHITE: f64 = 255.0;
pub(crate) const OPAQUE: u8 = u8::MAX;

/// What matters about a pixel. It has few enough values for a table of them all.
#[derive(Clone, Copy)]
pub(crate) struct Pixel {
    /// Red, green and blue added up.
    channel_sum: usize,
    pub opacity: u8,
}

impl Pixel {
    const CHANNEL_SUMS: usize = 3 * 255 + 1;
    const VALUES: usize = 256 * Self::CHANNEL_SUMS;

    fn new(Rgba([red, green, blue, opacity]): Rgba<u8>) -> Self {
        let channel_sum = usize::from(red) + usize::from(green) + usize::from(blue);
        Self { channel_sum, opacity }
    }

    /// The mean of the color channels, from 0 (black) to [`WHITE`].
    pub(crate) fn shade(self) -> f64 {
        self.channel_sum as f64 / 3.0
    }

    /// Whether it is darker than middle gray when it is seen against white.
    fn is_dark(self) -> bool {
        let darkness = (WHITE - self.shade()) * f64::from(self.opacity);
        let darkness_of_black = WHITE * f64::from(OPAQUE);
        darkness > darkness_of_black / 2.0
    }

    /// Its place in a table of [`Self::VALUES`] entries.
    fn index(self) -> usize {
        usize::from(self.opacity) * Self::CHANNEL_SUMS + self.channel_sum
    }
}

/// Reads dark pixels as walls, and the others as floor.
pub(crate) fn read(bytes: &[u8]) -> Result<Grid, Error> {
    read_with(bytes, |pixel| if pixel.is_dark() { "#" } else { "." })
}

/// Reads each pixel as the tile that `tile_name` gives, which is asked once for each value.
pub(crate) fn read_with<T: AsRef<str>>(bytes: &[u8], tile_name: impl Fn(Pixel) -> T) -> Result<Grid, Error> {
    let image = decode(bytes)?;
    let mut builder = GridBuilder::new(image.width() as usize);
    let mut known_kinds = vec![None; Pixel::VALUES];
    let mut row = Vec::new();
    for y in 0..image.height() {
        row.clear();
        for x in 0..image.width() {
            let pixel = Pixel::new(image.get_pixel(x, y));
            if let Some(kind) = known_kinds[pixel.index()] {
                row.push(kind);
            } else {
                let kind = builder.kind(tile_name(pixel).as_ref())?;
                known_kinds[pixel.index()] = Some(kind);
                row.push(kind);
            }
        }
        builder.push_row(&row)?;
    }
    Ok(builder.finish()?)
}

fn decode(bytes: &[u8]) -> Result<DynamicImage, Error> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);

    let decoder = reader.into_decoder().map_err(|error| damaged(&error))?;
    check_header(&decoder, bytes.len() as u64)?;
    DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))
}

/// Refuses what the header claims before any memory is taken for it.
fn check_header(decoder: &impl ImageDecoder, file_bytes: u64) -> Result<(), Error> {
    let (width, height) = decoder.dimensions();
    Grid::check_size(height as usize, width as usize)?;
    let pixels = u64::from(width) * u64::from(height);
    if pixels > file_bytes * MOST_PIXELS_PER_BYTE {
        let cause = format!("the picture is cut short: it cannot hold the {height}x{width} pixels that it claims");
        return Err(Error::new(cause));
    }
    if decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(Error::new("the picture would unpack to more than 1 GiB; save it with 8 bits for each channel"));
    }
    Ok(())
}

fn damaged(error: &ImageError) -> Error {
    Error::new(format!("the picture is cut short, damaged, or not PNG or PGM: {error}"))
}
