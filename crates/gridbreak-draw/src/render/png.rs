//! Pixels to PNG.

use std::io;

use png::{ColorType, Encoder, Filter};

use crate::scene::shapes::Raster;

/// A whole picture.
#[cfg(feature = "raster")]
pub(crate) fn from_pixmap(pixmap: &tiny_skia::Pixmap) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Rgba);
    write(encoder, pixmap.data())?;
    Ok(bytes)
}

/// A map, for embedding in SVG.
pub(super) fn from_raster(raster: &Raster) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, raster.cols as u32, raster.rows() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(raster.palette.as_flattened());
    // Filters store differences between neighbors, which for indexes only adds noise.
    encoder.set_filter(Filter::NoFilter);
    write(encoder, &raster.pixels)?;
    Ok(bytes)
}

fn write(encoder: Encoder<'_, &mut Vec<u8>>, pixels: &[u8]) -> io::Result<()> {
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}
