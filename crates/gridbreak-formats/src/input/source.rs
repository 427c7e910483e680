//! Files to bytes, and bytes to text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::Error;

/// Room for the largest map with a separator after each cell.
pub(crate) const MAX_MAP_BYTES: u64 = 1 << 30;
/// For rules, tilesets and ROS metadata.
pub(crate) const MAX_SETTINGS_BYTES: u64 = 16 << 20;

pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > limit { Err(too_large(limit)) } else { read_all(file, size, limit) }
    };
    read().map_err(|error| error.in_file(path))
}

/// Reads a file that another file names. A device or a pipe there could block for ever.
pub(crate) fn read_linked(
    folder: Option<&Path>,
    link: &str,
    limit: u64,
) -> Result<(Vec<u8>, std::path::PathBuf), Error> {
    let path = folder.unwrap_or(Path::new("")).join(link);
    if path.exists() && !path.is_file() {
        return Err(Error::new("not a regular file").in_file(path));
    }
    Ok((read_file(&path, limit)?, path))
}

/// Reads a whole stream of at most 1 GiB. `announced_size` is its size if that is known, and 0 if not.
///
/// # Errors
/// If the source cannot be read, or if it or its announced size is over the limit.
pub fn read_limited(source: impl Read, announced_size: u64) -> Result<Vec<u8>, Error> {
    if announced_size > MAX_MAP_BYTES {
        return Err(too_large(MAX_MAP_BYTES));
    }
    read_all(source, announced_size, MAX_MAP_BYTES)
}

pub(crate) fn read_all(source: impl Read, expected: u64, limit: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub(crate) fn too_large(limit: u64) -> Error {
    Error::new(format!("the input is larger than the limit of {} MiB", limit >> 20))
}

pub(crate) const NOT_TEXT: &str = "the input is binary, not text (UTF-16 needs its byte order mark)";

/// UTF-8, or UTF-16 with a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    match memchr::memchr(0, text.as_bytes()) {
        Some(offset) => Err(Error::in_text(&text, offset, NOT_TEXT)),
        None => Ok(text),
    }
}

/// Lines with their numbers, whether they end in LF, CRLF or CR.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let ending = if memchr::memchr(b'\n', text.as_bytes()).is_some() { b'\n' } else { b'\r' };
    let mut start = 0;
    let ends = memchr::memchr_iter(ending, text.as_bytes()).chain([text.len()]);
    (1..).zip(ends.map(move |end| text[std::mem::replace(&mut start, end + 1)..end].trim_end_matches('\r')))
}
