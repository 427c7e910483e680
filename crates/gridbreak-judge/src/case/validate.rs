//! Checks an input against a statement, to the byte: it is read, written back cleanly, and compared.

use gridbreak_formats::Error;

use crate::case::editable::Case;
use crate::case::limits::{Breach, Standard, check};
use crate::case::write::write_input;
use crate::problem::declaration::Problem;
use crate::problem::layout::{Line, Style};
use crate::problem::size::Size;
use crate::read::reader::Reader;
use crate::read::strictness::Strictness;

impl Problem {
    /// Checks an input strictly against the statement's format and limits.
    ///
    /// # Errors
    /// The first thing that the statement does not allow.
    pub fn validate(&self, bytes: &[u8]) -> Result<(), Error> {
        let clean = write_input(self, &self.read_within_limits(bytes, Standard::Valid)?);
        if clean.as_bytes() == bytes { Ok(()) } else { Err(first_difference(&clean, bytes)) }
    }

    /// The same, whatever its white space.
    pub(crate) fn check_limits(&self, bytes: &[u8]) -> Result<(), Error> {
        self.read_within_limits(bytes, Standard::Valid).map(drop)
    }

    /// Says why a case must not be generated: the statement forbids it, or leaves it unclear.
    pub(crate) fn check_fair(&self, case: &Case) -> Result<(), Error> {
        self.read_within_limits(write_input(self, std::slice::from_ref(case)).as_bytes(), Standard::Fair)?;
        Ok(())
    }

    pub(crate) fn is_fair(&self, case: &Case) -> bool {
        self.check_fair(case).is_ok()
    }

    /// Reads an input whatever its white space, and refuses it for the first limit that it breaks.
    fn read_within_limits(&self, bytes: &[u8], standard: Standard) -> Result<Vec<Case>, Error> {
        let mut reader = Reader::new(self, bytes, Strictness::Strict)?;
        let mut cases = Vec::new();
        while let Some(input) = reader.next_case()? {
            let line = input.line;
            let case = Case::from(input);
            check(self, &case, standard).map_err(|breach| self.locate(&breach, line, case.size))?;
            cases.push(case);
        }
        Ok(cases)
    }

    /// Points at where a cell is in a clean input whose grid begins on `line`.
    fn locate(&self, Breach { cell, cause }: &Breach, line: usize, size: Size) -> Error {
        let blank_lines = if self.layout.has_blank_after_floor { cell.row / size.rows } else { 0 };
        match self.layout.style {
            _ if !self.layout.lines.contains(&Line::Grid) => Error::at(line, 1, cause),
            Style::Packed => Error::at(line + cell.row + blank_lines, cell.col + 1, cause),
            Style::Spaced => Error::at(line + cell.row + blank_lines, 2 * cell.col + 1, cause),
            Style::JsonNumbers | Style::JsonStrings | Style::JsonChars => Error::at(line, 1, cause),
        }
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
