//! Scenes to files.

#[cfg(feature = "raster")]
pub(crate) mod gif;
#[cfg(feature = "raster")]
mod glyphs;
#[cfg(feature = "raster")]
mod palette;
#[cfg(feature = "raster")]
pub(crate) mod pixels;
pub(crate) mod png;
pub(crate) mod svg;
