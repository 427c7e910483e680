//! Turns rows of characters or words into a grid, refusing those that the rules have no tile for.

use std::collections::HashMap;

use gridbreak::{Grid, GridBuilder, Rules};

use crate::error::Error;
use crate::input::text::NO_BREAK_SPACE;
use crate::readers::tile_names::{shortest_form, tile_name, unknown_tile};

/// Marks a byte whose kind is not known, or does not fit in a byte.
const NO_KIND: u8 = u8::MAX;

pub(crate) struct Tiler<'a> {
    rules: &'a Rules,
    builder: GridBuilder,
    /// The kind of each cell's text seen so far.
    kind_of_text: HashMap<String, u16>,
    /// The same for ASCII characters, so that a row of known ones is translated without a branch.
    kind_of_byte: [u8; 256],
    /// The row that is being added cell by cell.
    row: Vec<u16>,
    /// Room for a row that is translated at once.
    byte_row: Vec<u8>,
}

impl<'a> Tiler<'a> {
    /// Refuses a size that no grid can have. Memory is taken only as rows arrive.
    pub(crate) fn new(rules: &'a Rules, rows: usize, cols: usize) -> Result<Self, Error> {
        Grid::check_size(rows, cols)?;
        Ok(Self {
            rules,
            builder: GridBuilder::new(cols),
            kind_of_text: HashMap::new(),
            kind_of_byte: [NO_KIND; 256],
            row: Vec::new(),
            byte_row: Vec::new(),
        })
    }

    /// Adds a whole row with one character for each cell. `line` and `column` are those of its first.
    pub(crate) fn push_row_of_chars(&mut self, line: usize, column: usize, text: &str) -> Result<(), Error> {
        self.byte_row.clear();
        self.byte_row.extend(text.bytes().map(|byte| self.kind_of_byte[usize::from(byte)]));
        let all_are_known = memchr::memchr(NO_KIND, &self.byte_row).is_none();
        if all_are_known {
            self.builder.push_row(&self.byte_row)?;
            return Ok(());
        }

        for (offset, symbol) in text.chars().enumerate() {
            let kind = self.kind_of_char(symbol).map_err(|error| error.placed(line, column + offset))?;
            self.row.push(kind);
        }
        self.end_row()
    }

    /// Adds one cell to the row that [`Self::end_row`] ends.
    pub(crate) fn push_cell(&mut self, text: &str) -> Result<(), Error> {
        let kind = self.kind_of_cell(text)?;
        self.row.push(kind);
        Ok(())
    }

    pub(crate) fn end_row(&mut self) -> Result<(), Error> {
        self.builder.push_row(&self.row)?;
        self.row.clear();
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Grid, Error> {
        Ok(self.builder.finish()?)
    }

    fn kind_of_char(&mut self, symbol: char) -> Result<u16, Error> {
        let symbol = if symbol == NO_BREAK_SPACE { ' ' } else { symbol };
        if symbol.is_ascii() && self.kind_of_byte[symbol as usize] != NO_KIND {
            return Ok(self.kind_of_byte[symbol as usize].into());
        }
        let kind = self.kind_of_cell(symbol.encode_utf8(&mut [0; 4]))?;
        if symbol.is_ascii() {
            self.kind_of_byte[symbol as usize] = u8::try_from(kind).unwrap_or(NO_KIND);
        }
        Ok(kind)
    }

    fn kind_of_cell(&mut self, text: &str) -> Result<u16, Error> {
        if let Some(&kind) = self.kind_of_text.get(text) {
            return Ok(kind);
        }
        let Some(name) = tile_name(self.rules, text) else {
            let number = shortest_form(text);
            return Err(unknown_tile(self.rules, number.as_deref().unwrap_or(text)));
        };
        let kind = self.builder.kind(&name)?;
        self.kind_of_text.insert(text.to_owned(), kind);
        Ok(kind)
    }
}

pub(crate) fn wrong_row_length(cells: usize, expected: usize) -> String {
    let length = if cells < expected { "short" } else { "long" };
    format!("this row is too {length}: it has {cells} cells where {expected} are expected")
}
