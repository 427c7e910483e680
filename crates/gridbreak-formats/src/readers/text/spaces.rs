//! Decides what the spaces of a text map mean.
//!
//! A space can be floor, a separator, or a margin. It is floor only where nothing else explains it, and where
//! two readings remain, the map is refused with the format that picks each.

use gridbreak::Grid;

use super::cells::{self, NO_HINT};
use super::row::{Row, without_margins};
use crate::error::Error;
use crate::input::symbols::is_one_symbol;
use crate::readers::format::Format;
use crate::readers::legend::{FLOOR_GLYPHS, Legend, WALL_GLYPHS};
use crate::readers::numbers::is_number;

const FLOOR_HINT: &str = "; if spaces are floor, use --format chars";
/// What the border of a map is drawn with, under the default rules.
const WALL_SYMBOLS: [char; 3] = ['#', '1', 'X'];

/// What to do with a map that can be read in two ways.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubts {
    Refuse,
    /// The user has said that a doubtful header, margin or separator is just that.
    NotCells,
}

/// Reads rows that have no header.
pub(super) fn read(rows: &[Row<'_>], legend: Legend<'_>, doubts: Doubts) -> Result<Grid, Error> {
    let trimmed = without_margins(rows);
    let space_is_tile = legend.space_is_tile();
    let body = Body {
        as_written: rows,
        trimmed: &trimmed,
        legend,
        doubts,
        has_gaps: trimmed.iter().any(|row| row.has_gap()),
        space_is_tile,
        space_may_be_floor: space_is_tile && !has_other_floor(&trimmed),
    };
    body.read()
}

/// The rows of a map, and what is known about their spaces.
struct Body<'a> {
    as_written: &'a [Row<'a>],
    /// Without the white space around each row, and without blank rows.
    trimmed: &'a [Row<'a>],
    legend: Legend<'a>,
    doubts: Doubts,
    /// Some row has white space between two other characters.
    has_gaps: bool,
    space_is_tile: bool,
    space_may_be_floor: bool,
}

impl Body<'_> {
    fn read(&self) -> Result<Grid, Error> {
        if self.gaps_may_be_separators() {
            if !self.space_may_be_floor {
                return self.read_words();
            }
            // Both readings are possible, unless the words would make rows of different lengths.
            if has_equal_word_counts(self.trimmed) {
                self.check_doubt_is_settled("separators", Format::Spaced)?;
                return self.read_words();
            }
        }
        if self.is_one_column_of_floats() {
            return cells::words(self.trimmed, self.legend, NO_HINT);
        }
        if self.may_be_one_column_of_decimals() {
            let cause =
                "each line could be one number or a row of cells; choose with --format spaced or --format chars";
            return Err(Error::at(self.trimmed[0].line, 1, cause));
        }
        if self.gaps_are_only_for_looks() {
            return cells::symbols(self.trimmed, self.legend);
        }
        // From here on, each character within a row is a cell. Only the spaces around the rows are in question.
        if self.space_is_tile && self.has_outer_spaces() {
            return self.read_with_outer_spaces();
        }
        let hint = if self.has_gaps || self.space_may_be_floor { self.hint() } else { NO_HINT };
        cells::characters(self.trimmed, self.legend, hint)
    }

    /// Decides whether the spaces around the rows are margins or floor.
    fn read_with_outer_spaces(&self) -> Result<Grid, Error> {
        if is_rectangle(self.trimmed) && self.outer_spaces_look_like_margins() {
            return self.read_characters(self.trimmed);
        }
        if self.outer_spaces_complete_a_rectangle() {
            return self.read_characters(self.as_written);
        }
        if !self.space_may_be_floor {
            return self.read_characters(self.trimmed);
        }
        if !is_rectangle(self.as_written) {
            // This fails, and names the row of the wrong length.
            return self.read_characters(self.as_written);
        }
        // The rows make a rectangle whose first columns are all spaces.
        self.check_doubt_is_settled("a margin", Format::Text)?;
        let indent = shared_indent(self.as_written);
        let unindented: Vec<Row<'_>> = self.as_written.iter().map(|row| row.skipping(indent)).collect();
        self.read_characters(&unindented)
    }

    /// As in `0 1 0`, or in `12 7 30`.
    fn gaps_may_be_separators(&self) -> bool {
        // Costs and heights may be padded with zeros.
        let has_values = self.legend.numbers.are_values();
        if !self.has_gaps || (!has_values && words(self.trimmed).any(is_run_of_digits)) {
            return false;
        }
        let words_are_cells = words(self.trimmed).all(|word| is_one_symbol(word) || self.legend.is_cell(word));
        // A word that is no cell among numbers is a mistake to report, and no reason to read each digit as a cell.
        let has_long_number = has_values && words(self.trimmed).any(|word| word.len() > 1 && is_number(word));
        words_are_cells || has_long_number || (is_numeric(self.trimmed) && has_equal_word_counts(self.trimmed))
    }

    /// As `numpy.savetxt` writes a column: `1.000e+00` on each line.
    fn is_one_column_of_floats(&self) -> bool {
        let has_exponent = self.trimmed.first().is_some_and(|row| row.text.contains("e+"));
        !self.has_gaps && has_exponent && is_numeric(self.trimmed)
    }

    /// As in `1.5`, which is also a cost of 1, floor, and a cost of 5.
    fn may_be_one_column_of_decimals(&self) -> bool {
        let is_decimal = |row: &Row<'_>| row.has_symbol(b'.') && is_number(row.text);
        self.legend.numbers.are_values() && !self.trimmed.is_empty() && self.trimmed.iter().all(is_decimal)
    }

    /// As in `0010 0110`, where the gaps neither separate cells nor can be cells.
    fn gaps_are_only_for_looks(&self) -> bool {
        self.has_gaps && (!self.space_is_tile || is_numeric(self.trimmed))
    }

    fn has_outer_spaces(&self) -> bool {
        self.as_written.iter().any(|row| row.text.trim().len() != row.text.len())
    }

    fn outer_spaces_look_like_margins(&self) -> bool {
        if !self.space_may_be_floor || self.doubts == Doubts::NotCells || is_walled_in(self.trimmed) {
            return true;
        }
        // Rows that start together, and would be of different lengths with their spaces.
        let starts = self.trimmed.iter().map(|row| row.column);
        all_equal(starts) && !is_rectangle(self.as_written)
    }

    fn outer_spaces_complete_a_rectangle(&self) -> bool {
        if !is_rectangle(self.as_written) || shared_indent(self.as_written) > 0 {
            return false;
        }
        let reaches_right_edge = self.as_written.iter().any(|row| !row.text.ends_with(char::is_whitespace));
        self.space_may_be_floor || self.has_gaps || reaches_right_edge
    }

    /// The spaces could be floor or else `other_meaning`, for which the user would choose `other_format`.
    fn check_doubt_is_settled(&self, other_meaning: &str, other_format: Format) -> Result<(), Error> {
        if self.doubts == Doubts::NotCells {
            return Ok(());
        }
        let line = self.as_written.first().map_or(1, |row| row.line);
        let advice = format!("choose with --format chars or --format {other_format}");
        Err(Error::at(line, 1, format!("the spaces could be floor or {other_meaning}; {advice}")))
    }

    fn read_words(&self) -> Result<Grid, Error> {
        cells::words(self.trimmed, self.legend, self.hint())
    }

    fn read_characters(&self, rows: &[Row<'_>]) -> Result<Grid, Error> {
        cells::characters(rows, self.legend, self.hint())
    }

    fn hint(&self) -> &'static str {
        if self.space_is_tile { FLOOR_HINT } else { NO_HINT }
    }
}

