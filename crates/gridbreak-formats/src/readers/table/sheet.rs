//! The records of a table, below any title.

use csv::{ReaderBuilder, StringRecord};

use crate::input::text::numbered_lines;
use crate::readers::legend::Legend;
use crate::readers::numbers::is_number;

/// The separator is chosen from this many first lines: enough to get past a title, and few enough to cost nothing.
const SAMPLED_LINES: usize = 64;
/// As in the title `Level,3,2024`.
const MOST_NUMBERS_PER_WORD: usize = 2;
/// In the encodings that spreadsheets save. So malformed text that is any longer is a word, and no tile.
const MOST_BYTES_OF_A_CHARACTER: usize = 2;

/// The records are parsed afresh for each pass, since holding them takes many times the memory of the grid.
pub(super) struct Sheet<'a> {
    text: &'a str,
    separator: u8,
    /// How many records lie above the map: titles, and the blank records around them.
    title_records: usize,
}

impl<'a> Sheet<'a> {
    /// `None` if the text has neither a separator nor a quote. Of the `separators`, the earlier is preferred.
    pub(super) fn new(text: &'a str, separators: &[u8], legend: Legend<'_>) -> Option<Self> {
        let separator = choose_separator(text, separators)?;
        let title_records = count_title_records(all_records(text, separator), legend);
        Some(Self { text, separator, title_records })
    }

    pub(super) fn records(&self) -> impl Iterator<Item = StringRecord> {
        all_records(self.text, self.separator).skip(self.title_records)
    }

    /// The record above the first, which may name the columns.
    pub(super) fn last_title(&self) -> Option<StringRecord> {
        all_records(self.text, self.separator).nth(self.title_records.checked_sub(1)?)
    }

    /// The line on which a record starts, from 1.
    pub(super) fn line_of(&self, record: &StringRecord) -> usize {
        let bytes = self.text.as_bytes();
        // A record's position is where the last one ended, which is before any empty lines.
        let mut start = record.position().map_or(0, |position| position.byte() as usize);
        while matches!(bytes.get(start), Some(b'\r' | b'\n')) {
            start += 1;
        }
        memchr::memchr_iter(b'\n', &bytes[..start]).count() + 1
    }
}

pub(super) fn is_blank(record: &StringRecord) -> bool {
    record.iter().all(|cell| cell.trim().is_empty())
}

/// The separator that the most lines have.
fn choose_separator(text: &str, separators: &[u8]) -> Option<u8> {
    let mut chosen = None;
    let mut most_lines = 0;
    for &separator in separators {
        let sample = numbered_lines(text).take(SAMPLED_LINES);
        let lines = sample.filter(|(_, line)| line.contains(char::from(separator))).count();
        if lines > most_lines {
            chosen = Some(separator);
            most_lines = lines;
        }
    }
    // A table of one column has no separator, but its quotes must still be taken off.
    if chosen.is_none() && text.contains('"') {
        return Some(b',');
    }
    chosen
}

fn all_records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // Nothing can fail: the text is in memory and is UTF-8, and records may have any length.
    builder.from_reader(text.as_bytes()).into_records().filter_map(Result::ok)
}

/// With no title this is 0, since the blank records at the top may then be rows of floor.
fn count_title_records(records: impl Iterator<Item = StringRecord>, legend: Legend<'_>) -> usize {
    let mut count = 0;
    let mut has_title = false;
    for record in records {
        if is_title(&record, legend) {
            has_title = true;
        } else if !is_blank(&record) {
            break;
        }
        count += 1;
    }
    if has_title { count } else { 0 }
}

/// A title has a word, and no tile. A word among many numbers is a faulty cell, which must be reported.
fn is_title(record: &StringRecord, legend: Legend<'_>) -> bool {
    let mut words = 0;
    let mut numbers = 0;
    for cell in record {
        let cell = cell.trim();
        if cell.is_empty() {
            continue;
        }
        if legend.is_cell(cell) {
            return false;
        }
        words += usize::from(is_word(cell, legend));
        numbers += usize::from(is_number(cell));
    }
    words > 0 && numbers <= MOST_NUMBERS_PER_WORD * words
}

/// A single letter is more likely a tile that the rules lack, which must be reported.
fn is_word(cell: &str, legend: Legend<'_>) -> bool {
    if legend.is_malformed(cell) {
        return cell.chars().count() > MOST_BYTES_OF_A_CHARACTER;
    }
    let has_several_chars = cell.chars().nth(1).is_some();
    has_several_chars && cell.contains(char::is_alphabetic) && !is_number(cell)
}
