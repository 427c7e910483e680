//! Scenes to files.

#[cfg(feature = "raster")]
pub(crate) mod gif;
#[cfg(feature = "raster")]
pub(crate) mod pixels;
pub(crate) mod svg;

use std::io;

use crate::scene::Color;

/// `data` is indexes into `palette` if there is one, and RGBA otherwise.
pub(crate) fn encode_png((width, height): (u32, u32), data: &[u8], palette: Option<&[Color]>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(if palette.is_some() { png::ColorType::Indexed } else { png::ColorType::Rgba });
    if let Some(palette) = palette {
        encoder.set_palette(palette.as_flattened());
        encoder.set_filter(png::Filter::NoFilter);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(data)?;
    writer.finish()?;
    Ok(bytes)
}
