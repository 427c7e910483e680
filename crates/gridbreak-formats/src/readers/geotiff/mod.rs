//! A TIFF raster of one band, with its position in the world if it has one.

mod decode;
mod gaps;
mod position;
mod read;
mod scale;

pub(crate) use self::read::{MAGICS, read};
