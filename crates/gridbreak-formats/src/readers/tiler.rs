//! Turns rows of symbols, words or numbers into a grid, refusing those that the rules have no tile for.

use std::collections::HashMap;

use gridbreak::internal::Headroom;
use gridbreak::{Grid, GridBuilder};

use super::legend::{FLOOR, Legend, WALL};
use super::numbers::{Numbers, as_written, name_of};
use crate::error::Error;
use crate::input::limits::out_of_memory;
use crate::input::symbols::symbols;
use crate::map::tiles::IMPASSABLE;

/// Marks a byte whose kind is not known, or does not fit in a byte.
const NO_KIND: u8 = u8::MAX;
/// The library's bound on a cost or a height. It is checked here, where an error can still name its line.
const LARGEST_VALUE: f64 = 1e6;

pub(crate) struct Tiler<'a> {
    legend: Legend<'a>,
    builder: GridBuilder,
    /// The kind of each cell's text seen so far.
    kind_of_text: HashMap<String, u16>,
    /// The same for ASCII characters, so that a row of known ones is translated without a branch.
    kind_of_byte: [u8; 256],
    /// The same for numbers, by their bits.
    kind_of_number: HashMap<u64, u16>,
    /// The last tile that was asked for by name, since runs of one are the rule.
    last_plain: Option<(&'static str, u16)>,
    /// The row that is being added cell by cell.
    row: Vec<u16>,
    /// Room for a row that is translated at once.
    byte_row: Vec<u8>,
    /// A cost or a height for each cell so far, if that is what the numbers are.
    values: Vec<f64>,
    has_a_value: bool,
    /// The bytes of the rows so far, and those of each.
    bytes: usize,
    bytes_per_row: usize,
    headroom: Headroom,
}

impl<'a> Tiler<'a> {
    /// Refuses a size that no grid can have. Memory is taken only as rows arrive.
    pub(crate) fn new(legend: Legend<'a>, rows: usize, cols: usize) -> Result<Self, Error> {
        Grid::check_size(rows, cols)?;
        Ok(Self {
            legend,
            builder: GridBuilder::new(cols),
            kind_of_text: HashMap::new(),
            kind_of_byte: [NO_KIND; 256],
            kind_of_number: HashMap::new(),
            last_plain: None,
            row: Vec::new(),
            byte_row: Vec::new(),
            values: Vec::new(),
            has_a_value: false,
            bytes: 0,
            bytes_per_row: cols * if legend.numbers.are_values() { 1 + size_of::<f64>() } else { 1 },
            headroom: Headroom::default(),
        })
    }

    /// Adds a whole row with one symbol for each cell. `line` and `column` are those of its first.
    pub(crate) fn push_row_of_chars(&mut self, line: usize, column: usize, text: &str) -> Result<(), Error> {
        self.byte_row.clear();
        self.byte_row.extend(text.bytes().map(|byte| self.kind_of_byte[usize::from(byte)]));
        let all_are_known = memchr::memchr(NO_KIND, &self.byte_row).is_none();
        if all_are_known {
            self.builder.push_row(&self.byte_row)?;
            return self.count_row();
        }

        for (offset, symbol) in symbols(text).enumerate() {
            self.push_symbol(symbol).map_err(|error| error.placed(line, column + offset))?;
        }
        self.end_row()
    }

    fn push_symbol(&mut self, symbol: &str) -> Result<(), Error> {
        let (&[byte], Numbers::Tiles) = (symbol.as_bytes(), self.legend.numbers) else {
            return self.push_cell(symbol);
        };
        let kind = match self.kind_of_byte[usize::from(byte)] {
            NO_KIND => self.kind_of_cell(symbol)?,
            known => known.into(),
        };
        self.kind_of_byte[usize::from(byte)] = u8::try_from(kind).unwrap_or(NO_KIND);
        self.row.push(kind);
        Ok(())
    }

    /// Adds one cell to the row that [`Self::end_row`] ends.
    pub(crate) fn push_cell(&mut self, text: &str) -> Result<(), Error> {
        if let Some(number) = self.legend.value(text) {
            return self.push_number(number);
        }
        let kind = self.kind_of_cell(text)?;
        self.push_kind(kind);
        Ok(())
    }

