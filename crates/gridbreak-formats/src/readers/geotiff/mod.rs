//! A TIFF raster of one band, with its position in the world if it has one.

mod decode;
mod position;
mod read;

pub(crate) use self::read::{MAGICS, read};
