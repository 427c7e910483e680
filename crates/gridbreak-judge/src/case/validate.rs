//! Checks an input against a statement, to the byte: it is read, written back cleanly, and compared.

use gridbreak_formats::Error;

use crate::case::editable::Case;
use crate::case::limits::read_within_limits;
use crate::problem::declaration::Problem;

impl Problem {
    /// Checks an input strictly against the statement's format and limits.
    ///
    /// # Errors
    /// The first thing that the statement does not allow.
    pub fn validate(&self, bytes: &[u8]) -> Result<(), Error> {
        let input = read_within_limits(self, bytes)?;
        let clean = Case::from(input).text(self);
        if clean.as_bytes() == bytes { Ok(()) } else { Err(first_difference(&clean, bytes)) }
    }
}

/// `clean` is ASCII, so its bytes are its columns.
fn first_difference(clean: &str, given: &[u8]) -> Error {
    let offset = clean.bytes().zip(given).take_while(|(expected, found)| expected == *found).count();
    let before = &clean[..offset];
    let line = before.matches('\n').count() + 1;
    let line_start = match before.rfind('\n') {
        Some(newline) => newline + 1,
        None => 0,
    };
    let expected = describe(clean.as_bytes().get(offset));
    let found = describe(given.get(offset));
    Error::at(line, offset - line_start + 1, format!("expected {expected}, found {found}"))
}

fn describe(byte: Option<&u8>) -> String {
    match byte {
        None => "the end of the input".to_owned(),
        Some(b'\n') => "the end of the line".to_owned(),
        Some(b'\r') => "a carriage return".to_owned(),
        Some(&byte) if byte.is_ascii() => format!("{:?}", char::from(byte)),
        Some(_) => "a byte order mark or another character outside ASCII".to_owned(),
    }
}
