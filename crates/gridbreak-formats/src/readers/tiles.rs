//! Turns rows of symbols or words into a grid, refusing those that the rules have no tile for.

use std::collections::HashMap;

use gridbreak::{Grid, GridBuilder, Rules};

use crate::error::Error;

pub(crate) struct Tiler<'a> {
    rules: &'a Rules,
    builder: GridBuilder,
    /// The kind of each ASCII symbol seen so far.
    by_byte: [u8; 256],
    by_word: HashMap<String, u16>,
    bytes: Vec<u8>,
    row: Vec<u16>,
}

const UNSEEN: u8 = u8::MAX;

impl<'a> Tiler<'a> {
    pub(crate) fn new(rules: &'a Rules, rows: usize, cols: usize) -> Result<Self, Error> {
        Grid::check_size(rows, cols)?;
        let builder = GridBuilder::new(cols);
        Ok(Self { rules, builder, by_byte: [UNSEEN; 256], by_word: HashMap::new(), bytes: Vec::new(), row: Vec::new() })
    }

    /// Adds a row with one character for each cell. `column` is that of its first.
    pub(crate) fn push_chars(&mut self, line: usize, column: usize, row: &str) -> Result<(), Error> {
        self.bytes.clear();
        self.bytes.extend(row.bytes().map(|byte| self.by_byte[usize::from(byte)]));
        if memchr::memchr(UNSEEN, &self.bytes).is_none() {
            return Ok(self.builder.push_row(&self.bytes)?);
        }
        for (offset, symbol) in row.chars().enumerate() {
            let symbol = if symbol == '\u{a0}' { ' ' } else { symbol };
            if let Some(&kind) = self.by_byte.get(symbol as usize).filter(|&&kind| kind != UNSEEN) {
                self.row.push(kind.into());
                continue;
            }
            let kind =
                self.push_word(symbol.encode_utf8(&mut [0; 4])).map_err(|error| error.placed(line, column + offset))?;
            if symbol.is_ascii() {
                self.by_byte[symbol as usize] = u8::try_from(kind).unwrap_or(UNSEEN);
            }
        }
        self.end_row()
    }

    pub(crate) fn push_word(&mut self, word: &str) -> Result<u16, Error> {
        let kind = if let Some(&kind) = self.by_word.get(word) {
            kind
        } else {
            let name = tile_name(self.rules, word)
                .ok_or_else(|| unknown_tile(self.rules, &as_number(word).unwrap_or(word.into())))?;
            let kind = self.builder.kind(&name)?;
            self.by_word.insert(word.to_owned(), kind);
            kind
        };
        self.row.push(kind);
        Ok(kind)
    }

    pub(crate) fn end_row(&mut self) -> Result<(), Error> {
        self.builder.push_row(&self.row)?;
        self.row.clear();
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Grid, Error> {
        Ok(self.builder.finish()?)
    }
}

/// The tile that a cell's text names: as written, or as a number in its shortest form.
pub(crate) fn tile_name(rules: &Rules, word: &str) -> Option<String> {
    [Some(word.to_owned()), as_number(word)].into_iter().flatten().find(|name| rules.get_tile(name).is_some())
}

/// `1.000e+00`, `1,0` and `TRUE` are all `1`.
pub(crate) fn as_number(word: &str) -> Option<String> {
    let truth = ["false", "true"].iter().position(|name| word.eq_ignore_ascii_case(name));
    // With three digits after it, a comma may as well separate thousands.
    let has_decimal_comma = word.split_once(',').is_some_and(|(_, decimals)| decimals.len() != 3);
    let number = if has_decimal_comma { word.replacen(',', ".", 1).parse() } else { word.parse::<f64>() };
    truth
        .map(|truth| truth as f64)
        .or(number.ok().filter(|number| number.is_finite()))
        .map(|number| (number + 0.0).to_string())
}

/// The library's own words for a tile that the rules lack.
pub(crate) fn unknown_tile(rules: &Rules, name: &str) -> Error {
    let shown: String = name.chars().take(40).collect();
    Error::new(gridbreak::internal::unknown_tile(rules, &shown))
}

pub(crate) fn ragged(cells: usize, expected: usize) -> String {
    let length = if cells < expected { "short" } else { "long" };
    format!("this row is too {length}: it has {cells} cells where {expected} are expected")
}
