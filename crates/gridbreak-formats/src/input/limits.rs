//! How much input is taken into memory.

use std::io::{self, ErrorKind, Read};

use gridbreak::Grid;
use gridbreak::internal::is_available;

use crate::error::Error;

/// Room for the largest map with a separator after each cell.
pub(crate) const MAX_MAP_BYTES: u64 = 1 << 30;
/// For rules and tilesets, whose parsers take many times their size in memory.
pub(crate) const MAX_SETTINGS_BYTES: u64 = 16 << 20;

/// Deflate cannot do better than 1032 to 1, and a pixel takes at least a bit.
const MOST_PIXELS_PER_BYTE: u64 = 1032 * 8;

/// Reads a whole stream of at most 1 GiB. `announced_size` is its size if that is known, and 0 if not.
///
/// # Errors
/// If the source cannot be read, or if it or its announced size is over the limit.
pub fn read_limited(source: impl Read, announced_size: u64) -> Result<Vec<u8>, Error> {
    read_within(source, announced_size, MAX_MAP_BYTES)
}

pub(crate) fn read_within(source: impl Read, announced_size: u64, limit: u64) -> Result<Vec<u8>, Error> {
    check_size(announced_size, limit)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(announced_size as usize).map_err(|_| out_of_memory())?;
    // One byte more tells an input that is too large from one that just fits.
    source.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

/// Refuses to take so much memory if the system does not have it.
///
/// # Errors
/// Of the kind [`ErrorKind::OutOfMemory`].
pub fn check_memory(bytes: usize) -> Result<(), Error> {
    if is_available(bytes) { Ok(()) } else { Err(out_of_memory()) }
}

pub(crate) fn out_of_memory() -> Error {
    io::Error::new(
        ErrorKind::OutOfMemory,
        "the machine has too little memory left for this map; free some, or crop the map",
    )
    .into()
}

pub(crate) fn check_size(size: u64, limit: u64) -> Result<(), Error> {
    if size > limit { Err(too_large(limit)) } else { Ok(()) }
}

/// Refuses what the header of a picture or a raster claims, before any memory is taken for it.
pub(crate) fn check_unpacked_size(
    rows: usize,
    cols: usize,
    bits_per_pixel: usize,
    file_bytes: usize,
) -> Result<(), Error> {
    Grid::check_size(rows, cols)?;
    let pixels = (rows * cols) as u64;
    if pixels > file_bytes as u64 * MOST_PIXELS_PER_BYTE {
        return Err(Error::new(format!(
            "the file is cut short: it cannot hold the {rows}x{cols} pixels that it claims"
        )));
    }
    if pixels * bits_per_pixel as u64 / 8 > MAX_MAP_BYTES {
        return Err(Error::new(
            "the file would unpack to more than 1 GiB; crop it, or save it with fewer bits for each pixel",
        ));
    }
    // Turning or widening the pixels takes a copy.
    check_memory(rows * cols * (bits_per_pixel.div_ceil(8) + size_of::<u32>()))
}

pub(crate) fn too_large(limit: u64) -> Error {
    Error::new(format!("the input is larger than the limit of {} MiB", limit >> 20))
}
