//! How much input is taken into memory.

use std::io::Read;

use crate::error::Error;

/// Room for the largest map with a separator after each cell.
pub(crate) const MAX_MAP_BYTES: u64 = 1 << 30;
/// For rules and tilesets, whose parsers take many times their size in memory.
pub(crate) const MAX_SETTINGS_BYTES: u64 = 16 << 20;

/// Reads a whole stream of at most 1 GiB. `announced_size` is its size if that is known, and 0 if not.
///
/// # Errors
/// If the source cannot be read, or if it or its announced size is over the limit.
pub fn read_limited(source: impl Read, announced_size: u64) -> Result<Vec<u8>, Error> {
    read_within(source, announced_size, MAX_MAP_BYTES)
}

pub(crate) fn read_within(source: impl Read, announced_size: u64, limit: u64) -> Result<Vec<u8>, Error> {
    check_size(announced_size, limit)?;
    let mut bytes = Vec::with_capacity(announced_size as usize);
    // One byte more tells an input that is too large from one that just fits.
    source.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}

pub(crate) fn check_size(size: u64, limit: u64) -> Result<(), Error> {
    if size > limit { Err(too_large(limit)) } else { Ok(()) }
}

pub(crate) fn too_large(limit: u64) -> Error {
    Error::new(format!("the input is larger than the limit of {} MiB", limit >> 20))
}
