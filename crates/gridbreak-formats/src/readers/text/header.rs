//! A first line of numbers, which may be the map's size, a judge problem's header, or just a row.

use gridbreak::{Grid, Rules};

use super::row::Row;
use super::spaces::{self, Doubts};
use crate::error::Error;
use crate::readers::tile_names::is_tile;

/// A judge problem's header has the rows, the columns and a budget.
const MOST_HEADER_NUMBERS: usize = 3;

/// Reads the map below its `ROWS COLS` line if it has one, and whole if not.
pub(super) fn read_below_any(rows: &[Row<'_>], rules: &Rules, doubts: Doubts) -> Result<Grid, Error> {
    let Some(first) = rows.iter().position(|row| !row.is_blank()) else {
        return spaces::read(rows, rules, doubts);
    };
    let map = HeadedMap { header: rows[first].trimmed(), below: &rows[first + 1..], whole: rows, rules, doubts };
    match map.header_numbers().as_deref() {
        Some(&[height, width]) => map.read_with_size(height, width),
        Some([_, _, _]) if map.has_packed_rows_below() => map.read_unless_judge_input(),
        _ => map.read_whole(),
    }
}

/// A map whose first line may be a header.
struct HeadedMap<'a> {
    header: Row<'a>,
    below: &'a [Row<'a>],
    whole: &'a [Row<'a>],
    rules: &'a Rules,
    doubts: Doubts,
}

impl HeadedMap<'_> {
    /// The header's words, if they are whole numbers. It looks no further than it must to tell a longer line.
    fn header_numbers(&self) -> Option<Vec<usize>> {
        let mut numbers = Vec::new();
        for word in self.header.words().take(MOST_HEADER_NUMBERS + 1) {
            numbers.push(word.parse().ok()?);
        }
        Some(numbers)
    }

    fn read_with_size(&self, height: usize, width: usize) -> Result<Grid, Error> {
        match spaces::read(self.below, self.rules, self.doubts) {
            Ok(grid) if grid.rows() == height && grid.cols() == width => {
                self.check_header_is_no_row()?;
                Ok(grid)
            }
            _ if self.header_holds_only_tiles() => self.read_whole(),
            Ok(grid) => {
                let actual = format!("{} rows of {}", grid.rows(), grid.cols());
                Err(self.header.fault(&format!("the header says {height} rows of {width}, but the map has {actual}")))
            }
            Err(_) if self.first_row_below().is_none() => Err(self.header.fault("no rows follow this header")),
            Err(error) => Err(error),
        }
    }

    /// The header fits the rows below it, but it may fit as one more row too.
    fn check_header_is_no_row(&self) -> Result<(), Error> {
        if self.doubts == Doubts::Refuse && self.header_holds_only_tiles() && self.read_whole().is_ok() {
            let cause = "this line could be the size or a row; choose with --format text or --format spaced";
            return Err(self.header.fault(cause));
        }
        Ok(())
    }

    fn read_unless_judge_input(&self) -> Result<Grid, Error> {
        let cause = "this looks like the header of a judge problem; name it with --problem";
        self.read_whole().map_err(|_| self.header.fault(cause))
    }

    fn read_whole(&self) -> Result<Grid, Error> {
        spaces::read(self.whole, self.rules, self.doubts)
    }

    fn header_holds_only_tiles(&self) -> bool {
        self.header.words().all(|word| is_tile(self.rules, word))
    }

    /// Whether the header has spaces between its cells and the next row has none.
    fn has_packed_rows_below(&self) -> bool {
        self.first_row_below().is_some_and(|row| !row.has_gap())
    }

    fn first_row_below(&self) -> Option<&Row<'_>> {
        self.below.iter().find(|row| !row.is_blank())
    }
}
