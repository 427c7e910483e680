//! Text as a stream of lines, through one small buffer.
//!
//! Holding a whole input costs a page fault for every 4 KiB, which on an easy map is more than the search.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::ops::Range;

use crate::error::Error;
use crate::input::limits::{MAX_MAP_BYTES, too_large};
use crate::input::text::{NOT_TEXT, as_utf8};

/// A larger buffer saves system calls and costs page faults. It grows only for a line that does not fit.
const FIRST_BUFFER_BYTES: usize = 32 << 10;

/// One line, without its ending.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Meant to be UTF-8, but not checked.
    pub bytes: &'a [u8],
}

impl<'a> Line<'a> {
    /// The line as text, with U+FFFD for whatever is not UTF-8.
    pub fn text(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes)
    }
}

/// Reads UTF-8, or UTF-16 with a byte order mark, with lines that end in LF, CRLF or CR.
///
/// A line is given as soon as its ending arrives, without waiting for more input.
pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    source_has_ended: bool,
    buffer: Vec<u8>,
    /// The part of the buffer that has arrived and is not yet given out.
    unread: Range<usize>,
    number: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
}

impl<'a> Lines<'a> {
    /// Starts reading.
    ///
    /// # Errors
    /// If the source cannot be read.
    pub fn new(source: impl Read + 'a) -> Result<Self, Error> {
        let mut lines = Self {
            source: Box::new(as_utf8(source)),
            source_has_ended: false,
            buffer: vec![0; FIRST_BUFFER_BYTES],
            unread: 0..0,
            number: 0,
            after_return: false,
        };
        lines.read_more()?;
        // The decoder first gives only the few bytes in which it looked for a byte order mark.
        if !lines.is_ready() && !lines.source_has_ended {
            lines.read_more()?;
        }
        Ok(lines)
    }

    /// The number of the last line read.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether another line that is not empty has already arrived.
    pub fn is_ready(&self) -> bool {
        let unread = &self.buffer[self.unread.clone()];
        memchr::memchr2(b'\n', b'\r', unread.trim_ascii_start()).is_some()
    }

    /// The next line that holds more than white space.
    ///
    /// # Errors
    /// If the source cannot be read, is binary, or has a line that no map could have.
    pub fn next_filled(&mut self) -> Result<Option<Line<'_>>, Error> {
        while let Some(line) = self.next_line()? {
            if !is_blank(&self.buffer[line.clone()]) {
                return Ok(Some(Line { number: self.number, bytes: &self.buffer[line] }));
            }
        }
        Ok(None)
    }

    /// Where the next line lies in the buffer.
    fn next_line(&mut self) -> Result<Option<Range<usize>>, Error> {
        while let Some(end) = self.find_ending()? {
            let line = self.unread.start..end;
            let ending = self.buffer[end];
            if ending == 0 {
                return Err(Error::at(self.number + 1, line.len() + 1, NOT_TEXT));
            }
            let completes_crlf = self.after_return && line.is_empty() && ending == b'\n';
            self.after_return = ending == b'\r';
            self.unread.start = end + 1;
            if !completes_crlf {
                self.number += 1;
                return Ok(Some(line));
            }
        }
        Ok(self.take_unended_line())
    }

    /// Reads until the buffer holds a line ending or a zero byte, and says where. `None` if the source ends first.
    fn find_ending(&mut self) -> Result<Option<usize>, Error> {
        let mut searched = 0;
        loop {
            let from = self.unread.start + searched;
            if let Some(offset) = memchr::memchr3(b'\n', b'\r', 0, &self.buffer[from..self.unread.end]) {
                return Ok(Some(from + offset));
            }
            if self.source_has_ended {
                return Ok(None);
            }
            searched = self.unread.len();
            self.read_more()?;
        }
    }

    /// Whatever follows the last line ending.
    fn take_unended_line(&mut self) -> Option<Range<usize>> {
        if self.unread.is_empty() {
            return None;
        }
        let line = self.unread.clone();
        self.unread.start = line.end;
        self.number += 1;
        Some(line)
    }

    fn read_more(&mut self) -> Result<(), Error> {
        self.make_room()?;
        match self.source.read(&mut self.buffer[self.unread.end..]) {
            Ok(0) => self.source_has_ended = true,
            Ok(count) => self.unread.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// Moves the unread bytes to the front of the buffer, and doubles it if they fill it.
    fn make_room(&mut self) -> Result<(), Error> {
        let length = self.unread.len();
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
            self.unread = 0..length;
        }
        if length == self.buffer.len() {
            if length as u64 >= MAX_MAP_BYTES {
                return Err(too_large(MAX_MAP_BYTES).placed(self.number + 1, 1));
            }
            self.buffer.resize(2 * length, 0);
        }
        Ok(())
    }
}

fn is_blank(line: &[u8]) -> bool {
    // Nearly every line shows by its first byte that it is not, and need not be checked for UTF-8.
    if line.first().is_some_and(u8::is_ascii_graphic) {
        return false;
    }
    String::from_utf8_lossy(line).trim().is_empty()
}
