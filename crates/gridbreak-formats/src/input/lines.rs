//! Text as a stream of lines, through one small buffer.
//!
//! Holding a whole input costs a page fault for every 4 KiB, which on an easy map is more than the search.

use std::io::{Cursor, ErrorKind, Read};

use crate::error::Error;
use crate::input::limits::{MAX_MAP_BYTES, read_limited, too_large};
use crate::input::text::NOT_TEXT;

const BUFFER: usize = 32 << 10;

/// Reads UTF-8, or UTF-16 with a byte order mark, with lines that end in LF, CRLF or CR.
pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[start..end]`.
    start: usize,
    end: usize,
    number: usize,
    after_return: bool,
    finished: bool,
}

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
    pub fn text(self) -> std::borrow::Cow<'a, str> {
        String::from_utf8_lossy(self.bytes)
    }
}

impl<'a> Lines<'a> {
    /// Starts reading.
    ///
    /// # Errors
    /// If the source cannot be read.
    pub fn new(source: impl Read + 'a) -> Result<Self, Error> {
        let (source, buffer) = (Box::new(source), vec![0; BUFFER]);
        let mut lines = Self { source, buffer, start: 0, end: 0, number: 0, after_return: false, finished: false };
        while lines.end < 3 && !lines.finished {
            lines.fill()?;
        }
        match encoding_rs::Encoding::for_bom(&lines.buffer[..lines.end]) {
            Some((encoding, mark)) if encoding == encoding_rs::UTF_8 => lines.start = mark,
            Some((encoding, _)) => {
                let bytes = read_limited(lines.buffer[..lines.end].chain(&mut lines.source), 0)?;
                lines.source = Box::new(Cursor::new(encoding.decode(&bytes).0.into_owned()));
                (lines.end, lines.finished) = (0, false);
            }
            None => {}
        }
        Ok(lines)
    }

    /// The number of the last line read.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether another line that is not empty has already arrived.
    pub fn is_ready(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.buffer[self.start..self.end].trim_ascii_start()).is_some()
    }

    /// The next line that holds more than white space.
    ///
    /// # Errors
    /// If the source cannot be read, is binary, or has a line that no map could have.
    pub fn next_filled(&mut self) -> Result<Option<Line<'_>>, Error> {
        while let Some(range) = self.advance()? {
            let bytes = &self.buffer[range.clone()];
            if bytes.first().is_some_and(u8::is_ascii_graphic) || !String::from_utf8_lossy(bytes).trim().is_empty() {
                return Ok(Some(Line { number: self.number, bytes: &self.buffer[range] }));
            }
        }
        Ok(None)
    }

    fn advance(&mut self) -> Result<Option<std::ops::Range<usize>>, Error> {
        let mut scanned = 0;
        loop {
            let unread = &self.buffer[self.start..self.end];
            let Some(length) = memchr::memchr3(b'\n', b'\r', 0, &unread[scanned..]).map(|at| scanned + at) else {
                if !self.finished {
                    scanned = unread.len();
                    self.fill()?;
                    continue;
                }
                self.number += usize::from(!unread.is_empty());
                return Ok(Some(std::mem::replace(&mut self.start, self.end)..self.end).filter(|line| !line.is_empty()));
            };
            let (line, ending) = (self.start..self.start + length, unread[length]);
            if ending == 0 {
                return Err(Error::at(self.number + 1, length + 1, NOT_TEXT));
            }
            self.start = line.end + 1;
            let completes_crlf =
                std::mem::replace(&mut self.after_return, ending == b'\r') && ending == b'\n' && length == 0;
            if !completes_crlf {
                self.number += 1;
                return Ok(Some(line));
            }
        }
    }

    fn fill(&mut self) -> Result<(), Error> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            if self.end as u64 >= MAX_MAP_BYTES {
                return Err(too_large(MAX_MAP_BYTES).placed((self.number + 1, 1)));
            }
            self.buffer.resize(2 * self.end, 0);
        }
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(count) => (self.end, self.finished) = (self.end + count, count == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}
