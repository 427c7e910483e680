//! Bytes to text.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::Error;

/// Web pages show spaces as these, and they come along when a map is copied.
pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';
const BYTE_ORDER_MARK: char = '\u{feff}';
/// A zero byte is in no text, so it gives away other files.
pub(crate) const NOT_TEXT: &str = "the input is binary, not text (UTF-16 needs its byte order mark)";

/// The one decoder. It takes UTF-8, or UTF-16 with a byte order mark, and gives UTF-8 with no mark.
///
/// UTF-8 passes through unchecked, so that a stream of it costs nothing.
pub(crate) fn as_utf8(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// A whole input as text. Malformed bytes become U+FFFD, which does no harm in a comment or a title.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let text = match str::from_utf8(bytes) {
        // A map can be huge, so what needs no change is not copied.
        Ok(text) if !text.starts_with(BYTE_ORDER_MARK) => Cow::Borrowed(text),
        _ => Cow::Owned(convert(bytes)?),
    };
    match memchr::memchr(0, text.as_bytes()) {
        Some(offset) => Err(Error::in_text(&text, offset, NOT_TEXT)),
        None => Ok(text),
    }
}

fn convert(bytes: &[u8]) -> Result<String, Error> {
    let mut utf8 = Vec::with_capacity(bytes.len());
    as_utf8(bytes).read_to_end(&mut utf8)?;
    Ok(match String::from_utf8(utf8) {
        Ok(text) => text,
        Err(malformed) => String::from_utf8_lossy(malformed.as_bytes()).into_owned(),
    })
}

/// Lines with their numbers from 1, whether they end in LF, CRLF or CR.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ending = if text.contains('\n') { b'\n' } else { b'\r' };
    let ends = memchr::memchr_iter(ending, text.as_bytes()).chain([text.len()]);
    let mut start = 0;
    let lines = ends.map(move |end| {
        let line = &text[start..end];
        start = end + 1;
        line.trim_end_matches('\r')
    });
    (1..).zip(lines)
}

/// The number of characters, found quickly for ASCII.
pub(crate) fn char_count(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().count() }
}
