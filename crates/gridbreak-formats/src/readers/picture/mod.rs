//! Pictures as maps: PNG, PGM, BMP, GIF and JPEG.

mod colors;
pub(crate) mod decode;
mod maze;
mod shades;

use crate::error::Error;
use crate::map::draft::Draft;
use crate::readers::legend::Legend;

pub(crate) fn read(bytes: &[u8], legend: Legend<'_>) -> Result<Draft, Error> {
    let image = decode::upright(bytes)?;
    if legend.numbers.are_values() { shades::read(&image, bytes, legend) } else { maze::read(&image, legend) }
}
