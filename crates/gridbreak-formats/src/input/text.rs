//! Bytes to text.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::error::Error;

/// Web pages show spaces as these, and they come along when a map is copied.
pub(crate) const NO_BREAK_SPACE: char = '\u{a0}';
/// A zero byte is in no text, so it gives away other files.
pub(crate) const NOT_TEXT: &str = "the input is binary, not text (UTF-16 needs its byte order mark)";

/// Takes UTF-8, or UTF-16 with a byte order mark, and gives UTF-8 with no mark.
///
/// UTF-8 passes through unchecked, so that a stream of it costs nothing.
pub(crate) fn as_utf8(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// The same for a whole input, which is not copied if it needs no change.
///
/// Malformed bytes become U+FFFD, which does no harm in a comment or a title.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match memchr::memchr(0, text.as_bytes()) {
        Some(offset) => Err(Error::in_text(&text, offset, NOT_TEXT)),
        None => Ok(text),
    }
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

/// Whether [`decode`] had to replace something. If not, a U+FFFD in its text is one that the file spells out.
pub(crate) fn has_malformed_bytes(bytes: &[u8]) -> bool {
    let (.., has_replaced) = encoding_rs::UTF_8.decode(bytes);
    has_replaced
}

/// Different malformed bytes decode alike, so a name that holds some could be taken for another.
pub(crate) fn may_be_malformed(name: &str) -> bool {
    name.contains(char::REPLACEMENT_CHARACTER)
}

/// `what` is the thing that holds them, such as "this tile".
pub(crate) fn not_utf8(what: &str) -> String {
    format!("{what} holds bytes that are not UTF-8; save the file as UTF-8")
}