/// A map that draws its floor with something else, or in numbers, is unlikely to draw it with spaces too.
fn has_other_floor(rows: &[Row<'_>]) -> bool {
    let has_floor_glyph = rows.iter().any(|row| !row.text.is_ascii() && row.text.contains(FLOOR_GLYPHS));
    has_symbol(rows, b'.') || has_symbol(rows, b'0') || (has_symbol(rows, b'1') && is_numeric(rows)) || has_floor_glyph
}

/// Whether a border of walls surrounds something else. Spaces outside such a border are no part of the map.
fn is_walled_in(rows: &[Row<'_>]) -> bool {
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else {
        return false;
    };
    let has_sides = rows.iter().all(|row| row.text.starts_with(draws_wall) && row.text.ends_with(draws_wall));
    let holds_something = !words(rows).all(is_wall);
    is_wall(top.text) && is_wall(bottom.text) && has_sides && holds_something
}

fn is_wall(text: &str) -> bool {
    text.chars().all(draws_wall)
}

fn draws_wall(symbol: char) -> bool {
    WALL_SYMBOLS.contains(&symbol) || WALL_GLYPHS.contains(&symbol)
}

/// No number is written as `001`: that is three cells.
fn is_run_of_digits(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..])
}

fn has_symbol(rows: &[Row<'_>], symbol: u8) -> bool {
    rows.iter().any(|row| row.has_symbol(symbol))
}

fn is_numeric(rows: &[Row<'_>]) -> bool {
    words(rows).all(is_number)
}

fn has_equal_word_counts(rows: &[Row<'_>]) -> bool {
    all_equal(rows.iter().map(|row| row.words().count()))
}

fn is_rectangle(rows: &[Row<'_>]) -> bool {
    all_equal(rows.iter().map(|row| row.width()))
}

fn shared_indent(rows: &[Row<'_>]) -> usize {
    rows.iter().map(|row| row.indent()).min().unwrap_or(0)
}

fn words<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.words())
}

fn all_equal(mut values: impl Iterator<Item = usize>) -> bool {
    let first = values.next();
    values.all(|value| Some(value) == first)
}