    /// The same for a number. One that is not finite means that there is no data.
    pub(crate) fn push_number(&mut self, number: f64) -> Result<(), Error> {
        match self.legend.numbers {
            Numbers::Mask => self.push_plain(if number == 0.0 || number.is_nan() { FLOOR } else { WALL }),
            _ if !number.is_finite() => self.push_plain(IMPASSABLE),
            Numbers::Costs if number < 0.0 => self.push_plain(IMPASSABLE),
            Numbers::Costs | Numbers::Heights => {
                let floor = self.plain_kind(FLOOR)?;
                self.push_valued(floor, number)
            }
            Numbers::Tiles => {
                let kind = self.kind_of_number(number)?;
                self.push_kind(kind);
                Ok(())
            }
        }
    }

    /// The same for a `float32`. A cost is taken as it is, like those of an array in Python.
    pub(crate) fn push_narrow(&mut self, number: f32) -> Result<(), Error> {
        self.push_number(if self.legend.numbers == Numbers::Costs { number.into() } else { as_written(number) })
    }

    /// The same for a tile that the format itself names.
    pub(crate) fn push_plain(&mut self, name: &'static str) -> Result<(), Error> {
        let kind = self.plain_kind(name)?;
        self.push_kind(kind);
        Ok(())
    }

    /// The number of a tile for [`Self::push_kind`]. The name is not checked.
    pub(crate) fn kind(&mut self, name: &str) -> Result<u16, Error> {
        Ok(self.builder.kind(name)?)
    }

    /// Adds a tile, which changes no cost or height.
    pub(crate) fn push_kind(&mut self, kind: u16) {
        self.row.push(kind);
        match self.legend.numbers {
            Numbers::Costs => self.values.push(1.0),
            Numbers::Heights => self.values.push(0.0),
            Numbers::Tiles | Numbers::Mask => {}
        }
    }

    /// Adds a tile with a cost or a height. The numbers must be those.
    pub(crate) fn push_valued(&mut self, kind: u16, value: f64) -> Result<(), Error> {
        if value.abs() > LARGEST_VALUE {
            let advice = "scale the map down, or write nan where it has no data";
            return Err(Error::new(format!("{value:e} is past the limit of {LARGEST_VALUE}; {advice}")));
        }
        self.row.push(kind);
        self.values.push(value);
        self.has_a_value = true;
        Ok(())
    }

    pub(crate) fn end_row(&mut self) -> Result<(), Error> {
        self.builder.push_row(&self.row)?;
        self.row.clear();
        self.count_row()
    }

    fn count_row(&mut self) -> Result<(), Error> {
        self.bytes += self.bytes_per_row;
        if self.headroom.allows(self.bytes) { Ok(()) } else { Err(out_of_memory()) }
    }

    /// The grid has a layer of costs or heights only if some cell gave one.
    pub(crate) fn finish(self) -> Result<Grid, Error> {
        let grid = self.builder.finish()?;
        Ok(match self.legend.numbers {
            Numbers::Costs if self.has_a_value => grid.with_costs(self.values)?,
            Numbers::Heights if self.has_a_value => grid.with_heights(self.values)?,
            _ => grid,
        })
    }

    fn plain_kind(&mut self, name: &'static str) -> Result<u16, Error> {
        if let Some((last_name, kind)) = self.last_plain
            && last_name == name
        {
            return Ok(kind);
        }
        let kind = self.kind(name)?;
        self.last_plain = Some((name, kind));
        Ok(kind)
    }

    fn kind_of_number(&mut self, number: f64) -> Result<u16, Error> {
        if let Some(&kind) = self.kind_of_number.get(&number.to_bits()) {
            return Ok(kind);
        }
        let kind = self.kind_of_cell(&name_of(number))?;
        self.kind_of_number.insert(number.to_bits(), kind);
        Ok(kind)
    }

    fn kind_of_cell(&mut self, text: &str) -> Result<u16, Error> {
        if let Some(&kind) = self.kind_of_text.get(text) {
            return Ok(kind);
        }
        let kind = self.kind(&self.legend.tile(text)?)?;
        self.kind_of_text.insert(text.to_owned(), kind);
        Ok(kind)
    }
}

pub(crate) fn wrong_row_length(cells: usize, expected: usize) -> String {
    let length = if cells < expected { "short" } else { "long" };
    format!("this row is too {length}: it has {cells} cells where {expected} are expected")
}

/// Places an error in a file that has no lines.
pub(crate) fn at_cell(row: usize, col: usize, error: Error) -> Error {
    error.within(&format!("cell {row},{col}"))
}
