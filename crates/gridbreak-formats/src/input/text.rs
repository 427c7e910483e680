//! Bytes to text.

use std::borrow::Cow;

use crate::error::Error;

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
